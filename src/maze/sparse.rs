//! A few cells out of many, for hot loops that nearly always ask about another cell.

use super::Cell;

#[derive(Clone, Debug, Default)]
pub(crate) struct SparseCells {
    /// In order.
    cells: Vec<Cell>,
    /// A bit for each cell's low bits, with four words for each cell, so that few others pass it.
    filter: Vec<u64>,
}

impl SparseCells {
    pub(super) const NONE: Self = Self { cells: Vec::new(), filter: Vec::new() };

    pub(super) fn in_order(&self) -> &[Cell] {
        &self.cells
    }

    /// Its place among them in order, if it is one of them.
    #[inline]
    pub(crate) fn index_of(&self, cell: Cell) -> Option<usize> {
        let word = self.filter.get(self.word_of(cell))?;
        if word >> (cell % 64) & 1 == 0 {
            return None;
        }
        std::hint::cold_path();
        self.cells.binary_search(&cell).ok()
    }

    #[inline]
    fn word_of(&self, cell: Cell) -> usize {
        (cell as usize / 64) & self.filter.len().wrapping_sub(1)
    }
}

impl FromIterator<Cell> for SparseCells {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut cells = Vec::from_iter(cells);
        cells.sort_unstable();
        let words = if cells.is_empty() { 0 } else { (4 * cells.len()).next_power_of_two() };
        let mut sparse = Self { cells: Vec::new(), filter: vec![0; words] };
        for &cell in &cells {
            let word = sparse.word_of(cell);
            sparse.filter[word] |= 1 << (cell % 64);
        }
        Self { cells, ..sparse }
    }
}
