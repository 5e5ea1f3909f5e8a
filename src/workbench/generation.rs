//! The generator's state.

use crate::maze::Maze;
use crate::playback::{Playback, PlaybackSlots, Transport};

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

    /// Skips to the end, which on a large maze takes some frames.
    pub(super) fn finish(&mut self) {
        if let Some(playback) = &mut self.playback {
            playback.apply(Transport::Finish);
        }
    }
}
