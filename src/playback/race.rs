//! One solver's watched run, or a race of several.

use std::sync::Arc;

use super::{Playback, PlaybackSlots, Replay};
use crate::error::Result;
use crate::job::Progress;
use crate::maze::Maze;
use crate::solve::{Best, Solution, Solver};

pub(crate) struct Race {
    pub(crate) playback: Playback<Solution>,
    /// One per lane.
    pub(crate) solvers: Vec<Solver>,
    best: Option<Best>,
}

impl Race {
    /// On a large maze this takes a while.
    pub(crate) fn new(
        maze: Arc<Maze>,
        solvers: Vec<Solver>,
        slots: PlaybackSlots,
        progress: &Progress,
    ) -> Result<Self> {
        let best = Best::of(&maze);
        progress.check()?;
        Ok(Self {
            playback: Playback::new(Replay::of_solvers(maze, solvers.clone())?, slots),
            solvers,
            best,
        })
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
