//! What the log and the queue say.

use super::Line;
use crate::maze::{AnyGrid, Cell};

/// A cell, or the wall between two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Place {
    Cell(Cell),
    Wall([Cell; 2]),
}

impl Place {
    pub(crate) fn cell(self) -> Option<Cell> {
        match self {
            Self::Cell(cell) => Some(cell),
            Self::Wall(_) => None,
        }
    }

    /// As in `3,2`, or `3,2|4,2` for a wall.
    pub(crate) fn describe(self, grid: &AnyGrid) -> String {
        match self {
            Self::Cell(cell) => grid.point(cell).to_string(),
            Self::Wall([one, other]) => format!("{}|{}", grid.point(one), grid.point(other)),
        }
    }
}

/// A step in the log.
#[derive(Clone, Copy, Debug)]
pub(crate) struct LogEntry {
    /// From 1.
    pub(crate) number: u64,
    pub(crate) line: &'static Line,
    pub(crate) place: Place,
}

impl LogEntry {
    pub(crate) fn describe(&self, grid: &AnyGrid) -> String {
        format!("{:>5}  {} {}", self.number, self.line.verb, self.place.describe(grid))
    }
}
