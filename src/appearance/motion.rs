//! The way from one step to the next. At its end nothing of it is left, so a paused step looks the
//! same however it was reached.

use kurbo::BezPath;

use super::palette::Rgb;
use super::{CellAppearance, Cells, StepPicture};
use crate::algorithm::{Mark, RunState};
use crate::draw::{Canvas, Paint, point, polygon};
use crate::maze::{AnyGrid, Cell, Edge, Maze, MazePos, distance};

/// In cells, as the default look's walls.
const DOOR_WIDTH: f64 = 0.125;

#[derive(Clone, Copy)]
pub(crate) struct Motion<'a> {
    /// After the step.
    pub(crate) state: &'a RunState,
    /// How much of the way is behind, from 0 to 1.
    pub(crate) share: f64,
    /// The view's own colours: of a cell that is not placed, of the floor and of walls.
    pub(crate) colours: [Rgb; 3],
}

impl Motion<'_> {
    /// Where the head is on its way from a neighbour. `None` if it has jumped or stayed.
    pub(super) fn glide(self, maze: &Maze) -> Option<(Cell, MazePos)> {
        let (from, to) = (self.state.previous_head()?, self.state.head()?);
        maze.side_or_corner(from, to)?;
        Some((from, *first_part(&maze.grid.line_through(&[from, to]), self.share).last()?))
    }

    /// Lays its old colour, fading, over each cell that the step has changed.
    pub(super) fn draw_old_colours(self, canvas: &mut Canvas<Cells>, picture: &StepPicture) {
        let ([unplaced, floor, _], grid) = (self.colours, &picture.maze.grid);
        for &(cell, old) in self.state.old_marks().iter().filter(|_| !picture.hides_sets) {
            let was_unplaced = old == Mark::NONE && picture.carved.is_some();
            let bare = if was_unplaced { unplaced } else { floor };
            let colour = CellAppearance::of_mark(old, 0).colour_on(floor).unwrap_or(bare);
            // Walls that were there already stay in sight.
            let size = if was_unplaced || !picture.cell(cell).placed { 1.0 } else { 0.88 };
            let opacity = 1.0 - self.share as f32;
            canvas.shape(&floor_of(grid, cell, size), Paint { opacity, ..Paint::fill(colour) });
        }
    }

    /// A wall that the step has opened slides apart from its middle.
    pub(super) fn draw_doors(self, canvas: &mut Canvas<Cells>, picture: &StepPicture) {
        let (grid, left) = (&picture.maze.grid, (1.0 - self.share) / 2.0);
        for &[cell, other] in self.state.changed_walls() {
            let is_open = |&side: &_| picture.cell(cell).open.contains(side);
            let Some(side) = grid.side_towards(cell, other).filter(is_open) else { continue };
            for half in [[0.0, left], [1.0 - left, 1.0]] {
                let ends = half.map(|share| grid.edge(cell, side).at(share));
                canvas.line(ends, Paint::stroke(self.colours[2], DOOR_WIDTH));
            }
        }
    }
}

/// A cell's outline, shrunk to `size` around its centre.
fn floor_of(grid: &AnyGrid, cell: Cell, size: f64) -> BezPath {
    let centre = point(grid.centre(cell));
    polygon(grid.corners(cell).into_iter().map(|it| centre.lerp(point(it), size))).collect()
}

/// The beginning of a line, up to this share of its length.
pub(crate) fn first_part(line: &[MazePos], share: f64) -> Vec<MazePos> {
    let length: f64 = line.array_windows().map(|&[from, to]| distance(from, to)).sum();
    let (mut part, mut left) = (Vec::from_iter(line.first().copied()), share * length);
    for &[from, to] in line.array_windows() {
        if left < distance(from, to) {
            part.push(Edge::Line(from, to).at(left / distance(from, to)));
            break;
        }
        left -= distance(from, to);
        part.push(to);
    }
    part
}
