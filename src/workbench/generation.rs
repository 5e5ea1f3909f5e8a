//! The generator's state.

use crate::edit::Document;
use crate::maze::Maze;
use crate::playback::{Playback, PlaybackSlots, Transport};

#[derive(Default)]
pub(crate) struct Generation {
    /// It stays when the run is over, for the timeline. An opened or edited maze has none.
    pub(crate) playback: Option<Playback<Maze>>,
    pub(super) slots: PlaybackSlots,
    /// The id of the document that the last run made, and that run while edits have replaced its maze.
    pub(super) document: u64,
    pub(super) shelved: Option<Playback<Maze>>,
}

impl Generation {
    /// The run, while it has not reached its end and so hides the finished maze.
    pub(crate) fn unfinished(&self) -> Option<&Playback<Maze>> {
        self.playback.as_ref().filter(|playback| !playback.is_finished())
    }

    /// Shows the run only while its own maze is open, which undo and redo can bring back.
    pub(super) fn follow(&mut self, document: &Document) {
        let run = self.playback.take().or(self.shelved.take());
        let is_own = document.id == self.document && document.revision == 0;
        *if is_own { &mut self.playback } else { &mut self.shelved } = run;
    }

    /// Skips to the end, which on a large maze takes some frames.
    pub(super) fn finish(&mut self) {
        if let Some(playback) = &mut self.playback {
            playback.apply(Transport::Finish);
        }
    }
}
