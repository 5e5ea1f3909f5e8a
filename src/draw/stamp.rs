//! The back end for pixels that are painted elsewhere, a frame or a row at a time. It turns a few
//! small shapes into stamps, which tell how much of a pixel they cover.
//!
//! Strokes are round, fills have to be convex, and text and art are left out.

use std::ops::Range;

use kurbo::{Line, ParamCurveNearest, PathEl, Point, Rect, TranslateScale};

use super::{Mode, Paint, Surface, polylines};
use crate::error::Result;

#[derive(Clone, Debug)]
pub(crate) struct Stamp {
    /// The ends of a stroke's one segment, or a polygon that ends where it begins.
    corners: Vec<Point>,
    bounds: Rect,
    pub(crate) paint: Paint,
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
        let sides = self.corners.array_windows().map(|&[from, to]| Line::new(from, to));
        let squares = sides.clone().map(|side| side.nearest(centre, 0.0).distance_sq);
        let distance = squares.fold(f64::INFINITY, f64::min).sqrt();
        let mut turns = sides.map(|side| (side.p1 - side.p0).cross(centre - side.p0));
        let is_inside = self.paint.mode == Mode::Fill
            && (turns.clone().all(|turn| turn >= -1e-9) || turns.all(|turn| turn <= 1e-9));
        let depth = if is_inside { distance } else { self.paint.width() / 2.0 - distance };
        (depth + 0.5).clamp(0.0, 1.0) as f32
    }
}

impl Surface for Vec<Stamp> {
    fn path(&mut self, path: &[PathEl], place: TranslateScale, paint: Paint) -> Result<()> {
        let mut add = |corners: Vec<Point>| {
            let first = Rect::from_points(corners[0], corners[0]);
            let bounds = corners.iter().fold(first, |bounds, &corner| bounds.union_pt(corner));
            let bounds = bounds.inflate(paint.width() / 2.0, paint.width() / 2.0);
            self.push(Stamp { corners, bounds, paint });
        };
        for corners in polylines(path, place) {
            match paint.mode {
                Mode::Fill => add(corners),
                Mode::Stroke { .. } => corners.windows(2).for_each(|ends| add(ends.to_vec())),
            }
        }
        Ok(())
    }
}
