//! Where a weave's passages cross, and the phase that completes each crossing.
//!
//! A generator sees a bridge and the way under it as two corridor cells, and may leave a dead end in
//! either. Each such wall is then opened, and another closed, so that the maze stays a tree.

use super::builder::Wall;
use super::prelude::*;
use super::random::{Random, Stream};
use super::sets::DisjointSets;
use crate::maze::{AnyGrid, Crossing, EAST, Maze, NORTH, SOUTH, WEST};

pub(super) static JOIN: Line = Line::step(
    "then open each crossing all through, and close a wall for it",
    "completes the crossing at",
    "Crossings completed",
)
.at_wall();

/// Each has eight open squares around it, so that the maze still hangs together.
pub(super) fn choose(blank: &Maze, recipe: &Recipe) -> Vec<Crossing> {
    let (grid, mut random) = (&blank.grid, Random::new(recipe.seed, Stream::Crossings));
    let is_open = |cell| !blank.bits(cell).is_solid();
    let is_surrounded = |cell| grid.sides_where(cell, is_open).len() == 4;
    let has_corners = |cell| {
        let mut rows = [NORTH, SOUTH].map(|side| grid.across(cell, side).0).into_iter();
        rows.all(|row| is_open(row - 1) && is_open(row + 1))
    };
    let mut squares: Vec<_> =
        blank.open_cells().filter(|&cell| is_surrounded(cell) && has_corners(cell)).collect();
    random.shuffle(&mut squares);
    let mut sets = DisjointSets::new(grid.cell_count());
    let (mut is_taken, mut crossings) = (vec![false; blank.cells.len()], Vec::new());
    for square in squares {
        let [north, east, south, west] =
            [NORTH, EAST, SOUTH, WEST].map(|it| grid.across(square, it).0);
        let [down, across] =
            [[north, south], [west, east]].map(|ends| ends.map(|it| sets.root(it)));
        // Its passages are never closed, so with those of the others they may form no loop.
        let closes_a_loop = down[0] == down[1]
            || across[0] == across[1]
            || down.iter().all(|root| across.contains(root));
        if !closes_a_loop && !is_taken[square as usize] {
            sets.union(north, south);
            sets.union(west, east);
            grid.adjacent(square).for_each(|next| is_taken[next as usize] = true);
            crossings.push(Crossing { square, is_across: random.coin() });
        }
    }
    crossings.truncate((crossings.len() * usize::from(recipe.weave)).div_ceil(100));
    crossings
}

#[derive(Clone)]
pub(super) struct Joining {
    /// A wall to open and one to close, the next pair last.
    swaps: Vec<(Wall, Wall)>,
}

impl Joining {
    /// `None` if every crossing is complete.
    pub(super) fn new(maze: &mut MazeBuilder<impl Grid>, grid: &AnyGrid) -> Option<Self> {
        if grid.crossings().is_empty() {
            return None;
        }
        let mut sets = DisjointSets::new(grid.cell_count());
        let (mut to_open, mut free) = (Vec::new(), Vec::new());
        for cell in maze.open_cells() {
            for side in maze.usable_sides(cell) {
                let (next, is_open) =
                    (grid.across(cell, side).0, maze.cells[cell as usize].links().contains(side));
                if grid.crossing_at(cell).is_some() {
                    sets.union(cell, next);
                    to_open.extend((!is_open).then_some(Wall::new(cell, side)));
                } else if is_open && cell < next && grid.crossing_at(next).is_none() {
                    free.push(Wall::new(cell, side));
                }
            }
        }
        maze.random.shuffle(&mut free);
        free.retain(|wall| {
            let [one, other] = wall.cells(grid);
            sets.union(one, other).is_none()
        });
        free.sort_unstable();
        to_open.sort_by_key(|wall| grid.point(wall.cell()).y);
        let swaps: Vec<_> = to_open.into_iter().zip(free).rev().collect();
        (!swaps.is_empty()).then_some(Self { swaps })
    }

    pub(super) fn step(
        &mut self,
        maze: &mut MazeBuilder<impl Grid>,
        observer: &mut impl Observer,
    ) -> Flow {
        if let Some((opened, closed)) = self.swaps.pop() {
            maze.swap(opened, closed, &JOIN, observer);
        }
        Flow::done_if(self.swaps.is_empty())
    }
}
