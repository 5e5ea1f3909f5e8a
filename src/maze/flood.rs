//! A breadth-first flood that keeps no parents, a level at a time. It takes no diagonals.

use super::flood_queue::{Entrance, FloodQueue};
use super::{AnyGrid, AnyMoves, Cell, Grid, Moves, Sides, with_grid};
use crate::error::Result;
use crate::job::Progress;

const CELLS_BETWEEN_REPORTS: u64 = 1 << 16;

/// In place of the exits of a cell that has been reached.
const REACHED: Sides = Sides(u8::MAX);

/// Each cell inherits a tag from the cell that reaches it.
pub(crate) struct Flood<'a> {
    grid: &'a AnyGrid,
    /// A copy, so that a cell costs one place in the cache and not two.
    exits: Vec<Sides>,
    queue: FloodQueue,
    /// How much of the queue belongs to the present level.
    due: usize,
    next_report: u64,
}

impl<'a> Flood<'a> {
    pub(crate) fn new(moves: &'a AnyMoves) -> Self {
        let (grid, exits) = (moves.grid(), moves.straight_exits());
        Self {
            grid,
            exits,
            queue: with_grid!(grid, |grid| FloodQueue::new(grid)),
            due: 0,
            next_report: 0,
        }
    }

    #[inline]
    pub(crate) fn has_reached(&self, cell: Cell) -> bool {
        self.exits[cell as usize] == REACHED
    }

    /// Reports now and then that `done` cells have been reached. A level can be a single cell.
    #[inline]
    pub(crate) fn report(&mut self, done: u64, progress: &Progress) -> Result<()> {
        if done < self.next_report {
            return Ok(());
        }
        self.next_report = done + CELLS_BETWEEN_REPORTS;
        progress.report(done, self.exits.len() as u64)
    }

    /// Keeps the flood out of a cell, and tells whether it was new.
    pub(crate) fn block(&mut self, cell: Cell) -> bool {
        std::mem::replace(&mut self.exits[cell as usize], REACHED) != REACHED
    }

    /// Makes a new cell a part of the present level, and tells whether it was new.
    pub(crate) fn enter(&mut self, cell: Cell, tag: u32) -> bool {
        let exits = std::mem::replace(&mut self.exits[cell as usize], REACHED);
        if exits != REACHED {
            for (next, back) in exits.map(|side| self.grid.across(cell, side)) {
                self.queue.push(Entrance::new(next, back, tag));
            }
        }
        exits != REACHED
    }

    /// Visits the cells of the present level with their tags, but for those that were entered, and
    /// goes on to the next. Tells whether that may have any.
    #[inline]
    pub(crate) fn spread(&mut self, mut visit: impl FnMut(Cell, u32)) -> bool {
        let exits = &mut self.exits[..];
        with_grid!(self.grid, |grid| while self.due > 0 {
            self.due -= self.queue.follow(grid, self.due, |entrance| {
                let sides = std::mem::replace(&mut exits[entrance.cell() as usize], REACHED);
                if sides == REACHED {
                    std::hint::cold_path();
                    return Sides::default();
                }
                visit(entrance.cell(), entrance.tag());
                entrance.onward(sides)
            });
        });
        self.due = self.queue.len();
        self.due > 0
    }
}
