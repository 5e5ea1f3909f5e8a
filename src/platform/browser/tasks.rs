//! Background work with no threads. A task runs between frames, and the browser suspends it when
//! its turn is up. Where the browser cannot suspend WebAssembly, a task runs to its end.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::sync::mpsc::{Receiver, RecvTimeoutError, TryRecvError};
use std::time::Duration;

use wasm_bindgen::prelude::wasm_bindgen;
use web_time::Instant;

use super::page;

const TURN: Duration = Duration::from_millis(12);

thread_local! {
    static WAITING: RefCell<VecDeque<Box<dyn FnOnce()>>> = RefCell::default();
    /// `None` in a frame, which must never be suspended.
    static TURN_BEGAN: Cell<Option<Instant>> = const { Cell::new(None) };
}

// Not through wasm-bindgen, since a JavaScript function in between could not be suspended.
#[expect(unsafe_code, reason = "an import has to be declared so")]
#[link(wasm_import_module = "./platform.js")]
unsafe extern "C" {
    // SAFETY: the tasks share one stack, and the page resumes only the one that is on top of it.
    safe fn pause();
}

pub(crate) fn spawn(work: impl FnOnce() + Send + 'static) {
    WAITING.with_borrow_mut(|waiting| waiting.push_back(Box::new(work)));
    page::queue_task();
}

/// The page calls this once for each `queue_task`.
#[wasm_bindgen]
pub fn run_task() {
    if let Some(task) = WAITING.with_borrow_mut(VecDeque::pop_front) {
        TURN_BEGAN.set(Some(Instant::now()));
        task();
        TURN_BEGAN.set(None);
    }
}

/// The caller may hold no lock that a frame takes.
pub(crate) fn take_turns() {
    if TURN_BEGAN.get().is_some_and(|began| began.elapsed() > TURN) {
        TURN_BEGAN.set(None);
        pause();
        TURN_BEGAN.set(Some(Instant::now()));
    }
}

/// It never waits, since the sender could not run meanwhile.
pub(crate) fn receive<T>(receiver: &Receiver<T>, _: Duration) -> Result<T, RecvTimeoutError> {
    receiver.try_recv().map_err(|error| match error {
        TryRecvError::Empty => RecvTimeoutError::Timeout,
        TryRecvError::Disconnected => RecvTimeoutError::Disconnected,
    })
}
