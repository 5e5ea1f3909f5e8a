//! The state of a solver's run, or of a race.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::lineup::Lineup;
use crate::error::Result;
use crate::job::{Job, SAME_FRAME, Slot};
use crate::maze::Maze;
use crate::playback::{PlaybackSlots, Race, Snapshot, Transport};

/// Where a run stands, or where one is to begin.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct RunPosition {
    pub(super) step: u64,
    pub(super) paused: bool,
}

impl RunPosition {
    /// Where this takes a run that has not begun.
    fn after(transport: Transport) -> Self {
        let step = match transport {
            Transport::PlayOrPause | Transport::StepBack => 0,
            Transport::StepForward => 1,
            Transport::Seek(step) => step,
            Transport::Finish => Snapshot::END,
        };
        Self { step, paused: transport != Transport::PlayOrPause }
    }
}

#[derive(Default)]
pub(crate) struct Solving {
    /// Never empty.
    pub(crate) lineup: Lineup,
    pub(crate) race: Option<Race>,
    /// Whether a run waits for generation to finish, or for the job under way.
    is_waiting: bool,
    /// Where the last run that was asked for begins.
    wanted: RunPosition,
    /// Whether `wanted` still stands for the run. It outlasts a change that makes the run shorter.
    is_held: bool,
    /// For the run that waits, as [`Playback::study_rate`](crate::playback::Playback::study_rate).
    pub(super) study_rate: Option<f64>,
    /// By document id, the screen of each maze that was replaced under a run, for undo and redo.
    pub(super) parked: BTreeMap<u64, Snapshot>,
    preparing: Option<Job<Race>>,
    /// What the user has asked of a run whose program has not ended yet.
    deferred: Vec<Transport>,
    slots: (Slot, PlaybackSlots),
}

impl Solving {
    /// Whether a run is on, or about to be.
    pub(crate) fn is_on(&self) -> bool {
        self.race.is_some() || self.is_pending()
    }

    /// Whether a run is still to begin, or to take the place of the one that shows.
    pub(crate) fn is_pending(&self) -> bool {
        self.is_waiting || self.preparing.is_some()
    }

    /// Whether a user's program is to run, or is running. That can take until its time limit, so
    /// the user's requests do not wait for it.
    pub(crate) fn awaits_program(&self) -> bool {
        self.is_pending() && !self.lineup.programs.is_empty()
    }

    /// The share of its time limit that a running program has used.
    pub(crate) fn program_progress(&self) -> Option<f32> {
        self.preparing.as_ref().filter(|_| self.awaits_program()).map(|job| job.progress.share())
    }

    /// What a run whose program has not ended cannot do yet is done when it has.
    pub(super) fn transport(&mut self, transport: Transport) {
        self.is_held = false;
        let awaits_program = self.awaits_program();
        match &mut self.race {
            Some(race) if !awaits_program => race.playback.apply(transport),
            _ => self.deferred.push(transport),
        }
    }

    /// `None` unless a run is on.
    pub(super) fn position(&self) -> Option<RunPosition> {
        match self.race.as_ref().filter(|_| !self.is_held).map(|race| &race.playback) {
            Some(run) if run.is_finishing() => Some(RunPosition::after(Transport::Finish)),
            Some(run) => Some(RunPosition { step: run.timeline().step, paused: run.paused }),
            None => self.is_on().then_some(self.wanted),
        }
    }

    /// Whether a run is paused or finished, and so follows changes to the maze.
    pub(super) fn is_at_rest(&self) -> bool {
        self.position().is_some_and(|position| position.paused)
    }

    pub(super) fn start(&mut self, first: Transport) {
        self.stop();
        (self.is_waiting, self.wanted) = (true, RunPosition::after(first));
    }

    /// Runs the lineup again, up to the step on screen. The old run shows until the new one is whole.
    pub(super) fn run_again(&mut self) {
        if let Some(position) = self.position() {
            (self.is_waiting, self.wanted, self.is_held) = (true, position, position.paused);
        }
    }

    /// For a changed maze: a run at rest follows it, and one that is playing ends.
    pub(super) fn follow_change(&mut self) {
        if self.is_at_rest() { self.run_again() } else { self.stop() }
    }

    pub(super) fn stop(&mut self) {
        (self.race, self.preparing, self.is_waiting, self.is_held) = (None, None, false, false);
        self.deferred.clear();
    }

    /// Sets a waiting run up on a finished maze, in the background.
    pub(super) fn prepare(&mut self, maze: &Arc<Maze>) -> Result<()> {
        // A job under way is left to end, or a long drag would show nothing new.
        if self.preparing.is_none() && std::mem::take(&mut self.is_waiting) {
            let (RunPosition { step, paused }, study_rate) = (self.wanted, self.study_rate);
            let (maze, lineup, slots) =
                (Arc::clone(maze), self.lineup.clone(), self.slots.1.clone());
            self.preparing = Some(self.slots.0.start(move |progress| {
                let solvers = lineup.record(&maze, progress)?;
                let mut race = Race::new(maze, solvers, slots, progress)?;
                if step > 0 {
                    race.playback.begin_at(step, progress)?;
                }
                (race.playback.paused, race.playback.study_rate) = (paused, study_rate);
                Ok(race)
            }));
        }
        if let Some(race) = Job::poll(&mut self.preparing, SAME_FRAME) {
            let race = race.inspect_err(|_| self.stop())?;
            let race = self.race.insert(race);
            if !self.is_waiting {
                self.deferred.drain(..).for_each(|transport| race.playback.apply(transport));
            }
        }
        Ok(())
    }
}
