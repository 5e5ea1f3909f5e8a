//! The side by which a random walk last left each cell, in one byte per cell.

use super::prelude::*;
use crate::maze::Sides;

/// In place of an exit, for a cell that is in the maze or is solid.
const NO_EXIT: Side = u8::MAX;
/// Set beside the exit of a cell where a random side may lead off the grid or the mask. From every
/// other cell, a step needs no test.
const AT_EDGE: u8 = 0x40;

#[derive(Clone)]
pub(super) struct LastExits(Vec<u8>);

impl LastExits {
    pub(super) fn new<G: Grid>(maze: &MazeBuilder<G>) -> Self {
        let every_draw = u8::MAX >> (8 - G::SIDE_COUNT.next_power_of_two());
        let unwalked = |usable: Sides| match usable.0 {
            0 => NO_EXIT,
            usable if usable == every_draw => 0,
            _ => AT_EDGE,
        };
        Self(maze.all_usable_sides().into_iter().map(unwalked).collect())
    }

    /// Steps to a random neighbour of `cell`, records the exit, and gives that neighbour.
    #[inline]
    pub(super) fn leave_at_random(
        &mut self,
        cell: Cell,
        maze: &mut MazeBuilder<impl Grid>,
    ) -> Cell {
        let exit = &mut self.0[cell as usize];
        let side;
        if *exit < AT_EDGE {
            side = maze.any_side();
            *exit = side;
        } else {
            std::hint::cold_path();
            side = maze.random_move(cell).0;
            *exit = side | AT_EDGE;
        }
        maze.grid.across(cell, side).0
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
