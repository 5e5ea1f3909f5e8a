//! Lengths as people write them, such as `0.8mm`, `18in` or `8.5"`.

use std::str::FromStr;

use crate::error::{Error, Result, invalid};

pub(crate) const INCH: f32 = 25.4;
/// How large a pixel is, by the rule of CSS and SVG.
const SCREEN_DOTS: f32 = 96.0;
/// What printers ask for.
pub(crate) const PRINT_DOTS: f32 = 300.0;

/// The number, and the millimetres in its unit if it has one.
pub(crate) fn measure(text: &str) -> Option<(f32, Option<f32>)> {
    let text = text.trim().to_lowercase().replace(',', ".");
    let number = text.trim_end_matches(|letter: char| !letter.is_ascii_digit());
    let unit = match text[number.len()..].trim() {
        "" => None,
        "mm" => Some(1.0),
        "cm" => Some(10.0),
        "in" | "inch" | "inches" | "\"" | "”" => Some(INCH),
        "pt" => Some(INCH / 72.0),
        _ => return None,
    };
    Some((number.parse().ok()?, unit))
}

/// A wall's thickness.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Thickness {
    Pixels(u32),
    Millimetres(f32),
}

impl Thickness {
    pub(crate) fn millimetres(self) -> f32 {
        match self {
            Self::Pixels(pixels) => pixels as f32 * INCH / SCREEN_DOTS,
            Self::Millimetres(length) => length,
        }
    }

    pub(crate) fn pixels(self, is_for_print: bool) -> u32 {
        let dots = if is_for_print { PRINT_DOTS } else { SCREEN_DOTS };
        match self {
            Self::Pixels(pixels) => pixels,
            Self::Millimetres(length) => ((length / INCH * dots).round() as u32).max(1),
        }
    }
}

impl FromStr for Thickness {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match (text.trim().trim_end_matches("px").parse(), measure(text)) {
            (Ok(pixels @ 1..), _) => Ok(Self::Pixels(pixels)),
            (_, Some((number, Some(unit)))) if number > 0.0 && number.is_finite() => {
                Ok(Self::Millimetres(number * unit))
            }
            _ => Err(invalid!(
                "write a thickness above 0, in whole pixels or with its unit, as in 0.8mm or 2pt"
            )),
        }
    }
}
