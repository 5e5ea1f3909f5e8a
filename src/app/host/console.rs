//! The console that Windows opens for a program that is started by a double click.

/// Closes it, unless a shell is using it too.
#[expect(unsafe_code, reason = "the standard library has no call for it")]
pub(super) fn close_if_own() {
    #[link(name = "kernel32")]
    unsafe extern "system" {
        fn GetConsoleProcessList(list: *mut u32, length: u32) -> u32;
        fn FreeConsole() -> i32;
    }
    let mut list = [0; 2];
    // SAFETY: the list has the length that is given, and writing to a console that is gone only fails.
    unsafe {
        if GetConsoleProcessList(list.as_mut_ptr(), 2) == 1 {
            FreeConsole();
        }
    }
}
