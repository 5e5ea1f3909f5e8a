//! Quit on macOS. Cmd+Q, the menu and the Dock ask the application's delegate whether it may end.
//! winit's has no answer, so the program would end without a close request.

use std::ffi::c_void;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use bevy::prelude::*;

use crate::app::closing::{self, Closing};
use crate::app::model::look::Waker;
use crate::app::model::parts::{Part, ViewParam};
use crate::settings::Recovery;

/// The values of `NSApplicationTerminateReply`.
const CANCEL: usize = 0;
const NOW: usize = 1;

static WAKER: OnceLock<Waker> = OnceLock::new();
/// Whether ending at once would lose nothing. Then a logout is not held up.
static IS_SAFE: AtomicBool = AtomicBool::new(true);
static IS_REQUESTED: AtomicBool = AtomicBool::new(false);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, listen)
        .add_systems(Update, take_request.before(closing::close))
        .add_systems(Last, note_safety);
}

fn listen(waker: Res<Waker>) {
    WAKER.get_or_init(|| waker.clone());
    add_to_delegate(should_terminate);
}

fn take_request(mut closing: ResMut<Closing>) {
    if IS_REQUESTED.swap(false, SeqCst) {
        *closing = Closing::Requested;
    }
}

fn note_safety(view: ViewParam, recovery: Res<Part<Recovery>>) {
    let view = view.get();
    let is_writing = view.saving.progress().is_some() || recovery.is_pending(view);
    IS_SAFE.store(view.unsaved_count() == 0 && view.requests.is_empty() && !is_writing, SeqCst);
}

/// It gets the delegate, the selector and the application.
type Method = extern "C" fn(*mut c_void, *const c_void, *mut c_void) -> usize;

extern "C" fn should_terminate(_: *mut c_void, _: *const c_void, _: *mut c_void) -> usize {
    if IS_SAFE.load(SeqCst) {
        return NOW;
    }
    IS_REQUESTED.store(true, SeqCst);
    if let Some(waker) = WAKER.get() {
        waker.0();
    }
    CANCEL
}

#[cfg(target_os = "macos")]
#[expect(unsafe_code, reason = "neither winit nor Bevy lets a program answer for the delegate")]
fn add_to_delegate(method: Method) {
    use std::ffi::c_char;

    #[link(name = "objc")]
    unsafe extern "C" {
        fn objc_getClass(name: *const c_char) -> *mut c_void;
        fn sel_registerName(name: *const c_char) -> *const c_void;
        fn class_addMethod(
            class: *mut c_void,
            selector: *const c_void,
            method: Method,
            types: *const c_char,
        ) -> i8;
    }
    // SAFETY: the strings are static and end in NUL, the class is not null, and `Q@:@` is the
    // method's signature.
    unsafe {
        let class = objc_getClass(c"WinitApplicationDelegate".as_ptr());
        if !class.is_null() {
            let selector = sel_registerName(c"applicationShouldTerminate:".as_ptr());
            class_addMethod(class, selector, method, c"Q@:@".as_ptr());
        }
    }
}

/// The tests run everywhere.
#[cfg(not(target_os = "macos"))]
fn add_to_delegate(_: Method) {}

#[cfg(test)]
mod tests {
    use std::ptr::{null, null_mut};

    use super::*;
    use crate::Recipe;
    use crate::app::headless::Headless;
    use crate::edit::Tool;
    use crate::workbench::tests::{Driver, instant, stroke};

    #[test]
    fn quitting_on_macos_asks_about_unsaved_work() {
        let mut app = Headless::new(instant(Recipe::new(8, 6)));
        app.add_message::<bevy::window::WindowCloseRequested>()
            .init_resource::<Closing>()
            .add_systems(Update, closing::close)
            .add_plugins(plugin);
        app.settle();
        assert_eq!(should_terminate(null_mut(), null(), null_mut()), NOW);
        app.run(stroke(Tool::SLOW, [0.5, 0.5], [3.5, 0.5]));
        assert_eq!(should_terminate(null_mut(), null(), null_mut()), CANCEL);
        app.update();
        assert_eq!((*app.get::<Closing>(), app.should_exit()), (Closing::Asking, None));
    }
}
