//! The window itself: its title, when it draws, and saving the settings.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use bevy::app::PluginGroupBuilder;
use bevy::asset::AssetEventSystems;
use bevy::ecs::schedule::{ScheduleLabel, SingleThreadedExecutor};
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::time::TimeReceiver;
use bevy::window::{FileDragAndDrop, PrimaryWindow, RequestRedraw, WindowResized};
use bevy::winit::{EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent};
use bevy_egui::EguiPostUpdateSet;

use super::host;
use super::model::look::Waker;
use super::model::parts::{Part, Remembered, ViewParam};
use super::model::schedule::{AppSystems, FrameBudget};
use crate::edit::Walk;
use crate::message::printable;
use crate::settings::{Recovery, Settings};
use crate::workbench::{Notices, ViewState};

/// After the last change, for the panels to settle and for new textures to be filled.
const TRAILING_FRAMES: u8 = 3;

/// What wakes the window, such as a picked file, may start work that one frame does not finish.
static IS_WOKEN: AtomicBool = AtomicBool::new(false);

pub(super) fn engine() -> PluginGroupBuilder {
    let window = Window {
        title: "Mazewright".to_owned(),
        name: Some("mazewright".to_owned()),
        ..host::window()
    };
    host::plugins()
        .set(WindowPlugin {
            primary_window: Some(window),
            close_when_requested: false,
            ..default()
        })
        // Wayland's title bar logs an error wherever no desktop portal tells it the colour scheme.
        .set(LogPlugin { level: Level::ERROR, filter: "sctk_adwaita=off".to_owned(), ..default() })
        // An idle window draws no frames, so one that came too early for its shader would stay blank.
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
}

pub(super) fn plugin(app: &mut App) {
    if let Some(proxy) =
        app.world().get_resource::<EventLoopProxyWrapper>().map(|proxy| (**proxy).clone())
    {
        app.insert_resource(Waker(Arc::new(move || {
            IS_WOKEN.store(true, Ordering::Relaxed);
            // It fails only once the window has closed.
            _ = proxy.send_event(WinitUserEvent::WakeUp);
        })));
    }
    // With this resource, Bevy's clock gives the time when the last frame ended. A click on an idle
    // window would then seem to have begun long ago, and count as a long press.
    app.world_mut().remove_resource::<TimeReceiver>();
    app.insert_resource(WinitSettings { focused_mode: IDLE, unfocused_mode: IDLE })
        .add_plugins(host::plugin)
        .add_systems(Update, (show_title, choose_idle_mode).in_set(AppSystems::Draw))
        // Otherwise a glyph that is new to the font's texture is missing for a frame.
        .configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems))
        .add_systems(Last, (ask_for_frames, save_settings));
}

/// Threads cost more than these short systems do. It is called when all schedules have been added.
pub(super) fn run_on_one_thread(app: &mut App) {
    for sub_app in app.sub_apps_mut().iter_mut() {
        for (_, schedule) in sub_app.world_mut().resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
            // A new executor forgets that the commands of extraction wait for the render schedule.
            let applies_commands = schedule.label() != ExtractSchedule.intern();
            schedule.set_apply_final_deferred(applies_commands);
        }
    }
}

const IDLE: UpdateMode = waking_every(Duration::from_hours(1));

const fn waking_every(wait: Duration) -> UpdateMode {
    UpdateMode::Reactive {
        wait,
        react_to_device_events: false,
        react_to_user_events: true,
        react_to_window_events: true,
    }
}

fn show_title(view: ViewParam, mut window: Single<&mut Window, With<PrimaryWindow>>) {
    let title = title(view.get());
    if window.title != title {
        window.title = title;
    }
}

/// As in `Mazewright: Wilson's 40x25, seed 7: 132 moves`.
pub(super) fn title(view: ViewState) -> String {
    let state = match view.shortest_path() {
        _ if let Some(quiz) = &view.practice.quiz => quiz.score(),
        _ if !view.is_finished() => "generating".to_owned(),
        None => "searching".to_owned(),
        Some(path) => path.verdict("no path"),
    };
    printable(&format!("Mazewright: {}: {state}", view.document().title()))
}

/// An idle window still wakes for Play's clock, and to write a recovery file.
fn choose_idle_mode(
    view: ViewParam,
    recovery: Res<Part<Recovery>>,
    mut winit: ResMut<WinitSettings>,
) {
    let view = view.get();
    let wakes =
        view.play.walk.as_ref().is_some_and(Walk::is_under_way) || recovery.is_pending(view);
    let mode = if wakes { waking_every(Duration::from_millis(250)) } else { IDLE };
    (winit.focused_mode, winit.unfocused_mode) = (mode, mode);
}

fn ask_for_frames(
    budget: Res<FrameBudget>,
    (mut resizes, mut drops): (MessageReader<WindowResized>, MessageReader<FileDragAndDrop>),
    mut trailing: Local<u8>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let has_news = resizes.read().count() + drops.read().count() > 0;
    if IS_WOKEN.swap(false, Ordering::Relaxed) || has_news || budget.busy {
        *trailing = TRAILING_FRAMES;
    }
    if let Some(left) = trailing.checked_sub(1) {
        *trailing = left;
        redraw.write(RequestRedraw);
    }
}

fn save_settings(
    remembered: Res<Remembered>,
    buttons: Res<ButtonInput<MouseButton>>,
    mut saved: Local<Option<Settings>>,
    mut notices: ResMut<Part<Notices>>,
) {
    let saved = saved.get_or_insert_with(|| remembered.0.clone());
    // Not in the middle of dragging a slider.
    if *saved != remembered.0 && !buttons.pressed(MouseButton::Left) {
        saved.clone_from(&remembered.0);
        if let Some(Err(error)) = Settings::path().map(|path| saved.save(&path)) {
            notices.info(format!("the settings will not be remembered: {error}"));
        }
    }
}
