//! The search behind the live path.
//!
//! Its tree is rooted at the end that stands still. Each move of the other end then follows
//! parents, so a whole drag costs one search. In a dungeon each key and each door has a tree too.

use super::Measure;
use super::route::{Caveat, Router};
use crate::maze::{Cell, KeyRing, Maze};

/// It is for one maze: make another when passages, costs or moves change.
#[derive(Debug, Default)]
pub(crate) struct LivePath {
    /// Those that the walker holds already.
    pub(crate) keys: KeyRing,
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
        let [start, goal] = ends;
        let start_moved =
            self.last_ends.replace(ends).is_some_and(|last| last[0] != start && last[1] == goal);
        self.router.take_if(|router| router.forest.measure != measure);
        let router = self.router.get_or_insert_with(|| Router::new(maze, measure, true));
        router.forest.budget = budget;
        let still = if start_moved { goal } else { start };
        if router.forest.stops.is_empty() {
            return router.forest.path(maze, ends, still);
        }
        let route = router.route(maze, ends, still, &self.keys)?;
        let mut cells = Vec::new();
        if route.finishes {
            cells.push(start);
            for &pair in route.waypoints.array_windows() {
                cells.extend(router.path(maze, pair, pair[0])?.iter().skip(1));
            }
        }
        self.caveat = route.caveat;
        Some(cells)
    }
}
