//! What a search ends in.

use std::sync::Arc;

use super::{Caveat, Fault, Solver};
use crate::maze::{AnyGrid, Cell, Cost, Maze, Point};
use crate::names::counted;

/// How a search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Outcome {
    /// It found a path.
    Solved,
    /// It showed that there is none.
    NoPath,
    /// It went in a circle. There may still be a path.
    GaveUp,
}

impl Outcome {
    /// As JSON spells it.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Solved => "solved",
            Self::NoPath => "no_path",
            Self::GaveUp => "gave_up",
        }
    }
}

/// The result of [`Maze::solve`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    pub(super) outcome: Outcome,
    pub(super) grid: AnyGrid,
    /// From start to goal; empty without a path.
    pub(crate) cells: Arc<Vec<Cell>>,
    pub(super) cost: Cost,
    pub(super) visited: u32,
    pub(super) expanded: u64,
    pub(crate) steps: u64,
    pub(crate) caveat: Option<Caveat>,
    /// Only a user's program can have one.
    pub(super) fault: Option<Arc<Fault>>,
}

impl Solution {
    /// With nothing counted.
    pub(super) fn new(maze: &Maze, outcome: Outcome, cells: Vec<Cell>) -> Self {
        let (grid, cost, cells) = (maze.grid.clone(), maze.path_cost(&cells), Arc::new(cells));
        let (visited, expanded, steps, caveat, fault) = Default::default();
        Self { outcome, grid, cells, cost, visited, expanded, steps, caveat, fault }
    }

    /// How the search ended.
    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// The cells from start to goal, both included. Empty without a path.
    pub fn path(&self) -> impl DoubleEndedIterator<Item = Point> + ExactSizeIterator {
        self.cells.iter().map(|&cell| self.grid.point(cell))
    }

    /// The path's length in moves.
    pub fn moves(&self) -> Option<u32> {
        (self.cells.len() as u32).checked_sub(1)
    }

    /// The summed cost of the cells that the path enters. With diagonals it is rounded to the nearest
    /// whole number.
    pub fn cost(&self) -> Option<u64> {
        self.exact_cost().map(|cost| cost.round() as u64)
    }

    /// The same with its fraction: a diagonal costs √2 times the cell that it enters.
    pub fn exact_cost(&self) -> Option<f64> {
        self.path_cost().map(Cost::value)
    }

    pub(crate) fn path_cost(&self) -> Option<Cost> {
        self.moves().map(|_| self.cost)
    }

    /// How many different cells the search reached.
    pub fn visited(&self) -> u32 {
        self.visited
    }

    /// How many times the search took up a cell to look at its neighbours. A cell that is taken up
    /// again counts again.
    pub fn expanded(&self) -> u64 {
        self.expanded
    }

    /// Without a path: the id of a key that the way needs and that no walk reaches.
    pub fn missing_key(&self) -> Option<u32> {
        self.caveat?.missing_key()
    }

    /// False only for a dungeon with so many keys in reach at once that not all of their orders were
    /// tried, which takes more than 12. A better walk may then exist, whatever the solver.
    pub fn is_exact(&self) -> bool {
        self.caveat != Some(Caveat::MayNotBeBest)
    }

    pub(crate) fn fault(&self) -> Option<&Fault> {
        self.fault.as_deref()
    }

    /// The result in a few words: `132 moves`, `no solution` or `gave up`.
    pub(crate) fn verdict(&self) -> String {
        if let Some(fault) = self.fault() {
            return fault.text.clone();
        }
        let result = match (self.moves(), self.outcome) {
            (Some(moves), _) if !self.cost.equals_moves(moves) => {
                format!("{}, cost {}", counted(moves, "move"), self.cost)
            }
            (Some(moves), _) => counted(moves, "move"),
            (None, Outcome::GaveUp) => "gave up".to_owned(),
            (None, _) => "no solution".to_owned(),
        };
        Caveat::added_to(&result, self.caveat)
    }

    /// A log's last line.
    pub(crate) fn summary(&self) -> String {
        if let Some(fault) = self.fault() {
            return format!("failed after {}: {}", counted(self.steps, "step"), fault.text);
        }
        let reason = if self.outcome == Outcome::GaveUp { " (it went in a circle)" } else { "" };
        let (steps, cells) = (counted(self.steps, "step"), counted(self.visited, "cell"));
        format!("{}{reason}: {steps}, {cells} reached", self.verdict())
    }

    /// How far this falls short of the best, if it does. Where costs differ, only cost counts.
    /// A fault tells that itself.
    pub(crate) fn shortfall(&self, best: &Best) -> Option<String> {
        if self.fault.is_some() {
            return None;
        }
        if self.cells.is_empty() {
            return Some(format!("there is a path of {}", counted(best.moves, "move")));
        }
        let least = if best.is_exact { "" } else { "at least " };
        // A mouse may stop at a nearer cell of the middle than the goal.
        let more = self.cost.excess_over(best.cost)?;
        Some(if best.weighted {
            format!("not the cheapest: costs {least}{more} more")
        } else {
            format!("not the shortest: {least}{} longer", counted(more as u64, "move"))
        })
    }
}

/// The fewest moves and the least cost that any path has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Best {
    pub(crate) moves: u32,
    pub(crate) cost: Cost,
    /// One that has that cost.
    pub(crate) path: Arc<Vec<Cell>>,
    /// Whether there are diagonals or slow ground, so that the two can differ.
    pub(crate) weighted: bool,
    /// As [`Solution::is_exact`]. Otherwise these are only the best that were found.
    pub(crate) is_exact: bool,
}

impl Best {
    /// As in `cost 18` or `14 moves`.
    pub(crate) fn measure(&self) -> String {
        if self.weighted { format!("cost {}", self.cost) } else { counted(self.moves, "move") }
    }

    /// `None` if there is no path.
    pub(crate) fn of(maze: &Maze) -> Option<Self> {
        let shortest = maze.solve(Solver::Bfs).ok()?;
        let (moves, weighted) = (shortest.moves()?, maze.is_weighted());
        let best = if weighted { maze.solve(Solver::AStar).ok()? } else { shortest };
        Some(Self { moves, cost: best.cost, weighted, is_exact: best.is_exact(), path: best.cells })
    }
}
