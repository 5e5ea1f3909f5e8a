//! Threads that only make work faster. One that the system refuses is done without.

use std::sync::LazyLock;
use std::thread::{self, Builder};

pub(crate) fn cores() -> usize {
    static CORES: LazyLock<usize> =
        LazyLock::new(|| thread::available_parallelism().map_or(1, usize::from));
    *CORES
}

pub(crate) fn try_spawn(work: impl FnOnce() + Send + 'static) {
    drop(Builder::new().spawn(work));
}

/// Runs `work` on up to so many threads, this one among them, and waits for all.
pub(crate) fn run_on(threads: usize, work: &(dyn Fn() + Sync)) {
    thread::scope(|scope| {
        for _ in 1..threads {
            drop(Builder::new().spawn_scoped(scope, work));
        }
        work();
    });
}

pub(crate) fn join<A: Send, T>(aside: impl Fn() -> A + Sync, work: impl FnOnce() -> T) -> (A, T) {
    thread::scope(|scope| {
        let (thread, result) = (Builder::new().spawn_scoped(scope, &aside), work());
        let joined = thread.map_or_else(|_| Ok(aside()), thread::ScopedJoinHandle::join);
        (joined.unwrap_or_else(|panic| std::panic::resume_unwind(panic)), result)
    })
}
