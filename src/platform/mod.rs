//! What differs between a desktop and a browser, below the window: threads, the clock, files and
//! storage. Both sides have the same functions, so no other code asks where it runs.

cfg_select! {
    all(target_family = "wasm", feature = "app") => {
        mod browser;
        pub(crate) use browser::*;
    }
    _ => {
        mod desktop;
        pub(crate) use desktop::*;
    }
}

/// The command that starts Python, for hints. On Windows, `python3` is often only a link to a shop.
#[cfg(feature = "cli")]
macro_rules! python {
    () => {
        cfg_select! {
            windows => "py",
            _ => "python3",
        }
    };
}
#[cfg(feature = "cli")]
pub(crate) use python;
