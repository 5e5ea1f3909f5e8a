//! Work on all cores, whose results come in order and so do not depend on how many there are.

use std::cell::{Cell, OnceCell};
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use crate::error::Result;
use crate::job::Progress;
use crate::platform;

/// Mazes are made side by side only up to this many cells in all, so that more cores cannot take
/// much more memory.
const CELLS_AT_ONCE: usize = 1 << 26;

/// A few smaller mazes are made in less time than a thread takes to start.
const FEWEST_CELLS: usize = 200;
/// One thread cannot keep more than this many busy.
const MOST_HELPERS: usize = 8;

thread_local! {
    /// Whether this thread works beside others, which leaves no core for more.
    static IS_SHARING: Cell<bool> = const { Cell::new(false) };
}

/// How many threads new work may take.
pub(crate) fn threads() -> usize {
    if IS_SHARING.get() { 1 } else { platform::cores() }
}

/// How many of a few mazes with this many cells to make at once.
pub(crate) fn mazes_at_once(cells: usize) -> usize {
    if cells < FEWEST_CELLS { 1 } else { (CELLS_AT_ONCE / cells).max(1) }
}

/// Does `work` for each index below `count`, and reports how many are done. The results end at the
/// first error, and later work may then not have been begun.
pub(crate) fn map<T: Send>(
    count: usize,
    progress: &Progress,
    work: impl Fn(usize, &Progress) -> Result<T> + Sync,
) -> impl Iterator<Item = Result<T>> {
    let results: Vec<_> = (0..count).map(|_| Mutex::new(None)).collect();
    for_each(count, progress, &|index, progress| {
        let result = progress.check().and_then(|()| work(index, progress));
        let goes_on = result.is_ok();
        *results[index].lock().unwrap_or_else(PoisonError::into_inner) = Some(result);
        goes_on
    });
    let mut has_failed = false;
    results.into_iter().map_while(move |result| {
        let result = result.into_inner().ok()?.filter(|_| !has_failed)?;
        has_failed = result.is_err();
        Some(result)
    })
}

/// Takes the indexes in order, until `work` gives false.
fn for_each(count: usize, progress: &Progress, work: &(dyn Fn(usize, &Progress) -> bool + Sync)) {
    let threads = threads().min(count);
    if threads <= 1 {
        let share = |index| index as f32 / count as f32;
        _ = (0..count).all(|index| work(index, &progress.part(share(index)..share(index + 1))));
        return;
    }
    let [next, done] = [0, 0].map(AtomicUsize::new);
    platform::run_on(threads, &|| {
        let (_sharing, quiet) = (Sharing::begin(), progress.quiet());
        while let Some(index) = Some(next.fetch_add(1, Relaxed)).filter(|&index| index < count) {
            if !work(index, &quiet) {
                next.store(count, Relaxed);
            }
            // A cancel fails the next piece of work.
            _ = progress.report(done.fetch_add(1, Relaxed) as u64 + 1, count as u64);
        }
    });
}

/// Sets [`IS_SHARING`] until it is dropped, by a panic too.
struct Sharing;

impl Sharing {
    fn begin() -> Self {
        IS_SHARING.set(true);
        Self
    }
}

impl Drop for Sharing {
    fn drop(&mut self) {
        IS_SHARING.set(false);
    }
}

/// Does `aside` on a spare core if there is one, while this thread does `work`.
pub(crate) fn join<A: Send, T>(aside: impl Fn() -> A + Sync, work: impl FnOnce() -> T) -> (A, T) {
    if threads() > 1 { platform::join(aside, work) } else { (aside(), work()) }
}

type Task = Box<dyn FnOnce() + Send>;

/// Threads that work ahead of their owner. They start with its first task, and end with it.
#[derive(Default)]
pub(crate) struct Helpers(OnceCell<Sender<Task>>);

impl Helpers {
    pub(crate) fn start<T: Send + Sync + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Ahead<T> {
        let value = Arc::new(LazyLock::new(Box::new(work) as Box<dyn FnOnce() -> T + Send>));
        if threads() > 1 {
            let wanted = Arc::downgrade(&value);
            let task = move || _ = wanted.upgrade().inspect(|value| _ = LazyLock::force(value));
            drop(self.0.get_or_init(Self::spawn).send(Box::new(task)));
        }
        Ahead(value)
    }

    fn spawn() -> Sender<Task> {
        let (sender, receiver) = mpsc::channel::<Task>();
        let receiver = Arc::new(Mutex::new(receiver));
        for _ in 0..threads().min(MOST_HELPERS) {
            let receiver = Arc::clone(&receiver);
            let next = move || receiver.lock().ok()?.recv().ok();
            platform::try_spawn(|| std::iter::from_fn(next).for_each(|task| task()));
        }
        sender
    }
}

/// A value that a helper works out in advance. If none has begun, whoever asks for it does.
pub(crate) struct Ahead<T>(Arc<LazyLock<T, Box<dyn FnOnce() -> T + Send>>>);

impl<T> Ahead<T> {
    /// Waits for it.
    pub(crate) fn get(&self) -> &T {
        &self.0
    }
}

/// Does `work` as a machine with one core would.
#[cfg(test)]
pub(crate) fn on_one_core<T>(work: impl FnOnce() -> T) -> T {
    let _sharing = Sharing::begin();
    work()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::error::{Error, bail};

    #[test]
    fn results_come_in_order_and_end_at_the_first_error() {
        let work = |index, _: &Progress| match index {
            700 | 701 => bail!("at {index}"),
            _ => Ok(index),
        };
        let run = || map(1000, &Progress::default(), work).collect::<Vec<_>>();
        for mut results in [run(), on_one_core(run)] {
            assert_eq!(results.pop().unwrap().unwrap_err().to_string(), "at 700");
            assert!(results.into_iter().map(Result::unwrap).eq(0..700));
        }
    }

    #[test]
    fn work_within_shared_work_starts_no_more_threads() {
        assert!(map(9, &Progress::default(), |_, _| Ok(threads())).all(|it| it.unwrap() == 1));
        assert_eq!(threads(), platform::cores());
    }

    #[test]
    fn a_cancel_is_an_error_and_not_a_shorter_list() {
        let progress = Progress::default();
        let cancel = |index, _: &Progress| Ok((index == 0).then(|| progress.cancel()));
        let results = on_one_core(|| map(9, &progress, cancel).collect::<Result<Vec<_>>>());
        assert!(matches!(results, Err(Error::Cancelled)));
        assert!(matches!(map(9, &progress, cancel).next(), Some(Err(Error::Cancelled))));
    }
}
