//! What a page is drawn on, so that a preview shows just what the PDF will.

use pdf_writer::types::LineCapStyle;

use super::font::{Fonts, Typeface};
use super::limits::THINNEST_LINE;
use crate::draw::sheet::polyline;
use crate::error::Result;
use crate::export::picture::{EndPicture, PathStep, PictureFrame};
use crate::maze::MazePos;

/// How a path is painted. A grey runs from 0 for black to 1 for white.
#[derive(Clone, Copy, Debug)]
pub(crate) enum PrintColour {
    Fill { grey: f32 },
    Line { grey: f32, width: f64, cap: LineCapStyle },
}

impl PrintColour {
    pub(crate) const BLACK: Self = Self::Fill { grey: 0.0 };

    /// For all lines but a maze's own.
    pub(crate) fn rule(grey: f32, width: f64) -> Self {
        Self::Line { grey, width: width.max(THINNEST_LINE), cap: LineCapStyle::ProjectingSquareCap }
    }
}

pub(crate) trait Paper {
    fn fonts(&self) -> &Fonts<'_>;

    /// `place` tells where on the page a spot of the path goes.
    fn paint(&mut self, steps: &[PathStep], place: &dyn Fn(MazePos) -> MazePos, ink: PrintColour);

    fn text(&mut self, typeface: Typeface, line: &str, size: f64, baseline: MazePos);

    fn picture(&mut self, picture: &EndPicture, frame: PictureFrame);

    /// Called now and then during a long drawing.
    fn free_memory(&mut self) -> Result<()> {
        Ok(())
    }

    /// Paints straight lines through `corners`.
    fn polyline(&mut self, corners: &[MazePos], ink: PrintColour) {
        self.paint(&polyline(corners.iter().copied()), &|spot| spot, ink);
    }
}
