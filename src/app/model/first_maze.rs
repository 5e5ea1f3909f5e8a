//! A first maze that is to fill the canvas waits until the panels have been laid out.

use bevy::prelude::*;

use super::parts::{Remembered, WorkbenchParam};
use super::schedule::{AppSystems, FrameBudget};
use crate::workbench::Launch;

#[derive(Resource)]
pub(super) struct FirstMaze(pub(super) Option<Launch>);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, launch.in_set(AppSystems::Input));
}

/// A window takes a few frames to settle on its size. One that is too small for a canvas never has any.
fn launch(
    (mut first, mut budget, remembered): (ResMut<FirstMaze>, ResMut<FrameBudget>, Res<Remembered>),
    mut workbench: WorkbenchParam,
    mut seen: Local<(Option<[f64; 2]>, u8)>,
) {
    const STEADY_FRAMES: u8 = 2;
    let (mut workbench, Some(_)) = (workbench.get(), &first.0) else { return };
    let room = workbench.options.room;
    *seen = (room, if seen.0 == room { seen.1 + 1 } else { 0 });
    budget.busy = true;
    if let Some(mut launch) =
        first.0.take_if(|_| seen.1 > STEADY_FRAMES || !workbench.requests.is_empty())
    {
        let lanes = launch.snapshot.solvers.len() + launch.programs.len();
        launch.recipe = workbench.options.fitted(launch.recipe, lanes);
        let launched = workbench.launch(launch, remembered.speed());
        launched.unwrap_or_else(|error| workbench.notices.error(&error));
    }
}
