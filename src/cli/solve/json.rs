//! What `solve --json` prints.

use serde::{Serialize, Serializer};

use crate::cli::stats::{DoorReport, Heading};
use crate::maze::{AnyGrid, Cell, Cost, Maze};
use crate::names::Named;
use crate::solve::{AnySolver, Outcome, Solution};

#[derive(Serialize)]
pub(super) struct SolveReport<'a> {
    #[serde(flatten)]
    heading: Heading,
    solver: &'static str,
    outcome: &'static str,
    moves: Option<u32>,
    cost: Option<Cost>,
    visited: u32,
    expanded: u64,
    steps: u64,
    #[serde(flatten)]
    doors: DoorReport,
    #[serde(serialize_with = "path_as_pairs")]
    path: (&'a AnyGrid, &'a [Cell]),
    #[serde(flatten)]
    program: Option<ProgramReport<'a>>,
}

/// What it adds for a user's program.
#[derive(Serialize)]
struct ProgramReport<'a> {
    fault: Option<&'a str>,
    findings: &'a [String],
    stderr: &'a [String],
    /// These two are a mouse's.
    #[serde(skip_serializing_if = "Option::is_none")]
    turns: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    best_run: Option<u32>,
}

impl<'a> SolveReport<'a> {
    pub(super) fn of(maze: &'a Maze, solver: &'a AnySolver, solution: &'a Solution) -> Self {
        let journey = solver.recording().and_then(|recording| recording.journey.as_ref());
        // Of a mouse that arrives, the report tells the way to its first arrival.
        let arrival = journey.filter(|_| solution.moves().is_some());
        let own = if journey.is_some() { "mouse" } else { "program" };
        Self {
            heading: Heading::of(maze),
            solver: solver.built_in().map_or(own, |it| it.solver.name()),
            outcome: match solution.fault() {
                _ if journey.is_some() && arrival.is_none() => Outcome::GaveUp.name(),
                Some(_) => "failed",
                None => solution.outcome().name(),
            },
            moves: arrival.map(|journey| journey.moves).or(solution.moves()),
            cost: arrival.map(|journey| maze.path_cost(&journey.trail)).or(solution.path_cost()),
            visited: solution.visited(),
            expanded: solution.expanded(),
            doors: DoorReport::of(solution.caveat),
            steps: solution.steps,
            path: (&maze.grid, arrival.map_or(&*solution.cells, |journey| &journey.trail)),
            program: solver.recording().map(|recording| ProgramReport {
                fault: recording.fault().map(|fault| &*fault.text),
                findings: recording.fault().map_or(&[], |fault| &fault.findings),
                stderr: &recording.error_tail,
                turns: journey.map(|journey| journey.turns),
                best_run: journey.and(solution.moves()),
            }),
        }
    }
}

fn path_as_pairs<S: Serializer>(path: &(&AnyGrid, &[Cell]), to: S) -> Result<S::Ok, S::Error> {
    let (grid, cells) = path;
    to.collect_seq(cells.iter().map(|&cell| grid.point(cell)).map(|point| [point.x, point.y]))
}
