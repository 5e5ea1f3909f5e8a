//! A page gets no signals.

use std::io;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

pub(crate) fn cancel_flag() -> Arc<AtomicBool> {
    Arc::default()
}

pub(crate) fn deferred<T>(work: impl FnOnce() -> T) -> T {
    work()
}

pub(crate) fn on_signal(_: impl FnOnce()) -> io::Result<()> {
    Ok(())
}

pub(crate) fn survive_the_file_size_limit() {}

pub(crate) fn has_come() -> bool {
    false
}

pub(crate) fn die_if_signalled() {}
