//! Play: the user walks the maze.

use std::sync::Arc;
use std::time::Duration;

use super::path::CELLS_PER_FRAME;
use crate::edit::{Move, Walk};
use crate::maze::{Cell, End, Maze};
use crate::solve::{LivePath, Measure};

/// How many moves ahead a hint shows.
const HINT_MOVES: usize = 6;

#[derive(Default)]
pub(crate) struct Play {
    /// Only in Play, when generation has finished.
    pub(crate) walk: Option<Walk>,
    /// The next moves, beginning with the player's cell.
    pub(crate) hint: Arc<Vec<Cell>>,
    pub(crate) hints_taken: u32,
    pub(super) hint_wanted: bool,
    search: LivePath,
}

impl Play {
    pub(super) fn new(ends: Option<[Cell; 2]>) -> Self {
        Self { walk: ends.map(Walk::new), ..Self::default() }
    }

    /// Goes as far as the walls allow, and gives the cells entered.
    pub(super) fn go(&mut self, maze: &Maze, wanted: Move) -> Vec<Cell> {
        let entered = self.walk.as_mut().map(|walk| walk.go(maze, wanted)).unwrap_or_default();
        for cell in &entered {
            // A hint lasts for as long as it is followed.
            let is_followed = self.hint.get(1) == Some(cell);
            self.hint = Arc::new(if is_followed { self.hint[1..].to_vec() } else { Vec::new() });
        }
        entered
    }

    pub(super) fn ask_for_hint(&mut self) {
        if self.walk.as_ref().is_some_and(|walk| !walk.has_arrived()) {
            self.hint_wanted = true;
            self.hints_taken += 1;
        }
    }

    pub(super) fn run_clock(&mut self, elapsed: Duration) {
        if let Some(walk) = self.walk.as_mut().filter(|walk| walk.is_under_way()) {
            walk.time += elapsed;
        }
    }

    /// Does one frame's share of the search for a hint.
    pub(super) fn find_hint(&mut self, maze: &Maze) {
        let (Some(walk), Some(goal)) = (&self.walk, maze.end(End::Goal)) else { return };
        self.search.keys.clone_from(&walk.keys);
        if self.hint_wanted
            && let Some(path) =
                self.search.find(maze, [walk.at, goal], Measure::Moves, CELLS_PER_FRAME)
        {
            self.hint = Arc::new(path.into_iter().take(HINT_MOVES + 1).collect());
            self.hint_wanted = false;
        }
    }
}
