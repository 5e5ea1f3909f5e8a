//! What a search's last step did beside taking its cell, and the arrows of a flow field.

use kurbo::{BezPath, Circle, Vec2};

use super::{Cells, palette};
use crate::algorithm::{Mark, RunState, SearchRecord};
use crate::draw::{Canvas, INK, Paint, WHITE, point, polygon};
use crate::maze::{AnyGrid, MazePos};

pub(super) const SCAN: Paint = Paint::stroke(palette::WALK_LINE, 0.1);
pub(super) const FLOW: Paint = Paint { opacity: 0.5, ..Paint::fill(INK) };

/// Scans are lines, and forced and improved cells have rings. A cell is so many `pixels` wide.
pub(super) fn draw_details(
    canvas: &mut Canvas<Cells>,
    grid: &AnyGrid,
    state: &RunState,
    pixels: f64,
) {
    for ends in state.scans() {
        canvas.line(
            ends.map(|cell| grid.centre(cell)),
            SCAN.with_width(SCAN.width().max(1.5 / pixels)),
        );
    }
    for (cell, mark) in state.search.iter().flat_map(SearchRecord::ringed_cells) {
        draw_ring(canvas, grid.centre(cell), mark, pixels);
    }
}

/// A forced neighbour's is round, and an improved cell's is square, so they differ without colour.
pub(super) fn draw_ring(canvas: &mut Canvas<Cells>, centre: MazePos, mark: Mark, pixels: f64) {
    let (colour, width) = (palette::of_mark(mark).unwrap_or(INK), (2.0 / pixels).max(0.08));
    for paint in [Paint::stroke(WHITE, width + 1.5 / pixels), Paint::stroke(colour, width)] {
        if mark == Mark::FORCED {
            canvas.shape(&Circle::new(point(centre), 0.4), paint);
        } else {
            canvas.shape(&kurbo::Rect::from_center_size(point(centre), (0.9, 0.9)), paint);
        }
    }
}

/// In the middle of a cell, towards another, and `size` long.
pub(super) fn flow_arrow(from: MazePos, to: MazePos, size: f64) -> BezPath {
    let (middle, ahead) = (point(from), (point(to) - point(from)).normalize() * size);
    let aside = 0.36 * Vec2::new(-ahead.y, ahead.x);
    polygon([middle + 0.6 * ahead, middle - 0.4 * ahead + aside, middle - 0.4 * ahead - aside])
        .collect()
}
