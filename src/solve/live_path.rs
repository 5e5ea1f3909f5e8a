//! The search behind the live path.
//!
//! Its tree is rooted at the end that stands still. Each move of the other end then follows
//! parents, so a whole drag costs one search. In a dungeon each key and each door has a tree too.

use super::route::{Caveat, Router};
use super::tree::{Forest, Measure};
use crate::maze::{Cell, KeyRing, Maze};

/// It is for one maze: make another when passages or costs change.
#[derive(Debug, Default)]
pub(crate) struct LivePath {
    router: Option<Router>,
    last_ends: Option<[Cell; 2]>,
    /// Of the last path found.
    pub(crate) caveat: Option<Caveat>,
}

impl LivePath {
    /// The best walk from start to goal, which is empty if there is none. Gives `None` if it
    /// has expanded `budget` cells and needs to be called again.
    pub(crate) fn find(
        &mut self,
        maze: &Maze,
        ends: [Cell; 2],
        measure: Measure,
        budget: u32,
    ) -> Option<Vec<Cell>> {
        self.find_holding(maze, ends, &KeyRing::default(), measure, budget)
    }

    /// The same, for a walker who has some keys already.
    pub(crate) fn find_holding(
        &mut self,
        maze: &Maze,
        ends: [Cell; 2],
        keys: &KeyRing,
        measure: Measure,
        mut budget: u32,
    ) -> Option<Vec<Cell>> {
        let [start, goal] = ends;
        let start_moved =
            self.last_ends.replace(ends).is_some_and(|last| last[0] != start && last[1] == goal);
        self.router.take_if(|router| router.measure() != measure);
        let router = self.router.get_or_insert_with(|| {
            Router::new(Forest::lasting(maze, measure, Router::stops_of(maze)))
        });
        let still = if start_moved { goal } else { start };
        let (cells, caveat) = router.walk(maze, ends, still, keys, &mut budget)?;
        self.caveat = caveat;
        Some(cells)
    }
}
