//! The functions of `web/site/platform.js`, where they are explained.

use std::io;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./platform.js")]
extern "C" {
    /// The DOM's own, which is all that these functions throw.
    pub(super) type DomException;
    #[wasm_bindgen(method, getter)]
    fn message(this: &DomException) -> String;

    pub(crate) fn address() -> String;
    #[wasm_bindgen(js_name = queueTask)]
    pub(super) fn queue_task();

    #[wasm_bindgen(catch)]
    pub(super) fn read(name: &str) -> Result<Vec<u8>, DomException>;
    #[wasm_bindgen(catch)]
    pub(super) fn size(name: &str) -> Result<f64, DomException>;
    #[wasm_bindgen(catch)]
    pub(super) fn write(name: &str, bytes: &[u8]) -> Result<(), DomException>;
    pub(super) fn list(folder: &str) -> Vec<String>;
    pub(super) fn written(name: &str) -> Option<f64>;
    pub(super) fn remove(name: &str);
    pub(super) fn lock(name: &str) -> bool;
    pub(super) fn unlock(name: &str);

    pub(crate) fn connect(wake: JsValue, most_bytes: f64);
    pub(crate) fn pick();
    #[wasm_bindgen(js_name = takePicked)]
    pub(crate) fn take_picked() -> Option<String>;
    #[wasm_bindgen(js_name = takeDropped)]
    pub(crate) fn take_dropped() -> Option<String>;
    pub(crate) fn copy(text: &str, notice: &str);
    #[wasm_bindgen(js_name = takeCopied)]
    pub(crate) fn take_copied() -> Option<String>;
    #[wasm_bindgen(js_name = takeLeftFullScreen)]
    pub(crate) fn take_left_full_screen() -> bool;
    pub(crate) fn show(title: &str, notices: &str, is_unsaved: bool);
    #[wasm_bindgen(js_name = setTyping)]
    pub(crate) fn set_typing(has_cursor: bool);
    pub(crate) fn fail(reason: &str);
    pub(crate) fn width() -> f32;
    #[wasm_bindgen(js_name = prefersReducedMotion)]
    pub(crate) fn prefers_reduced_motion() -> bool;
}

impl From<DomException> for io::Error {
    fn from(exception: DomException) -> Self {
        Self::other(exception.message())
    }
}
