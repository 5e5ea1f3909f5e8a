//! The workbench and the cells as Bevy resources, entities and systems. It needs no display, so
//! tests run these same plugins headless.

pub(super) mod cells;
pub(super) mod endpoints;
mod first_maze;
pub(super) mod look;
pub(super) mod motion;
pub(super) mod parts;
pub(super) mod schedule;
pub(super) mod ticking;

use bevy::prelude::*;
use parts::Remembered;

use crate::error::Result;
use crate::import::StripSource;
use crate::maze::Starts;
use crate::maze::options::{SIZE, STARTS};
use crate::settings::Settings;
use crate::tiles::Look;
use crate::workbench::Launch;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        schedule::plugin,
        parts::plugin,
        ticking::plugin,
        endpoints::plugin,
        look::plugin,
        cells::plugin,
        motion::plugin,
        first_maze::plugin,
    ));
}

/// Applies the flags, and the settings where there is no flag.
pub(super) fn launch(world: &mut World, mut launch: Launch, settings: Settings) -> Result<()> {
    let lines = launch.style.map(|_| StripSource::BuiltIn(Look::Lines));
    let tiles = launch.tiles.clone().or(lines).unwrap_or(settings.tiles());
    let (speed, style) = (settings.speed(), launch.style.unwrap_or(settings.wall_style));
    world.insert_resource(Remembered(settings));
    let picks_starts = !launch.given.has(STARTS);
    if launch.picks_seed && picks_starts {
        launch.recipe.starts = Starts::Random;
    }
    let waiting = parts::with_workbench(world, |workbench| {
        (workbench.options.live_path, workbench.options.picks_starts) = (true, picks_starts);
        workbench.options.style = style;
        if launch.picks_seed && !launch.given.has(SIZE) {
            workbench.show_blank(&launch.recipe).map(|()| Some(launch))
        } else {
            workbench.launch(launch, speed).map(|()| None)
        }
    })?;
    world.insert_resource(first_maze::FirstMaze(waiting));
    look::launch(world, tiles);
    Ok(())
}

#[cfg(test)]
pub(super) mod tests;
