//! What holds the window: a desktop, or a page in a browser.

cfg_select! {
    target_family = "wasm" => {
        mod browser;
        pub(crate) use browser::*;
    }
    _ => {
        mod availability;
        mod desktop;
        pub(crate) use availability::obstacle;
        pub(crate) use desktop::*;
    }
}
