//! Finding a way through: one solver a file, the search tree behind the live path, and the
//! recorded runs of users' programs.
//!
//! Every solver tries a cell's sides clockwise: north, east, south, west on squares. Diagonals
//! follow, from the north-east.

mod astar;
mod bfs;
mod bidirectional;
mod dead_end_fill;
mod dfs;
mod dijkstra;
mod greedy;
mod jps;
mod wall_follower;

mod any_solver;
mod best_first;
mod bucket_queue;
mod cost_flood;
mod fault;
mod flow_field;
mod frontier;
mod heap_queue;
mod key_order;
mod legs;
mod live_path;
mod measure;
mod parents;
mod player;
mod prelude;
mod queries;
mod queue;
mod recording;
mod route;
mod search;
mod search_machine;
mod solution;
mod spec;
mod tree;

use std::sync::Arc;

pub(crate) use any_solver::AnySolver;
use best_first::BestFirst;
pub(crate) use fault::{Expectation, Fault, FaultKind, cell_at, too_long, walk};
pub(crate) use flow_field::FlowField;
use legs::Itinerary;
pub(crate) use live_path::LivePath;
pub(crate) use measure::Measure;
pub(crate) use player::{MOUSE, PROGRAM};
pub(crate) use queries::Queries;
pub(crate) use recording::{CellText, Event, Journey, MouseAction, Recording};
pub(crate) use route::Caveat;
use search::Search;
pub(crate) use solution::Best;
pub use solution::{Outcome, Solution};
pub(crate) use spec::SolverSpec;
pub(crate) use tree::path_among;

use crate::algorithm::{About, Estimator, Key, Machine};
use crate::error::Result;
use crate::job::Progress;
use crate::maze::{Cell, ClosedSides, KeyRing, Maze};
use crate::names::named_enum;

named_enum! {
    /// A way to search a maze.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Solver as "solver" {
        /// Breadth-first search: the fewest moves.
        #[default]
        Bfs = "bfs" | "breadth-first",
        /// Depth-first search: some path.
        Dfs = "dfs" | "depth-first" | "backtracker",
        /// Breadth-first search from both ends: the fewest moves.
        Bidirectional = "bidirectional" | "bidirectional-bfs",
        /// Dijkstra's algorithm: the least cost.
        Dijkstra = "dijkstra" | "dijkstras" | "dijkstra's",
        /// A*: the least cost, with fewer cells visited.
        AStar = "astar" | "a*" | "a-star",
        /// Greedy best-first search: some path, often soon.
        Greedy = "greedy" | "best-first" | "greedy-best-first",
        /// Keeps its right hand on the wall. It can give up where there are loops.
        WallFollower = "wall-follower" | "wallfollower" | "right-hand",
        /// Fills every dead end, then walks what is left: the fewest moves.
        DeadEndFill = "dead-end-fill" | "dead-end-filling" | "deadendfill",
        /// Jump point search: the least cost, with few cells queued. It takes only squares that all cost 1.
        Jps = "jps" | "jump-point" | "jump-point-search",
    }
}

type SolverMachine = Box<dyn Machine<Solution>>;
type MakeMachine = Box<dyn Fn() -> SolverMachine + Send + Sync>;

/// A solver's constants and constructors, with its type erased.
struct SolverEntry {
    about: &'static About,
    key: Key,
    machine: fn(Arc<Maze>, Arc<Itinerary>) -> SolverMachine,
    solve: fn(&Maze, Arc<Itinerary>, &Progress) -> Result<Solution>,
    queries: fn(&Maze, Estimator, ClosedSides) -> Queries,
}

impl SolverEntry {
    const fn of<S: Search>() -> Self {
        Self {
            about: S::ABOUT,
            key: S::KEY,
            machine: search_machine::machine::<S>,
            solve: search_machine::solve::<S>,
            queries: queries::queries::<S>,
        }
    }
}

impl Solver {
    /// The most that a race can have.
    pub(crate) const MOST_IN_A_RACE: usize = 4;

    fn entry(self) -> SolverEntry {
        match self {
            Self::Bfs => SolverEntry::of::<bfs::Bfs>(),
            Self::Dfs => SolverEntry::of::<dfs::Dfs>(),
            Self::Bidirectional => SolverEntry::of::<bidirectional::Bidirectional>(),
            Self::Dijkstra => SolverEntry::of::<BestFirst<dijkstra::Dijkstra>>(),
            Self::AStar => SolverEntry::of::<BestFirst<astar::AStar>>(),
            Self::Greedy => SolverEntry::of::<BestFirst<greedy::Greedy>>(),
            Self::WallFollower => SolverEntry::of::<wall_follower::WallFollower>(),
            Self::DeadEndFill => SolverEntry::of::<dead_end_fill::DeadEndFill>(),
            Self::Jps => SolverEntry::of::<jps::Jps>(),
        }
    }

    pub(crate) fn about(self) -> &'static About {
        self.entry().about
    }
}

impl SolverSpec {
    pub(crate) fn about(self) -> &'static About {
        self.solver.about()
    }

    pub(crate) fn key(self) -> Key {
        self.solver.entry().key
    }

    /// Settles the legs, and gives what makes a machine at step 0.
    pub(crate) fn prepare(self, maze: Arc<Maze>) -> Result<MakeMachine> {
        let itinerary = Itinerary::new(&maze, self, &Progress::default())?;
        let machine = self.solver.entry().machine;
        Ok(Box::new(move || machine(Arc::clone(&maze), Arc::clone(&itinerary))))
    }

    pub(crate) fn solve(self, maze: &Maze, progress: &Progress) -> Result<Solution> {
        (self.solver.entry().solve)(maze, Itinerary::new(maze, self, progress)?, progress)
    }

    /// Sets up for many searches by someone who holds these keys. The other doors are walls.
    pub(crate) fn queries(self, maze: &Maze, keys: &KeyRing) -> Result<Queries> {
        self.check(maze)?;
        Ok((self.solver.entry().queries)(maze, self.estimator(maze), maze.locked_sides(keys, None)))
    }
}

impl Maze {
    /// Searches for a way from the start to the goal. In a dungeon that is a walk which fetches the
    /// keys that it needs, and so can pass a cell more than once.
    ///
    /// # Errors
    /// If the maze lacks an end, or [`Solver::Jps`] is not valid in it. A maze with no way through is no error: see [`Solution::outcome`].
    pub fn solve(&self, solver: Solver) -> Result<Solution> {
        SolverSpec::from(solver).solve(self, &Progress::default())
    }

    /// The cells of a walk with the fewest moves, if there are both ends and a way between them.
    pub(crate) fn shortest_path(&self) -> Option<Vec<Cell>> {
        let cells = if self.has_doors() || self.has_diagonals() {
            Arc::unwrap_or_clone(self.solve(Solver::Bfs).ok()?.cells)
        } else {
            // The same path, from the quicker search.
            path_among(self, self.both_ends().ok()?, ClosedSides::default())
        };
        (!cells.is_empty()).then_some(cells)
    }
}

#[cfg(test)]
pub(crate) mod tests;
