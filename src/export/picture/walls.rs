//! A maze's walls, merged into long lines and arcs.

use std::collections::BTreeMap;
use std::f64::consts::TAU;
use std::ops::Range;

use super::floors::{fill_cells, rows_between, widened};
use super::pen::{self, Pen};
use super::rounded::stroke_rounded_walls;
use crate::appearance::{Cells, WallStyle};
use crate::draw::{Canvas, Paint};
use crate::error::Result;
use crate::job::Progress;
use crate::maze::{Cell, CellBits, Edge, Grid, GridKind, Maze, Shape, Side};

/// Draws at least the walls that show between two heights. Whole squares are filled with the
/// stroke's colour.
pub(crate) fn draw_walls(
    canvas: &mut Canvas<Cells>,
    maze: &Maze,
    heights: Range<f64>,
    (stroke, style): (Paint, WallStyle),
    progress: &Progress,
) -> Result<()> {
    let (rows, is_tiled) =
        (rows_between(&maze.grid, &widened(&heights)), maze.reading == GridKind::Tiles);
    let is_wall = if is_tiled { CellBits::is_solid } else { CellBits::is_rock };
    let whole = rows.iter().cloned().flatten().filter(|&cell| is_wall(maze.bits(cell)));
    fill_cells(canvas, &maze.grid, whole, Paint::fill(stroke.colour).crisp_if(true).class("walls"));
    if is_tiled {
        return progress.check();
    }
    let draw = if style == WallStyle::Round { stroke_rounded_walls } else { stroke_walls };
    draw(canvas, maze, &rows, stroke.class("walls"), progress)
}

/// The closed sides of the cells in `rows`.
pub(crate) fn stroke_walls(
    canvas: &mut Canvas<Cells>,
    maze: &Maze,
    rows: &[Range<Cell>],
    stroke: Paint,
    progress: &Progress,
) -> Result<()> {
    let (mut walls, mut pen) = (WallRuns { maze, runs: BTreeMap::new() }, Pen::new(canvas, stroke));
    for (done, row) in (0..).zip(rows) {
        progress.report(done, rows.len() as u64)?;
        row.clone().for_each(|cell| walls.add(cell, &mut pen));
        pen.canvas.check()?;
    }
    walls.runs.values().for_each(|run| pen.figure(run));
    pen.lift();
    Ok(())
}

/// One of the grid's lines, zigzags, rings or rays, along which walls can join.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Track {
    Across(i32),
    /// By its slant, and by where it meets the top of the drawing.
    Down(i8, i32),
    Ray(i32),
}

/// Takes cells in order, and keeps only the latest run of walls on each track.
struct WallRuns<'a> {
    maze: &'a Maze,
    runs: BTreeMap<Track, Vec<Edge>>,
}

impl WallRuns<'_> {
    /// Adds the walls between `cell` and the outside or a later cell.
    fn add(&mut self, cell: Cell, pen: &mut Pen) {
        // From left to right, or clockwise on a circle.
        let order =
            if self.maze.shape() == Shape::Hex { [5, 4, 3, 2, 1, 0] } else { [0, 1, 2, 3, 4, 5] };
        let closed = self.maze.grid.outline(cell).without(self.maze.openings(cell));
        for side in order {
            if !closed.contains(side) || !self.draws(cell, side) {
                continue;
            }
            let (track, edge) = self.place(self.maze.grid.edge(cell, side));
            let run = self.runs.entry(track).or_default();
            if run.last().is_some_and(|last| !pen::same(last.at(1.0), edge.at(0.0))) {
                pen.figure(run);
                run.clear();
            }
            pen::extend(run, edge);
        }
    }

    /// Whether a closed side is drawn, and by this cell. A solid cell draws its later neighbours'
    /// walls, so that they come in the order of their track.
    fn draws(&self, cell: Cell, side: Side) -> bool {
        let inside = |cell| !self.maze.bits(cell).is_solid();
        match self.maze.grid.neighbour(cell, side) {
            None => inside(cell),
            Some((next, _)) if next < cell => false,
            Some((next, back)) => {
                inside(cell) || inside(next) && !self.maze.openings(next).contains(back)
            }
        }
    }

    /// An edge's track, and the edge turned to run the way that the cells come.
    fn place(&self, edge: Edge) -> (Track, Edge) {
        let quarters = |length: f64| (length * 4.0).round() as i32;
        let ([ax, ay], [bx, by]) = match edge {
            Edge::Arc { radius, .. } => return (Track::Across(quarters(radius)), edge),
            Edge::Line(a, b) => (a, b),
        };
        let (dx, dy) = (bx - ax, by - ay);
        let forwards = |change: f64| if change < 0.0 { pen::reversed(edge) } else { edge };
        if self.maze.shape() == Shape::Circle {
            let rays = f64::from(self.maze.width());
            (Track::Ray((dx.atan2(dy) / TAU * rays).round().rem_euclid(rays) as i32), edge)
        } else if dx.abs() > dy.abs() {
            (Track::Across(quarters(ay.midpoint(by))), forwards(dx))
        } else {
            (Track::Down(quarters(dx / dy) as i8, quarters(ax - ay * dx / dy)), forwards(dy))
        }
    }
}
