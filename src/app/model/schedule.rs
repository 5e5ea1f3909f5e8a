//! The order of work in a frame, and the time that it may take.

use std::time::Duration;

use bevy::input::InputSystems;
use bevy::prelude::*;

use crate::workbench::FrameTime;

/// The first three run in `PreUpdate`, so that states change before the last two run in `Update`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum AppSystems {
    /// The pointer and the window's events become requests. The panel's come from the last frame.
    Input,
    /// Requests are applied, and the generator and the solvers take their steps.
    Tick,
    Path,
    Cells,
    Draw,
}

#[derive(Resource, Default)]
pub(crate) struct FrameBudget {
    /// Set by any system that needs another frame. An idle window draws none.
    pub(crate) busy: bool,
    pub(crate) time: FrameTime,
}

impl FrameBudget {
    /// The most that this frame spends on one kind of work. Where frames are slow anyway it is
    /// more, or a large maze would take minutes to draw.
    pub(super) fn limit(&self) -> Duration {
        (self.time.busy / 7).clamp(Duration::from_millis(5), Duration::from_millis(60))
    }

    /// The same for spawning or redrawing the cells of a maze. Where that takes seconds, frames are
    /// longer, so that less of the time goes into drawing them.
    pub(super) fn limit_for_cells(&self, cells: usize) -> Duration {
        self.limit().max(Duration::from_nanos(4 * cells as u64))
    }
}

pub(super) fn plugin(app: &mut App) {
    use AppSystems::{Cells, Draw, Input, Path, Tick};
    app.configure_sets(PreUpdate, (Input, Tick, Path).chain().after(InputSystems))
        .configure_sets(Update, (Cells, Draw).chain())
        .init_resource::<FrameBudget>()
        .add_systems(PreUpdate, begin_frame.before(Input));
}

fn begin_frame(mut budget: ResMut<FrameBudget>, time: Res<Time<Real>>) {
    budget.time = FrameTime::new(time.delta(), std::mem::take(&mut budget.busy));
}
