//! Every cell is an entity, and its components decide how it is drawn:
//!
//! ```text
//! picture of the step -> Connections, Placed, Traversed -> TileSprite -> texels
//! ```
//!
//! The systems go over a list of cells, since a `Changed` filter would visit every entity. They
//! run once for each batch of stale cells, and large changes are spread over frames.

mod components;
mod entities;
mod stale;
mod texels;

use bevy::ecs::schedule::{ScheduleLabel, SingleThreadedExecutor};
use bevy::prelude::*;
pub(crate) use stale::{MazeReplaced, StaleCells};
pub(crate) use texels::{Layer, ROW, Texels};
#[cfg(test)]
pub(super) use {components::*, entities::CellEntities};

use super::look::Tiles;
use super::schedule::{AppSystems, FrameBudget};
use crate::platform::Instant;
use crate::workbench::Activity;

/// Carries one batch of cells through the pipeline.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct UpdateBatch;

pub(super) fn plugin(app: &mut App) {
    use components::{Connections, Placed, Traversed, write_component};
    let mut schedule = Schedule::new(UpdateBatch);
    // It runs many times a frame, and threads would cost more than its systems do.
    schedule.set_executor(SingleThreadedExecutor::new()).add_systems(
        (
            stale::take_batch,
            write_component::<Connections>,
            write_component::<Placed>,
            write_component::<Traversed>,
            components::write_ground,
            components::choose_tiles,
            texels::pack_cells,
            texels::write_costs,
            texels::write_overlays,
        )
            .chain(),
    );
    let redraws_all = state_changed::<Activity>.or_eager(resource_changed::<Tiles>);
    entities::offset_capacity(app.world_mut());
    app.add_schedule(schedule)
        .add_message::<MazeReplaced>()
        .init_resource::<entities::CellEntities>()
        .init_resource::<StaleCells>()
        .init_resource::<components::CellBatch>()
        .init_resource::<components::ChangedCells>()
        .init_resource::<Texels>()
        .add_systems(
            Update,
            (
                stale::collect_changes,
                stale::mark_all.run_if(redraws_all),
                texels::clear.run_if(on_message::<MazeReplaced>),
                texels::match_lanes,
                entities::match_count,
                update_batches,
            )
                .chain()
                .in_set(AppSystems::Cells),
        );
}

fn update_batches(world: &mut World) {
    let cells = world.resource::<StaleCells>().cell_count;
    let deadline = Instant::now() + world.resource::<FrameBudget>().limit_for_cells(cells);
    world.run_schedule(UpdateBatch);
    while !world.resource::<components::CellBatch>().0.is_empty() && Instant::now() < deadline {
        world.run_schedule(UpdateBatch);
    }
    let is_pending = world.resource::<StaleCells>().is_pending();
    world.resource_mut::<FrameBudget>().busy |= is_pending;
}
