//! An operating system with threads and a disk.

pub(crate) mod files;
#[cfg(feature = "cli")]
pub(crate) mod process;
#[cfg(feature = "cli")]
pub(crate) mod signals;
#[cfg(any(feature = "app", feature = "terminal"))]
pub(crate) mod store;
mod temporary;
mod threads;

use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::Duration;
pub(crate) use std::time::Instant;

pub(crate) use threads::{cores, join, run_on, try_spawn};

pub(crate) const IS_BROWSER: bool = false;

pub(crate) fn spawn(work: impl FnOnce() + Send + 'static) {
    std::thread::spawn(work);
}

/// Long work calls this often. Threads need no help to take turns.
pub(crate) fn take_turns() {}

pub(crate) fn receive<T>(receiver: &Receiver<T>, timeout: Duration) -> Result<T, RecvTimeoutError> {
    receiver.recv_timeout(timeout)
}

/// The address of the page that the program runs in, which is empty on a desktop.
pub(crate) fn address() -> String {
    String::new()
}
