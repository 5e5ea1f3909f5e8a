//! Signals that ask the program to end. It first cleans up, and then ends by that same signal,
//! as a shell expects.

use std::io;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Arc, LazyLock, Mutex, Once, PoisonError};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::{flag, low_level};

static CANCELLED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
/// The signal that came, or 0.
static CAUGHT: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);
static MAY_DIE: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// Raised by a signal, for the work that it cancels.
pub(crate) fn cancel_flag() -> Arc<AtomicBool> {
    Arc::clone(&CANCELLED)
}

/// Does work that has to clean up after itself. It learns of a signal through [`cancel_flag`].
pub(crate) fn deferred<T>(work: impl FnOnce() -> T) -> T {
    static LISTENING: Once = Once::new();
    // Several threads can be at such work.
    static UNDER_WAY: Mutex<usize> = Mutex::new(0);
    let count = |change| {
        let mut under_way = UNDER_WAY.lock().unwrap_or_else(PoisonError::into_inner);
        *under_way = under_way.saturating_add_signed(change);
        MAY_DIE.store(*under_way == 0, SeqCst);
    };
    count(1);
    // Without the handlers a signal can leave a temporary file, which is no reason not to write.
    LISTENING.call_once(|| drop(listen()));
    let result = work();
    count(-1);
    result
}

/// Calls `notify` on another thread when a signal comes. If the view then fails to close, the
/// signal ends the program anyway.
#[cfg(unix)]
pub(crate) fn on_signal(notify: impl FnOnce() + Send + 'static) -> io::Result<()> {
    const GRACE: std::time::Duration = std::time::Duration::from_secs(30);
    let mut signals = signal_hook::iterator::Signals::new(ending_signals())?;
    std::thread::spawn(move || {
        CAUGHT.store(signals.forever().next().unwrap_or(SIGTERM) as usize, SeqCst);
        notify();
        std::thread::sleep(GRACE);
        die_if_signalled();
    });
    Ok(())
}

#[cfg(not(unix))]
pub(crate) fn on_signal(_: impl FnOnce()) -> io::Result<()> {
    Ok(())
}

/// Makes going over `ulimit -f` a failed write like any other.
pub(crate) fn survive_the_file_size_limit() {
    // If this fails, the signal ends the program, and the old file is still whole.
    #[cfg(unix)]
    let _ = flag::register(signal_hook::consts::SIGXFSZ, Arc::default());
}

pub(crate) fn has_come() -> bool {
    CAUGHT.load(SeqCst) != 0
}

/// Ends the program by the signal that was put off.
pub(crate) fn die_if_signalled() {
    if let signal @ 1.. = CAUGHT.load(SeqCst) {
        // If it fails, the cancelled work is reported as an error.
        let _ = low_level::emulate_default_handler(signal as i32);
    }
}

fn ending_signals() -> Vec<i32> {
    let signals = [SIGINT, SIGTERM].into_iter();
    #[cfg(unix)]
    let signals = signals
        .chain([libc::SIGQUIT, libc::SIGHUP].into_iter().filter(|&signal| !is_ignored(signal)));
    signals.collect()
}

/// `nohup` ignores SIGHUP, and a handler would undo that.
#[cfg(unix)]
#[expect(unsafe_code, reason = "no safe call reads a signal's disposition")]
fn is_ignored(signal: i32) -> bool {
    // SAFETY: zeroes are a valid `sigaction`, and with no new action the call only fills it in.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &raw mut action) == 0
            && action.sa_sigaction == libc::SIG_IGN
    }
}

fn listen() -> io::Result<()> {
    for signal in ending_signals() {
        flag::register_conditional_default(signal, Arc::clone(&MAY_DIE))?;
        flag::register_usize(signal, Arc::clone(&CAUGHT), signal as usize)?;
        flag::register(signal, Arc::clone(&CANCELLED))?;
    }
    Ok(())
}
