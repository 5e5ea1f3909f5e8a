//! What `solve --json` prints.

use serde::{Serialize, Serializer};

use crate::cli::stats::{DoorReport, Heading};
use crate::maze::{AnyGrid, Cell, Maze};
use crate::names::Named;
use crate::solve::{AnySolver, Journey, Outcome, Solution};

#[derive(Serialize)]
pub(super) struct SolveReport<'a> {
    #[serde(flatten)]
    heading: Heading,
    solver: &'static str,
    outcome: &'static str,
    moves: Option<u32>,
    cost: Option<u64>,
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
    stderr: &'a [String],
    /// These two are a mouse's.
    #[serde(skip_serializing_if = "Option::is_none")]
    turns: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    best_run: Option<u32>,
}

impl<'a> SolveReport<'a> {
    pub(super) fn of(maze: &'a Maze, solver: &'a AnySolver, solution: &'a Solution) -> Self {
        let report = Self {
            heading: Heading::of(maze),
            solver: solver.built_in().map_or("program", |it| it.solver.name()),
            outcome: solution.outcome().name(),
            moves: solution.moves(),
            cost: solution.cost(),
            visited: solution.visited(),
            expanded: solution.expanded(),
            doors: DoorReport::of(solution.caveat),
            steps: solution.steps,
            path: (&maze.grid, &solution.cells),
            program: solver.recording().map(|recording| ProgramReport {
                fault: recording.fault().map(|fault| &*fault.text),
                stderr: &recording.error_tail,
                turns: recording.journey.as_ref().map(|journey| journey.turns),
                best_run: recording.journey.as_ref().and(solution.moves()),
            }),
        };
        let outcome = if solution.fault().is_some() { "failed" } else { report.outcome };
        match solver.recording().and_then(|recording| recording.journey.as_ref()) {
            None => Self { outcome, ..report },
            Some(_) if report.moves.is_none() => {
                Self { solver: "mouse", outcome: Outcome::GaveUp.name(), ..report }
            }
            Some(Journey { trail, moves, .. }) => Self {
                solver: "mouse",
                outcome,
                moves: Some(*moves),
                cost: Some(maze.path_cost(trail)),
                path: (&maze.grid, trail),
                ..report
            },
        }
    }
}

fn path_as_pairs<S: Serializer>(
    &(grid, cells): &(&AnyGrid, &[Cell]),
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer
        .collect_seq(cells.iter().map(|&cell| grid.point(cell)).map(|point| [point.x, point.y]))
}
