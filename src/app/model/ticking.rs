//! The systems that move the workbench on each frame, and publish what it shows.

use bevy::prelude::*;
use bevy::state::state::FreelyMutableState;

use super::parts::{Part, ViewParam, WorkbenchParam};
use super::schedule::{AppSystems, FrameBudget};
use crate::algorithm::Touched;
use crate::edit::Editor;
use crate::settings::Recovery;
use crate::workbench::{Activity, Analysis, Changes, Options};

impl States for Activity {}
impl FreelyMutableState for Activity {}

pub(super) fn plugin(app: &mut App) {
    let tick = (advance, analyse, keep_recovery_files);
    app.init_state::<Activity>().add_systems(
        PreUpdate,
        (tick.chain().in_set(AppSystems::Tick), publish_activity.after(AppSystems::Path)),
    );
}

fn advance(mut workbench: WorkbenchParam, mut budget: ResMut<FrameBudget>) {
    let mut workbench = workbench.get();
    budget.busy |= !workbench.requests.is_empty();
    workbench.advance(budget.time, budget.limit());
}

fn analyse(
    mut analysis: ResMut<Part<Analysis>>,
    (editor, options): (Res<Part<Editor>>, Res<Part<Options>>),
    mut changes: ResMut<Part<Changes>>,
    mut budget: ResMut<FrameBudget>,
) {
    if analysis.update(&editor.document, options.heat_map) {
        changes.cells = Touched::All;
    }
    budget.busy |= analysis.current().is_none();
}

fn keep_recovery_files(mut recovery: ResMut<Part<Recovery>>, mut workbench: WorkbenchParam) {
    recovery.update(&mut workbench.get());
}

fn publish_activity(
    view: ViewParam,
    mut next: ResMut<NextState<Activity>>,
    state: Res<State<Activity>>,
    mut budget: ResMut<FrameBudget>,
) {
    let view = view.get();
    budget.busy |= view.is_busy();
    if view.activity() != **state {
        next.set(view.activity());
    }
}
