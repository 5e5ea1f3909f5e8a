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
/// The most of a queue that a row lists.
pub(super) const QUEUE_CELLS: usize = 8;

pub(super) struct Trace {
    pub(super) maze: Arc<Maze>,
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

impl Trace {
    pub(super) fn of(maze: Arc<Maze>, solver: SolverSpec) -> Result<Self> {
        let lane =
            Replay::of_solvers(Arc::clone(&maze), vec![solver.into()])?.lanes().swap_remove(0);
        let mut trace = Self {
            maze,
            lane,
            rows: Vec::new(),
            solution: None,
            longest_queue: 1,
            has_tie: false,
            improves: false,
        };
        while trace.rows.len() < ROWS && !trace.lane.is_done() {
            trace.step(solver);
        }
        if trace.lane.is_done() {
            trace.solution = Some(solver.solve(&trace.maze, &Progress::default())?);
        }
        Ok(trace)
    }

    fn front(&self) -> Vec<(Cell, Values)> {
        let cells = self.lane.front(QUEUE_CELLS + 1).into_iter().filter_map(Place::cell);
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
        let keyed = |&(cell, values): &(Cell, Values)| match values.key {
            Key::Moves => point(cell),
            _ => format!("{} ({})", point(cell), rounded(values.of_key(), 2)),
        };
        let worked = |entry @ &(cell, values): &(Cell, Values)| match values
            .named(2)
            .collect::<Vec<_>>()[..]
        {
            [(_, g), (_, h), (_, f)] => format!("{} ({g}+{h}={f})", point(cell)),
            _ => keyed(entry),
        };
        let listed = |words: Vec<String>| {
            if words.is_empty() { "none".to_owned() } else { words.join("; ") }
        };
        let details = self.lane.state.log().next_back().into_iter().flat_map(|entry| entry.details);
        let queued = details.filter_map(|detail| match detail {
            Detail::Queued { cell, new, old } => Some(((cell, new), old.is_some())),
            _ => None,
        });
        let (queued, are_improved): (Vec<_>, Vec<_>) = queued.unzip();
        self.improves |= are_improved.contains(&true);
        let done = match (solver.solver, after.first()) {
            _ if is_goal => "the goal: stop".to_owned(),
            (Solver::Dfs, Some(top)) if top.1.g > before[0].1.g => format!("push {}", point(top.0)),
            (Solver::Dfs, _) => "pop".to_owned(),
            _ if before.is_empty() => "no path: stop".to_owned(),
            _ => listed(queued.iter().map(worked).collect()),
        };
        let more = (after.len() > QUEUE_CELLS).then(|| "…".to_owned());
        let queue = listed(after.iter().take(QUEUE_CELLS).map(keyed).chain(more).collect());
        let cell = before.first().map(|next| point(next.0)).unwrap_or_default();
        self.rows.push([cell, done, if is_goal { String::new() } else { queue }]);
    }
}
