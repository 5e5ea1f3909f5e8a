//! The window's state and rules. It needs no display, so tests run these very plugins headless.
//!
//! Each frame: orders, a tick of the generator, the ends with all that depends on them, the cells.

pub(super) mod analysis;
pub(super) mod cells;
pub(super) mod document;
pub(super) mod editing;
pub(super) mod endpoints;
pub(super) mod examples;
pub(super) mod files;
pub(super) mod generation;
pub(super) mod loading;
pub(super) mod look;
pub(super) mod notices;
pub(super) mod options;
pub(super) mod order;
pub(super) mod pathfinding;
pub(super) mod play;
pub(super) mod shown;
pub(super) mod solving;

use std::time::Duration;

use bevy::prelude::*;

use crate::launch::Launch;
use crate::settings::Settings;

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Stage {
    /// The pointer and the window's events become orders. The panel's come from the last frame.
    Input,
    /// A new maze takes the place of the old.
    Replace,
    Orders,
    Tick,
    /// The ends move; the solvers, the walk and the live path follow.
    Path,
    Cells,
    Draw,
}

/// Whether anything is moving. An idle window draws no frames.
#[derive(Resource, Default)]
pub(super) struct Pace {
    /// Set by any system that needs another frame.
    pub(super) busy: bool,
    /// The time that counts for runs: none, after an idle spell.
    pub(super) elapsed: Duration,
}

impl Pace {
    /// The most that this frame spends on one kind of work. Where frames are slow anyway it is
    /// more, or a large maze would take minutes to draw.
    fn budget(&self) -> Duration {
        (self.elapsed / 7).clamp(Duration::from_millis(5), Duration::from_millis(60))
    }
}

pub(super) fn plugin(app: &mut App) {
    use Stage::{Cells, Draw, Input, Orders, Path, Replace, Tick};
    app.configure_sets(Update, (Input, Replace, Orders, Tick, Path, Cells, Draw).chain())
        .add_message::<order::Order>()
        .init_resource::<Pace>()
        .init_resource::<notices::Notices>()
        .add_systems(PreUpdate, begin_frame)
        .add_plugins((
            document::plugin,
            loading::plugin,
            options::plugin,
            look::plugin,
            files::plugin,
        ))
        .add_plugins((generation::plugin, solving::plugin, editing::plugin, play::plugin))
        .add_plugins((endpoints::plugin, pathfinding::plugin, analysis::plugin, cells::plugin));
}

/// Applies the flags, and the settings where there is no flag.
pub(super) fn launch(world: &mut World, launch: Launch, settings: Settings) {
    let speed = launch.speed.unwrap_or(settings.speed());
    world.insert_resource(options::Options { speed, difficulty: launch.difficulty, ..default() });
    look::launch(world, launch.tiles.clone().unwrap_or(settings.tiles()));
    world.insert_resource(options::Remembered(settings));
    loading::launch(world, launch);
}

fn begin_frame(mut pace: ResMut<Pace>, time: Res<Time<Real>>) {
    const LONGEST_FRAME: Duration = Duration::from_secs(1);
    let was_busy = std::mem::take(&mut pace.busy);
    pace.elapsed = if was_busy { time.delta().min(LONGEST_FRAME) } else { Duration::ZERO };
}

#[cfg(any(test, feature = "internals"))]
pub(super) mod headless;
#[cfg(test)]
mod tests;
