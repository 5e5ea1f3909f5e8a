//! Drawing cells that are not solid, each as likely, however few a mask leaves.

use super::Random;
use crate::maze::CellBits;
use crate::maze::grid::Cell;

/// A draw looks through at most this many cells.
const BLOCK: usize = 1024;

pub(super) struct OpenCells {
    /// How many are open before each block, and then in all.
    before: Vec<u32>,
}

impl OpenCells {
    pub(super) fn of(cells: &[CellBits]) -> Self {
        let mut before = vec![0];
        for (index, block) in cells.chunks(BLOCK).enumerate() {
            let open: u32 = block.iter().map(|bits| u32::from(!bits.is_solid())).sum();
            before.push(before[index] + open);
        }
        Self { before }
    }

    pub(super) fn count(&self) -> u32 {
        self.before[self.before.len() - 1]
    }

    /// `cells` are those that were counted, and one at least is open.
    pub(super) fn draw(&self, cells: &[CellBits], random: &mut Random) -> Cell {
        let rank = random.below(self.count());
        let block = self.before.partition_point(|&before| before <= rank) - 1;
        let mut open = (block * BLOCK..cells.len()).filter(|&cell| !cells[cell].is_solid());
        open.nth((rank - self.before[block]) as usize).unwrap_or_default() as Cell
    }
}
