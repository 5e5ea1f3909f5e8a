//! The back end for pixels.

use std::io::Write;
use std::ops::Range;

use image::{ImageBuffer, Rgba, RgbaImage, imageops};
use kurbo::{Affine, PathEl, Point, Rect, TranslateScale};
use tiny_skia::{Color, FillRule, LineCap, LineJoin, Pixmap, Stroke, Transform};

use super::path::{Piece, pieces};
use super::{
    Art, Canvas, Fonts, Mode, Paint, Pixels, PngNotes, Rgb, Surface, TextStyle, skia_path,
    stream_png,
};
use crate::error::{Result, over_limit};

/// Pixels that are all opaque.
pub(crate) struct Raster {
    pub(crate) pixels: Pixmap,
}

impl Raster {
    pub(crate) fn new([width, height]: [u32; 2], background: Rgb) -> Result<Self> {
        let pixels = Pixmap::new(width, height)
            .ok_or_else(|| over_limit!("a picture cannot be {width}x{height} pixels"))?;
        let mut raster = Self { pixels };
        raster.clear(background);
        Ok(raster)
    }

    fn clear(&mut self, [red, green, blue]: Rgb) {
        self.pixels.fill(Color::from_rgba8(red, green, blue, u8::MAX));
    }

    /// Rectangles, and square strokes that run along an axis, need no rasteriser, which is far
    /// slower. Tells whether the path was made of those alone; if not, it has to be painted again.
    fn paint_blocks(&mut self, path: &[PathEl], place: TranslateScale, paint: Paint) -> bool {
        let mut at = Point::ZERO;
        pieces(path, place).all(|piece| {
            match (piece, paint.mode) {
                (Piece::Rectangle(block), Mode::Fill) => self.fill(block.abs(), paint.colour),
                (Piece::Element(PathEl::MoveTo(to)), _) => at = to,
                (Piece::Element(PathEl::LineTo(to)), Mode::Stroke { width, is_square: true })
                    if Rect::from_points(at, to).is_zero_area() =>
                {
                    let line = Rect::from_points(std::mem::replace(&mut at, to), to);
                    self.fill(line.inflate(width / 2.0, width / 2.0), paint.colour);
                }
                _ => return false,
            }
            true
        })
    }

    /// The pixels whose centres are in `block`.
    fn fill(&mut self, block: Rect, [red, green, blue]: Rgb) {
        let [width, height] = [self.pixels.width(), self.pixels.height()].map(|it| it as usize);
        let [left, right] = [block.x0, block.x1].map(|x| ((x + 0.5) as usize).min(width));
        let [top, bottom] = [block.y0, block.y1].map(|y| ((y + 0.5) as usize).min(height));
        let (pixels, _) = self.pixels.data_mut().as_chunks_mut();
        for y in top..bottom {
            pixels[y * width..][left..right].fill([red, green, blue, u8::MAX]);
        }
    }

    fn rasterise(&mut self, path: impl IntoIterator<Item = PathEl>, paint: Paint) {
        let Some(path) = skia_path(path) else { return };
        let (mut ink, [red, green, blue]) = (tiny_skia::Paint::default(), paint.colour);
        ink.set_color_rgba8(red, green, blue, (255.0 * paint.opacity) as u8);
        ink.anti_alias = !paint.is_crisp;
        let Mode::Stroke { width, is_square } = paint.mode else {
            return self.pixels.fill_path(
                &path,
                &ink,
                FillRule::Winding,
                Transform::identity(),
                None,
            );
        };
        let line_cap = if is_square { LineCap::Square } else { LineCap::Round };
        let line_join = if is_square { LineJoin::Miter } else { LineJoin::Round };
        let stroke = Stroke { width: width as f32, line_cap, line_join, ..Stroke::default() };
        self.pixels.stroke_path(&path, &ink, &stroke, Transform::identity(), None);
    }

    /// `make` gives a picture of the frame's size, and is asked only if that shows.
    pub(super) fn overlay(
        &mut self,
        frame: Rect,
        make: impl FnOnce([u32; 2]) -> Result<RgbaImage>,
    ) -> Result<()> {
        let (columns, rows) = (self.pixels.width(), self.pixels.height());
        let target = ImageBuffer::<Rgba<u8>, _>::from_raw(columns, rows, self.pixels.data_mut());
        if let Some(mut target) = target.filter(|_| frame.y0 < rows.into() && frame.y1 > 0.0) {
            let picture = make([frame.width(), frame.height()].map(|side| side.ceil() as u32))?;
            let corner = frame.origin().round();
            imageops::overlay(&mut target, &picture, corner.x as i64, corner.y as i64);
        }
        Ok(())
    }
}

impl Surface for Raster {
    fn path(&mut self, path: &[PathEl], place: TranslateScale, paint: Paint) -> Result<()> {
        if !(paint.is_crisp && self.paint_blocks(path, place, paint)) {
            self.rasterise(path.iter().map(|&element| place * element), paint);
        }
        Ok(())
    }

    fn text(&mut self, text: &str, anchor: Point, style: TextStyle, fonts: Fonts) -> Result<()> {
        let line = fonts.shape(style.typeface, text);
        let start = style.start(&line, anchor);
        let mut outline = kurbo::BezPath::new();
        for glyph in &line.glyphs {
            let scale = style.size / glyph.font.units_per_em();
            let origin = start + style.size * glyph.position;
            let place = Affine::new([scale, 0.0, 0.0, -scale, origin.x, origin.y]);
            outline.extend(place * glyph.font.outline(glyph.id));
        }
        self.rasterise(outline, Paint::fill(style.colour));
        line.check()
    }

    fn art(&mut self, art: &Art, place: TranslateScale) -> Result<()> {
        art.figure.paint(self, place)
    }
}

/// Writes a PNG in bands of about `band_pixels`, so that the largest picture takes little memory.
/// `draw` is called for each band, with the rows that it has to cover.
pub(crate) fn write_png(
    out: &mut dyn Write,
    (size @ [width, height], background): ([u32; 2], Rgb),
    notes: PngNotes,
    band_pixels: u32,
    mut draw: impl FnMut(&mut Canvas<Pixels>, Range<u32>) -> Result<()>,
) -> Result<()> {
    let rows = (band_pixels / width).clamp(1, height);
    let mut band = Raster::new([width, rows], background)?;
    let mut line = vec![[0; 3]; width as usize];
    stream_png(out, size, png::ColorType::Rgb, notes, |stream| {
        for top in (0..height).step_by(rows as usize) {
            if top > 0 {
                band.clear(background);
            }
            let place = TranslateScale::translate((0.0, -f64::from(top)));
            Canvas::new(&mut band, place).draw(Fonts::default(), |it| draw(it, top..top + rows))?;
            for row in band.pixels.pixels().chunks(width as usize).take((height - top) as usize) {
                for (colour, pixel) in line.iter_mut().zip(row) {
                    *colour = [pixel.red(), pixel.green(), pixel.blue()];
                }
                stream.write_all(line.as_flattened())?;
            }
        }
        Ok(())
    })
}
