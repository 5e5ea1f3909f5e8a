//! Union-find over cells, for the generators that merge sets.

use std::hint::select_unpredictable;

use prefetch_index::prefetch_index;

use super::prelude::*;

/// For each cell its parent, or for a set's root the size, negated.
#[derive(Clone)]
pub(super) struct DisjointSets(Vec<i32>);

#[expect(clippy::inline_always, reason = "left to itself, the compiler makes a call a wall")]
impl DisjointSets {
    /// Each member in a set of its own.
    pub(super) fn new(count: u32) -> Self {
        Self(vec![-1; count as usize])
    }

    /// A root is its own parent.
    #[inline]
    pub(super) fn parent(&self, cell: Cell) -> Cell {
        let stored = self.0[cell as usize];
        select_unpredictable(stored < 0, cell, stored as Cell)
    }

    /// Finds the root, with path compression for the cell and its parent.
    #[inline]
    pub(super) fn root(&mut self, cell: Cell) -> Cell {
        // Most roots are within two steps, and these take no branch that could be mispredicted.
        let parent = self.parent(cell);
        let mut root = self.parent(parent);
        while let Ok(above) = Cell::try_from(self.0[root as usize]) {
            root = above;
        }
        // Either may be the root itself, so its size is put back last.
        let size = self.0[root as usize];
        self.0[cell as usize] = root as i32;
        self.0[parent as usize] = root as i32;
        self.0[root as usize] = size;
        root
    }

    /// Merges the sets of two cells, unless they are one.
    #[inline(always)]
    pub(super) fn union(&mut self, one: Cell, other: Cell) -> Option<Merge> {
        let (one, other) = (self.root(one), self.root(other));
        if one == other {
            return None;
        }
        let one_is_larger = self.0[one as usize] <= self.0[other as usize];
        let (larger, smaller) = select_unpredictable(one_is_larger, (one, other), (other, one));
        self.0[larger as usize] += self.0[smaller as usize];
        self.0[smaller as usize] = larger as i32;
        Some(Merge { larger, smaller })
    }

    /// The size of a cell's set, and its root. Unlike [`Self::root`], this changes nothing.
    pub(super) fn size_and_root(&self, mut cell: Cell) -> (u32, Cell) {
        while let Ok(parent) = Cell::try_from(self.0[cell as usize]) {
            cell = parent;
        }
        (self.0[cell as usize].unsigned_abs(), cell)
    }

    /// Asks the cache for a cell's entry, without waiting for it.
    #[inline]
    pub(super) fn prefetch(&self, cell: Cell) {
        prefetch_index(&self.0, cell as usize);
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&*self.0)
    }
}

/// The roots of two sets that have become one. The larger one's is still a root.
pub(super) struct Merge {
    pub(super) larger: Cell,
    pub(super) smaller: Cell,
}
