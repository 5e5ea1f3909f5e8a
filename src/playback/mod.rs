//! Run, pause, step and seek, over any generator or any race of solvers.

mod lane;
mod race;
mod replay;
mod speed;

use std::sync::Arc;
use std::time::{Duration, Instant};

pub(crate) use lane::Lane;
pub(crate) use race::Race;
pub(crate) use replay::Replay;
pub(crate) use speed::Speed;

use crate::algorithm::{Touched, run_to_end};
use crate::job::{Job, SAME_FRAME, Slot};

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

/// Where a run stands, whatever it makes.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Timeline {
    /// The step that is shown, or that a seek is going to.
    pub(crate) step: u64,
    /// A guess until `length_is_known`.
    pub(crate) length: u64,
    pub(crate) length_is_known: bool,
    pub(crate) paused: bool,
    pub(crate) finished: bool,
    /// How far a seek has got, if one is under way.
    pub(crate) seeking: Option<f32>,
}

impl Timeline {
    pub(crate) fn is_playing(self) -> bool {
        self.length > 0 && !self.paused && !self.finished
    }
}

/// They outlive a run, so that its cancelled jobs do not pile up beside those of the next.
#[derive(Clone, Default)]
pub(crate) struct PlaybackSlots {
    measuring: Slot,
    seeking: Slot,
}

pub(crate) struct Playback<T> {
    slots: PlaybackSlots,
    replay: Arc<Replay<T>>,
    lanes: Vec<Lane<T>>,
    pub(crate) paused: bool,
    /// Fractional steps carried over to the next frame.
    carried: f64,
    seeking: Option<Job<Vec<Lane<T>>>>,
    target: u64,
    /// A silent run, which finds the length and the results long before the watched one ends.
    measuring: Option<Job<(u64, Vec<T>)>>,
    measured: Option<(u64, Vec<T>)>,
}

impl<T: Send + 'static> Playback<T> {
    /// Sets a run up at step 0. On a large maze this takes a while, so views call it in a [`Job`].
    pub(crate) fn new(replay: Replay<T>, slots: PlaybackSlots) -> Self {
        let replay = Arc::new(replay);
        let shared = Arc::clone(&replay);
        let measuring = slots.measuring.start(move |progress| {
            let mut measured = (0, Vec::new());
            for machine in shared.machines() {
                let (steps, result) = run_to_end(machine, progress)?;
                measured.0 = steps.max(measured.0);
                measured.1.push(result);
            }
            Ok(measured)
        });
        Self {
            lanes: replay.lanes(),
            replay,
            slots,
            paused: false,
            carried: 0.0,
            seeking: None,
            target: 0,
            measuring: Some(measuring),
            measured: None,
        }
    }

    pub(crate) fn lanes(&self) -> &[Lane<T>] {
        &self.lanes
    }

    /// The cells that may look different in each lane since the last call.
    pub(crate) fn take_touched(&mut self) -> impl Iterator<Item = Touched> {
        self.lanes.iter_mut().map(|lane| lane.state.take_touched())
    }

    /// The step that is shown.
    pub(crate) fn position(&self) -> u64 {
        lane::position(&self.lanes)
    }

    /// The step that is shown, or that a seek is going to.
    fn target_step(&self) -> u64 {
        if self.seeking.is_some() {
            self.target.min(self.length_or_guess())
        } else {
            self.position()
        }
    }

    fn length_or_guess(&self) -> u64 {
        match self.measured {
            Some((length, _)) => length,
            None => (8 * self.lanes[0].cells().len() as u64).max(2 * self.position()),
        }
    }

    pub(crate) fn timeline(&self) -> Timeline {
        Timeline {
            step: self.target_step(),
            length: self.length_or_guess(),
            length_is_known: self.measured.is_some(),
            paused: self.paused,
            finished: self.is_finished(),
            seeking: self.seeking.as_ref().map(|job| job.progress.share()),
        }
    }

    /// Whether it is at its last step, or a seek is going there.
    pub(crate) fn is_finishing(&self) -> bool {
        match self.seeking {
            Some(_) => self.target == u64::MAX,
            None => self.lanes.iter().all(Lane::is_done),
        }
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

    /// Steps a second; `None` for instant.
    pub(crate) fn rate(&self, speed: Speed) -> Option<f64> {
        speed.rate((self.length_or_guess() as f64 / Speed::AUTO_SECONDS).max(2.0))
    }

    /// Takes in the results of the background jobs.
    pub(crate) fn poll(&mut self) {
        if let Some(Ok(measured)) = Job::poll(&mut self.measuring, Duration::ZERO) {
            self.measured = Some(measured);
        }
        self.collect_seek(Duration::ZERO);
    }

    /// Takes the steps that are due after `elapsed`, but works for no longer than `budget`.
    pub(crate) fn tick(&mut self, elapsed: Duration, speed: Speed, budget: Duration) {
        self.poll();
        if self.paused || self.seeking.is_some() || self.lanes.iter().all(Lane::is_done) {
            return;
        }
        let Some(rate) = self.rate(speed) else {
            return self.seek(u64::MAX);
        };
        self.carried += rate * elapsed.as_secs_f64();
        // Steps beyond the budget are dropped, so that a slow machine never builds up a backlog.
        let target = self.position() + self.carried as u64;
        self.carried = self.carried.fract();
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
            Transport::StepForward => self.apply(Transport::Seek(self.target_step() + 1)),
            Transport::StepBack => {
                self.apply(Transport::Seek(self.target_step().saturating_sub(1)));
            }
            Transport::Seek(step) => {
                self.paused = true;
                self.seek(step);
            }
            Transport::Finish if self.is_finishing() => {}
            Transport::Finish => self.seek(u64::MAX),
        }
    }

    fn seek(&mut self, target: u64) {
        self.carried = 0.0;
        // Dropping the job cancels an older seek.
        self.seeking = None;
        let ahead = target.checked_sub(self.position());
        if ahead.is_some_and(|ahead| {
            ahead <= STEPS_BETWEEN_CLOCK_READS || self.lanes.iter().all(Lane::is_done)
        }) {
            return self.run_to(target);
        }
        let (replay, length) = (Arc::clone(&self.replay), self.length_or_guess());
        self.target = target;
        self.seeking =
            Some(self.slots.seeking.start(move |progress| replay.seek(target, length, progress)));
        self.collect_seek(SAME_FRAME);
    }

    fn collect_seek(&mut self, timeout: Duration) {
        if let Some(Ok(lanes)) = Job::poll(&mut self.seeking, timeout) {
            self.lanes = lanes;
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
            self.poll();
        }
    }
}

#[cfg(test)]
mod tests;
