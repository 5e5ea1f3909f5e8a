//! The state of a solver's run, or of a race.

use std::sync::Arc;
use std::time::Duration;

use crate::error::Result;
use crate::job::{Job, SAME_FRAME, Slot};
use crate::maze::Maze;
use crate::playback::{PlaybackSlots, Race, Speed, Transport};
use crate::solve::Solver;

pub(crate) struct Solving {
    /// The chosen ones. There is at least one.
    pub(crate) solvers: Vec<Solver>,
    pub(crate) race: Option<Race>,
    /// A run that waits for generation to finish. It will start paused, and then do this.
    waiting: Option<Transport>,
    preparing: Option<Job<Race>>,
    slots: (Slot, PlaybackSlots),
}

impl Default for Solving {
    fn default() -> Self {
        let (solvers, slots) = (vec![Solver::default()], Default::default());
        Self { solvers, race: None, waiting: None, preparing: None, slots }
    }
}

impl Solving {
    /// Whether a run is on, or about to be.
    pub(crate) fn is_on(&self) -> bool {
        self.race.is_some() || self.waiting.is_some() || self.is_preparing()
    }

    pub(crate) fn is_preparing(&self) -> bool {
        self.preparing.is_some()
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
        self.waiting = Some(first);
    }

    pub(super) fn stop(&mut self) {
        (self.race, self.waiting, self.preparing) = (None, None, None);
    }

    /// Sets a waiting run up on a finished maze, in the background.
    pub(super) fn prepare(&mut self, maze: &Arc<Maze>) -> Result<()> {
        if let Some(first) = self.waiting.take() {
            let (maze, solvers, slots) =
                (Arc::clone(maze), self.solvers.clone(), self.slots.1.clone());
            self.preparing = Some(self.slots.0.start(move |progress| {
                let mut race = Race::new(maze, solvers, slots, progress)?;
                race.playback.paused = true;
                race.playback.apply(first);
                Ok(race)
            }));
        }
        if let Some(race) = Job::poll(&mut self.preparing, SAME_FRAME) {
            self.race = Some(race?);
        }
        Ok(())
    }
}
