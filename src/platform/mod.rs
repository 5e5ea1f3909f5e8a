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
