//! The queue of the fast breadth-first searches. It holds entrances to cells, and whether a cell is
//! new is asked when its turn comes. On squares it takes no branch on how many passages leave a cell.

use std::ops::Range;

use super::{Cell, Grid, Side, Sides};

/// Entrances are expanded this many at a time, which bounds the spare room in the queue.
const BATCH: usize = 256;

/// A move into a cell, packed from the low bits up: the cell, three bits for its side that leads
/// back, and a tag of 29 bits, which the moves on from that cell inherit.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Entrance(u64);

impl Entrance {
    pub(crate) fn new(cell: Cell, back: Side, tag: u32) -> Self {
        Self(u64::from(cell) | u64::from(back) << 32 | u64::from(tag) << 35)
    }

    pub(crate) fn cell(self) -> Cell {
        self.0 as Cell
    }

    pub(crate) fn back(self) -> Side {
        (self.0 >> 32) as Side & 7
    }

    pub(super) fn tag(self) -> u32 {
        (self.0 >> 35) as u32
    }

    /// The cell's `links` without the way back, which never leads anywhere new.
    pub(crate) fn onward(self, links: Sides) -> Sides {
        links.except(self.back())
    }

    fn moved(self, cells: i64) -> Self {
        Self(self.0.wrapping_add_signed(cells))
    }
}

#[derive(Clone, Debug)]
pub(crate) struct FloodQueue {
    slots: Vec<Entrance>,
    waiting: Range<usize>,
    /// Where the grid has fixed offsets, the entrances next to cell 0 for each set of open sides.
    from_zero: [[Entrance; 4]; 16],
}

impl FloodQueue {
    pub(crate) fn new(grid: &impl Grid) -> Self {
        let offsets = grid.offsets().unwrap_or_default();
        let from_zero = std::array::from_fn(|set| {
            let mut entrances = [Entrance::default(); 4];
            for (entrance, side) in entrances.iter_mut().zip(Sides(set as u8)) {
                *entrance = Entrance::new(0, side ^ 2, 0).moved(offsets[usize::from(side)].into());
            }
            entrances
        });
        Self { slots: Vec::new(), waiting: 0..0, from_zero }
    }

    pub(crate) fn push(&mut self, entrance: Entrance) {
        self.make_room(1);
        self.slots[self.waiting.end] = entrance;
        self.waiting.end += 1;
    }

    pub(super) fn len(&self) -> usize {
        self.waiting.len()
    }

    /// Pops up to `most` of the entrances now queued. `enter` gives the sides to expand
    /// from each. Tells how many were taken.
    #[inline]
    pub(crate) fn follow<G: Grid>(
        &mut self,
        grid: &G,
        most: usize,
        mut enter: impl FnMut(Entrance) -> Sides,
    ) -> usize {
        let most = most.min(self.waiting.len()).min(BATCH);
        self.make_room(most * usize::from(G::SIDE_COUNT));
        let (old, free) = self.slots.split_at_mut(self.waiting.end);
        let mut added = 0;
        for &entrance in &old[self.waiting.start..][..most] {
            let sides = enter(entrance);
            if grid.offsets().is_some() {
                let set = usize::from(sides.0) & 15;
                // Slots past the last entrance get garbage, which the next cell overwrites.
                let shift = Entrance::new(entrance.cell(), 0, entrance.tag()).0 as i64;
                let entrances = self.from_zero[set].map(|from_zero| from_zero.moved(shift));
                free[added..added + 4].copy_from_slice(&entrances);
                added += Sides(set as u8).len() as usize;
            } else {
                for (next, back) in sides.map(|side| grid.across(entrance.cell(), side)) {
                    free[added] = Entrance::new(next, back, entrance.tag());
                    added += 1;
                }
            }
        }
        self.waiting = self.waiting.start + most..self.waiting.end + added;
        most
    }

    /// Leaves more room than it moves, so that a push takes amortised constant time.
    #[inline]
    fn make_room(&mut self, needed: usize) {
        if self.waiting.end + needed > self.slots.len() {
            self.slots.copy_within(self.waiting.clone(), 0);
            self.waiting = 0..self.waiting.len();
            let length = 2 * self.waiting.end + needed + 256;
            self.slots.resize(length.max(self.slots.len()), Entrance::default());
        }
    }
}
