//! The back end for SVG: plain paths with no script or style sheet, and text that stays text.

use std::fmt;
use std::io::Write;

use base64::prelude::{BASE64_STANDARD, Engine};
use image::RgbaImage;
use kurbo::{PathEl, Point, Rect, Size, TranslateScale};
use quick_xml::escape::partial_escape;

use super::path::{Piece, pieces};
use super::{
    Art, Canvas, Fonts, Mode, Paint, Pixels, PngNotes, Rgb, Surface, TextStyle, stream_png,
};
use crate::error::Result;
use crate::message::printable;

pub(crate) struct SvgPage<'a> {
    /// The part of the canvas that shows.
    pub(crate) view: Rect,
    /// Its size on paper, if it is to have one.
    pub(crate) millimetres: Option<Size>,
    pub(crate) background: Rgb,
    pub(crate) title: &'a str,
}

pub(crate) fn write_svg(
    out: &mut dyn Write,
    SvgPage { view, millimetres, background, title }: SvgPage,
    draw: impl FnOnce(&mut Canvas<Pixels>) -> Result<()>,
) -> Result<()> {
    let (size, unit) = millimetres.map_or((view.size(), ""), |size| (size, "mm"));
    let [across, down] = [size.width, size.height].map(Number);
    let [left, top, width, height] = [view.x0, view.y0, view.width(), view.height()].map(Number);
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{across}{unit}" height="{down}{unit}" viewBox="{left} {top} {width} {height}" stroke-linejoin="round">"#
    )?;
    if !title.is_empty() {
        writeln!(out, "<title>{}</title>", partial_escape(&legal_in_xml(title)))?;
    }
    writeln!(out, r#"<rect {} fill="{}"/>"#, placed(view), hex(background))?;
    let mut svg = Svg { out, has_text: false, nested: 0 };
    Canvas::new(&mut svg, TranslateScale::default()).draw(Fonts::default(), draw)?;
    Ok(writeln!(svg.out, "{}</svg>", if svg.has_text { "</g>\n" } else { "" })?)
}

pub(crate) struct Svg<'a> {
    out: &'a mut dyn Write,
    has_text: bool,
    /// How many other SVGs it holds.
    nested: u32,
}

impl Svg<'_> {
    pub(super) fn image(&mut self, image: &RgbaImage, frame: Rect) -> Result<()> {
        let (mut file, size, notes) = (Vec::new(), image.dimensions().into(), PngNotes::default());
        let rows = |rows: &mut dyn Write| Ok(rows.write_all(image)?);
        stream_png(&mut file, size, png::ColorType::Rgba, notes, rows)?;
        Ok(writeln!(
            self.out,
            r#"<image xmlns:xlink="http://www.w3.org/1999/xlink" {} xlink:href="data:image/png;base64,{}"/>"#,
            placed(frame),
            BASE64_STANDARD.encode(file)
        )?)
    }

    /// Shows `view` of another SVG in `frame`. `markup` is given a prefix for its ids.
    pub(super) fn nest(
        &mut self,
        view: Rect,
        frame: Rect,
        markup: impl FnOnce(String) -> String,
    ) -> Result<()> {
        let [x, y, width, height] =
            [view.x0, view.y0, view.width(), view.height()].map(|it| it as f32);
        self.nested += 1;
        Ok(writeln!(
            self.out,
            r#"<svg class="picture" {} viewBox="{x} {y} {width} {height}" stroke-linejoin="miter">{}</svg>"#,
            placed(frame),
            markup(format!("art{}-", self.nested))
        )?)
    }
}

impl Surface for Svg<'_> {
    fn path(&mut self, path: &[PathEl], place: TranslateScale, paint: Paint) -> Result<()> {
        let out = &mut *self.out;
        write!(out, "<path")?;
        write_paint(paint, out)?;
        write!(out, r#" d=""#)?;
        for piece in pieces(path, place) {
            match piece {
                Piece::Element(PathEl::MoveTo(to)) => write!(out, "M{}", Pair(to)),
                Piece::Element(PathEl::LineTo(to)) => write!(out, "L{}", Pair(to)),
                Piece::Element(PathEl::QuadTo(a, to)) => write!(out, "Q{} {}", Pair(a), Pair(to)),
                Piece::Element(PathEl::CurveTo(a, b, to)) => {
                    write!(out, "C{} {} {}", Pair(a), Pair(b), Pair(to))
                }
                Piece::Element(PathEl::ClosePath) => write!(out, "Z"),
                Piece::Rectangle(Rect { x0, y0, x1, y1 }) => {
                    let [x0, y0, x1, y1] = [x0, y0, x1, y1].map(Number);
                    write!(out, "M{x0} {y0}H{x1}V{y1}H{x0}Z")
                }
            }?;
        }
        Ok(writeln!(out, r#""/>"#)?)
    }

    /// The viewer shapes it, with fonts of its own for the letters that ours lack.
    fn text(&mut self, text: &str, anchor: Point, style: TextStyle, _: Fonts) -> Result<()> {
        if !std::mem::replace(&mut self.has_text, true) {
            writeln!(self.out, r#"<g font-family="DejaVu Sans, Verdana, sans-serif">"#)?;
        }
        let [x, y, size] = [anchor.x, anchor.y, style.size].map(Number);
        let (align, fill) = (["start", "middle", "end"][style.align as usize], hex(style.colour));
        Ok(writeln!(
            self.out,
            r#"<text x="{x}" y="{y}" font-size="{size}" text-anchor="{align}" fill="{fill}">{}</text>"#,
            partial_escape(&legal_in_xml(text))
        )?)
    }

    fn art(&mut self, art: &Art, place: TranslateScale) -> Result<()> {
        art.figure.write_svg(self, place)
    }
}

fn placed(frame: Rect) -> String {
    let [x, y, width, height] = [frame.x0, frame.y0, frame.width(), frame.height()].map(Number);
    format!(r#"x="{x}" y="{y}" width="{width}" height="{height}""#)
}

fn write_paint(paint: Paint, out: &mut dyn Write) -> std::io::Result<()> {
    let colour = hex(paint.colour);
    if !paint.class.is_empty() {
        write!(out, r#" class="{}""#, paint.class)?;
    }
    if paint.opacity < 1.0 {
        write!(out, r#" opacity="{}""#, Number(paint.opacity.into()))?;
    }
    match paint.mode {
        Mode::Fill if paint.is_crisp => {
            write!(out, r#" fill="{colour}" shape-rendering="crispEdges""#)
        }
        Mode::Fill => write!(out, r#" fill="{colour}""#),
        // Never crisp: at most zooms that would make even lines uneven.
        Mode::Stroke { width, is_square } => write!(
            out,
            r#" fill="none" stroke="{colour}" stroke-width="{}" stroke-linecap="{}""#,
            Number(width),
            if is_square { "square" } else { "round" }
        ),
    }
}

/// Replaces the characters that XML cannot hold, even escaped.
pub(crate) fn legal_in_xml(text: &str) -> String {
    printable(text).replace(['\u{FFFE}', '\u{FFFF}'], "\u{FFFD}")
}

fn hex([red, green, blue]: Rgb) -> String {
    format!("#{red:02X}{green:02X}{blue:02X}")
}

/// Shown to a hundredth of a pixel. Whole numbers are formatted far sooner than floats.
#[derive(Clone, Copy)]
struct Number(f64);

impl fmt::Display for Number {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let hundredths = (self.0 * 100.0).round() as i64;
        if hundredths < 0 {
            formatter.write_str("-")?;
        }
        match (hundredths.abs() / 100, hundredths.abs() % 100) {
            (whole, 0) => whole.fmt(formatter),
            (whole, part) if part % 10 == 0 => write!(formatter, "{whole}.{}", part / 10),
            (whole, part) => write!(formatter, "{whole}.{part:02}"),
        }
    }
}

struct Pair(Point);

impl fmt::Display for Pair {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} {}", Number(self.0.x), Number(self.0.y))
    }
}
