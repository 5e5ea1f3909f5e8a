//! What each tool does along the pointer's way.

use super::stroke::Stroke;
use crate::maze::{AnyGrid, Cell, CellBits, Edge, Grid, GridKind, Maze, MazePos, distance};

/// In cells. Short enough that a stroke passes no cell by.
const STRIDE: f64 = 0.2;
/// Bounds the work for a pointer that leaps far outside the maze.
const MOST_STRIDES: f64 = 100_000.0;
/// The eraser takes a wall whose middle is this near.
const ERASER_RADIUS: f64 = 0.35;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Tool {
    #[default]
    Move,
    Wall,
    Erase,
    /// With the cost that it paints.
    Slow(u8),
}

impl Tool {
    pub(crate) const SLOW: Self = Self::Slow(CellBits::SLOW_COST);
    #[cfg(test)]
    pub(crate) const ALL: [Self; 5] =
        [Self::Move, Self::Wall, Self::Erase, Self::SLOW, Self::Slow(8)];
}

#[derive(Debug)]
pub(super) struct Brush {
    tool: Tool,
    at: MazePos,
    /// Until it has, a wall stroke is a click.
    has_crossed: bool,
}

impl Brush {
    pub(super) fn new(tool: Tool, at: MazePos, maze: &Maze) -> Self {
        // A stroke that begins on ground of its own cost takes slow ground away.
        let under = maze.grid.cell_under(at).map(|cell| Tool::Slow(maze.ground(cell)));
        Self {
            tool: if under == Some(tool) { Tool::Slow(1) } else { tool },
            at,
            has_crossed: false,
        }
    }

    pub(super) fn drag(&mut self, to: MazePos, maze: &mut Maze, stroke: &mut Stroke) {
        let way = Edge::Line(self.at, to);
        let strides = (distance(self.at, to) / STRIDE).ceil().clamp(1.0, MOST_STRIDES) as u32;
        for stride in 1..=strides {
            let spot = way.at(f64::from(stride) / f64::from(strides));
            let from = std::mem::replace(&mut self.at, spot);
            let Some(cell) = maze.grid.cell_under(spot) else { continue };
            match (self.tool, maze.reading) {
                (Tool::Move, _) => {}
                (Tool::Slow(cost), _) => stroke.set_cost(maze, cell, cost),
                (Tool::Wall, GridKind::Tiles) => stroke.set_solid(maze, cell, true),
                (Tool::Wall, GridKind::Cells) => self.wall_across(from, cell, maze, stroke),
                (Tool::Erase, _) => self.erase(from, cell, maze, stroke),
            }
        }
    }

    /// A click with the wall tool puts up the nearest wall.
    pub(super) fn release(&mut self, maze: &mut Maze, stroke: &mut Stroke) {
        if self.tool == Tool::Wall
            && maze.reading == GridKind::Cells
            && !self.has_crossed
            && let Some(cell) = maze.grid.cell_under(self.at)
        {
            let away = |&side: &u8| distance(maze.grid.edge(cell, side).at(0.5), self.at);
            if let Some(side) = maze.grid.outline(cell).min_by(|a, b| away(a).total_cmp(&away(b))) {
                stroke.set_passage(maze, cell, side, false);
            }
        }
    }

    /// Parts every two cells whose centres the stroke passes between, so its wall has no leak.
    fn wall_across(&mut self, from: MazePos, cell: Cell, maze: &mut Maze, stroke: &mut Stroke) {
        for cell in [maze.grid.nearest(from), cell] {
            for side in maze.grid.sides(cell) {
                let (next, _) = maze.grid.across(cell, side);
                // In one order from either cell, so that a stroke through a centre has one answer.
                let centres = [cell.min(next), cell.max(next)].map(|cell| maze.grid.centre(cell));
                if cross([from, self.at], centres) {
                    self.has_crossed = true;
                    stroke.set_passage(maze, cell, side, false);
                }
            }
        }
    }

    fn erase(&self, from: MazePos, cell: Cell, maze: &mut Maze, stroke: &mut Stroke) {
        stroke.set_cost(maze, cell, 1);
        let way = way_between(&maze.grid, maze.grid.nearest(from), cell);
        if maze.reading == GridKind::Tiles {
            for cell in way.into_iter().skip(1).chain([cell]) {
                stroke.set_solid(maze, cell, false);
            }
            return;
        }
        for &cell in &way {
            stroke.dig(maze, cell);
        }
        for pair in way.windows(2) {
            if let Some(side) = maze.grid.side_towards(pair[0], pair[1]) {
                stroke.set_passage(maze, pair[0], side, true);
            }
        }
        for side in maze.grid.sides(cell) {
            if distance(maze.grid.edge(cell, side).at(0.5), self.at) < ERASER_RADIUS {
                stroke.set_passage(maze, cell, side, true);
            }
        }
    }
}

/// Neighbours from one cell to another. They differ by more than a move where a corner was cut.
fn way_between(grid: &AnyGrid, from: Cell, to: Cell) -> Vec<Cell> {
    const MOST_AROUND_A_CORNER: usize = 4;
    let onward = |&cell: &Cell| {
        let away = |&next: &Cell| distance(grid.centre(next), grid.centre(to));
        grid.adjacent(cell).min_by(|a, b| away(a).total_cmp(&away(b))).filter(|_| cell != to)
    };
    std::iter::successors(Some(from), onward).take(MOST_AROUND_A_CORNER).collect()
}

/// Whether two segments cross. A spot on the other's line counts as being to one side of it.
fn cross(one: [MazePos; 2], other: [MazePos; 2]) -> bool {
    // Off the lattice by a hair, since strokes along exact centres are common.
    let other = other.map(|[x, y]| [x + 1.1e-6, y + 0.7e-6]);
    let parts = |[a, b]: [MazePos; 2], ends: [MazePos; 2]| {
        let [first, second] =
            ends.map(|p| (b[0] - a[0]) * (p[1] - a[1]) > (b[1] - a[1]) * (p[0] - a[0]));
        first != second
    };
    parts(one, other) && parts(other, one)
}
