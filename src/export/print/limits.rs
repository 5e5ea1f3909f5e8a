//! The finest that print can show and a pencil can follow. Lengths are in millimetres.

use crate::draw::length::INCH;
use crate::draw::pdf::Finest;
use crate::draw::{Paint, Rgb};

/// Just over the 0.75 points and the 7 points that print on demand asks for.
pub(crate) const THINNEST_LINE: f64 = 0.27;
pub(crate) const SMALLEST_TYPE: f64 = 2.5;
/// A pencil needs this much room between walls.
pub(crate) const NARROWEST_CORRIDOR: f64 = 2.0;
const POINT: f64 = INCH as f64 / 72.0;

/// For all lines but a maze's own.
pub(crate) fn rule(colour: Rgb, width: f64) -> Paint {
    Paint::stroke(colour, width.max(THINNEST_LINE)).square_if(true)
}

impl Finest {
    /// What is too fine to print.
    pub(crate) fn faults(self) -> Vec<String> {
        let [line, size] = [self.line_width, self.font_size].map(|length| length / POINT);
        let line = (line < 0.75)
            .then(|| format!("some lines are {line:.2} pt thin, and printers ask for 0.75 pt"));
        let size = (size < 7.0)
            .then(|| format!("some type has to shrink to {size:.1} pt, and printers ask for 7 pt"));
        line.into_iter().chain(size).collect()
    }

    pub(crate) fn low_resolution_warning(self) -> Option<String> {
        let dots = self.pixels_per_mm * f64::from(INCH);
        (dots < 299.0).then(|| {
            format!("a picture has {dots:.0} pixels to the inch, and printers ask for 300")
        })
    }
}

pub(crate) fn narrow_warning(corridor: f64, least: f64, advice: &str) -> Option<String> {
    (corridor < least).then(|| {
        let shown = (corridor * 100.0).floor() / 100.0;
        format!(
            "corridors are as narrow as {shown} mm, and under {least} mm they are hard \
             to draw in; {advice}"
        )
    })
}
