//! The fast BFS behind the live path. Its queue holds entrances to cells, and whether a cell is
//! new is asked when its turn comes. On squares it takes no branch on how many passages leave a cell.

use std::ops::Range;

use super::parents::{NO_PARENT, Parents};
use crate::maze::{Cell, Grid, Moves, Side, Sides};

/// Entrances are expanded this many at a time, which bounds the spare room in the queue.
const BATCH: usize = 256;

/// A move into a cell, packed from the low bits up: the cell, a byte for its side that leads back,
/// and a byte for the set of its other sides.
#[derive(Clone, Copy, Debug, Default)]
struct Entrance(u64);

impl Entrance {
    fn new(cell: Cell, back: Side) -> Self {
        Self(u64::from(cell) | u64::from(back) << 32 | u64::from(Sides::ALL.except(back).0) << 40)
    }

    fn cell(self) -> Cell {
        self.0 as Cell
    }

    fn back(self) -> Side {
        (self.0 >> 32) as Side
    }

    /// The cell's `links` without the way back, which never leads anywhere new.
    fn onward(self, links: Sides) -> Sides {
        Sides(links.0 & (self.0 >> 40) as u8)
    }

    fn moved(self, cells: i64) -> Self {
        Self(self.0.wrapping_add_signed(cells))
    }
}

#[derive(Clone, Debug)]
pub(super) struct FloodQueue {
    slots: Vec<Entrance>,
    waiting: Range<usize>,
    /// Where the grid has fixed offsets, the entrances next to cell 0 for each set of open sides.
    from_zero: [[Entrance; 4]; 16],
}

impl FloodQueue {
    /// A queue that holds only the root.
    pub(super) fn new(grid: &impl Grid, root: Cell) -> Self {
        let offsets = grid.offsets().unwrap_or_default();
        let from_zero = std::array::from_fn(|set| {
            let mut entrances = [Entrance::default(); 4];
            for (entrance, side) in entrances.iter_mut().zip(Sides(set as u8)) {
                *entrance = Entrance::new(0, side ^ 2).moved(offsets[usize::from(side)].into());
            }
            entrances
        });
        Self { slots: vec![Entrance::new(root, NO_PARENT)], waiting: 0..1, from_zero }
    }

    /// Adds up to `most` new cells to `parents`, breadth first, and tells how many. It stops short
    /// only when the queue is empty. Inlined, it shares its caller's registers, and is slower.
    #[inline(never)]
    pub(super) fn flood(&mut self, moves: &impl Moves, parents: &mut Parents, most: u32) -> u32 {
        let before = parents.reached;
        loop {
            let left = most - (parents.reached - before);
            let followed = self.follow(moves.grid(), left as usize, |entrance| {
                let cell = entrance.cell();
                let onward = entrance.onward(moves.exits(cell));
                if parents.has(cell) {
                    std::hint::cold_path();
                    return Sides::default();
                }
                parents.set(cell, entrance.back());
                onward
            });
            if followed == 0 {
                return parents.reached - before;
            }
        }
    }

    /// Pops up to `most` of the entrances now queued. `enter` gives the sides to expand
    /// from each. Tells how many were taken.
    #[inline]
    fn follow<G: Grid>(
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
                let entrances =
                    self.from_zero[set].map(|from_zero| from_zero.moved(entrance.cell().into()));
                free[added..added + 4].copy_from_slice(&entrances);
                added += Sides(set as u8).len() as usize;
            } else {
                for (next, back) in sides.map(|side| grid.across(entrance.cell(), side)) {
                    free[added] = Entrance::new(next, back);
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
