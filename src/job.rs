//! Long work that reports its progress, can be cancelled, and can run in the background.

use std::ops::Range;
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU32};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use crate::error::{Error, Result, invalid};
use crate::platform;

/// Progress and cancellation, shared by a job and its owner. Clones share one state.
#[derive(Clone, Debug)]
pub(crate) struct Progress {
    /// The bits of an `f32` from 0 to 1.
    share: Arc<AtomicU32>,
    cancelled: Arc<AtomicBool>,
    /// The shares of the whole that this one's reports run between.
    span: Range<f32>,
}

impl Default for Progress {
    fn default() -> Self {
        Self::cancelled_by(Arc::default())
    }
}

impl Progress {
    /// For work that is cancelled by raising `flag`, which is all that a signal handler can do.
    pub(crate) fn cancelled_by(flag: Arc<AtomicBool>) -> Self {
        Self { share: Arc::default(), cancelled: flag, span: 0.0..1.0 }
    }

    /// Tells how far the work is, and fails if it has been cancelled.
    pub(crate) fn report(&self, done: u64, total: u64) -> Result<()> {
        let share = (done as f32 / total.max(1) as f32).min(1.0);
        self.share.store(self.of_whole(share).to_bits(), Relaxed);
        self.check()
    }

    pub(crate) fn check(&self) -> Result<()> {
        platform::take_turns();
        if self.cancelled.load(Relaxed) { Err(Error::Cancelled) } else { Ok(()) }
    }

    /// For a part of the work: it is cancelled with the whole, and its reports go nowhere.
    pub(crate) fn quiet(&self) -> Self {
        Self::cancelled_by(Arc::clone(&self.cancelled))
    }

    /// For a stage of the work that takes these shares of it.
    pub(crate) fn part(&self, shares: Range<f32>) -> Self {
        Self { span: self.of_whole(shares.start)..self.of_whole(shares.end), ..self.clone() }
    }

    fn of_whole(&self, share: f32) -> f32 {
        self.span.start + share * (self.span.end - self.span.start)
    }

    /// From 0 to 1.
    pub(crate) fn share(&self) -> f32 {
        f32::from_bits(self.share.load(Relaxed))
    }

    pub(crate) fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }
}

/// Runs one kind of work, one job at a time, and the latest request wins: one job runs, and at
/// most one waits. So repeating a request costs no more threads or memory. Clones are one slot.
#[derive(Clone, Default)]
pub(crate) struct Slot(Arc<Mutex<SlotState>>);

#[derive(Default)]
struct SlotState {
    has_thread: bool,
    waiting: Option<Box<dyn FnOnce() + Send>>,
}

impl Slot {
    /// The work begins when the running job ends. Dropping that job's handle makes it end sooner.
    pub(crate) fn start<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Progress) -> Result<T> + Send + 'static,
    ) -> Job<T> {
        let (progress, (sender, result)) = (Progress::default(), mpsc::channel());
        let shared = progress.clone();
        // The send fails only when the job was dropped, and then nobody wants the result.
        let task = move || drop(sender.send(shared.check().and_then(|()| work(&shared))));
        let mut state = self.state();
        state.waiting = Some(Box::new(task));
        if !std::mem::replace(&mut state.has_thread, true) {
            let slot = self.clone();
            platform::spawn(move || {
                while let Some(task) = slot.next_task() {
                    // A panic fails its own job, and the slot goes on.
                    let _ = panic::catch_unwind(AssertUnwindSafe(task));
                }
            });
        }
        Job { progress, result: Mutex::new(result) }
    }

    fn next_task(&self) -> Option<Box<dyn FnOnce() + Send>> {
        let mut state = self.state();
        state.has_thread = state.waiting.is_some();
        state.waiting.take()
    }

    fn state(&self) -> MutexGuard<'_, SlotState> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Work in a [`Slot`], which its owner polls. Dropping it cancels the work.
pub(crate) struct Job<T> {
    pub(crate) progress: Progress,
    // The lock only makes a job `Sync`, as a Bevy resource has to be.
    result: Mutex<Receiver<Result<T>>>,
}

impl<T> Job<T> {
    /// Empties `job` and gives its result, if it ends within `timeout`.
    pub(crate) fn poll(job: &mut Option<Self>, timeout: Duration) -> Option<Result<T>> {
        let receiver = job.as_mut()?.result.get_mut().unwrap_or_else(PoisonError::into_inner);
        let result = match platform::receive(receiver, timeout) {
            Ok(result) => result,
            Err(RecvTimeoutError::Timeout) => return None,
            Err(RecvTimeoutError::Disconnected) => Err(invalid!("the work stopped early")),
        };
        *job = None;
        Some(result)
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}

/// A job on a small maze ends within this time, and so shows in the frame that started it.
pub(crate) const SAME_FRAME: Duration = Duration::from_millis(2);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn of_many_requests_only_the_running_one_and_the_last_are_run() {
        let (slot, ran) = (Slot::default(), Arc::new(Mutex::new(Vec::new())));
        let ((begun, has_begun), (release, released)) = (mpsc::channel(), mpsc::channel());
        // It cannot be cancelled, like the setup of a large maze.
        let mut job = Some(slot.start(move |_| {
            begun.send(()).unwrap();
            released.recv().unwrap_or(());
            Ok(0)
        }));
        has_begun.recv().unwrap();
        let memory = Arc::new(());
        for number in 1..=100 {
            let (ran, memory) = (Arc::clone(&ran), Arc::clone(&memory));
            job = Some(slot.start(move |_| {
                ran.lock().unwrap().push(number);
                drop(memory);
                Ok(number)
            }));
        }
        assert_eq!(Arc::strong_count(&memory), 2, "only one job waits");
        assert!(ran.lock().unwrap().is_empty(), "none runs beside the first");
        release.send(()).unwrap();
        assert_eq!(Job::poll(&mut job, Duration::MAX).unwrap().unwrap(), 100);
        assert_eq!(*ran.lock().unwrap(), [100]);
    }

    #[test]
    fn a_job_that_panics_fails_alone() {
        let slot = Slot::default();
        let mut job = Some(slot.start::<u8>(|_| panic!("on purpose")));
        assert!(Job::poll(&mut job, Duration::MAX).unwrap().is_err());
        assert_eq!(Job::poll(&mut Some(slot.start(|_| Ok(7))), Duration::MAX).unwrap().unwrap(), 7);
    }
}
