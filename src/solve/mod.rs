//! Finding a way through: one solver a file, and the search tree behind the live path.
//!
//! Every solver tries a cell's sides clockwise: north, east, south, west on squares.

mod astar;
mod bfs;
mod bidirectional;
mod dead_end_fill;
mod dfs;
mod dijkstra;
mod greedy;
mod wall_follower;

mod best_first;
mod live_path;
mod prelude;
mod race;
mod search;
mod solution;
mod trail;
mod ways;

use std::sync::Arc;

pub(crate) use live_path::{LivePath, Measure};
pub(crate) use race::Race;
pub(crate) use solution::Best;
pub use solution::{Outcome, Solution};

use crate::error::Result;
use crate::job::Progress;
use crate::maze::Maze;
use crate::maze::grid::Cell;
use crate::names::{Named, spelled_by_name};
use crate::playback::{About, Machine, Script};
use best_first::BestFirst;
use search::Search;

macro_rules! solvers {
    ($($(#[$attribute:meta])* $variant:ident => $search:ty,)*) => {
        /// A way to search a maze.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Solver {
            $($(#[$attribute])* $variant,)*
        }

        const LISTED: &[Solver] = &[$(Solver::$variant,)*];
        const ENTRIES: &[Entry] = &[$(Entry::of::<$search>(),)*];
    };
}

solvers! {
    /// Breadth-first search: the fewest moves.
    #[default]
    Bfs => bfs::Bfs,
    /// Depth-first search: some path.
    Dfs => dfs::Dfs,
    /// Breadth-first search from both ends: the fewest moves.
    Bidirectional => bidirectional::Bidirectional,
    /// Dijkstra's algorithm: the least cost.
    Dijkstra => BestFirst<dijkstra::Dijkstra>,
    /// A*: the least cost, with fewer cells visited.
    AStar => BestFirst<astar::AStar>,
    /// Greedy best-first search: some path, often soon.
    Greedy => BestFirst<greedy::Greedy>,
    /// Keeps its right hand on the wall. It can give up where there are loops.
    WallFollower => wall_follower::WallFollower,
    /// Fills every dead end, then walks what is left: the fewest moves.
    DeadEndFill => dead_end_fill::DeadEndFill,
}

type SolverMachine = Box<dyn Machine<Solution>>;

/// A solver, as a value.
struct Entry {
    about: &'static About,
    machine: fn(Arc<Maze>, [Cell; 2]) -> SolverMachine,
    solve: fn(&Maze, [Cell; 2], &Progress) -> Result<Solution>,
}

impl Entry {
    const fn of<S: Search>() -> Self {
        Self { about: S::ABOUT, machine: search::machine::<S>, solve: search::solve::<S> }
    }
}

impl Solver {
    /// The most that a race can have.
    pub(crate) const MOST_IN_A_RACE: usize = 4;

    pub(crate) fn about(self) -> &'static About {
        ENTRIES[self as usize].about
    }

    /// Whether it steers by an estimate, so that cells have an h to show.
    pub(crate) fn estimates(self) -> bool {
        matches!(self, Self::AStar | Self::Greedy)
    }

    pub(crate) fn solve(self, maze: &Maze, progress: &Progress) -> Result<Solution> {
        (ENTRIES[self as usize].solve)(maze, maze.both_ends()?, progress)
    }
}

/// A run of one solver, or a race of several. There is at least one.
pub(crate) fn script(maze: Arc<Maze>, solvers: Vec<Solver>) -> Result<Script<Solution>> {
    let ends = maze.both_ends()?;
    Ok(Script::new(move || {
        solvers
            .iter()
            .map(|&solver| (ENTRIES[solver as usize].machine)(Arc::clone(&maze), ends))
            .collect()
    }))
}

impl Maze {
    /// Searches for a way from the start to the goal.
    ///
    /// # Errors
    /// If the maze lacks an end. A maze with no way through is no error: see [`Solution::outcome`].
    pub fn solve(&self, solver: Solver) -> Result<Solution> {
        solver.solve(self, &Progress::default())
    }

    /// The cells of a path with the fewest moves, if there are both ends and a way between them.
    pub(crate) fn shortest_path(&self) -> Option<Vec<Cell>> {
        self.solve(Solver::Bfs)
            .ok()
            .map(|solution| solution.cells)
            .filter(|cells| !cells.is_empty())
    }
}

impl Named for Solver {
    const KIND: &'static str = "solver";
    const ALL: &'static [Self] = LISTED;

    fn name(self) -> &'static str {
        self.about().name
    }

    fn aliases(self) -> &'static [&'static str] {
        self.about().aliases
    }
}

spelled_by_name!(Solver);

#[cfg(test)]
pub(crate) mod tests;
