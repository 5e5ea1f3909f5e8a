//! Long work that reports its progress, can be cancelled, and can run on a thread of its own.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use crate::error::{Error, Result};

/// The link between some work and whoever waits for it. Clones share one state.
#[derive(Clone, Debug, Default)]
pub(crate) struct Progress {
    share: Arc<AtomicU32>,
    cancelled: Arc<AtomicBool>,
}

impl Progress {
    /// For work that is cancelled by raising `flag`, which is all that a signal handler can do.
    pub(crate) fn cancelled_by(flag: Arc<AtomicBool>) -> Self {
        Self { share: Arc::default(), cancelled: flag }
    }

    /// Tells how far the work is, and fails if it has been cancelled.
    pub(crate) fn report(&self, done: u64, total: u64) -> Result<()> {
        let share = (done as f32 / total.max(1) as f32).min(1.0);
        self.share.store(share.to_bits(), Relaxed);
        self.check()
    }

    pub(crate) fn check(&self) -> Result<()> {
        if self.cancelled.load(Relaxed) { Err(Error::Cancelled) } else { Ok(()) }
    }

    /// For a part of the work: it is cancelled with the whole, and its reports go nowhere.
    pub(crate) fn quiet(&self) -> Self {
        Self { share: Arc::default(), cancelled: Arc::clone(&self.cancelled) }
    }

    /// From 0 to 1.
    pub(crate) fn share(&self) -> f32 {
        f32::from_bits(self.share.load(Relaxed))
    }

    pub(crate) fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }
}

/// Work on another thread. Dropping it cancels the work.
#[derive(Debug)]
pub(crate) struct Job<T> {
    progress: Progress,
    // The lock only makes a job `Sync`, as a Bevy resource has to be.
    answer: Mutex<Receiver<Result<T>>>,
}

impl<T: Send + 'static> Job<T> {
    pub(crate) fn spawn(work: impl FnOnce(&Progress) -> Result<T> + Send + 'static) -> Self {
        Self::spawn_then(work, || {})
    }

    /// `answered` is called on the job's thread, once the answer is there to be taken.
    pub(crate) fn spawn_then(
        work: impl FnOnce(&Progress) -> Result<T> + Send + 'static,
        answered: impl FnOnce() + Send + 'static,
    ) -> Self {
        let progress = Progress::default();
        let (sender, answer) = mpsc::channel();
        let shared = progress.clone();
        std::thread::spawn(move || {
            // The send fails only when the job was dropped, and then nobody wants the answer.
            if sender.send(work(&shared)).is_ok() {
                answered();
            }
        });
        Self { progress, answer: Mutex::new(answer) }
    }

    pub(crate) fn progress(&self) -> &Progress {
        &self.progress
    }

    /// The answer, if it comes within `patience`. It is given once.
    pub(crate) fn wait(&mut self, patience: Duration) -> Option<Result<T>> {
        let answer = self.answer.get_mut().unwrap_or_else(PoisonError::into_inner);
        match answer.recv_timeout(patience) {
            Ok(answer) => Some(answer),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => {
                Some(Err(Error::invalid("the work stopped without an answer")))
            }
        }
    }

    /// Empties `slot` and gives the answer, if the job in it has ended.
    pub(crate) fn finished(slot: &mut Option<Self>) -> Option<Result<T>> {
        let answer = slot.as_mut()?.wait(Duration::ZERO)?;
        *slot = None;
        Some(answer)
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}
