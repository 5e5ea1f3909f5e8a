//! What the log and the queue say.

use super::{Line, Values};
use crate::maze::{AnyGrid, Cell};
use crate::names::rounded;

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

/// Something that a search's step did, beside taking its own cell. `G` tells a cell's cost.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Detail<G> {
    /// With `old`, it was reached before, by a dearer way.
    Queued { cell: Cell, new: G, old: Option<G> },
    /// Where a scan or a sweep has ended.
    Ended(Cell),
    /// A scan has stopped beside this cell, since the best way to it turns there.
    Forced(Cell),
}

impl<G: Copy> Detail<G> {
    pub(super) fn map<H>(self, change: impl Fn(Cell, G) -> H) -> Detail<H> {
        match self {
            Self::Queued { cell, new, old } => {
                Detail::Queued { cell, new: change(cell, new), old: old.map(|it| change(cell, it)) }
            }
            Self::Ended(cell) => Detail::Ended(cell),
            Self::Forced(cell) => Detail::Forced(cell),
        }
    }
}

impl Detail<Values> {
    /// In words, with the cell that they are about.
    fn clause(self, grid: &AnyGrid) -> (Place, String) {
        let (cell, words) = match self {
            Self::Queued { cell, new, old: None } => {
                (cell, format!("queues {} ({new})", grid.point(cell)))
            }
            Self::Queued { cell, new, old: Some(old) } => {
                (cell, format!("improves {} ({old} → {new})", grid.point(cell)))
            }
            Self::Ended(cell) => (cell, format!("gets as far as {}", grid.point(cell))),
            Self::Forced(neighbour) => {
                (neighbour, format!("finds the forced neighbour {}", grid.point(neighbour)))
            }
        };
        (Place::Cell(cell), words)
    }
}

/// A step in the log.
#[derive(Clone, Debug)]
pub(crate) struct LogEntry {
    /// From 1.
    pub(crate) number: u64,
    pub(crate) line: &'static Line,
    pub(crate) place: Place,
    /// In a search, those of its cell.
    pub(crate) values: Option<Values>,
    pub(crate) details: Vec<Detail<Values>>,
    /// The key that the search is after, which then takes the goal's place in the verb.
    pub(crate) key: Option<u32>,
}

impl LogEntry {
    /// What it did, and then each detail, with the place that each clause is about.
    pub(crate) fn clauses(&self, grid: &AnyGrid) -> Vec<(Place, String)> {
        let values = self.values.map(|values| format!(" ({values})")).unwrap_or_default();
        let first = format!("{} {}{values}", self.verb(), self.place.describe(grid));
        let details = self.details.iter().map(|detail| detail.clause(grid));
        [(self.place, first)].into_iter().chain(details).collect()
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
        let (mut clauses, [mut forced, mut queued, mut improved]) =
            (vec![deed], [const { Vec::new() }; 3]);
        for &detail in &self.details {
            match detail {
                Detail::Ended(cell) => {
                    let from = self.place.describe(grid);
                    clauses[0] = format!("{} {from} to {}", self.verb(), grid.point(cell));
                }
                Detail::Forced(cell) => forced.push(grid.point(cell).to_string()),
                Detail::Queued { cell, old: None, .. } => queued.push(grid.point(cell).to_string()),
                Detail::Queued { cell, new, old: Some(old) } => {
                    let [old, new] = [old, new].map(|values| rounded(values.g, 2));
                    improved.push(format!("{} from g={old} to {new}", grid.point(cell)));
                }
            }
        }
        let finds =
            format!("finds the forced neighbour{}", if forced.len() > 1 { "s" } else { "" });
        for (verb, cells) in [(&*finds, forced), ("queues", queued), ("improves", improved)] {
            clauses
                .extend((!cells.is_empty()).then(|| format!("{verb} {}", listed(&cells, " and "))));
        }
        format!("{subject} {}.", listed(&clauses, ", and "))
    }

    pub(crate) fn words(&self, grid: &AnyGrid) -> String {
        self.clauses(grid).into_iter().map(|clause| clause.1).collect::<Vec<_>>().join(", ")
    }

    pub(crate) fn describe(&self, grid: &AnyGrid) -> String {
        format!("{:>5}  {}", self.number, self.words(grid))
    }
}

fn listed(words: &[String], before_last: &str) -> String {
    match words {
        [some @ .., last] if !some.is_empty() => format!("{}{before_last}{last}", some.join(", ")),
        _ => words.concat(),
    }
}

/// A line that a user's program printed, and that its protocol has no use for, or a note on a step.
#[derive(Clone, Debug)]
pub(crate) struct PrintedLine {
    /// The steps that it had taken by then.
    pub(crate) step: u64,
    /// Safe to show.
    pub(crate) text: String,
    /// Whether these are our words on what it did, and not its own.
    pub(crate) is_note: bool,
}

impl PrintedLine {
    pub(crate) fn describe(&self) -> String {
        format!("    {}  {}", if self.is_note { '!' } else { '|' }, self.text)
    }
}
