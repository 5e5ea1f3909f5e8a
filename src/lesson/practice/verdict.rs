//! Why an answer is right or wrong, from the run's own values before the step.

use std::collections::BTreeSet;

use crate::algorithm::{Key, Mark, Place, Values};
use crate::maze::{Cell, ItemKind, Maze, UNREACHED};
use crate::names::{counted, rounded};
use crate::playback::Lane;

/// Keys that differ by less are equal.
const TIE: f64 = 1e-6;
/// The most cells that a reason names.
const MOST_NAMED: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Mistake {
    OffTheFrontier,
    WorseKey,
    Tie,
    WrongTurn,
    NoNeighbour,
    Seen,
    BackedUpEarly,
    NeighbourOrder,
    ErasedTooFew,
    ErasedTooMany,
    ClosedALoop,
    KeptAWall,
}

impl Mistake {
    /// It follows "You".
    pub(super) fn description(self) -> &'static str {
        match self {
            Self::OffTheFrontier => "picked a cell that was not on the frontier",
            Self::WorseKey => "passed over a cell that ranks higher",
            Self::Tie => "broke a tie the wrong way",
            Self::WrongTurn => "took from the other side's queue",
            Self::NoNeighbour => "picked a cell that is not one move away",
            Self::Seen => "went to a cell that had been seen",
            Self::BackedUpEarly => "backed up too early",
            Self::NeighbourOrder => "tried the neighbours in another order",
            Self::ErasedTooFew => "left part of a loop",
            Self::ErasedTooMany => "erased a cell that stays",
            Self::ClosedALoop => "opened a wall within one set",
            Self::KeptAWall => "kept a wall between two sets",
        }
    }
}

pub(super) struct Verdict {
    /// The one that was asked at.
    pub(super) step: u64,
    pub(super) mistake: Option<Mistake>,
    pub(super) reason: String,
    /// The cells that were picked and should not have been.
    pub(super) wrong: Vec<Cell>,
}

impl Verdict {
    fn new<T>(lane: &Lane<T>, mistake: Option<Mistake>, reason: &str, wrong: &[Cell]) -> Self {
        let reason = format!("{}: {reason}.", if mistake.is_some() { "No" } else { "Right" });
        let wrong = wrong.iter().copied().filter(|_| mistake.is_some()).collect();
        Self { step: lane.state.steps, mistake, reason, wrong }
    }

    pub(super) fn on_take<T>(pick: Cell, right: Cell, maze: &Maze, lane: &Lane<T>) -> Self {
        let [picked, next] = [pick, right].map(|cell| maze.grid.point(cell));
        let values = |cell| lane.state.search.as_ref()?.values(cell);
        let off = |why| {
            (
                Some(Mistake::OffTheFrontier),
                format!("{picked} is not on the frontier: {why}. {next} is next"),
            )
        };
        let (mistake, reason) =
            match (lane.state.marks[pick as usize], values(pick).zip(values(right))) {
                (_, Some((own, _))) if pick == right && own.key == Key::Moves => {
                    (None, format!("{next} has been in the queue longest"))
                }
                (_, Some((own, _))) if pick == right => {
                    let (name, least) = (key_name(own), rounded(own.of_key(), 2));
                    (None, format!("{next} has the least {name}, {least}"))
                }
                (Mark::FRONTIER, _)
                    if !lane.front(maze.cells.len()).contains(&Place::Cell(pick)) =>
                {
                    (
                        Some(Mistake::WrongTurn),
                        format!(
                            "{picked} is in the other side's queue, and {next} is first in this one"
                        ),
                    )
                }
                (Mark::FRONTIER, Some((own, best))) => {
                    let (mistake, why) = compare([own, best], &next.to_string());
                    (Some(mistake), format!("{picked} {why}"))
                }
                (Mark::VISITED | Mark::FROM_GOAL, _) => off("it has been expanded already"),
                _ => off("no step has queued it"),
            };
        Self::new(lane, mistake, &reason, &[pick])
    }

    pub(super) fn on_visit<T>(
        pick: Cell,
        [top, right]: [Cell; 2],
        maze: &Maze,
        lane: &Lane<T>,
    ) -> Self {
        let [picked, from, next] = [pick, top, right].map(|cell| maze.grid.point(cell));
        let is_seen = |cell: Cell| lane.state.marks[cell as usize] != Mark::NONE;
        let step = if is_seen(right) {
            format!("{from} has no unseen neighbour, so DFS backs up to {next}")
        } else {
            format!("{next} is the first unseen neighbour of {from}, clockwise")
        };
        let fault = match () {
            () if pick == right => None,
            () if lane.parent(top) == Some(pick) => {
                Some((Mistake::BackedUpEarly, "is where it backs up to once it is stuck"))
            }
            () if maze.ways_in(top).all(|way| way.0 != pick) => {
                Some((Mistake::NoNeighbour, "is not one move away"))
            }
            () if is_seen(pick) => Some((Mistake::Seen, "has been seen already")),
            () if maze.id_at(ItemKind::Door, pick).is_some() && is_seen(right) => {
                Some((Mistake::NoNeighbour, "is a locked door"))
            }
            () => Some((Mistake::NeighbourOrder, "is not its first choice")),
        };
        let reason = fault.map_or(step.clone(), |(_, why)| format!("{picked} {why}. {step}"));
        Self::new(lane, fault.map(|fault| fault.0), &reason, &[pick])
    }

    /// The walk steps onto `to`.
    pub(super) fn on_erase<T>(
        picked: &BTreeSet<Cell>,
        to: Cell,
        maze: &Maze,
        lane: &Lane<T>,
    ) -> Self {
        let walk = lane.front(maze.cells.len()).into_iter().filter_map(Place::cell);
        let erased: Vec<_> = walk.skip_while(|&cell| cell != to).skip(1).collect();
        let extra: Vec<_> = picked.iter().copied().filter(|cell| !erased.contains(cell)).collect();
        let missed: Vec<_> = erased.iter().copied().filter(|cell| !picked.contains(cell)).collect();
        let (named, junction) = (|cells: &[Cell]| names(maze, cells), maze.grid.point(to));
        let step = match &erased[..] {
            [] => format!("{junction} is in the maze, so the walk ends, and nothing is erased"),
            _ => format!(
                "the walk keeps {junction}, and loses all that came after it: {}",
                named(&erased)
            ),
        };
        let (mistake, reason) = match (&extra[..], &missed[..]) {
            ([], []) => (None, step),
            ([], _) => {
                (Some(Mistake::ErasedTooFew), format!("you left {}; {step}", named(&missed)))
            }
            _ => (Some(Mistake::ErasedTooMany), format!("not {}; {step}", named(&extra))),
        };
        Self::new(lane, mistake, &reason, &extra)
    }

    pub(super) fn on_wall<T>(opens: bool, cells: [Cell; 2], maze: &Maze, lane: &Lane<T>) -> Self {
        let [one, other] = cells.map(|cell| maze.grid.point(cell));
        let carved = Maze::of_cells(maze.grid.clone(), lane.cells().to_vec());
        let (mistake, reason) = match carved.distance_field(cells[0])[cells[1] as usize] {
            UNREACHED => (
                (!opens).then_some(Mistake::KeptAWall),
                format!(
                    "no passage joins {one} to {other} yet, so they are in two sets, and it opens"
                ),
            ),
            moves => (
                opens.then_some(Mistake::ClosedALoop),
                format!(
                    "{one} is joined to {other} by {}, so opening it would close a loop",
                    counted(moves, "move")
                ),
            ),
        };
        Self::new(lane, mistake, &reason, &[])
    }
}

fn key_name(values: Values) -> &'static str {
    values.key.names().last().copied().unwrap_or_default()
}

/// Why a queued cell with the `own` values comes after `next`, which has the `best`.
fn compare([own, best]: [Values; 2], next: &str) -> (Mistake, String) {
    let (name, [key, least]) = (key_name(own), told_apart([own.of_key(), best.of_key()]));
    if own.of_key() - best.of_key() > TIE {
        let queued = if own.key == Key::Moves { ", and was queued before it" } else { "" };
        return (
            Mistake::WorseKey,
            format!("has {name}={key}, and {next} has {name}={least}{queued}"),
        );
    }
    let rule = if own.key == Key::CostAndEstimate && own.h - best.h > TIE {
        let [own, best] = told_apart([own.h, best.h]);
        format!("the least h goes first: {best} against {own}")
    } else {
        format!("{next} was queued first")
    };
    (Mistake::Tie, format!("ties with {next} at {name}={least}, and {rule}"))
}

/// Rounded to two decimals, or to more where those would hide a difference.
fn told_apart(numbers: [f64; 2]) -> [f64; 2] {
    let to = |decimals| numbers.map(|number| rounded(number, decimals));
    (2..=6).map(to).find(|[one, other]| (one - other).abs() > TIE).unwrap_or(to(2))
}

fn names(maze: &Maze, cells: &[Cell]) -> String {
    let mut names: Vec<_> =
        cells.iter().take(MOST_NAMED).map(|&cell| maze.grid.point(cell).to_string()).collect();
    names.extend((cells.len() > MOST_NAMED).then(|| format!("{} more", cells.len() - MOST_NAMED)));
    names.join("; ")
}
