//! The window: a headless [`model`], and around it the camera, the pointer, drawing and the panels.

mod availability;
#[cfg(feature = "internals")]
pub mod bench;
mod camera;
mod canvas;
mod keyboard;
mod model;
mod overlay;
mod panel;
mod pointer;
mod render;
mod window;

use bevy::prelude::*;

pub(crate) use availability::obstacle;

use crate::error::{Error, Result};
use crate::launch::Launch;
use crate::settings::Settings;

pub(crate) fn run(launch: Launch) -> Result<()> {
    match build(launch).run() {
        AppExit::Success => Ok(()),
        AppExit::Error(_) => Err(Error::invalid("the window closed after an error")),
    }
}

fn build(launch: Launch) -> App {
    let settings = Settings::path().map(|path| Settings::load(&path)).unwrap_or_default();
    let mut app = App::new();
    app.add_plugins((window::engine(), model::plugin, window::plugin)).add_plugins((
        canvas::plugin,
        camera::plugin,
        keyboard::plugin,
        pointer::plugin,
        render::plugin,
        panel::plugin,
        overlay::plugin,
    ));
    model::launch(app.world_mut(), launch, settings);
    app
}
