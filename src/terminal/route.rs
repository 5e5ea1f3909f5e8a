//! A path indexed by cell, so that drawing a screenful of one costs the same however long it is.

use std::sync::Arc;

use crate::maze::{Cell, Maze, Side};

/// The bit of the north-west corner, which leads to no later cell.
const ON_PATH: u8 = 0x80;

pub(super) struct Route {
    /// For each cell, whether the path enters it, and by which sides it goes on to later cells.
    cells: Vec<u8>,
    pub(super) path: Arc<Vec<Cell>>,
}

impl Route {
    pub(super) fn new(maze: &Maze, path: &Arc<Vec<Cell>>) -> Self {
        let mut cells = vec![0; maze.cells.len()];
        for &cell in path.iter() {
            cells[cell as usize] = ON_PATH;
        }
        for pair in path.windows(2) {
            let (first, second) = (pair[0].min(pair[1]), pair[0].max(pair[1]));
            cells[first as usize] |= maze.side_or_corner(first, second).map_or(0, |s| 1 << s);
        }
        Self { cells, path: Arc::clone(path) }
    }

    pub(super) fn enters(&self, cell: Cell) -> bool {
        self.cells[cell as usize] != 0
    }

    /// `side` leads to a later cell, as east and south do, and the two corners below.
    pub(super) fn crosses(&self, cell: Cell, side: Side) -> bool {
        self.cells[cell as usize] & 1 << side != 0
    }
}
