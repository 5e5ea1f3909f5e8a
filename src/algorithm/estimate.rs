//! The estimate h, by which A* and greedy steer.

use crate::maze::{AnyGrid, Cell, Grid, Shape};
use crate::names::named_enum;

named_enum! {
    #[derive(Default)]
    pub(crate) enum Heuristic as "heuristic" {
        /// The moves to the goal, if there were no walls.
        #[default]
        Grid = "grid" | "manhattan",
        Euclidean = "euclidean",
        Zero = "zero",
    }
}

impl Heuristic {
    /// Completes "h is …".
    pub(crate) fn meaning(self, shape: Shape) -> &'static str {
        match (self, shape) {
            (Self::Grid, Shape::Square) => "the Manhattan distance to the goal (columns plus rows)",
            (Self::Grid, _) => "the grid distance to the goal (moves without walls)",
            (Self::Euclidean, _) => "the Euclidean distance to the goal (a straight line)",
            (Self::Zero, _) => "zero everywhere",
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Estimator {
    pub(crate) grid: AnyGrid,
    pub(crate) heuristic: Heuristic,
    pub(crate) weight: f64,
}

impl Estimator {
    /// With its weight. At a weight of 1 it is never more than the moves that are left.
    #[inline]
    pub(crate) fn between(&self, cell: Cell, goal: Cell) -> f64 {
        self.weight
            * match self.heuristic {
                Heuristic::Grid => self.grid.estimate(cell, goal).into(),
                Heuristic::Euclidean => {
                    let ([x, y], [to_x, to_y]) = (self.grid.centre(cell), self.grid.centre(goal));
                    // Unlike `hypot`, `sqrt` rounds alike on every platform, and so ties fall alike.
                    ((x - to_x).powi(2) + (y - to_y).powi(2)).sqrt() / self.grid.longest_move()
                }
                Heuristic::Zero => 0.0,
            }
    }
}
