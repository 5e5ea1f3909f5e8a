//! A queue of the ways into cells. On squares it takes no branch on how many lead out of a cell:
//! in a maze that count is random, and a loop over it is mispredicted at every other cell.

use std::ops::Range;

use super::trail::{NO_WAY_BACK, Trail};
use crate::maze::CellBits;
use crate::maze::grid::{Cell, Grid, Side, Sides};

/// Ways are followed this many at a time, which bounds the room kept for those that they add.
const BATCH: usize = 256;

/// From the low end: a cell, a byte for its side that leads back, and one for all its other sides.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Way(u64);

impl Way {
    #[inline]
    fn new(cell: Cell, back: Side) -> Self {
        Self(u64::from(cell) | u64::from(back) << 32 | u64::from(Sides::ALL.except(back).0) << 40)
    }

    #[inline]
    pub(super) fn cell(self) -> Cell {
        self.0 as Cell
    }

    #[inline]
    pub(super) fn back(self) -> Side {
        (self.0 >> 32) as Side
    }

    /// The cell's `links` without the way back, which never leads anywhere new.
    #[inline]
    fn onward(self, links: Sides) -> Sides {
        Sides(links.0 & (self.0 >> 40) as u8)
    }

    #[inline]
    fn moved(self, cells: i64) -> Self {
        Self(self.0.wrapping_add_signed(cells))
    }
}

#[derive(Clone, Debug)]
pub(super) struct Ways {
    slots: Vec<Way>,
    waiting: Range<usize>,
    /// Where the grid has fixed offsets, the ways out of cell 0 through each set of sides.
    from_zero: [[Way; 4]; 16],
}

impl Ways {
    /// It holds the way into `root`.
    pub(super) fn new(grid: &impl Grid, root: Cell) -> Self {
        let offsets = grid.offsets().unwrap_or_default();
        let from_zero = std::array::from_fn(|set| {
            let mut ways = [Way::default(); 4];
            for (way, side) in ways.iter_mut().zip(Sides(set as u8)) {
                *way = Way::new(0, side ^ 2).moved(offsets[usize::from(side)].into());
            }
            ways
        });
        Self { slots: vec![Way::new(root, NO_WAY_BACK)], waiting: 0..1, from_zero }
    }

    /// From the oldest on.
    pub(super) fn waiting(&self) -> &[Way] {
        &self.slots[self.waiting.clone()]
    }

    /// Enters up to `most` new cells into `trail`, breadth first, and tells how many. It stops short
    /// only when no way is left, or when the next one leads to `goal`.
    #[inline]
    pub(super) fn flood(
        &mut self,
        (grid, cells): (&impl Grid, &[CellBits]),
        trail: &mut Trail,
        goal: Cell,
        most: u32,
        mut entered: impl FnMut(Cell),
    ) -> u32 {
        let before = trail.reached;
        loop {
            let left = most - (trail.reached - before);
            let followed = self.follow(grid, left as usize, |way| {
                let cell = way.cell();
                if cell == goal {
                    return None;
                }
                let onward = way.onward(cells[cell as usize].links());
                if trail.has(cell) {
                    std::hint::cold_path();
                    return Some(Sides::default());
                }
                trail.set(cell, way.back());
                entered(cell);
                Some(onward)
            });
            if followed == 0 {
                return trail.reached - before;
            }
        }
    }

    /// Takes up to `most` ways from those that wait now. `enter` gives the sides by which to go on
    /// from each, or `None` to stop and leave it waiting. Tells how many were taken.
    #[inline]
    fn follow<G: Grid>(
        &mut self,
        grid: &G,
        most: usize,
        mut enter: impl FnMut(Way) -> Option<Sides>,
    ) -> usize {
        let most = most.min(self.waiting.len()).min(BATCH);
        self.make_room(most * usize::from(G::SIDE_COUNT));
        let (old, free) = self.slots.split_at_mut(self.waiting.end);
        let (mut taken, mut added) = (0, 0);
        for &way in &old[self.waiting.start..][..most] {
            let Some(sides) = enter(way) else { break };
            if grid.offsets().is_some() {
                let set = usize::from(sides.0) & 15;
                // Slots past the last way get nonsense, which the next cell overwrites.
                let ways = self.from_zero[set].map(|from_zero| from_zero.moved(way.cell().into()));
                free[added..added + 4].copy_from_slice(&ways);
                added += Sides(set as u8).len() as usize;
            } else {
                for (next, back) in sides.map(|side| grid.across(way.cell(), side)) {
                    free[added] = Way::new(next, back);
                    added += 1;
                }
            }
            taken += 1;
        }
        self.waiting = self.waiting.start + taken..self.waiting.end + added;
        taken
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&*self.slots)
    }

    /// Leaves more room than it moves, so that a way costs constant time on average.
    #[inline]
    fn make_room(&mut self, needed: usize) {
        if self.waiting.end + needed > self.slots.len() {
            self.slots.copy_within(self.waiting.clone(), 0);
            self.waiting = 0..self.waiting.len();
            let length = 2 * self.waiting.end + needed + 256;
            self.slots.resize(length.max(self.slots.len()), Way::default());
        }
    }
}
