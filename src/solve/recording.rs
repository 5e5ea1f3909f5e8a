//! The run of a user's program, kept so that it can be played like a solver's. It holds no command.

use std::sync::Arc;

use super::{Fault, Outcome, Solution};
use crate::algorithm::{Mark, Pose, PrintedLine};
use crate::maze::{Cell, Maze, Side};
use crate::names::counted;

/// Something that a program told, or that a mouse did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    /// A cell, and its parent if that was named. It is a step.
    Visit(Cell, Option<Cell>),
    Queue(Cell, Option<Cell>),
    /// What a mouse did, and its pose after that. It is a step.
    Act(MouseAction, Pose),
    /// The mouse passes into this cell, in the step that comes next.
    Enter(Cell),
    /// Marks a wall, or clears its mark.
    Wall(Cell, Side, bool),
    Paint(Cell, Option<Mark>),
    Text(Cell, CellText),
    ClearPaint,
    ClearTexts,
}

/// ASCII, filled up with spaces.
pub(crate) type CellText = [u8; 10];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MouseAction {
    Move,
    Crash,
    TurnLeft,
    TurnRight,
    Reset,
}

impl Event {
    pub(crate) fn is_step(self) -> bool {
        matches!(self, Self::Visit(..) | Self::Act(..))
    }

    pub(super) fn is_expansion(self) -> bool {
        matches!(self, Self::Visit(..) | Self::Enter(_))
    }
}

/// What a mouse did up to its first arrival, or in all if it never arrived.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Journey {
    /// The start, and then each cell that it entered.
    pub(crate) trail: Vec<Cell>,
    pub(crate) moves: u32,
    pub(crate) turns: u32,
}

#[derive(Debug)]
pub(crate) struct Recording {
    pub(crate) title: String,
    pub(crate) maze: Arc<Maze>,
    pub(crate) ends: [Cell; 2],
    pub(crate) events: Vec<Event>,
    pub(crate) printed: Arc<[PrintedLine]>,
    /// The last lines of its standard error, safe to show.
    pub(crate) error_tail: Vec<String>,
    /// A mouse's path is its shortest run from the start to the goal.
    pub(crate) solution: Solution,
    /// Only a mouse has one.
    pub(crate) journey: Option<Journey>,
    pub(crate) left_processes: bool,
}

/// Two runs of one program can differ, so a recording equals only itself.
impl PartialEq for Recording {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Recording {
    pub(crate) fn fault(&self) -> Option<&Fault> {
        self.solution.fault()
    }

    /// When a mouse first arrived, if it did.
    pub(crate) fn arrival(&self) -> Option<String> {
        let journey = self.journey.as_ref().filter(|_| self.solution.outcome == Outcome::Solved)?;
        let (moves, turns) = (counted(journey.moves, "move"), counted(journey.turns, "turn"));
        Some(format!("first arrives after {moves} and {turns}"))
    }

    /// What there is to add to its result, line by line.
    pub(crate) fn remarks(&self) -> Vec<String> {
        let mut lines = Vec::from_iter(self.arrival().map(|arrival| format!("It {arrival}.")));
        lines.extend(self.fault().into_iter().flat_map(|fault| fault.findings.clone()));
        if self.left_processes {
            lines.push("It left processes behind, which were stopped.".to_owned());
        }
        if self.fault().is_some() && !self.error_tail.is_empty() {
            lines.push("Its standard error ends:".to_owned());
            lines.extend(self.error_tail.iter().map(|line| format!("| {line}")));
        }
        lines
    }
}

impl Solution {
    /// What a recording ends in. `path` can be walked, or is empty.
    pub(crate) fn of_program(
        maze: &Maze,
        events: &[Event],
        path: Vec<Cell>,
        fault: Option<Fault>,
    ) -> Self {
        let mut reached = vec![false; maze.cells.len()];
        for event in events {
            if let &(Event::Visit(cell, _) | Event::Queue(cell, _) | Event::Enter(cell)) = event {
                reached[cell as usize] = true;
            }
        }
        let outcome = match (path.is_empty(), &fault) {
            (false, _) => Outcome::Solved,
            (true, None) => Outcome::NoPath,
            (true, Some(_)) => Outcome::GaveUp,
        };
        Self {
            visited: reached.into_iter().filter(|&is_reached| is_reached).count() as u32,
            expanded: events.iter().filter(|event| event.is_expansion()).count() as u64,
            steps: events.iter().filter(|event| event.is_step()).count() as u64,
            fault: fault.map(Arc::new),
            ..Self::new(maze, outcome, path)
        }
    }
}
