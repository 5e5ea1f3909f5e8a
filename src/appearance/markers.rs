//! The start, the goal, and the cell that an algorithm is at.

use kurbo::{BezPath, Circle, Shape};

use super::{Cells, palette};
use crate::draw::{Canvas, INK, Paint, TextStyle, WHITE, point, polygon};
use crate::maze::{End, MazePos};

/// The start is a disc and the goal a diamond, so that they differ without colour too.
pub(crate) fn shape(end: End, centre: MazePos, radius: f64) -> BezPath {
    let (centre, reach) = (point(centre), 1.2 * radius);
    let corners = [(0.0, -reach), (reach, 0.0), (0.0, reach), (-reach, 0.0)];
    match end {
        End::Start => Circle::new(centre, radius).to_path(radius / 1000.0),
        End::Goal => polygon(corners.map(|corner| centre + corner)).collect(),
    }
}

/// With its letter, and a light and a dark rim that are each `rim` wide, so that it shows on any art.
pub(crate) fn draw_end(
    canvas: &mut Canvas<Cells>,
    end: End,
    centre: MazePos,
    radius: f64,
    rim: f64,
) {
    for (rims, colour) in [(2.0, INK), (1.0, palette::RIM), (0.0, palette::of_end(end))] {
        canvas.path(shape(end, centre, radius + rims * rim).elements(), Paint::fill(colour));
    }
    let letter = if end == End::Start { "S" } else { "G" };
    canvas.label(letter, centre, TextStyle::centred(1.1 * radius, WHITE));
}

pub(crate) fn draw_head(canvas: &mut Canvas<Cells>, centre: MazePos, radius: f64, rim: f64) {
    for (radius, colour) in [(radius + rim, INK), (radius - rim / 2.0, palette::HEAD)] {
        canvas.shape(&Circle::new(point(centre), radius), Paint::fill(colour));
    }
}
