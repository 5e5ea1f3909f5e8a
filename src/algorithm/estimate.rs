//! The estimate h, by which A* and its kin steer.

use std::f64::consts::SQRT_2;

use crate::maze::{AnyGrid, Cell, Grid, Maze, Movement, Point, Shape};
use crate::names::named_enum;

named_enum! {
    #[derive(Default)]
    pub(crate) enum Heuristic as "heuristic" {
        /// The cost to the goal if there were no walls: the tightest that is admissible.
        #[default]
        Grid = "grid",
        Manhattan = "manhattan",
        Octile = "octile",
        Chebyshev = "chebyshev",
        Euclidean = "euclidean",
        Zero = "zero",
    }
}

impl Heuristic {
    /// What it comes to in this maze. It stays `Grid` only on other shapes than squares.
    pub(crate) fn settled(self, maze: &Maze) -> Self {
        match self {
            Self::Grid | Self::Manhattan if maze.shape() != Shape::Square => Self::Grid,
            Self::Grid if maze.has_diagonals() => Self::Octile,
            Self::Grid => Self::Manhattan,
            _ => self,
        }
    }

    /// Completes "h is …".
    pub(crate) fn meaning(self) -> &'static str {
        match self {
            Self::Grid => "the grid distance to the goal (moves without walls)",
            Self::Manhattan => "the Manhattan distance to the goal (columns plus rows)",
            Self::Octile => {
                "the octile distance to the goal (the larger of columns and rows, plus √2 − 1 times the smaller)"
            }
            Self::Chebyshev => {
                "the Chebyshev distance to the goal (the larger of columns and rows)"
            }
            Self::Euclidean => "the Euclidean distance to the goal (a straight line)",
            Self::Zero => "zero everywhere",
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Estimator {
    pub(crate) grid: AnyGrid,
    pub(crate) movement: Movement,
    heuristic: Heuristic,
    weight: f64,
}

impl Estimator {
    pub(crate) fn new(maze: &Maze, heuristic: Heuristic, weight: f64) -> Self {
        let heuristic = if weight == 0.0 { Heuristic::Zero } else { heuristic.settled(maze) };
        Self { grid: maze.grid.clone(), movement: maze.movement, heuristic, weight }
    }

    /// It is at most so many times the true cost. Up to 1, it is admissible.
    pub(crate) fn most_times_the_cost(&self) -> f64 {
        match self.heuristic {
            Heuristic::Zero => 0.0,
            Heuristic::Manhattan if self.movement.has_diagonals() => SQRT_2 * self.weight,
            _ => self.weight,
        }
    }

    /// With its weight, in a search's units.
    #[inline]
    pub(crate) fn between(&self, cell: Cell, goal: Cell) -> f64 {
        let unit = f64::from(self.movement.lengths()[0]);
        self.weight
            * match (self.unweighted(goal), self.heuristic) {
                (Some(whole), _) => whole.from(cell).into(),
                (_, Heuristic::Euclidean) => {
                    let ([x, y], [to_x, to_y]) = (self.grid.centre(cell), self.grid.centre(goal));
                    // Unlike `hypot`, `sqrt` rounds alike on every platform, and so ties fall alike.
                    let line = ((x - to_x).powi(2) + (y - to_y).powi(2)).sqrt();
                    unit * (line / self.grid.longest_move())
                }
                (_, Heuristic::Octile) => {
                    let [long, short] = spans(self.grid.point(cell), self.grid.point(goal));
                    f64::from(long) + (SQRT_2 - 1.0) * f64::from(short)
                }
                _ => self.grid.estimate(cell, goal).into(),
            }
    }

    /// The same as a whole number, if it is one and if no move lowers it by more than the move costs.
    pub(crate) fn whole(&self, goal: Cell) -> Option<WholeEstimate> {
        let is_unweighted =
            self.heuristic == Heuristic::Zero || self.weight.total_cmp(&1.0).is_eq();
        self.unweighted(goal).filter(|_| is_unweighted && self.most_times_the_cost() <= 1.0)
    }

    #[inline]
    fn unweighted(&self, goal: Cell) -> Option<WholeEstimate> {
        let [straight, diagonal] = self.movement.lengths();
        let factors = match self.heuristic {
            Heuristic::Zero => return Some(WholeEstimate::ZERO),
            Heuristic::Manhattan => [straight, straight],
            Heuristic::Octile if self.movement.has_diagonals() => [straight, diagonal - straight],
            Heuristic::Chebyshev => [straight, 0],
            _ => return None,
        };
        Some(WholeEstimate { factors, width: self.grid.width(), goal: self.grid.point(goal) })
    }
}

/// An estimate on squares, towards one goal.
#[derive(Clone, Copy, Debug)]
pub(crate) struct WholeEstimate {
    /// For each of the [`spans`].
    factors: [u32; 2],
    width: u32,
    goal: Point,
}

impl WholeEstimate {
    pub(crate) const ZERO: Self = Self { factors: [0; 2], width: 1, goal: Point::new(0, 0) };

    #[inline]
    pub(crate) fn from(self, cell: Cell) -> u32 {
        let [long, short] = spans(Point::new(cell % self.width, cell / self.width), self.goal);
        self.factors[0] * long + self.factors[1] * short
    }
}

/// The columns and the rows between two cells, the larger first.
#[inline]
fn spans(one: Point, other: Point) -> [u32; 2] {
    let [columns, rows] = [one.x.abs_diff(other.x), one.y.abs_diff(other.y)];
    [columns.max(rows), columns.min(rows)]
}
