//! The generator's state.

use std::time::Duration;

use crate::maze::Maze;
use crate::playback::{Playback, PlaybackSlots, Speed, Transport};

#[derive(Default)]
pub(crate) struct Generation {
    /// It stays when the run is over, for the timeline. An opened or edited maze has none.
    pub(crate) playback: Option<Playback<Maze>>,
    pub(super) slots: PlaybackSlots,
}

impl Generation {
    /// The run, while it has not reached its end and so hides the finished maze.
    pub(crate) fn unfinished(&self) -> Option<&Playback<Maze>> {
        self.playback.as_ref().filter(|playback| !playback.is_finished())
    }

    pub(crate) fn tick(&mut self, elapsed: Duration, speed: Speed, budget: Duration) {
        if let Some(playback) = &mut self.playback {
            playback.tick(elapsed, speed, budget);
        }
    }

    /// Skips to the end, which on a large maze takes some frames.
    pub(super) fn finish(&mut self) {
        if let Some(playback) = &mut self.playback {
            playback.apply(Transport::Finish);
        }
    }
}
