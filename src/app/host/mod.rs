//! What holds the window: a desktop, or a page in a browser.

cfg_select! {
    target_family = "wasm" => {
        mod browser;
        pub(crate) use browser::*;
    }
    _ => {
        mod availability;
        #[cfg(windows)]
        mod console;
        mod desktop;
        #[cfg(any(target_os = "macos", test))]
        mod quit;
        pub(crate) use availability::obstacle;
        pub(crate) use desktop::*;
    }
}
