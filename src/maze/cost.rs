//! What a path costs, exactly.

use std::f64::consts::SQRT_2;
use std::fmt;

use serde::{Serialize, Serializer};

use super::{Cell, Maze, Movement};
use crate::names::rounded;

/// `straight` plus √2 times `diagonal`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Cost {
    straight: u64,
    diagonal: u64,
}

impl Cost {
    pub(crate) fn value(self) -> f64 {
        self.straight as f64 + SQRT_2 * self.diagonal as f64
    }

    /// As a search counts it.
    pub(crate) fn in_units(self, movement: Movement) -> u64 {
        let [straight, diagonal] = movement.lengths().map(u64::from);
        straight * self.straight + diagonal * self.diagonal
    }

    /// By how much it is higher, if it is.
    pub(crate) fn excess_over(self, other: Self) -> Option<f64> {
        let excess = self.value() - other.value();
        [2, 4].map(|decimals| rounded(excess, decimals)).into_iter().find(|&shown| shown > 0.0)
    }

    /// Whether it tells no more than the count of moves does.
    pub(crate) fn equals_moves(self, moves: u32) -> bool {
        self == Self { straight: moves.into(), diagonal: 0 }
    }
}

impl fmt::Display for Cost {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        rounded(self.value(), 2).fmt(formatter)
    }
}

/// A whole cost is written without a point.
impl Serialize for Cost {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        if self.diagonal == 0 {
            to.serialize_u64(self.straight)
        } else {
            to.serialize_f64(self.value())
        }
    }
}

impl Maze {
    /// Whether some moves cost more than others.
    pub(crate) fn is_weighted(&self) -> bool {
        self.has_diagonals() || self.has_terrain()
    }

    /// What walking a path costs.
    pub(crate) fn path_cost(&self, path: &[Cell]) -> Cost {
        self.path_cost_on(path, |cell| self.ground(cell))
    }

    /// The same on other `ground`.
    pub(crate) fn path_cost_on(&self, path: &[Cell], ground: impl Fn(Cell) -> u8) -> Cost {
        let (mut all, mut diagonal, is_diagonal) = (0, 0, self.diagonal_test());
        for &[from, to] in path.array_windows() {
            let cost = u64::from(ground(to));
            (all, diagonal) = (all + cost, diagonal + cost * u64::from(is_diagonal(from, to)));
        }
        Cost { straight: all - diagonal, diagonal }
    }
}
