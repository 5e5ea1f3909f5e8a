//! Run, pause, step and seek, over any generator or any race of solvers.

mod lane;
mod pace;
mod race;
mod replay;
mod snapshot;
mod speed;

use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

pub(crate) use lane::Lane;
use pace::Pace;
pub(crate) use race::Race;
pub(crate) use replay::Replay;
pub(crate) use snapshot::{Mode, Snapshot};
pub(crate) use speed::Speed;

use crate::algorithm::{Touched, run_sampled};
use crate::error::Result;
use crate::generate::{CheckedRecipe, is_slow_walk};
use crate::job::{Job, Progress, SAME_FRAME, Slot};
use crate::maze::Maze;
use crate::platform::Instant;

const STEPS_BETWEEN_CLOCK_READS: u64 = 1024;
/// A larger maze is finished without a replay, which would take seconds only to count its steps.
const MOST_CELLS_TO_REPLAY: usize = 1 << 22;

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

/// The slots outlive a run, so that its cancelled jobs do not pile up beside those of the next.
#[derive(Clone, Default)]
pub(crate) struct PlaybackSlots {
    measuring: Slot,
    seeking: Slot,
}

/// What a silent run finds out.
struct Measured<T> {
    length: u64,
    /// The stretches in which little can be seen to change.
    stalls: Vec<Range<u64>>,
    results: Vec<T>,
}

impl<T> Measured<T> {
    fn of(replay: &Replay<T>, is_slow: &AtomicBool, progress: &Progress) -> Result<Self> {
        let mut measured = Self { length: 0, stalls: Vec::new(), results: Vec::new() };
        for machine in replay.machines() {
            let (stalls, mut was_stalled) = (&mut measured.stalls, false);
            let (steps, result) = run_sampled(machine, progress, |machine, step| {
                let goes_on = std::mem::replace(&mut was_stalled, machine.is_stalled());
                if was_stalled {
                    let start = stalls.pop_if(|_| goes_on).map_or(step, |stall| stall.start);
                    stalls.push(start..step);
                }
                is_slow.fetch_or(is_slow_walk(step, machine.cells().len()), Relaxed);
                step / 64 + 1
            })?;
            if let Some(last) = measured.stalls.last_mut().filter(|_| was_stalled) {
                last.end = steps;
            }
            measured.length = steps.max(measured.length);
            measured.results.push(result);
        }
        Ok(measured)
    }
}

pub(crate) struct Playback<T> {
    pub(crate) slots: PlaybackSlots,
    replay: Arc<Replay<T>>,
    lanes: Vec<Lane<T>>,
    pub(crate) paused: bool,
    /// Steps per second that Auto speed keeps to, for a scene that is meant to be studied.
    pub(crate) study_rate: Option<f64>,
    /// The step at which it pauses by itself.
    stop: u64,
    /// Fractional steps carried over to the next frame.
    carried: f64,
    seeking: Option<Job<Vec<Lane<T>>>>,
    target: u64,
    /// Whether it goes to the end as soon as the silent run has got there.
    is_skipping: bool,
    /// A silent run, which finds the length and the results long before the watched one ends.
    measuring: Option<Job<Measured<T>>>,
    measured: Option<Measured<T>>,
    /// Raised by the silent run.
    is_slow: Arc<AtomicBool>,
    is_polled: bool,
}

impl Playback<Maze> {
    /// A maze's generation, paused at a step. `None` if it has no recipe, or one that makes another.
    pub(crate) fn of_made(maze: &Maze, step: u64, progress: &Progress) -> Result<Option<Self>> {
        let Some(recipe) = maze.recipe.clone() else { return Ok(None) };
        let mut playback =
            Self::new(Replay::of_generator(CheckedRecipe::new(recipe)?), PlaybackSlots::default());
        playback.begin_at(step, progress)?;
        let is_same = matches!(playback.results(), Some([result]) if result.cells == maze.cells);
        Ok(is_same.then_some(playback))
    }
}

impl<T: Send + 'static> Playback<T> {
    /// Sets a run up at step 0. On a large maze this takes a while, so views call it in a [`Job`].
    pub(crate) fn new(replay: Replay<T>, slots: PlaybackSlots) -> Self {
        Self {
            lanes: replay.lanes(),
            replay: Arc::new(replay),
            slots,
            paused: false,
            study_rate: None,
            stop: u64::MAX,
            carried: 0.0,
            seeking: None,
            target: 0,
            is_skipping: false,
            measuring: None,
            is_polled: false,
            measured: None,
            is_slow: Arc::default(),
        }
    }

    /// Goes to a step, or to the end if that comes first, and finds the results. It blocks.
    pub(crate) fn begin_at(&mut self, step: u64, progress: &Progress) -> Result<()> {
        let measured = Measured::of(&self.replay, &self.is_slow, &progress.part(0.0..0.3))?;
        self.lanes = self.replay.seek(step, measured.length, &progress.part(0.3..1.0))?;
        (self.measured, self.is_polled, self.paused) = (Some(measured), true, true);
        Ok(())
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
        if self.seeking.is_some() || self.is_skipping {
            self.target.min(self.length_or_guess())
        } else {
            self.position()
        }
    }

    fn lanes_are_done(&self) -> bool {
        self.lanes.iter().all(Lane::is_done)
    }

    fn length_or_guess(&self) -> u64 {
        match &self.measured {
            Some(measured) => measured.length,
            None => (8 * self.lanes[0].cells().len() as u64).max(2 * self.position()),
        }
    }

    pub(crate) fn timeline(&self) -> Timeline {
        let skip = self.measuring.as_ref().filter(|_| self.is_skipping).map(|job| &job.progress);
        let awaited = self.seeking.as_ref().map(|job| &job.progress).or(skip);
        Timeline {
            step: self.target_step(),
            length: self.length_or_guess(),
            length_is_known: self.measured.is_some(),
            paused: self.paused,
            finished: self.is_finished(),
            seeking: awaited.map(Progress::share),
        }
    }

    /// Whether it is at its last step, or a seek is going there.
    pub(crate) fn is_finishing(&self) -> bool {
        match self.seeking {
            Some(_) => self.target == u64::MAX,
            None => self.is_skipping || self.lanes_are_done(),
        }
    }

    /// What each lane ends in. It is known well before the lanes get there.
    pub(crate) fn results(&self) -> Option<&[T]> {
        self.measured.as_ref().map(|measured| measured.results.as_slice())
    }

    /// Whether the last step is shown, and the results are in.
    pub(crate) fn is_finished(&self) -> bool {
        self.seeking.is_none() && self.measured.is_some() && self.lanes_are_done()
    }

    /// Whether [`Playback::tick`] has anything left to do.
    pub(crate) fn is_busy(&self) -> bool {
        !self.is_polled
            || self.seeking.is_some()
            || self.measuring.is_some()
            || !(self.paused || self.is_finished())
    }

    /// True once, when a random walk has turned out to be slow.
    pub(crate) fn has_become_slow(&self) -> bool {
        self.is_slow.swap(false, Relaxed)
    }

    /// Steps per second at present; `None` for instant.
    pub(crate) fn rate(&self, speed: Speed) -> Option<f64> {
        Some(self.pace(speed)?.rate_at(self.position() as f64))
    }

    fn pace(&self, speed: Speed) -> Option<Pace> {
        let length = self.length_or_guess();
        Some(match (speed, self.study_rate) {
            (Speed::Instant, _) => return None,
            (Speed::StepsPerSecond(rate), _) | (Speed::Auto, Some(rate)) => Pace::even(rate),
            _ if self.lanes[0].state.is_search() => Pace::of_search(length),
            _ => {
                let stalls = self.measured.as_ref().map_or(&[][..], |measured| &measured.stalls);
                Pace::of_generation(length, stalls, self.lanes[0].cells().len())
            }
        })
    }

    /// Takes in the results of the background jobs.
    pub(crate) fn poll(&mut self) {
        let mut timeout = Duration::ZERO;
        // Not in `new`: a playback that is never shown would take the slot from the one that is.
        if !std::mem::replace(&mut self.is_polled, true) {
            let (replay, is_slow) = (Arc::clone(&self.replay), Arc::clone(&self.is_slow));
            let measure = move |progress: &Progress| Measured::of(&replay, &is_slow, progress);
            self.measuring = Some(self.slots.measuring.start(measure));
            timeout = SAME_FRAME;
        }
        if let Some(Ok(measured)) = Job::poll(&mut self.measuring, timeout) {
            self.measured = Some(measured);
        }
        self.collect_seek(Duration::ZERO);
        self.collect_skip();
    }

    /// Takes the steps that are due after `elapsed`, but works for no longer than `budget`.
    pub(crate) fn tick(&mut self, elapsed: Duration, speed: Speed, budget: Duration) {
        self.poll();
        if self.paused || self.seeking.is_some() || self.is_finishing() {
            return;
        }
        let Some(pace) = self.pace(speed) else {
            self.paused = self.stop != u64::MAX;
            return self.seek(self.stop);
        };
        self.carried +=
            pace.steps_due(self.position() as f64 + self.carried, elapsed.as_secs_f64());
        // Steps beyond the budget are dropped, so that a slow machine never builds up a backlog.
        let target = (self.position() + self.carried as u64).min(self.stop);
        self.carried = self.carried.fract();
        let began = Instant::now();
        while self.position() < target && !self.lanes_are_done() {
            self.run_to(target.min(self.position() + STEPS_BETWEEN_CLOCK_READS));
            if began.elapsed() > budget {
                break;
            }
        }
        self.paused = self.position() == self.stop;
    }

    /// Plays up to a step in a few seconds, and pauses there.
    pub(crate) fn play_to(&mut self, step: u64) {
        const SLOWEST: f64 = 4.0;
        const SECONDS: f64 = 4.0;
        let ahead = step.min(self.length_or_guess()).saturating_sub(self.position());
        (self.stop, self.paused) = (step, ahead == 0);
        self.study_rate = Some(SLOWEST.max(ahead as f64 / SECONDS));
    }

    pub(crate) fn apply(&mut self, transport: Transport) {
        self.stop = u64::MAX;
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
        (self.seeking, self.is_skipping) = (None, false);
        let ahead = target.checked_sub(self.position());
        if ahead.is_some_and(|ahead| ahead <= STEPS_BETWEEN_CLOCK_READS || self.lanes_are_done()) {
            return self.run_to(target);
        }
        self.target = target;
        let is_large = self.lanes[0].cells().len() > MOST_CELLS_TO_REPLAY;
        if target == u64::MAX && is_large && self.replay.cells_of.is_some() {
            self.is_skipping = true;
            return self.collect_skip();
        }
        let (replay, length) = (Arc::clone(&self.replay), self.length_or_guess());
        self.seeking =
            Some(self.slots.seeking.start(move |progress| replay.seek(target, length, progress)));
        self.collect_seek(SAME_FRAME);
    }

    fn collect_seek(&mut self, timeout: Duration) {
        if let Some(Ok(lanes)) = Job::poll(&mut self.seeking, timeout) {
            self.lanes = lanes;
        }
    }

    fn collect_skip(&mut self) {
        if let (Some(measured), Some(cells_of)) = (&self.measured, self.replay.cells_of)
            && std::mem::take(&mut self.is_skipping)
        {
            self.lanes[0].skip_to(measured.length, cells_of(&measured.results[0]));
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
        self.poll();
        while self.seeking.is_some() || self.measuring.is_some() {
            std::thread::sleep(Duration::from_micros(200));
            self.poll();
        }
    }
}

#[cfg(test)]
mod tests;
