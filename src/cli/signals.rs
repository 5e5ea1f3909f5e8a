//! Ctrl-C and SIGTERM. They end the program at once, unless a file is being written: then they
//! cancel the work first, so that its temporary file is removed.

use std::io;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, LazyLock, Once};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::{flag, low_level};

use crate::job::Progress;

static CANCELLED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
/// The signal that came, or 0.
static CAUGHT: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);
static MAY_DIE: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// A link for work that a signal cancels.
pub(super) fn progress() -> Progress {
    Progress::cancelled_by(Arc::clone(&CANCELLED))
}

/// Does work that has to clean up after itself. It learns of a signal through [`progress`].
pub(super) fn deferred<T>(work: impl FnOnce() -> T) -> T {
    static LISTENING: Once = Once::new();
    MAY_DIE.store(false, SeqCst);
    // Without the handlers a signal can leave a temporary file, which is no reason not to write.
    LISTENING.call_once(|| drop(listen()));
    let result = work();
    MAY_DIE.store(true, SeqCst);
    result
}

/// Ends the program by the signal that was put off, as a shell expects.
pub(super) fn die_if_signalled() {
    if let signal @ 1.. = CAUGHT.load(SeqCst) {
        // If it fails, the cancelled work is reported as an error.
        let _ = low_level::emulate_default_handler(signal as i32);
    }
}

fn listen() -> io::Result<()> {
    for signal in [SIGINT, SIGTERM] {
        flag::register_conditional_default(signal, Arc::clone(&MAY_DIE))?;
        flag::register_usize(signal, Arc::clone(&CAUGHT), signal as usize)?;
        flag::register(signal, Arc::clone(&CANCELLED))?;
    }
    // Once this is caught, going over `ulimit -f` is a failed write like any other.
    #[cfg(unix)]
    flag::register(signal_hook::consts::SIGXFSZ, Arc::default())?;
    Ok(())
}
