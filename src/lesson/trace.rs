//! A run as the table that a student fills in.

use std::sync::Arc;

use crate::algorithm::{Detail, Key, Place, Values};
use crate::error::Result;
use crate::job::Progress;
use crate::maze::{Cell, Maze};
use crate::names::rounded;
use crate::playback::{Lane, Replay};
use crate::solve::{Solution, Solver, SolverSpec};

/// Every table has so many, so that it does not give the length of the run away.
pub(super) const ROWS: usize = 16;

pub(super) struct Trace {
    pub(super) maze: Arc<Maze>,
    /// Before the first row, unless that is the first step.
    pub(super) given: Option<Given>,
    /// After the last row.
    pub(super) lane: Lane<Solution>,
    /// The cell, what was done, and the queue afterwards.
    pub(super) rows: Vec<[String; 3]>,
    /// `None` if the run is longer than the table.
    pub(super) solution: Option<Solution>,
    pub(super) longest_queue: usize,
    /// Whether the rule for ties ever decides which cell is next.
    pub(super) has_tie: bool,
    /// Whether a cell in the queue ever gets a cheaper way.
    pub(super) improves: bool,
}

/// What a student goes on from, in the middle of a run.
pub(super) struct Given {
    pub(super) lane: Lane<Solution>,
    /// In the order of queuing, which settles ties and does not tell the least key.
    pub(super) queue: String,
}

impl Trace {
    /// From the start, if the run has ended by `first_step`.
    pub(super) fn of(maze: Arc<Maze>, solver: SolverSpec, first_step: u64) -> Result<Self> {
        let mut lane =
            Replay::of_solvers(Arc::clone(&maze), vec![solver.into()])?.lanes().swap_remove(0);
        let mut order = Vec::new();
        while lane.state.steps < first_step {
            lane.run_to(lane.state.steps + 1);
            if lane.is_done() {
                return Self::of(maze, solver, 0);
            }
            order.extend(queued(&lane).map(|((cell, _), _)| cell));
        }
        let mut trace = Self {
            maze,
            given: None,
            lane,
            rows: Vec::new(),
            solution: None,
            longest_queue: 1,
            has_tie: false,
            improves: false,
        };
        if first_step > 0 {
            let mut front = trace.front();
            front.sort_by_key(|(cell, _)| order.iter().rposition(|other| other == cell));
            let queue = listed(&front.iter().map(|entry| trace.worked(entry)).collect::<Vec<_>>());
            trace.given = Some(Given { lane: trace.lane.clone(), queue });
        }
        while trace.rows.len() < ROWS && !trace.lane.is_done() {
            trace.step(solver);
        }
        if trace.lane.is_done() {
            trace.solution = Some(solver.solve(&trace.maze, &Progress::default())?);
        }
        Ok(trace)
    }

    fn front(&self) -> Vec<(Cell, Values)> {
        let cells = self.lane.front(self.maze.cells.len()).into_iter().filter_map(Place::cell);
        cells
            .filter_map(|cell| Some((cell, self.lane.state.search.as_ref()?.values(cell)?)))
            .collect()
    }

    fn step(&mut self, solver: SolverSpec) {
        let before = self.front();
        self.has_tie |= matches!(&before[..], [one, other, ..] if (rounded(one.1.of_key(), 2) - rounded(other.1.of_key(), 2)).abs() < 1e-9);
        self.lane.run_to(self.lane.state.steps + 1);
        let mut after = self.front();
        // The search has ended, and what is left of its queue no longer matters.
        let is_goal = before.first().map(|next| next.0) == self.maze.ends[1];
        if self.lane.is_done() && (is_goal || solver.solver == Solver::Dfs) {
            after.clear();
        }
        self.longest_queue = self.longest_queue.max(after.len());

        let point = |cell| self.maze.grid.point(cell).to_string();
        let (queued, are_improved): (Vec<_>, Vec<_>) = queued(&self.lane).unzip();
        self.improves |= are_improved.contains(&true);
        let done = match (solver.solver, after.first()) {
            _ if is_goal => "the goal: stop".to_owned(),
            (Solver::Dfs, Some(top)) if top.1.g > before[0].1.g => format!("push {}", point(top.0)),
            (Solver::Dfs, _) => "pop".to_owned(),
            _ if before.is_empty() => "no path: stop".to_owned(),
            _ => listed(&queued.iter().map(|entry| self.worked(entry)).collect::<Vec<_>>()),
        };
        let queue = listed(&after.iter().map(|entry| self.keyed(entry)).collect::<Vec<_>>());
        let cell = before.first().map(|next| point(next.0)).unwrap_or_default();
        self.rows.push([cell, done, if is_goal { String::new() } else { queue }]);
    }

    /// A cell with the value that it is ranked by.
    fn keyed(&self, &(cell, values): &(Cell, Values)) -> String {
        let point = self.maze.grid.point(cell);
        match values.key {
            Key::Moves => point.to_string(),
            _ => format!("{point} ({})", rounded(values.of_key(), 2)),
        }
    }

    /// The same, with how A* comes by it.
    fn worked(&self, entry @ &(cell, values): &(Cell, Values)) -> String {
        match values.named(2).collect::<Vec<_>>()[..] {
            [(_, g), (_, h), (_, f)] => format!("{} ({g}+{h}={f})", self.maze.grid.point(cell)),
            _ => self.keyed(entry),
        }
    }
}

/// What the last step queued, and whether each was in the queue already.
fn queued(lane: &Lane<Solution>) -> impl Iterator<Item = ((Cell, Values), bool)> {
    let details = lane.state.log().next_back().into_iter().flat_map(|entry| entry.details);
    details.filter_map(|detail| match detail {
        Detail::Queued { cell, new, old } => Some(((cell, new), old.is_some())),
        _ => None,
    })
}

fn listed(words: &[String]) -> String {
    if words.is_empty() { "none".to_owned() } else { words.join("; ") }
}
