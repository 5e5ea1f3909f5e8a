//! The order in which Wilson's tries the cells for the start of a walk. The maze is uniform in any
//! order that does not depend on the walks.

use super::prelude::*;
use crate::maze::Starts;

#[derive(Clone)]
pub(super) struct StartOrder {
    /// How many numbers have been tried.
    tried: u32,
    /// All ones, up to the last cell.
    mask: u32,
    /// For a random order, which is worked out as it goes and so takes no memory.
    keys: Option<[u32; 4]>,
}

impl StartOrder {
    pub(super) fn new(starts: Starts, maze: &mut MazeBuilder<impl Grid>) -> Self {
        let mask = maze.grid.cell_count().next_power_of_two() - 1;
        let keys = (starts == Starts::Random).then(|| [(); 4].map(|()| maze.random.word() as u32));
        Self { tried: 0, mask, keys }
    }

    /// The next cell that is `wanted`, of which there has to be one. `wanted` can be asked about
    /// numbers past the last cell.
    #[inline]
    pub(super) fn find(&mut self, wanted: impl Fn(Cell) -> bool) -> Cell {
        loop {
            let cell = self.keys.map_or(self.tried, |keys| self.shuffled(keys));
            self.tried += 1;
            if wanted(cell) {
                return cell;
            }
        }
    }

    /// Each round can be undone, so no two numbers give the same cell.
    fn shuffled(&self, keys: [u32; 4]) -> Cell {
        let half = self.mask.count_ones().div_ceil(2);
        keys.into_iter().fold(self.tried, |number, key| {
            let mixed = number.wrapping_add(key >> 8).wrapping_mul(key | 1) & self.mask;
            mixed ^ mixed >> half
        })
    }
}
