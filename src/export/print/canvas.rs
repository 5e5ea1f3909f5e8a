//! A page of a PDF while it is drawn on.

use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Name, Ref, Str};

use super::document::{POINTS_IN_A_MILLIMETRE, PdfDocument};
use super::font::{Fonts, Typeface};
use super::paper::{Paper, PrintColour};
use crate::appearance::palette::Rgb;
use crate::draw::sheet::Paint;
use crate::error::Result;
use crate::export::picture::{EndPicture, PathStep, PictureFrame, curves};
use crate::maze::MazePos;

const FULL_BYTES: usize = 1 << 20;

pub(crate) struct PdfPage<'a, 'file> {
    document: &'a mut PdfDocument<'file>,
    content: Content,
    /// What has been written out already.
    streams: Vec<Ref>,
}

impl<'a, 'file> PdfPage<'a, 'file> {
    pub(crate) fn new(document: &'a mut PdfDocument<'file>) -> Self {
        let (mut content, scale) = (Content::new(), POINTS_IN_A_MILLIMETRE);
        content.transform([scale, 0.0, 0.0, -scale, 0.0, document.size.height * scale]);
        Self { document, content, streams: Vec::new() }
    }

    pub(crate) fn finish(mut self) -> Result<()> {
        self.spill()?;
        self.document.add_page(self.streams)
    }

    fn spill(&mut self) -> Result<()> {
        let mut bytes = std::mem::replace(&mut self.content, Content::new()).finish().into_vec();
        // A page's streams are read as one, and the last word of this one must end.
        bytes.push(b'\n');
        self.streams.push(self.document.objects.add_stream(&bytes)?);
        Ok(())
    }

    pub(crate) fn show(
        &mut self,
        typeface: Typeface,
        line: &str,
        size: f64,
        baseline: MazePos,
        colour: Rgb,
    ) {
        let (glyphs, font) = (self.document.fonts.encode(typeface, line), typeface.key());
        let [x, y] = baseline.map(rounded);
        // Black as a grey is printed with black ink alone.
        match colour.map(share) {
            _ if colour == [0; 3] => self.content.set_fill_gray(0.0),
            [red, green, blue] => self.content.set_fill_rgb(red, green, blue),
        };
        self.content.begin_text().set_font(font, size as f32);
        self.content.set_text_matrix([1.0, 0.0, 0.0, -1.0, x, y]).show(Str(&glyphs)).end_text();
    }

    pub(crate) fn paint_in_colour(&mut self, steps: &[PathStep], paint: Paint) {
        let (Paint::Fill(colour) | Paint::Line(colour, _)) = paint;
        let [red, green, blue] = colour.map(share);
        if let Paint::Line(_, width) = paint {
            self.content.set_stroke_rgb(red, green, blue).set_line_width(rounded(width));
            self.content
                .set_line_cap(LineCapStyle::RoundCap)
                .set_line_join(LineJoinStyle::RoundJoin);
            self.trace(steps, |spot| spot).stroke();
        } else {
            self.content.set_fill_rgb(red, green, blue);
            self.trace(steps, |spot| spot).fill_nonzero();
        }
    }

    fn trace(&mut self, steps: &[PathStep], place: impl Fn(MazePos) -> MazePos) -> &mut Content {
        let content = &mut self.content;
        let place = |spot| place(spot).map(rounded);
        for &step in steps {
            match step {
                PathStep::Move(to) => content.move_to(place(to)[0], place(to)[1]),
                PathStep::Line(to) => content.line_to(place(to)[0], place(to)[1]),
                PathStep::Arc(arc) => curves(arc).fold(&mut *content, |content, curve| {
                    let [[ax, ay], [bx, by], [x, y]] = curve.map(place);
                    content.cubic_to(ax, ay, bx, by, x, y)
                }),
                PathStep::Rectangle(from, to) => {
                    let ([left, top], [right, bottom]) = (place(from), place(to));
                    content.rect(left, top, right - left, bottom - top)
                }
            };
        }
        content
    }
}

impl Paper for PdfPage<'_, '_> {
    fn fonts(&self) -> &Fonts<'_> {
        &self.document.fonts
    }

    fn paint(&mut self, steps: &[PathStep], place: &dyn Fn(MazePos) -> MazePos, ink: PrintColour) {
        if let PrintColour::Line { width, .. } = ink {
            self.document.finest.line_width = self.document.finest.line_width.min(width);
        }
        let content = &mut self.content;
        match ink {
            PrintColour::Fill { grey } => content.set_fill_gray(grey),
            PrintColour::Line { grey, width, cap } => {
                let round = cap == LineCapStyle::RoundCap;
                let join = if round { LineJoinStyle::RoundJoin } else { LineJoinStyle::MiterJoin };
                content.set_line_join(join);
                content.set_stroke_gray(grey).set_line_width(rounded(width)).set_line_cap(cap)
            }
        };
        let content = self.trace(steps, place);
        match ink {
            PrintColour::Fill { .. } => content.fill_nonzero(),
            PrintColour::Line { .. } => content.stroke(),
        };
    }

    fn text(&mut self, typeface: Typeface, line: &str, size: f64, baseline: MazePos) {
        self.document.finest.font_size = self.document.finest.font_size.min(size);
        self.show(typeface, line, size, baseline, [0; 3]);
    }

    fn picture(&mut self, picture: &EndPicture, frame: PictureFrame) {
        let [corner, size] = picture.fitted(frame);
        let (finest, name) = (self.document.finest, self.document.picture_name(picture));
        self.document.finest.pixels_per_mm =
            finest.pixels_per_mm.min(f64::from(picture.pixels.width()) / size[0]);
        let [[left, top], [width, height]] = [corner, size].map(|pair| pair.map(rounded));
        self.content.save_state().transform([width, 0.0, 0.0, -height, left, top + height]);
        self.content.x_object(Name(name.as_bytes())).restore_state();
    }

    fn free_memory(&mut self) -> Result<()> {
        if self.content.len() > FULL_BYTES { self.spill() } else { Ok(()) }
    }
}

/// To a micrometre, which keeps the numbers short.
fn rounded(length: f64) -> f32 {
    ((length * 1000.0).round() / 1000.0) as f32
}

fn share(part: u8) -> f32 {
    f32::from(part) / 255.0
}
