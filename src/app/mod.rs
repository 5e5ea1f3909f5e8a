//! The window: a headless [`model`], and around it the camera, the pointer, drawing and the panels.

#[cfg(feature = "internals")]
pub mod bench;
mod camera;
mod canvas;
mod closing;
#[cfg(any(test, feature = "internals"))]
mod headless;
mod host;
mod keyboard;
mod model;
mod overlay;
mod panel;
mod pointer;
mod render;
mod window;

use bevy::prelude::*;
pub(crate) use host::obstacle;

use crate::error::{Result, invalid};
use crate::settings::{Recovery, Settings};
use crate::workbench::Launch;

pub(crate) fn run(launch: Launch) -> Result<()> {
    match build(launch)?.run() {
        AppExit::Success => Ok(()),
        AppExit::Error(_) => Err(invalid!("the window closed after an error")),
    }
}

fn build(launch: Launch) -> Result<App> {
    let recovery = Recovery::beside(Settings::path(), true);
    let mut app = App::new();
    app.add_plugins((window::engine(), model::plugin, window::plugin, closing::plugin))
        .add_plugins((
            canvas::plugin,
            camera::plugin,
            keyboard::plugin,
            pointer::plugin,
            render::plugin,
            panel::plugin,
            overlay::plugin,
        ));
    window::run_on_one_thread(&mut app);
    app.insert_resource(model::parts::Part(recovery));
    model::launch(app.world_mut(), launch, Settings::of_user())?;
    Ok(app)
}
