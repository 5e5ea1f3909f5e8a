//! Writes `png`, a band of rows at a time, so that the largest picture takes little memory.

use std::io::{self, Write};

use tiny_skia::{
    Color, FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Rect, Stroke, Transform,
};

use super::metrics::PictureMetrics;
use super::{DrawingLayer, PathStep, VectorDrawing, curves};
use crate::appearance::palette::Rgb;
use crate::draw::png::{PngNotes, stream_png_with};
use crate::error::{Result, over_limit};
use crate::export::Export;
use crate::format::Format;
use crate::import::GridLayout;
use crate::maze::{MazePos, Shape};

const BAND_PIXELS: u32 = 1 << 22;
/// In a narrower corridor, smoothing would blur a mark's colour away.
const SMOOTH_FROM_CORRIDOR: f64 = 7.0;

pub(crate) fn write_png(export: &Export, out: &mut dyn Write) -> Result<()> {
    encode(export, out, BAND_PIXELS)
}

pub(super) fn encode(export: &Export, out: &mut dyn Write, band_pixels: u32) -> Result<()> {
    let (maze, style) = (export.maze, &export.options.style);
    let metrics = PictureMetrics::new(Format::Png, &maze.grid, maze.reading, style)?;
    let [width, height] = metrics.size.map(|pixels| pixels as u32);
    let rows = (band_pixels / width).clamp(1, height);
    let pixels = Pixmap::new(width, rows)
        .ok_or_else(|| over_limit!("a picture cannot be {width} pixels wide"))?;
    let drawing = VectorDrawing::new(maze, export.solution).with_pictures(&style.pictures);
    let (square, solution_width) =
        (maze.shape() == Shape::Square, metrics.solution_width(&drawing));
    let mut band = Band { pixels, metrics, top: 0.0, square, solution_width };
    let mut line = vec![[0; 3]; width as usize];
    let layout =
        serde_json::to_string(&GridLayout::of(maze, &metrics, style)).map_err(io::Error::from)?;
    let texts = &[(GridLayout::KEYWORD, layout)];
    let density = style.print_size.map(|size| metrics.pixels_in_a_millimetre(size));
    stream_png_with(
        out,
        [width, height],
        png::ColorType::Rgb,
        PngNotes { texts, density },
        |stream| {
            for top in (0..height).step_by(rows as usize) {
                export.progress.report(top.into(), height.into())?;
                let [red, green, blue] = style.floor();
                band.pixels.fill(Color::from_rgba8(red, green, blue, u8::MAX));
                band.top = top.into();
                for (picture, mut frame) in metrics.pictures(&drawing) {
                    frame.centre[1] -= band.top;
                    picture.paint(&mut band.pixels, frame);
                }
                let [from, to] =
                    [top, top + rows].map(|y| (f64::from(y) - metrics.origin) / metrics.cell);
                let (wall, quiet) = (metrics.wall / metrics.cell, export.progress.quiet());
                drawing.draw(from..to, wall, &quiet, |layer, steps| {
                    band.paint(layer, steps, style.colour(layer));
                    Ok(())
                })?;
                for row in band.pixels.pixels().chunks(width as usize).take((height - top) as usize)
                {
                    for (colour, pixel) in line.iter_mut().zip(row) {
                        *colour = [pixel.red(), pixel.green(), pixel.blue()];
                    }
                    stream.write_all(line.as_flattened())?;
                }
            }
            Ok(())
        },
    )
}

/// The rows of the picture from `top` down.
struct Band {
    pixels: Pixmap,
    metrics: PictureMetrics,
    top: f64,
    square: bool,
    solution_width: f64,
}

impl Band {
    fn paint(&mut self, layer: DrawingLayer, steps: &[PathStep], colour: Rgb) {
        use DrawingLayer::{SlowGround, WallTiles, Walls};
        if self.square && matches!(layer, SlowGround | WallTiles | Walls) {
            return self.paint_crisp(steps, colour);
        }
        let Some(mut path) = path_of(steps, |spot| self.place(spot)) else { return };
        let smooth = self.metrics.cell - self.metrics.wall >= SMOOTH_FROM_CORRIDOR;
        if !smooth && matches!(layer, DrawingLayer::Start | DrawingLayer::Goal) {
            // So few pixels can show a mark's colour, but not its shape.
            path = PathBuilder::from_rect(path.bounds());
        }
        let mut paint = Paint::default();
        paint.set_color_rgba8(colour[0], colour[1], colour[2], u8::MAX);
        paint.anti_alias = layer == Walls || smooth && layer != SlowGround;
        let (pixels, unmoved) = (&mut self.pixels, Transform::identity());
        let width = match layer {
            Walls => self.metrics.wall as f32,
            DrawingLayer::Solution => self.solution_width as f32,
            DrawingLayer::Item(_, width) => f32::from(width) * self.metrics.cell as f32 / 100.0,
            _ => return pixels.fill_path(&path, &paint, FillRule::Winding, unmoved, None),
        };
        let (line_cap, line_join) = (LineCap::Round, LineJoin::Round);
        let stroke = Stroke { width, line_cap, line_join, ..Stroke::default() };
        pixels.stroke_path(&path, &paint, &stroke, unmoved, None);
    }

    /// Lines and rectangles that lie on whole pixels need no rasteriser, which is far slower.
    fn paint_crisp(&mut self, steps: &[PathStep], colour: Rgb) {
        let mut at = [0.0; 2];
        for &step in steps {
            match step {
                PathStep::Move(to) => at = to,
                PathStep::Line(to) => self.fill(at, to, self.metrics.wall / 2.0, colour),
                PathStep::Rectangle(from, to) => self.fill(from, to, 0.0, colour),
                PathStep::Arc(_) => {}
            }
        }
    }

    fn fill(&mut self, from: MazePos, to: MazePos, spread: f64, [red, green, blue]: Rgb) {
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

    fn place(&self, spot: MazePos) -> MazePos {
        let [x, y] = self.metrics.place(spot);
        [x, y - self.top]
    }
}

pub(crate) fn path_of(steps: &[PathStep], place: impl Fn(MazePos) -> MazePos) -> Option<Path> {
    let place = |spot| place(spot).map(|pixels| pixels as f32);
    let mut path = PathBuilder::new();
    for &step in steps {
        match step {
            PathStep::Move(to) => path.move_to(place(to)[0], place(to)[1]),
            PathStep::Line(to) => path.line_to(place(to)[0], place(to)[1]),
            PathStep::Arc(arc) => {
                for [[ax, ay], [bx, by], [x, y]] in curves(arc).map(|curve| curve.map(place)) {
                    path.cubic_to(ax, ay, bx, by, x, y);
                }
            }
            PathStep::Rectangle(from, to) => {
                let ([left, top], [right, bottom]) = (place(from), place(to));
                path.push_rect(Rect::from_ltrb(left, top, right, bottom)?);
            }
        }
    }
    path.finish()
}
