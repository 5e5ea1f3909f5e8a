//! The cells whose components are out of date.

use bevy::ecs::entity::Entities;
use bevy::prelude::*;

use super::components::{CellBatch, ChangedCells};
use super::entities::CellEntities;
use crate::algorithm::Touched;
use crate::app::model::parts::{ViewParam, WorkbenchParam};
use crate::appearance::Tint;
use crate::maze::Cell;

/// Small enough that a batch's entities stay in the cache from one system to the next.
const BATCH_CELLS: usize = 2048;

/// Another maze has taken the place of the last.
#[derive(Message)]
pub(crate) struct MazeReplaced;

#[derive(Resource, Default)]
pub(crate) struct StaleCells {
    listed: Vec<Cell>,
    /// A sweep over all cells resumes where the last one stopped, so that none is left out for long.
    sweep_at: usize,
    left_to_sweep: usize,
    pub(super) cell_count: usize,
}

impl StaleCells {
    pub(crate) fn share_swept(&self) -> f32 {
        1.0 - self.left_to_sweep as f32 / self.cell_count.max(1) as f32
    }

    pub(super) fn is_pending(&self) -> bool {
        self.left_to_sweep > 0 || !self.listed.is_empty()
    }

    fn sweep_all(&mut self) {
        self.listed.clear();
        self.left_to_sweep = self.cell_count;
    }
}

pub(super) fn collect_changes(
    mut workbench: WorkbenchParam,
    mut stale: ResMut<StaleCells>,
    mut replaced: MessageWriter<MazeReplaced>,
) {
    let mut workbench = workbench.get();
    let changes = workbench.take_changes();
    if changes.new_maze {
        *stale = StaleCells { cell_count: workbench.view().maze().cells.len(), ..default() };
        replaced.write(MazeReplaced);
    }
    match changes.cells {
        Touched::Cells(mut cells) if stale.listed.len() + cells.len() <= stale.cell_count => {
            // In order, the systems meet each page of memory once.
            cells.sort_unstable();
            cells.dedup();
            stale.listed.extend(cells);
        }
        _ => stale.sweep_all(),
    }
}

pub(super) fn mark_all(mut stale: ResMut<StaleCells>) {
    stale.sweep_all();
}

/// Takes the next cells from the list and from the sweep, and looks up how they should appear.
pub(super) fn take_batch(
    view: ViewParam,
    (entities, all): (Res<CellEntities>, &Entities),
    mut stale: ResMut<StaleCells>,
    (mut batch, mut changed): (ResMut<CellBatch>, ResMut<ChangedCells>),
) {
    let ready = entities.len().min(stale.cell_count);
    let swept = stale.sweep_at..ready.min(stale.sweep_at + stale.left_to_sweep.min(BATCH_CELLS));
    stale.left_to_sweep -= swept.len();
    stale.sweep_at = (stale.sweep_at + swept.len()) % stale.cell_count.max(1);
    let rest = stale.listed.len().saturating_sub(BATCH_CELLS);
    // A listed cell that has no entity yet is still to be swept.
    let listed = stale.listed.drain(rest..).filter(|&cell| (cell as usize) < ready);

    let (picture, is_race) = (view.get().picture(0), view.get().lanes() > 1);
    batch.0.clear();
    for cell in listed.chain(swept.map(|cell| cell as Cell)) {
        let (entity, mut appearance) = (entities.get(cell, all), picture.cell(cell));
        if is_race {
            // The lanes share the entities, so there only the overlays show who has been where.
            appearance.tint = Tint::NONE;
        }
        batch.0.push((cell, entity, appearance));
        changed.0.push((cell, entity));
    }
}
