//! Run, pause, step and seek, over any generator or any race of solvers. Both views drive this.

mod lane;
mod machine;
mod observer;
mod scene;
mod seek;
mod speed;

use std::sync::Arc;
use std::time::{Duration, Instant};

pub(crate) use lane::Lane;
pub(crate) use machine::{Flow, Machine, run_to_end};
pub(crate) use observer::{About, Line, Mark, Observer, Silent};
pub(crate) use scene::{LOG_TAIL, Scene, Touched};
pub(crate) use seek::Script;
pub(crate) use speed::Speed;

use crate::job::Job;

/// A small maze's seek ends within this, and so shows in the same frame.
const SEEK_PATIENCE: Duration = Duration::from_millis(2);
const STEPS_BETWEEN_CLOCK_READS: u64 = 1024;

/// What a user can do to a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Transport {
    /// At the end, this plays again from the start.
    PlayOrPause,
    StepForward,
    StepBack,
    Seek(u64),
    Finish,
}

pub(crate) struct Playback<T> {
    script: Arc<Script<T>>,
    lanes: Vec<Lane<T>>,
    pub(crate) paused: bool,
    /// The part of a step that time has paid for and that has not been taken.
    owed: f64,
    seeking: Option<Job<Vec<Lane<T>>>>,
    target: u64,
    /// A silent run, which finds the length and the results long before the watched one ends.
    measuring: Option<Job<(u64, Vec<T>)>>,
    measured: Option<(u64, Vec<T>)>,
}

impl<T: Send + 'static> Playback<T> {
    /// Sets a run up at step 0. On a large maze this takes a while, so views call it in a [`Job`].
    pub(crate) fn new(script: Script<T>) -> Self {
        let script = Arc::new(script);
        let shared = Arc::clone(&script);
        let measuring = Job::spawn(move |progress| {
            let mut measured = (0, Vec::new());
            for machine in shared.machines() {
                let (steps, result) = run_to_end(machine, progress)?;
                measured.0 = steps.max(measured.0);
                measured.1.push(result);
            }
            Ok(measured)
        });
        Self {
            lanes: script.lanes(),
            script,
            paused: false,
            owed: 0.0,
            seeking: None,
            target: 0,
            measuring: Some(measuring),
            measured: None,
        }
    }

    pub(crate) fn lanes(&self) -> &[Lane<T>] {
        &self.lanes
    }

    pub(crate) fn take_touched(&mut self, lane: usize) -> Touched {
        self.lanes[lane].scene.take_touched()
    }

    /// The step that is shown.
    pub(crate) fn position(&self) -> u64 {
        lane::position(&self.lanes)
    }

    /// The step that is shown, or that a seek is on its way to.
    pub(crate) fn heading_for(&self) -> u64 {
        if self.seeking.is_some() {
            self.target.min(self.length_or_guess())
        } else {
            self.position()
        }
    }

    pub(crate) fn length(&self) -> Option<u64> {
        self.measured.as_ref().map(|(length, _)| *length)
    }

    pub(crate) fn length_or_guess(&self) -> u64 {
        self.length()
            .unwrap_or_else(|| (8 * self.lanes[0].cells().len() as u64).max(2 * self.position()))
    }

    /// What each lane ends in. It is known well before the lanes get there.
    pub(crate) fn results(&self) -> Option<&[T]> {
        self.measured.as_ref().map(|(_, results)| results.as_slice())
    }

    /// Whether the last step is shown, and the results are in.
    pub(crate) fn is_finished(&self) -> bool {
        self.seeking.is_none() && self.measured.is_some() && self.lanes.iter().all(Lane::is_done)
    }

    /// Whether [`Playback::tick`] has anything left to do.
    pub(crate) fn is_busy(&self) -> bool {
        self.seeking.is_some() || self.measuring.is_some() || !(self.paused || self.is_finished())
    }

    /// How far a seek has got, if one is under way.
    pub(crate) fn seek_progress(&self) -> Option<f32> {
        self.seeking.as_ref().map(|job| job.progress().share())
    }

    /// Steps a second; `None` for instant.
    pub(crate) fn rate(&self, speed: Speed) -> Option<f64> {
        match speed {
            Speed::Auto => Some((self.length_or_guess() as f64 / Speed::AUTO_SECONDS).max(2.0)),
            Speed::StepsPerSecond(rate) => Some(rate),
            Speed::Instant => None,
        }
    }

    /// Takes the steps that `elapsed` pays for, but works for no longer than `budget`.
    pub(crate) fn tick(&mut self, elapsed: Duration, speed: Speed, budget: Duration) {
        if let Some(Ok(measured)) = Job::finished(&mut self.measuring) {
            self.measured = Some(measured);
        }
        self.collect_seek(Duration::ZERO);
        if self.paused || self.seeking.is_some() || self.lanes.iter().all(Lane::is_done) {
            return;
        }
        let Some(rate) = self.rate(speed) else {
            return self.seek(u64::MAX);
        };
        self.owed += rate * elapsed.as_secs_f64();
        // What the budget does not cover is let go, so that a slow machine never runs up a debt.
        let target = self.position() + self.owed as u64;
        self.owed = self.owed.fract();
        let began = Instant::now();
        while self.position() < target && !self.lanes.iter().all(Lane::is_done) {
            self.run_to(target.min(self.position() + STEPS_BETWEEN_CLOCK_READS));
            if began.elapsed() > budget {
                break;
            }
        }
    }

    pub(crate) fn apply(&mut self, transport: Transport) {
        match transport {
            Transport::PlayOrPause if self.is_finished() => {
                self.paused = false;
                self.seek(0);
            }
            Transport::PlayOrPause => self.paused = !self.paused,
            Transport::StepForward => self.apply(Transport::Seek(self.heading_for() + 1)),
            Transport::StepBack => {
                self.apply(Transport::Seek(self.heading_for().saturating_sub(1)));
            }
            Transport::Seek(step) => {
                self.paused = true;
                self.seek(step);
            }
            Transport::Finish => self.seek(u64::MAX),
        }
    }

    fn seek(&mut self, target: u64) {
        self.owed = 0.0;
        // Dropping the job cancels an older seek.
        self.seeking = None;
        let ahead = target.checked_sub(self.position());
        if ahead.is_some_and(|ahead| {
            ahead <= STEPS_BETWEEN_CLOCK_READS || self.lanes.iter().all(Lane::is_done)
        }) {
            return self.run_to(target);
        }
        let (script, length) = (Arc::clone(&self.script), self.length_or_guess());
        self.target = target;
        self.seeking = Some(Job::spawn(move |progress| script.replay(target, length, progress)));
        self.collect_seek(SEEK_PATIENCE);
    }

    fn collect_seek(&mut self, patience: Duration) {
        if let Some(answer) = self.seeking.as_mut().and_then(|job| job.wait(patience)) {
            self.seeking = None;
            if let Ok(lanes) = answer {
                self.lanes = lanes;
            }
        }
    }

    fn run_to(&mut self, step: u64) {
        for lane in &mut self.lanes {
            lane.run_to(step);
        }
    }

    /// Waits for the work in the background, so that a test sees a state at rest.
    #[cfg(test)]
    pub(crate) fn settle(&mut self) {
        while self.seeking.is_some() || self.measuring.is_some() {
            std::thread::sleep(Duration::from_micros(200));
            self.tick(Duration::ZERO, Speed::StepsPerSecond(1.0), Duration::ZERO);
        }
    }
}

#[cfg(test)]
mod tests;
