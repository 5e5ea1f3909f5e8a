//! What is wrong with the run of a user's program, and the check of its answer.

use super::Solver;
use crate::algorithm::Place;
use crate::maze::{Cell, ClosedSides, KeyRing, Maze, Moves, Point};
use crate::names::{counted, named_enum};

named_enum! {
    /// What an answer has to be.
    pub(crate) enum Expectation as "expectation" {
        Path = "path" | "any",
        Shortest = "shortest",
        Cheapest = "cheapest",
    }
}

impl Expectation {
    pub(crate) fn meaning(self) -> &'static str {
        match self {
            Self::Path => "any path",
            Self::Shortest => "the fewest moves",
            Self::Cheapest => "the least cost",
        }
    }
}

named_enum! {
    /// The most basic come first, since they are the ones to mend first.
    #[derive(PartialOrd, Ord)]
    pub(crate) enum FaultKind as "fault" {
        Crashed = "crashed",
        OutOfTime = "out of time",
        OutOfMemory = "out of memory",
        TooMuchOutput = "too much output",
        NotText = "not text",
        NoAnswer = "no answer",
        TwoAnswers = "two answers",
        Outside = "outside the maze",
        NotFromStart = "not from the start",
        Jump = "skips cells",
        ThroughWall = "through a wall",
        ThroughDoor = "through a locked door",
        NotToGoal = "not to the goal",
        FalseNone = "none, where there is a way",
        GaveUp = "gave up",
        NotShortest = "not the shortest",
        NotCheapest = "not the cheapest",
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Fault {
    pub(crate) kind: FaultKind,
    /// A clause that can follow the program's name and a colon.
    pub(crate) text: String,
    /// Where an answer goes wrong.
    pub(crate) place: Option<Place>,
    /// An answer that cannot be walked, as far as it is in the maze.
    pub(crate) wrong_path: Vec<Cell>,
    /// What it should have found, where it found a worse path or none.
    pub(crate) right_path: Vec<Cell>,
    /// What its steps show of the cause, in whole sentences.
    pub(crate) findings: Vec<String>,
}

impl Fault {
    pub(crate) fn new(kind: FaultKind, text: impl Into<String>) -> Self {
        let (wrong_path, right_path, findings) = Default::default();
        Self { kind, text: text.into(), place: None, wrong_path, right_path, findings }
    }

    /// The fault of answering `none`, if there is a path.
    pub(crate) fn of_none(maze: &Maze) -> Option<Self> {
        let right_path = maze.shortest_path()?;
        let moves = counted(right_path.len() as u64 - 1, "move");
        let text = format!("\"none\", but there is a way of {moves}");
        Some(Self { right_path, ..Self::new(FaultKind::FalseNone, text) })
    }

    /// The fault of a path that can be walked, if it is longer or costlier than expected. With no
    /// expectation it may be the shortest or the cheapest.
    pub(crate) fn of_detour(
        maze: &Maze,
        path: &[Cell],
        expectation: Option<Expectation>,
    ) -> Option<Self> {
        let shortest = maze.shortest_path()?;
        let cheapest = maze.solve(Solver::Dijkstra).ok()?;
        let (moves, fewest) = (path.len() as u64 - 1, shortest.len() as u64 - 1);
        let (cost, least) = (maze.path_cost(path), cheapest.cost);
        let excess = cost.excess_over(least);
        match expectation {
            Some(Expectation::Cheapest) if let Some(excess) = excess => {
                let text = format!("costs {excess} too much: {cost}, where {least} will do");
                let right_path = cheapest.cells.to_vec();
                Some(Self { right_path, ..Self::new(FaultKind::NotCheapest, text) })
            }
            None if excess.is_none() => None,
            None | Some(Expectation::Shortest) if moves > fewest => {
                let mut text = too_long(moves, fewest);
                if excess.is_none() {
                    text += "; it is the cheapest path, but the shortest is expected";
                }
                Some(Self { right_path: shortest, ..Self::new(FaultKind::NotShortest, text) })
            }
            _ => None,
        }
    }
}

pub(crate) fn too_long(moves: u64, fewest: u64) -> String {
    format!("{} too long: {moves}, where {fewest} will do", counted(moves - fewest, "move"))
}

/// The cell at a column and a row that a program has printed, which may be anywhere.
pub(crate) fn cell_at(maze: &Maze, [x, y]: [i64; 2]) -> Option<Cell> {
    maze.grid.cell(Point::new(x.try_into().ok()?, y.try_into().ok()?))
}

/// The cells of an answer, if it leads from the start to the goal by its moves. It is not empty.
pub(crate) fn walk(
    maze: &Maze,
    [start, goal]: [Cell; 2],
    points: &[[i64; 2]],
) -> Result<Vec<Cell>, Fault> {
    let cells: Vec<_> = points.iter().map_while(|&point| cell_at(maze, point)).collect();
    let name = |cell| maze.grid.point(cell);
    let fault = |kind, text: String, place| {
        Err(Fault { place, wrong_path: cells.clone(), ..Fault::new(kind, text) })
    };
    let are_joined = |one, other| maze.ways_in(one).any(|way| way.0 == other);
    if let Some(&first) = cells.first().filter(|&&first| first != start) {
        let hint = match cells.len() {
            2.. if first == goal => "; it is the wrong way round",
            _ if are_joined(start, first) => "; it leaves out the start",
            _ => "",
        };
        let text = format!("not from the start {}, but from {}{hint}", name(start), name(first));
        return fault(FaultKind::NotFromStart, text, Some(Place::Cell(first)));
    }
    let mut keys = KeyRing::default();
    for &[from, to] in cells.array_windows() {
        keys.pick_up(maze, from);
        let (kind, what, place) = match maze.side_or_corner(from, to) {
            Some(side) if maze.moves(ClosedSides::NONE).exits(from).contains(side) => {
                let Some(door) = keys.locked_door(maze, to) else { continue };
                let text = format!("through door {door} at {}, without its key", name(to));
                return fault(FaultKind::ThroughDoor, text, Some(Place::Cell(to)));
            }
            Some(_) if maze.diagonal_test()(from, to) => (
                FaultKind::ThroughWall,
                "across a corner that is not open",
                Place::Wall([from, to]),
            ),
            Some(_) => (FaultKind::ThroughWall, "through a wall", Place::Wall([from, to])),
            None if from == to => (FaultKind::Jump, "repeats a cell", Place::Cell(to)),
            None => (FaultKind::Jump, "skips cells", Place::Cell(to)),
        };
        return fault(kind, format!("{what}, from {} to {}", name(from), name(to)), Some(place));
    }
    let last = cells.last().copied();
    if let Some([x, y]) = points.get(cells.len()) {
        let text = format!("outside the maze, at {x},{y}");
        return fault(FaultKind::Outside, text, last.map(Place::Cell));
    }
    if let Some(last) = last.filter(|&last| last != goal) {
        let hint = if are_joined(last, goal) { "; it leaves out the goal" } else { "" };
        let text = format!("not to the goal {}, but to {}{hint}", name(goal), name(last));
        return fault(FaultKind::NotToGoal, text, Some(Place::Cell(last)));
    }
    Ok(cells)
}
