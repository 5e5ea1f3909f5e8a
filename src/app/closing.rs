//! Closing the window: at the user's wish, by a signal, or after an error.

use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;
use bevy::render::error_handler::{RenderError, RenderErrorHandler, RenderErrorPolicy};
use bevy::window::WindowCloseRequested;

use super::model::look::Waker;
use super::model::parts::{Part, ViewParam, WorkbenchParam};
use super::model::schedule::{AppSystems, FrameBudget};
use crate::edit::Editor;
use crate::message::report;
use crate::platform::{IS_BROWSER, signals};
use crate::settings::Recovery;
use crate::workbench::BookEditor;

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Closing {
    #[default]
    No,
    Requested,
    /// The user is being asked about unsaved work.
    Asking,
    /// The user has chosen to save first, and is naming the file or waiting for the write.
    SavingMaze,
    SavingBook,
    Discarding,
}

/// Runs once, as the last thing before the program ends.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Exiting;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Closing>()
        .insert_resource(RenderErrorHandler(exit_after_graphics_error))
        .add_systems(Startup, wake_on_signal)
        .add_systems(Update, close.in_set(AppSystems::Draw))
        .add_systems(Last, run_exiting.run_if(on_message::<AppExit>))
        .add_systems(Exiting, finish_writing);
}

fn wake_on_signal(waker: Res<Waker>) {
    let wake = waker.0.clone();
    // Without the handler a signal ends the program at once, and the recovery files remain.
    let _ = signals::on_signal(move || wake());
}

pub(super) fn close(
    mut requests: MessageReader<WindowCloseRequested>,
    (view, mut closing, mut budget): (ViewParam, ResMut<Closing>, ResMut<FrameBudget>),
    mut exit: MessageWriter<AppExit>,
) {
    let view = view.get();
    let goes_on = match *closing {
        Closing::Requested => true,
        Closing::SavingMaze => !view.document().is_unsaved(),
        Closing::SavingBook => !view.book.document.is_unsaved(),
        Closing::No | Closing::Asking | Closing::Discarding => false,
    };
    let is_requested = requests.read().count() > 0 || goes_on;
    let is_safe = is_requested && view.unsaved_count() == 0;
    if signals::has_come() || *closing == Closing::Discarding || is_safe {
        exit.write(AppExit::Success);
    } else if is_requested {
        (*closing, budget.busy) = (Closing::Asking, true);
    }
}

/// Bevy finds a graphics error after the frame's `Last`, and runs no frame after an exit.
fn exit_after_graphics_error(
    _: &RenderError,
    world: &mut World,
    _: &mut World,
) -> RenderErrorPolicy {
    world.write_message(AppExit::error());
    run_exiting(world);
    RenderErrorPolicy::StopRendering
}

fn run_exiting(world: &mut World) {
    let schedule = world.resource_mut::<Schedules>().remove(Exiting);
    if let Some(mut schedule) = schedule {
        schedule.run(world);
    }
}

fn finish_writing(
    mut workbench: WorkbenchParam,
    mut recovery: ResMut<Part<Recovery>>,
    closing: Res<Closing>,
) {
    let mut workbench = workbench.get();
    // A page cannot wait for a job.
    let written = if IS_BROWSER { Ok(()) } else { workbench.close() };
    if *closing == Closing::Discarding {
        (*workbench.editor, *workbench.book) = (Editor::default(), BookEditor::default());
    }
    for error in [written, recovery.close(workbench.view())].into_iter().filter_map(Result::err) {
        report(&format!("error: {error}"));
    }
}

#[cfg(test)]
mod tests {
    use bevy::render::error_handler::ErrorType;

    use super::*;
    use crate::Recipe;
    use crate::app::headless::Headless;
    use crate::edit::Tool;
    use crate::workbench::tests::{Driver, instant, stroke};

    #[test]
    fn a_graphics_error_keeps_the_unsaved_work_without_another_frame() {
        let folder = tempfile::tempdir().unwrap();
        let recovery = || Recovery::beside(Some(folder.path().join("settings.json")), true);
        let mut app = Headless::new(instant(Recipe::new(8, 6)));
        app.run(stroke(Tool::SLOW, [0.5, 0.5], [3.5, 0.5]));
        app.add_plugins(plugin).insert_resource(Part(recovery()));
        let (ty, description) = (ErrorType::DeviceLost, String::new());
        let handle = app.get::<RenderErrorHandler>().0;
        handle(&RenderError { ty, description, source: None }, app.world_mut(), &mut World::new());
        assert_eq!(app.should_exit(), Some(AppExit::error()));
        drop(app);
        assert!(recovery().offers[0].describe().starts_with("Edited maze 8x6"));
    }
}
