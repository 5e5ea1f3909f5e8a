//! Paths, kept so that drawing a screenful of one costs the same however long it is.

use crate::maze::Maze;
use crate::maze::grid::{Cell, Side};
use crate::solve::{LivePath, Measure};

/// The cells that one frame may search.
const BUDGET: u32 = 200_000;
/// Above the bits of the sides.
const ON_PATH: u8 = 0x80;

pub(super) struct Route {
    /// For each cell, whether the path enters it, and by which sides it goes on to later cells.
    cells: Vec<u8>,
    /// `None` if there is no path.
    pub(super) moves: Option<u32>,
}

impl Route {
    pub(super) fn new(maze: &Maze, path: &[Cell]) -> Self {
        let mut cells = vec![0; maze.cells.len()];
        for &cell in path {
            cells[cell as usize] = ON_PATH;
        }
        for pair in path.windows(2) {
            let (first, second) = (pair[0].min(pair[1]), pair[0].max(pair[1]));
            cells[first as usize] |= maze.grid.side_towards(first, second).map_or(0, |s| 1 << s);
        }
        Self { cells, moves: (path.len() as u32).checked_sub(1) }
    }

    pub(super) fn enters(&self, cell: Cell) -> bool {
        self.cells[cell as usize] != 0
    }

    /// `side` is east or south.
    pub(super) fn crosses(&self, cell: Cell, side: Side) -> bool {
        self.cells[cell as usize] & 1 << side != 0
    }
}

/// The shortest path, which follows the ends as they move.
#[derive(Default)]
pub(super) struct Live {
    search: LivePath,
    /// With the ends that it joins.
    found: Option<([Cell; 2], Vec<Cell>, Route)>,
}

impl Live {
    pub(super) fn tick(&mut self, maze: &Maze) {
        if let (None, Ok(ends)) = (self.result(maze), maze.both_ends())
            && let Some(path) = self.search.find(maze, ends, Measure::Moves, BUDGET)
        {
            let route = Route::new(maze, &path);
            self.found = Some((ends, path, route));
        }
    }

    /// `None` while the search goes on.
    pub(super) fn result(&self, maze: &Maze) -> Option<(&[Cell], &Route)> {
        let (ends, path, route) = self.found.as_ref()?;
        (ends.map(Some) == maze.ends).then_some((path, route))
    }
}
