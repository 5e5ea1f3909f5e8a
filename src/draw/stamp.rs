//! The back end for pixels that are painted elsewhere, a frame or a row at a time. It turns a few
//! small shapes into stamps, which tell how much of a pixel they cover.
//!
//! Strokes are round, fills have to be convex, and text and images are left out.

use std::ops::Range;
use std::sync::Arc;

use image::RgbaImage;
use kurbo::{Line, ParamCurveNearest, PathEl, Point, Rect, TranslateScale};

use super::{Fonts, Mode, Paint, Surface, TextStyle, polylines};

#[derive(Clone, Debug)]
pub(crate) struct Stamp {
    shape: StampShape,
    bounds: Rect,
    pub(crate) paint: Paint,
}

#[derive(Clone, Debug)]
enum StampShape {
    Segment(Line),
    /// It ends where it begins.
    Polygon(Vec<Point>),
}

impl Stamp {
    /// The columns and the rows that it may cover, in a picture of this size.
    pub(crate) fn span(&self, [width, height]: [u32; 2]) -> [Range<u32>; 2] {
        let Rect { x0, y0, x1, y1 } = self.bounds.inflate(0.5, 0.5).expand();
        [x0 as u32..(x1 as u32).min(width), y0 as u32..(y1 as u32).min(height)]
    }

    /// How much of a pixel it covers, from 0 to 1.
    pub(crate) fn coverage(&self, x: u32, y: u32) -> f32 {
        let centre = Point::new(f64::from(x) + 0.5, f64::from(y) + 0.5);
        let distance = |line: Line| line.nearest(centre, 0.0).distance_sq.sqrt();
        let depth = match &self.shape {
            &StampShape::Segment(line) => self.paint.width() / 2.0 - distance(line),
            StampShape::Polygon(corners) => {
                let sides = corners.array_windows().map(|&[from, to]| Line::new(from, to));
                let turn = |side: Line| (side.p1 - side.p0).cross(centre - side.p0);
                let is_outside = sides.clone().any(|side| turn(side) < -1e-9)
                    && sides.clone().any(|side| turn(side) > 1e-9);
                let nearest = sides.map(distance).fold(f64::INFINITY, f64::min);
                if is_outside { -nearest } else { nearest }
            }
        };
        (depth + 0.5).clamp(0.0, 1.0) as f32
    }
}

impl Surface for Vec<Stamp> {
    fn path(&mut self, path: &[PathEl], place: TranslateScale, paint: Paint) {
        let mut add = |corners: &[Point], shape| {
            let first = Rect::from_points(corners[0], corners[0]);
            let bounds = corners.iter().fold(first, |bounds, &corner| bounds.union_pt(corner));
            let bounds = bounds.inflate(paint.width() / 2.0, paint.width() / 2.0);
            self.push(Stamp { shape, bounds, paint });
        };
        for corners in polylines(path, place) {
            if let Mode::Stroke { .. } = paint.mode {
                for ends @ &[from, to] in corners.array_windows() {
                    add(ends, StampShape::Segment(Line::new(from, to)));
                }
            } else {
                add(&corners, StampShape::Polygon(corners.clone()));
            }
        }
    }

    fn text(&mut self, _: &str, _: Point, _: TextStyle, _: Fonts) {}

    fn image(&mut self, _: &Arc<RgbaImage>, _: Rect) {}
}
