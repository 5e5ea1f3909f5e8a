//! What a level asks of a maze of any size. `docs/printing.md` has the table.

use crate::maze::{Cell, Level, Maze};

/// The solution's share of the cells at level 10.
const LONGEST_SHARE: f64 = 0.29;
/// For each level, how far the solution's length is from that of level 1 towards that of level 10.
const LENGTHS: [f64; 10] = [0.0, 0.05, 0.11, 0.19, 0.29, 0.4, 0.53, 0.67, 0.83, 1.0];
/// Of the cells off the solution, this many more percent lie behind the goal for each level below 10.
const BEHIND: u64 = 7;

#[derive(Clone, Copy)]
pub(super) struct Targets {
    /// The cells on the solution.
    pub(super) length: u32,
    behind_percent: u64,
    /// In hundredths, the cells off the solution for each wrong turn.
    cells_a_turn: u64,
    /// A wrong turn counts from this depth on.
    pub(super) depth: u32,
    /// On the lowest levels, none should be deeper than this.
    pub(super) deepest: Option<u32>,
}

impl Targets {
    /// It uses only arithmetic that is the same on every platform.
    pub(super) fn new(level: Level, maze: &Maze, [start, goal]: [Cell; 2]) -> Self {
        let mut room = Maze::of_cells(maze.grid.clone(), maze.cells.clone());
        room.open_all();
        let direct = f64::from(room.distance_field(start)[goal as usize]) + 1.0;
        let cells = maze.open_cells().count() as f64;
        let crossings = maze.grid.crossings().len() as f64;
        let shortest = (1.9 * cells.sqrt()).max(1.25 * direct);
        let longest = (LONGEST_SHARE * cells).max(1.7 * shortest);
        let depth = level.pick([2, 2, 3, 3, 4, 4, 5, 5, 6, 6]);
        Self {
            length: (shortest + (longest - shortest) * level.pick(LENGTHS)).min(0.55 * cells)
                as u32,
            behind_percent: BEHIND * u64::from(10 - level.0),
            // The passages of a crossing cannot be swapped.
            cells_a_turn: (f64::from(200 * depth - 100) * (1.0 + 3.0 * crossings / cells)) as u64,
            depth,
            deepest: (level.0 <= 3).then_some(2 * u32::from(level.0) + 1),
        }
    }

    /// Of so many cells off the solution: how many lie behind the goal, where nobody gets lost, and
    /// how many wrong turns the others make.
    pub(super) fn behind_and_turns(self, off_path: u32) -> (u32, u32) {
        let behind = (u64::from(off_path) * self.behind_percent / 100) as u32;
        (behind, (100 * u64::from(off_path - behind)).div_ceil(self.cells_a_turn) as u32)
    }
}
