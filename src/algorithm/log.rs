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
        let first = format!("{} {}{values}", self.verb(), self.place.describe(grid));
        let queued = |&(cell, values): &(Cell, Values)| {
            (Place::Cell(cell), format!("queues {} ({values})", grid.point(cell)))
        };
        [(self.place, first)].into_iter().chain(self.queued.iter().map(queued)).collect()
    }

    fn verb(&self) -> String {
        let goal = self.key.map_or("the goal".to_owned(), |id| format!("key {id}"));
        self.line.verb.replace("the goal", &goal)
    }

    /// As in `BFS expands 3,2 (g=4), and queues 3,1 and 4,2.`
    pub(crate) fn sentence(&self, subject: &str, grid: &AnyGrid) -> String {
        let deed = match self.place {
            Place::Cell(_) => self.clauses(grid).swap_remove(0).1,
            Place::Wall(cells) => {
                let [one, other] = cells.map(|cell| grid.point(cell));
                let verb = self.verb();
                let (verb, wall) = match verb.strip_suffix(" the wall") {
                    Some(verb) => (verb, "the wall "),
                    None if verb.ends_with("opened") => (&*verb, "the wall "),
                    None => (verb.trim_end_matches(" at"), ""),
                };
                format!("{verb} {wall}between {one} and {other}")
            }
        };
        let queued: Vec<_> = self.queued.iter().map(|it| grid.point(it.0).to_string()).collect();
        match &queued[..] {
            [] => format!("{subject} {deed}."),
            [only] => format!("{subject} {deed}, and queues {only}."),
            [some @ .., last] => {
                format!("{subject} {deed}, and queues {} and {last}.", some.join(", "))
            }
        }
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
