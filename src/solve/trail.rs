//! The ways back that a search leaves, a byte a cell.

use crate::maze::grid::{Cell, Grid, Side, Sides};

/// The root's way back: a side that no cell has.
pub(super) const NO_WAY_BACK: Side = 7;

const UNSEEN: u8 = 0;
const ROOT: u8 = NO_WAY_BACK + 1;

/// For each cell that has been reached, its side that leads towards the root.
#[derive(Clone, Debug, Default)]
pub(super) struct Trail {
    /// A side plus one, so that new memory, which is zero, means unseen.
    ways_back: Vec<u8>,
    pub(super) reached: u32,
}

impl Trail {
    pub(super) fn new(cells: u32, root: Cell) -> Self {
        let mut trail = Self::blank(cells);
        trail.set(root, NO_WAY_BACK);
        trail
    }

    pub(super) fn blank(cells: u32) -> Self {
        Self { ways_back: vec![UNSEEN; cells as usize], reached: 0 }
    }

    #[inline]
    pub(super) fn has(&self, cell: Cell) -> bool {
        self.ways_back[cell as usize] != UNSEEN
    }

    /// Records the way back from a cell, in place of any that it had.
    #[inline]
    pub(super) fn set(&mut self, cell: Cell, back: Side) {
        self.reached += u32::from(!self.has(cell));
        self.ways_back[cell as usize] = back + 1;
    }

    /// The side that leads back from a reached cell; `None` at the root.
    #[inline]
    pub(super) fn way_back(&self, cell: Cell) -> Option<Side> {
        let stored = self.ways_back[cell as usize];
        (stored != ROOT).then(|| stored - 1)
    }

    /// A reached cell's `links` without its way back, which never leads anywhere new.
    #[inline]
    pub(super) fn onward(&self, cell: Cell, links: Sides) -> Sides {
        links.except(self.ways_back[cell as usize].wrapping_sub(1) & 7)
    }

    /// A reached cell, and each one before it back to the root.
    #[inline]
    pub(super) fn back_from(&self, grid: &impl Grid, cell: Cell) -> impl Iterator<Item = Cell> {
        std::iter::successors(Some(cell), |&cell| {
            self.way_back(cell).map(|side| grid.across(cell, side).0)
        })
    }

    /// From the root to a reached cell.
    pub(super) fn path_to(&self, grid: &impl Grid, cell: Cell) -> Vec<Cell> {
        let mut path: Vec<_> = self.back_from(grid, cell).collect();
        path.reverse();
        path
    }

    pub(super) fn bytes(&self) -> usize {
        self.ways_back.len()
    }
}
