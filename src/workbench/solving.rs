//! The state of a solver's run, or of a race.

use std::sync::Arc;
use std::time::Duration;

use crate::error::Result;
use crate::job::{Job, SAME_FRAME, Slot};
use crate::maze::Maze;
use crate::playback::{PlaybackSlots, Race, Speed, Transport};
use crate::solve::SolverSpec;

pub(crate) struct Solving {
    /// The chosen ones. There is at least one.
    pub(crate) solvers: Vec<SolverSpec>,
    pub(crate) race: Option<Race>,
    /// A run that waits for generation to finish. It will start paused, and then do this.
    waiting: Option<Transport>,
    /// For the run that waits, as [`Playback::study_rate`](crate::playback::Playback::study_rate).
    pub(super) study_rate: Option<f64>,
    preparing: Option<Job<Race>>,
    begins_at_end: bool,
    slots: (Slot, PlaybackSlots),
}

impl Default for Solving {
    fn default() -> Self {
        let (solvers, slots) = (vec![SolverSpec::default()], Default::default());
        Self {
            solvers,
            race: None,
            waiting: None,
            study_rate: None,
            preparing: None,
            begins_at_end: false,
            slots,
        }
    }
}

impl Solving {
    /// Whether a run is on, or about to be.
    pub(crate) fn is_on(&self) -> bool {
        self.race.is_some() || self.is_pending()
    }

    /// Whether a run is still to begin, or to take the place of the one that shows.
    pub(crate) fn is_pending(&self) -> bool {
        self.waiting.is_some() || self.preparing.is_some()
    }

    /// Whether a run has reached its end, and so follows changes to the maze.
    pub(crate) fn is_finished(&self) -> bool {
        match &self.race {
            Some(race) => race.playback.is_finishing(),
            None => self.is_pending() && self.begins_at_end,
        }
    }

    pub(crate) fn tick(&mut self, elapsed: Duration, speed: Speed, budget: Duration) {
        if let Some(race) = &mut self.race {
            race.playback.tick(elapsed, speed, budget);
        }
    }

    pub(super) fn start(&mut self, paused: bool) {
        self.start_with(if paused { Transport::Seek(0) } else { Transport::PlayOrPause });
    }

    pub(super) fn start_with(&mut self, first: Transport) {
        self.stop();
        (self.waiting, self.begins_at_end) = (Some(first), first == Transport::Finish);
    }

    /// Runs a finished run again, and ends any other. The old one shows until the new one is whole.
    pub(super) fn follow_change(&mut self) {
        if self.is_finished() { self.waiting = Some(Transport::Finish) } else { self.stop() }
    }

    pub(super) fn stop(&mut self) {
        (self.race, self.waiting, self.preparing) = (None, None, None);
    }

    /// Sets a waiting run up on a finished maze, in the background.
    pub(super) fn prepare(&mut self, maze: &Arc<Maze>) -> Result<()> {
        // A job under way is left to end, or a long drag would show nothing new.
        if let Some(first) = self.waiting.take_if(|_| self.preparing.is_none()) {
            let study_rate = self.study_rate;
            let (maze, solvers, slots) =
                (Arc::clone(maze), self.solvers.clone(), self.slots.1.clone());
            self.preparing = Some(self.slots.0.start(move |progress| {
                let mut race = Race::new(maze, solvers, slots, progress)?;
                (race.playback.paused, race.playback.study_rate) = (true, study_rate);
                match first {
                    Transport::Finish => race.playback.begin_at(u64::MAX, progress)?,
                    Transport::Seek(step @ 1..) => race.playback.begin_at(step, progress)?,
                    first => race.playback.apply(first),
                }
                Ok(race)
            }));
        }
        if let Some(race) = Job::poll(&mut self.preparing, SAME_FRAME) {
            self.race = Some(race?);
        }
        Ok(())
    }
}
