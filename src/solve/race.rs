//! One solver's watched run, or a race of several. Both views show this.

use std::sync::Arc;

use super::{Best, Solution, Solver, script};
use crate::error::Result;
use crate::job::Progress;
use crate::maze::Maze;
use crate::playback::Playback;

pub(crate) struct Race {
    pub(crate) playback: Playback<Solution>,
    /// One a lane.
    pub(crate) solvers: Vec<Solver>,
    best: Option<Best>,
}

impl Race {
    /// On a large maze this takes a while.
    pub(crate) fn new(maze: Arc<Maze>, solvers: Vec<Solver>, progress: &Progress) -> Result<Self> {
        let best = Best::of(&maze);
        progress.check()?;
        Ok(Self { playback: Playback::new(script(maze, solvers.clone())?), solvers, best })
    }

    /// A lane's result, once the lane has got there.
    pub(crate) fn result(&self, lane: usize) -> Option<&Solution> {
        self.playback.results()?.get(lane).filter(|_| self.playback.lanes()[lane].is_done())
    }

    /// How a lane's result falls short of the best, if it does.
    pub(crate) fn shortfall(&self, lane: usize) -> Option<String> {
        self.result(lane)?.shortfall(self.best?)
    }

    /// A lane's result in the words of `wording`, and then its shortfall.
    pub(crate) fn report(&self, lane: usize, wording: fn(&Solution) -> String) -> Option<String> {
        let words = wording(self.result(lane)?);
        Some(match self.shortfall(lane) {
            Some(shortfall) => format!("{words} ({shortfall})"),
            None => words,
        })
    }
}
