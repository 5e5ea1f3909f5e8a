//! Sizes of paper, by name or by measure.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::error::{Error, Result, invalid};

const INCH: f32 = 25.4;
/// The largest is 200 inches, which PDF viewers hold to.
const SIDES: RangeInclusive<f32> = 50.0..=5080.0;

/// In millimetres. It parses from `a4`, `letter-landscape`, `150x200mm`, `6x9in` and the like,
/// and displays so.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct PageSize {
    pub(crate) width: f32,
    pub(crate) height: f32,
}

impl PageSize {
    pub(crate) const A4: Self = Self::new(210.0, 297.0);
    /// All upright, and the commonest first.
    pub(crate) const NAMED: [(&str, Self); 8] = [
        ("a4", Self::A4),
        ("letter", Self::new(8.5 * INCH, 11.0 * INCH)),
        ("a3", Self::new(297.0, 420.0)),
        ("a5", Self::new(148.0, 210.0)),
        ("a6", Self::new(105.0, 148.0)),
        ("b5", Self::new(176.0, 250.0)),
        ("legal", Self::new(8.5 * INCH, 14.0 * INCH)),
        ("tabloid", Self::new(11.0 * INCH, 17.0 * INCH)),
    ];

    const fn new(width: f32, height: f32) -> Self {
        Self { width, height }
    }

    pub(crate) fn turned(self) -> Self {
        Self::new(self.height, self.width)
    }

    fn of_name(text: &str) -> Option<Self> {
        let upright = text.strip_suffix("-landscape");
        let name = upright.unwrap_or(text).trim_start_matches("us-");
        let &(_, size) = Self::NAMED.iter().find(|named| named.0 == name)?;
        Some(if upright.is_some() { size.turned() } else { size })
    }

    fn of_measures(text: &str) -> Option<Self> {
        let units = [("mm", 1.0), ("cm", 10.0), ("in", INCH), ("pt", INCH / 72.0), ("", 1.0)];
        let (unit, millimetres) = units.into_iter().find(|(unit, _)| text.ends_with(unit))?;
        let side = |text: &str| {
            let number = text.trim().trim_end_matches(unit).trim_end();
            Some(number.parse::<f32>().ok()? * millimetres)
        };
        let (width, height) = text.split_once(['x', '×'])?;
        Some(Self::new(side(width)?, side(height)?))
    }

    pub(super) fn check(self) -> Result<Self> {
        if SIDES.contains(&self.width) && SIDES.contains(&self.height) {
            return Ok(self);
        }
        Err(invalid!(
            "a page has sides of {} to {} mm, and {self} has not",
            SIDES.start(),
            SIDES.end()
        ))
    }
}

impl FromStr for PageSize {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let lower = text.trim().to_lowercase();
        let size =
            Self::of_name(&lower.replace([' ', '_'], "-")).or_else(|| Self::of_measures(&lower));
        size.ok_or_else(|| {
            invalid!("{text:?} is not a page size; write one like 150x200mm, 6x9in or a4-landscape, or choose from {}",
                Self::NAMED.map(|(name, _)| name).join(", "))
        })?
        .check()
    }
}

impl fmt::Display for PageSize {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (size, suffix) in [(*self, ""), (self.turned(), "-landscape")] {
            if let Some((name, _)) = Self::NAMED.iter().find(|named| named.1 == size) {
                return write!(formatter, "{name}{suffix}");
            }
        }
        let sides = [self.width, self.height];
        let eighths = sides.map(|side| side / INCH * 8.0);
        if eighths.iter().all(|eighths| (eighths - eighths.round()).abs() < 1e-3) {
            let [width, height] = eighths.map(|eighths| eighths.round() / 8.0);
            return write!(formatter, "{width}x{height}in");
        }
        let [width, height] = sides.map(|side| (side * 100.0).round() / 100.0);
        write!(formatter, "{width}x{height}mm")
    }
}
