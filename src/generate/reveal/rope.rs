//! A path whose tail can be turned round in far less time than its length.

use crate::maze::{Cell, UNREACHED};

/// The path is written out again as one piece once this many pieces have been passed over for each
/// of its cells, so that writing it is a small part of the work.
const PASSED_FOR_A_CELL: usize = 16;

/// The path is a list of pieces of `cells`. Each runs from one index to another, up or down.
pub(super) struct Rope {
    cells: Vec<Cell>,
    /// For each cell of the grid, its index in `cells`.
    indexes: Vec<u32>,
    pieces: Vec<[u32; 2]>,
    passed: usize,
}

impl Rope {
    /// `cells` is not empty, and has no cell twice.
    pub(super) fn new(cells: Vec<Cell>, grid_cells: usize) -> Self {
        let mut indexes = vec![UNREACHED; grid_cells];
        for (index, &cell) in cells.iter().enumerate() {
            indexes[cell as usize] = index as u32;
        }
        Self { pieces: vec![[0, cells.len() as u32 - 1]], cells, indexes, passed: 0 }
    }

    pub(super) fn last(&self) -> Cell {
        self.cells[self.pieces[self.pieces.len() - 1][1] as usize]
    }

    /// Turns round all that follows `cell`, if it is on the path and `accept` passes the new end.
    pub(super) fn reverse_after(&mut self, cell: Cell, accept: impl FnOnce(Cell) -> bool) {
        let index = self.indexes[cell as usize];
        if index == UNREACHED || cell == self.last() {
            return;
        }
        // One comparison, since two would often mispredict.
        let holds_it =
            |&[from, to]: &[u32; 2]| index.wrapping_sub(from.min(to)) <= from.abs_diff(to);
        let Some(place) = self.pieces.iter().rposition(holds_it) else { return };
        self.passed += self.pieces.len() - 1 - place;
        let to = self.pieces[place][1];
        let rest = (index != to).then(|| [if index < to { index + 1 } else { index - 1 }, to]);
        let [next, _] = rest.unwrap_or_else(|| self.pieces[place + 1]);
        if !accept(self.cells[next as usize]) {
            return;
        }
        if let Some(rest) = rest {
            self.pieces[place][1] = index;
            self.pieces.insert(place + 1, rest);
        }
        self.pieces[place + 1..].as_flattened_mut().reverse();
        if self.passed > PASSED_FOR_A_CELL * self.cells.len() {
            *self = Self::new(self.to_vec(), self.indexes.len());
        }
    }

    pub(super) fn to_vec(&self) -> Vec<Cell> {
        let mut path = Vec::with_capacity(self.cells.len());
        for &[from, to] in &self.pieces {
            let piece = &self.cells[from.min(to) as usize..=from.max(to) as usize];
            if from <= to { path.extend(piece) } else { path.extend(piece.iter().rev()) }
        }
        path
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::{Random, Stream};

    #[test]
    fn it_turns_as_a_plain_list_does() {
        let mut plain: Vec<Cell> = (0..2000).collect();
        let (mut rope, mut random) = (Rope::new(plain.clone(), 2100), Random::new(1, Stream::Ends));
        for _ in 0..1500 {
            let (cell, mut offered) = (random.below(2100), None);
            rope.reverse_after(cell, |end| offered.replace(end).is_none() && end % 5 > 0);
            let after = plain.iter().position(|&other| other == cell).map_or(2000, |at| at + 1);
            assert_eq!(offered, plain.get(after).copied());
            if offered.is_some_and(|end| end % 5 > 0) {
                plain[after..].reverse();
            }
            assert_eq!((rope.last(), rope.to_vec()), (plain[1999], plain.clone()));
        }
    }
}
