//! Writes `png`, a band of rows at a time, so that the largest picture takes little memory.

use std::io::Write;

use tiny_skia::{
    Color, FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Stroke, Transform,
};

use super::frame::Frame;
use super::{Drawing, Layer, Step, curves, stream_png};
use crate::error::{Error, Result};
use crate::formats::{Export, Format};
use crate::maze::Shape;
use crate::maze::grid::Spot;
use crate::palette::Rgb;

const BAND_PIXELS: u32 = 1 << 22;
/// In smaller cells, smoothing would blur a mark's colour away.
const SMOOTH_FROM_CELL: f64 = 8.0;

pub(crate) fn write_png(export: &Export, out: &mut dyn Write) -> Result<()> {
    encode(export, out, BAND_PIXELS)
}

pub(super) fn encode(export: &Export, out: &mut dyn Write, band_pixels: u32) -> Result<()> {
    let (maze, style) = (export.maze, &export.options.style);
    let frame = Frame::new(Format::Png, &maze.grid, maze.reading, style)?;
    let [width, height] = frame.size.map(|pixels| pixels as u32);
    let rows = (band_pixels / width).clamp(1, height);
    let pixels = Pixmap::new(width, rows)
        .ok_or_else(|| Error::Limit(format!("a picture cannot be {width} pixels wide")))?;
    let mut band = Band { pixels, frame, top: 0.0, square: maze.shape() == Shape::Square };
    let drawing = Drawing::new(maze, export.solution);
    let mut line = vec![[0; 3]; width as usize];
    stream_png(out, [width, height], png::ColorType::Rgb, |stream| {
        for top in (0..height).step_by(rows as usize) {
            export.progress.report(top.into(), height.into())?;
            let [red, green, blue] = style.floor;
            band.pixels.fill(Color::from_rgba8(red, green, blue, u8::MAX));
            band.top = top.into();
            let [from, to] = [top, top + rows].map(|y| (f64::from(y) - frame.origin) / frame.cell);
            drawing.draw(
                from..to,
                frame.wall / frame.cell,
                &export.progress.quiet(),
                |layer, steps| {
                    band.paint(layer, steps, style.colour(layer));
                    Ok(())
                },
            )?;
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

/// The rows of the picture from `top` down.
struct Band {
    pixels: Pixmap,
    frame: Frame,
    top: f64,
    square: bool,
}

impl Band {
    fn paint(&mut self, layer: Layer, steps: &[Step], colour: Rgb) {
        if self.square && matches!(layer, Layer::SlowGround | Layer::WallTiles | Layer::Walls) {
            return self.paint_crisp(steps, colour);
        }
        let Some(mut path) = self.path(steps) else { return };
        let smooth = self.frame.cell >= SMOOTH_FROM_CELL;
        if !smooth && matches!(layer, Layer::Start | Layer::Goal) {
            // So few pixels can show a mark's colour, but not its shape.
            path = PathBuilder::from_rect(path.bounds());
        }
        let mut paint = Paint::default();
        paint.set_color_rgba8(colour[0], colour[1], colour[2], u8::MAX);
        paint.anti_alias = layer == Layer::Walls || smooth && layer != Layer::SlowGround;
        let width = match layer {
            Layer::Walls => self.frame.wall,
            Layer::Solution => self.frame.solution_width(),
            _ => {
                return self.pixels.fill_path(
                    &path,
                    &paint,
                    FillRule::Winding,
                    Transform::identity(),
                    None,
                );
            }
        };
        let stroke = Stroke {
            width: width as f32,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            ..Stroke::default()
        };
        self.pixels.stroke_path(&path, &paint, &stroke, Transform::identity(), None);
    }

    /// Lines and rectangles that lie on whole pixels need no rasteriser, which is far slower.
    fn paint_crisp(&mut self, steps: &[Step], colour: Rgb) {
        let mut at = [0.0; 2];
        for &step in steps {
            match step {
                Step::Move(to) => at = to,
                Step::Line(to) => self.fill(at, to, self.frame.wall / 2.0, colour),
                Step::Rectangle(from, to) => self.fill(from, to, 0.0, colour),
                Step::Arc(_) => {}
            }
        }
    }

    fn fill(&mut self, from: Spot, to: Spot, spread: f64, [red, green, blue]: Rgb) {
        let size = [self.pixels.width(), self.pixels.height()].map(|pixels| pixels as usize);
        let corner = |spot, spread: f64| {
            let spot = self.place(spot);
            [0, 1].map(|axis| ((spot[axis] + spread + 0.5) as usize).min(size[axis]))
        };
        let ([left, top], [right, bottom]) = (corner(from, -spread), corner(to, spread));
        let (pixels, _) = self.pixels.data_mut().as_chunks_mut();
        for y in top..bottom {
            pixels[y * size[0]..][left..right].fill([red, green, blue, u8::MAX]);
        }
    }

    fn place(&self, spot: Spot) -> Spot {
        let [x, y] = self.frame.place(spot);
        [x, y - self.top]
    }

    fn path(&self, steps: &[Step]) -> Option<Path> {
        let place = |spot| self.place(spot).map(|pixels| pixels as f32);
        let mut path = PathBuilder::new();
        for &step in steps {
            match step {
                Step::Move(to) => path.move_to(place(to)[0], place(to)[1]),
                Step::Line(to) => path.line_to(place(to)[0], place(to)[1]),
                Step::Arc(arc) => {
                    for [[ax, ay], [bx, by], [x, y]] in curves(arc).map(|curve| curve.map(place)) {
                        path.cubic_to(ax, ay, bx, by, x, y);
                    }
                }
                // Only squares have these, and they are painted crisp.
                Step::Rectangle(..) => {}
            }
        }
        path.finish()
    }
}
