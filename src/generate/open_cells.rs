//! Picking a uniformly random cell that is not solid, however few a mask leaves.

use super::Random;
use crate::maze::{Cell, CellBits};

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
            // A 16-bit sum vectorises better.
            let open: u16 = block.iter().map(|bits| u16::from(!bits.is_solid())).sum();
            before.push(before[index] + u32::from(open));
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::Stream;

    #[test]
    fn a_cell_after_a_long_solid_run_is_no_likelier_than_another() {
        let open = [0, 1, 1023, 1024, 9000, 9001];
        let mut cells = vec![CellBits::SOLID; 10_000];
        for cell in open {
            cells[cell as usize] = CellBits::CLOSED;
        }
        let (counted, mut random) = (OpenCells::of(&cells), Random::new(1, Stream::Ends));
        let draws: Vec<Cell> = (0..6000).map(|_| counted.draw(&cells, &mut random)).collect();
        let counts = open.map(|cell| draws.iter().filter(|&&drawn| drawn == cell).count());
        assert_eq!(counts.iter().sum::<usize>(), draws.len());
        assert!(counts.iter().all(|count| (880..1120).contains(count)), "{counts:?}");
    }
}
