//! A search tree, as one byte per cell: the side that leads to the cell's parent.

use std::ops::Range;

use crate::maze::{Cell, Grid, Side, Sides};

/// A root's parent side, which no cell has.
pub(super) const NO_PARENT: Side = 8;

const UNSEEN: u8 = 0;

/// For each cell that has been reached, its side that leads towards the root.
#[derive(Clone, Debug, Default)]
pub(super) struct Parents {
    /// A side plus one, so that new memory, which is zero, means unseen.
    sides: Vec<u8>,
    pub(super) reached: u32,
}

impl Parents {
    pub(super) fn new(cells: u32, root: Cell) -> Self {
        let mut parents = Self::blank(cells);
        parents.set(root, NO_PARENT);
        parents
    }

    pub(super) fn blank(cells: u32) -> Self {
        Self { sides: vec![UNSEEN; cells as usize], reached: 0 }
    }

    pub(super) fn has(&self, cell: Cell) -> bool {
        self.sides[cell as usize] != UNSEEN
    }

    /// Sets or replaces a cell's parent side.
    pub(super) fn set(&mut self, cell: Cell, back: Side) {
        self.reached += u32::from(!self.has(cell));
        self.sides[cell as usize] = back + 1;
    }

    /// Records the parent of a cell that has none, and tells whether it had none. It takes no branch.
    #[inline]
    pub(super) fn set_if_unseen(&mut self, cell: Cell, back: Side) -> bool {
        let stored = &mut self.sides[cell as usize];
        let is_unseen = *stored == UNSEEN;
        *stored = std::hint::select_unpredictable(is_unseen, back + 1, *stored);
        self.reached += u32::from(is_unseen);
        is_unseen
    }

    /// It leaves `reached` as it is.
    pub(super) fn forget(&mut self, cells: Range<usize>) {
        self.sides[cells].fill(UNSEEN);
    }

    /// `None` for a root, and for a cell that has not been reached.
    #[inline]
    pub(super) fn back(&self, cell: Cell) -> Option<Side> {
        Some(self.sides[cell as usize].wrapping_sub(1)).filter(|&side| side < NO_PARENT)
    }

    #[inline]
    pub(super) fn parent(&self, grid: &impl Grid, cell: Cell) -> Option<Cell> {
        self.back(cell).map(|side| grid.across(cell, side).0)
    }

    /// A reached cell's `links` without its way back, which never leads anywhere new.
    pub(super) fn onward(&self, cell: Cell, links: Sides) -> Sides {
        links.except(self.sides[cell as usize].wrapping_sub(1) & 15)
    }

    /// A reached cell, and each one before it back to the root.
    #[inline]
    pub(super) fn back_from(&self, grid: &impl Grid, cell: Cell) -> impl Iterator<Item = Cell> {
        std::iter::successors(Some(cell), |&cell| self.parent(grid, cell))
    }

    /// From the root to a reached cell.
    pub(super) fn path_to(&self, grid: &impl Grid, cell: Cell) -> Vec<Cell> {
        let mut path: Vec<_> = self.back_from(grid, cell).collect();
        path.reverse();
        path
    }

    /// Sets `reached` for each cell of the tree.
    pub(super) fn add_reached(&self, reached: &mut [bool]) {
        reached.iter_mut().zip(&self.sides).for_each(|(reached, &side)| *reached |= side != UNSEEN);
    }

    pub(super) fn bytes(&self) -> usize {
        self.sides.len()
    }
}
