//! Union-find over cells, for the generators that merge sets.

use std::hint::black_box;

use super::board::Wall;
use super::prelude::*;

/// For each cell its parent, or for a set's root the size, negated.
#[derive(Clone)]
pub(super) struct Sets(Vec<i32>);

impl Sets {
    /// Each member in a set of its own.
    pub(super) fn new(count: u32) -> Self {
        Self(vec![-1; count as usize])
    }

    /// Path halving keeps the trees flat, with no second pass.
    #[inline]
    pub(super) fn root(&mut self, mut cell: Cell) -> Cell {
        while let Ok(parent) = Cell::try_from(self.0[cell as usize]) {
            let Ok(grandparent) = Cell::try_from(self.0[parent as usize]) else {
                return parent;
            };
            self.0[cell as usize] = grandparent as i32;
            cell = grandparent;
        }
        cell
    }

    /// Merges the sets of two cells, unless they are one. Gives the root that stays, then the other.
    #[inline]
    pub(super) fn merge(&mut self, one: Cell, other: Cell) -> Option<(Cell, Cell)> {
        let (one, other) = (self.root(one), self.root(other));
        if one == other {
            return None;
        }
        let (larger, smaller) = if self.0[one as usize] <= self.0[other as usize] {
            (one, other)
        } else {
            (other, one)
        };
        self.0[larger as usize] += self.0[smaller as usize];
        self.0[smaller as usize] = larger as i32;
        Some((larger, smaller))
    }

    /// Opens a wall if it parts two sets, and gives the smaller the colour of the larger.
    #[inline]
    pub(super) fn join<G: Grid, O: Observer>(
        &mut self,
        board: &mut Board<G>,
        cell: Cell,
        side: Side,
        observer: &mut O,
    ) -> bool {
        let Some((larger, smaller)) = self.merge(cell, board.grid.across(cell, side).0) else {
            return false;
        };
        if O::WATCHING {
            observer.mark(larger, Mark::set(larger));
            board.mark_tree(smaller, Mark::set(larger), observer);
        }
        board.open(cell, side, observer);
        true
    }

    /// Reads what joining across `walls` will read, and changes nothing. These reads do not wait
    /// for one another, so their cache misses overlap, as those of the joins themselves cannot.
    pub(super) fn warm<G: Grid>(&self, board: &Board<G>, walls: &[Wall]) {
        let beside = |wall: &Wall| [wall.cell(), board.grid.across(wall.cell(), wall.side()).0];
        let cells = walls.iter().flat_map(beside).map(|cell| cell as usize);
        let parent = |cell: usize| self.0[cell].max(0) as usize;
        black_box(cells.clone().fold(0, |sum, cell| sum ^ parent(cell)));
        black_box(cells.clone().fold(0, |sum, cell| sum ^ board.cells[cell].0));
        black_box(cells.fold(0, |sum, cell| sum ^ parent(parent(cell))));
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&*self.0)
    }
}
