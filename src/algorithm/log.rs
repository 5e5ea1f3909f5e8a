//! What the log and the queue say.

use super::{Line, Values};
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
#[derive(Clone, Debug)]
pub(crate) struct LogEntry {
    /// From 1.
    pub(crate) number: u64,
    pub(crate) line: &'static Line,
    pub(crate) place: Place,
    /// In a search, those of its cell; and the cells that it queued.
    pub(crate) values: Option<Values>,
    pub(crate) queued: Vec<(Cell, Values)>,
    /// The key that the search is after, which then takes the goal's place in the verb.
    pub(crate) key: Option<u32>,
}

impl LogEntry {
    /// What it did, and then each cell that it queued, with the place that each clause is about.
    pub(crate) fn clauses(&self, grid: &AnyGrid) -> Vec<(Place, String)> {
        let values = self.values.map(|values| format!(" ({values})")).unwrap_or_default();
        let verb = match self.key {
            Some(id) => self.line.verb.replace("the goal", &format!("key {id}")),
            None => self.line.verb.to_owned(),
        };
        let first = format!("{verb} {}{values}", self.place.describe(grid));
        let queued = |&(cell, values): &(Cell, Values)| {
            (Place::Cell(cell), format!("queues {} ({values})", grid.point(cell)))
        };
        [(self.place, first)].into_iter().chain(self.queued.iter().map(queued)).collect()
    }

    pub(crate) fn words(&self, grid: &AnyGrid) -> String {
        self.clauses(grid).into_iter().map(|clause| clause.1).collect::<Vec<_>>().join(", ")
    }

    pub(crate) fn describe(&self, grid: &AnyGrid) -> String {
        format!("{:>5}  {}", self.number, self.words(grid))
    }
}

/// A line that a user's program printed, and that its protocol has no use for.
#[derive(Clone, Debug)]
pub(crate) struct PrintedLine {
    /// The steps that it had taken by then.
    pub(crate) step: u64,
    /// Safe to show.
    pub(crate) text: String,
}

impl PrintedLine {
    pub(crate) fn describe(&self) -> String {
        format!("    |  {}", self.text)
    }
}
