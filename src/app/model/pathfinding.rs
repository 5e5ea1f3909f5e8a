//! The live path: a BFS that reacts to `Changed<Endpoint>`.

use bevy::prelude::*;

use super::document::{Current, Version};
use super::endpoints::{self, Endpoint};
use super::options::Options;
use super::{Pace, Stage};
use crate::maze::grid::Cell;
use crate::solve::{LivePath, Measure};

/// Up to this many cells, a search ends in the frame that began it. Larger ones span frames.
pub(super) const CELLS_A_FRAME: u32 = 1 << 20;

#[derive(Resource, Default)]
pub(crate) struct Path {
    /// From start to goal. Empty if there is no way, and while a search is under way.
    pub(crate) cells: Vec<Cell>,
    pub(crate) cost: u64,
    pub(crate) searching: bool,
    /// Counts up whenever `cells` changes.
    pub(crate) serial: u64,
    live: LivePath,
    searched: (Version, Measure),
}

impl Path {
    pub(crate) fn moves(&self) -> Option<u32> {
        (self.cells.len() as u32).checked_sub(1)
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Path>()
        .add_systems(Update, find_path.in_set(Stage::Path).after(endpoints::follow));
}

pub(super) fn find_path(
    moved: Query<(), Changed<Endpoint>>,
    endpoints: Query<&Endpoint>,
    current: Res<Current>,
    options: Res<Options>,
    mut path: ResMut<Path>,
    mut pace: ResMut<Pace>,
) {
    let subject = (current.version, options.measure);
    if path.searched != subject {
        path.searched = subject;
        path.live.forget();
    } else if moved.is_empty() && !path.searching {
        return;
    }
    let mut ends = [0; 2];
    for endpoint in &endpoints {
        ends[endpoint.end as usize] = endpoint.cell;
    }
    let found = if current.document().complete {
        path.live.find(current.maze(), ends, options.measure, CELLS_A_FRAME)
    } else {
        Some(Vec::new())
    };
    path.searching = found.is_none();
    path.cells = found.unwrap_or_default();
    path.cost = current.maze().path_cost(&path.cells);
    path.serial += 1;
    pace.busy |= path.searching;
}
