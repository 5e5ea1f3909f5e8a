//! The workbench and the cells as Bevy resources, entities and systems. It needs no display, so
//! tests run these same plugins headless.

pub(super) mod cells;
pub(super) mod endpoints;
pub(super) mod look;
pub(super) mod parts;
pub(super) mod schedule;
pub(super) mod ticking;

use bevy::prelude::*;
use parts::Remembered;

use crate::error::Result;
use crate::settings::Settings;
use crate::workbench::Launch;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        schedule::plugin,
        parts::plugin,
        ticking::plugin,
        endpoints::plugin,
        look::plugin,
        cells::plugin,
    ));
}

/// Applies the flags, and the settings where there is no flag.
pub(super) fn launch(world: &mut World, launch: Launch, settings: Settings) -> Result<()> {
    let (tiles, speed) = (launch.tiles.clone().unwrap_or(settings.tiles()), settings.speed());
    world.insert_resource(Remembered(settings));
    parts::with_workbench(world, |workbench| {
        workbench.options.live_path = true;
        workbench.launch(launch, speed)
    })?;
    look::launch(world, tiles);
    Ok(())
}

#[cfg(test)]
pub(super) mod tests;
