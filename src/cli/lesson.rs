//! The flags that say which run is shown, at which step, and under what words.

use clap::Args;

use super::values::WithChoices;
use crate::error::{Result, invalid};
use crate::names::Named;
use crate::playback::Snapshot;
use crate::solve::{Solver, SolverSpec};

#[derive(Debug, Args)]
#[command(next_help_heading = "Lessons")]
pub(super) struct LessonFlags {
    /// The search; two to four make a race. Options follow it: astar:weight=2,
    /// greedy:heuristic=euclidean
    #[arg(long, value_name = "NAME")]
    #[arg(value_parser = WithChoices(SolverSpec::parse_list, Solver::all_names()))]
    solver: Vec<SolverGroup>,
    /// Show this step of the solvers, or else of the generator: in a view, png, svg, pdf or json.
    /// For pdf, A..B gives a slide for each of those steps
    #[arg(long, value_name = "N", value_parser = steps, allow_negative_numbers = true)]
    step: Option<Steps>,
    /// Words to show above the maze, and to save with it
    #[arg(long, value_name = "TEXT")]
    pub(super) caption: Option<String>,
}

/// The solvers that one `--solver` names.
type SolverGroup = Vec<SolverSpec>;

/// A step, or the first and the last of a deck.
type Steps = (u64, Option<u64>);

impl LessonFlags {
    pub(super) fn step(&self) -> Option<u64> {
        self.step.map(|steps| steps.0)
    }

    pub(super) fn last_step(&self) -> Option<u64> {
        self.step?.1
    }

    pub(super) fn solvers(&self) -> Vec<SolverSpec> {
        self.solver.concat()
    }

    /// For a view: `saved` with what the flags give in place of its own.
    pub(super) fn shown_over(&self, saved: Snapshot) -> Result<Snapshot> {
        let snapshot = saved.overruled(&self.solvers(), self.step(), self.caption.as_deref());
        snapshot.check().map(|()| snapshot)
    }

    /// For a file. There one solver with no step only says whose path is drawn.
    pub(super) fn written_over(&self, saved: Snapshot) -> Result<Snapshot> {
        if self.step.is_none() && self.solvers().len() < 2 && !saved.has_run() {
            let snapshot = saved.overruled(&[], None, self.caption.as_deref());
            return snapshot.check().map(|()| snapshot);
        }
        let snapshot = self.shown_over(saved)?;
        Ok(Snapshot { step: snapshot.step.or(Some(Snapshot::END)), ..snapshot })
    }
}

fn steps(text: &str) -> Result<Steps> {
    let Some((first, last)) = text.split_once("..") else { return Ok((step(text)?, None)) };
    let or = |text: &str, default| if text.is_empty() { Ok(default) } else { step(text) };
    match (or(first, 0)?, or(last, Snapshot::END)?) {
        (first, last) if first > last => {
            Err(invalid!("a range of steps runs upwards, as in 3..12"))
        }
        (first, last) => Ok((first, Some(last))),
    }
}

/// Any number past the end means the end.
pub(super) fn step(text: &str) -> Result<u64> {
    let is_whole = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    is_whole
        .then(|| text.parse().unwrap_or(u64::MAX))
        .ok_or_else(|| invalid!("a step is a whole number from 0 up"))
}
