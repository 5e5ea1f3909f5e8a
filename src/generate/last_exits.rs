//! The side by which a random walk last left each cell, in one byte per cell.

use super::prelude::*;
use crate::maze::Sides;

/// In place of an exit, for a cell that is in the maze or is solid.
const NO_EXIT: Side = u8::MAX;
/// Set beside the exit of a cell that is not regular, such as one at the border or the mask. From
/// every other cell, a step needs no test.
const AT_EDGE: u8 = 0x40;

#[derive(Clone)]
pub(super) struct LastExits(Vec<u8>);

impl LastExits {
    pub(super) fn new(maze: &MazeBuilder<impl Grid>) -> Self {
        let unwalked = |(cell, usable): (usize, Sides)| match usable {
            Sides(0) => NO_EXIT,
            _ if maze.grid.is_regular(cell as Cell, usable) => 0,
            _ => AT_EDGE,
        };
        Self(maze.all_usable_sides().into_iter().enumerate().map(unwalked).collect())
    }

    /// Steps to a random neighbour of `cell`, records the exit, and gives that neighbour.
    #[inline]
    pub(super) fn leave_at_random(
        &mut self,
        cell: Cell,
        maze: &mut MazeBuilder<impl Grid>,
    ) -> Cell {
        self.wander(cell, 1, maze).0
    }

    /// Takes up to `most` such steps, until it meets the maze. Gives its cell and its count of steps.
    #[inline(always)]
    #[expect(clippy::inline_always, reason = "most walks are a step or two, and a call costs more")]
    pub(super) fn wander<G: Grid>(
        &mut self,
        mut cell: Cell,
        most: u64,
        maze: &mut MazeBuilder<G>,
    ) -> (Cell, u64) {
        let (exits, mut left) = (&mut self.0[..], most);
        loop {
            let (mut lattice, offsets) = (maze.grid.lattice_at(cell), maze.grid.offsets());
            while left > 0 && exits[cell as usize] < AT_EDGE {
                let side = maze.random.any_side::<G>();
                exits[cell as usize] = side;
                // A side that the cell lacks is a move of 0, since drawing again would mispredict.
                let offset = offsets
                    .as_ref()
                    .map_or_else(|| lattice.cross(side), |it| it[usize::from(side)]);
                cell = cell.wrapping_add_signed(offset);
                left -= u64::from(offsets.is_some() || offset != 0);
            }
            if left == 0 || exits[cell as usize] == NO_EXIT {
                return (cell, most - left);
            }
            std::hint::cold_path();
            let (side, next) = maze.random_move(cell);
            exits[cell as usize] = side | AT_EDGE;
            (cell, left) = (next, left - 1);
        }
    }

    pub(super) fn side(&self, cell: Cell) -> Side {
        self.0[cell as usize] & !AT_EDGE
    }

    /// The cells that the exits lead through from `first`, up to `last` or into the maze.
    pub(super) fn follow(
        &self,
        grid: &impl Grid,
        first: Option<Cell>,
        last: Option<Cell>,
    ) -> impl Iterator<Item = Cell> {
        std::iter::successors(first, move |&cell| {
            (Some(cell) != last && !self.in_maze(cell))
                .then(|| grid.across(cell, self.side(cell)).0)
        })
    }

    pub(super) fn in_maze(&self, cell: Cell) -> bool {
        self.0[cell as usize] == NO_EXIT
    }

    pub(super) fn add_to_maze(&mut self, cell: Cell) {
        self.0[cell as usize] = NO_EXIT;
    }

    pub(super) fn bytes(&self) -> usize {
        self.0.len()
    }
}
