//! A page as pixels, for the window.

use pdf_writer::types::LineCapStyle;
use tiny_skia::{Color, FillRule, LineCap, LineJoin, Paint, Pixmap, Stroke, Transform};

use super::PageLayout;
use super::font::{Fonts, Typeface};
use super::paper::{Paper, PrintColour};
use crate::draw::sheet::text_outline;
use crate::error::{Result, invalid};
use crate::export::picture::{EndPicture, PathStep, PictureFrame, path_of};
use crate::maze::MazePos;

/// Along the page's longer side.
const PIXELS: f32 = 900.0;

pub(crate) struct PreviewPage<'a> {
    pub(crate) pixels: Pixmap,
    fonts: Fonts<'a>,
    /// Pixels in a millimetre.
    scale: f64,
}

impl<'a> PreviewPage<'a> {
    pub(crate) fn new(layout: &'a PageLayout) -> Result<Self> {
        let page = layout.page.check()?;
        let scale = PIXELS / page.width.max(page.height);
        let pixels = Pixmap::new((page.width * scale) as u32, (page.height * scale) as u32);
        let mut pixels = pixels.ok_or_else(|| invalid!("the page has no size"))?;
        pixels.fill(Color::WHITE);
        Ok(Self { pixels, fonts: Fonts::new(layout.font.as_ref())?, scale: scale.into() })
    }
}

fn grey_paint(grey: f32) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color(Color::from_rgba(grey, grey, grey, 1.0).unwrap_or(Color::BLACK));
    paint
}

impl Paper for PreviewPage<'_> {
    fn fonts(&self) -> &Fonts<'_> {
        &self.fonts
    }

    fn paint(&mut self, steps: &[PathStep], place: &dyn Fn(MazePos) -> MazePos, ink: PrintColour) {
        let Some(path) = path_of(steps, |spot| place(spot).map(|length| length * self.scale))
        else {
            return;
        };
        let unmoved = Transform::identity();
        match ink {
            PrintColour::Fill { grey } => {
                self.pixels.fill_path(&path, &grey_paint(grey), FillRule::Winding, unmoved, None);
            }
            PrintColour::Line { grey, width, cap } => {
                let (line_cap, line_join) = match cap {
                    LineCapStyle::RoundCap => (LineCap::Round, LineJoin::Round),
                    _ => (LineCap::Square, LineJoin::Miter),
                };
                let width = (width * self.scale) as f32;
                let stroke = Stroke { width, line_cap, line_join, ..Stroke::default() };
                self.pixels.stroke_path(&path, &grey_paint(grey), &stroke, unmoved, None);
            }
        }
    }

    fn text(&mut self, typeface: Typeface, line: &str, size: f64, baseline: MazePos) {
        let face = self.fonts.face(typeface);
        let scale = (size * self.scale) as f32 / f32::from(face.units_per_em());
        let [x, y] = baseline.map(|length| (length * self.scale) as f32);
        if let Some(path) = text_outline(face, line) {
            let placed = Transform::from_row(scale, 0.0, 0.0, -scale, x, y);
            self.pixels.fill_path(&path, &grey_paint(0.0), FillRule::Winding, placed, None);
        }
    }

    fn picture(&mut self, picture: &EndPicture, PictureFrame { centre, side }: PictureFrame) {
        let centre = centre.map(|length| length * self.scale);
        picture.paint(&mut self.pixels, PictureFrame { centre, side: side * self.scale });
    }
}
