//! The systems that move the workbench on each frame, and publish what it shows.

use bevy::prelude::*;
use bevy::state::state::FreelyMutableState;

use super::parts::{Part, ViewParam, WorkbenchParam};
use super::schedule::{AppSystems, FrameBudget};
use crate::algorithm::Touched;
use crate::edit::Editor;
use crate::settings::Recovery;
use crate::workbench::{Activity, Analysis, Changes, Generation, Options, Play, Solving};

impl States for Activity {}
impl FreelyMutableState for Activity {}

pub(super) fn plugin(app: &mut App) {
    let tick = (
        // Before the requests, so that a walk's clock leaves out the idle time before its first move.
        tick_play,
        apply_requests,
        tick_generator,
        tick_solvers,
        poll_jobs,
        analyse,
        keep_recovery_files,
    );
    app.init_state::<Activity>().add_systems(
        PreUpdate,
        (tick.chain().in_set(AppSystems::Tick), publish_activity.after(AppSystems::Path)),
    );
}

fn apply_requests(mut workbench: WorkbenchParam, mut budget: ResMut<FrameBudget>) {
    let mut workbench = workbench.get();
    budget.busy |= !workbench.requests.is_empty();
    workbench.apply_requests();
}

fn tick_generator(
    mut generation: ResMut<Part<Generation>>,
    options: Res<Part<Options>>,
    budget: Res<FrameBudget>,
) {
    generation.tick(budget.elapsed, options.speed, budget.limit());
}

fn tick_solvers(
    mut solving: ResMut<Part<Solving>>,
    options: Res<Part<Options>>,
    budget: Res<FrameBudget>,
) {
    solving.tick(budget.elapsed, options.speed, budget.limit());
}

fn poll_jobs(mut workbench: WorkbenchParam) {
    workbench.get().poll_jobs();
}

fn tick_play(mut play: ResMut<Part<Play>>, editor: Res<Part<Editor>>, time: Res<Time<Real>>) {
    play.tick(&editor.document.maze, time.delta());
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
