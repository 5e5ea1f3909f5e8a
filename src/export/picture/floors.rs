//! Whole cells: filling them, and finding those in a band of the picture.

use std::f64::consts::TAU;
use std::ops::Range;

use kurbo::Rect;

use super::pen::{self, Pen};
use crate::appearance::Cells;
use crate::draw::{Canvas, Paint, point};
use crate::maze::{AnyGrid, Cell, Edge, Grid, Shape};

/// Nothing that a cell draws is further than this from its centre.
const CELL_REACH: f64 = 2.0;

/// The heights of the centres of all cells that can show between these.
pub(super) fn widened(heights: &Range<f64>) -> Range<f64> {
    heights.start - CELL_REACH..heights.end + CELL_REACH
}

/// Squares that follow one another in a row become one rectangle.
pub(crate) fn fill_cells(
    canvas: &mut Canvas<Cells>,
    grid: &AnyGrid,
    cells: impl IntoIterator<Item = Cell>,
    paint: Paint,
) {
    let (mut pen, mut cells) = (Pen::new(canvas, paint), cells.into_iter().peekable());
    while let Some(first) = cells.next() {
        if grid.shape() != Shape::Square {
            pen.figure(&outline(grid, first));
            continue;
        }
        let (mut last, row_end) = (first, grid.row(grid.point(first).y).end);
        while let Some(next) = cells.next_if(|&next| next == last + 1 && next < row_end) {
            last = next;
        }
        let [from, to] = [first, last].map(|cell| point(grid.centre(cell)));
        pen.rectangle(Rect::from_points(from, to).inflate(0.5, 0.5));
    }
    pen.lift();
}

/// A cell's sides, each starting where the one before ends.
fn outline(grid: &AnyGrid, cell: Cell) -> Vec<Edge> {
    let mut edges: Vec<_> = grid.outline(cell).map(|side| grid.edge(cell, side)).collect();
    for index in 0..edges.len() {
        let (end, next) = (edges[index].at(1.0), edges[(index + 1) % edges.len()]);
        if !pen::same(end, next.at(0.0)) && !pen::same(end, next.at(1.0)) {
            edges[index] = pen::reversed(edges[index]);
        }
    }
    edges
}

/// The cells with centres between two heights: whole rows, or two pieces of each ring.
pub(super) fn rows_between(grid: &AnyGrid, heights: &Range<f64>) -> Vec<Range<Cell>> {
    let rows = (0..grid.height()).map(|y| grid.row(y));
    if grid.shape() != Shape::Circle {
        return rows.filter(|row| heights.contains(&grid.centre(row.start)[1])).collect();
    }
    let pieces = |(ring, radius): (Range<Cell>, u32)| {
        let cells_above = |height: f64| {
            let cosine = (f64::from(grid.height()) - height) / (f64::from(radius) + 0.5);
            (cosine.clamp(-1.0, 1.0).acos() / TAU * ring.len() as f64).round() as u32
        };
        let (near, far) = (cells_above(heights.start), cells_above(heights.end));
        let east = ring.start + near..ring.start + far;
        [east.clone(), (ring.end - far).max(east.end)..ring.end - near]
    };
    rows.zip(0..).flat_map(pieces).collect()
}
