//! The operating system's window: its title, its pace of frames, and the settings on disk.

use std::sync::Arc;
use std::time::Duration;

use bevy::app::PluginGroupBuilder;
use bevy::asset::AssetEventSystems;
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::window::{PrimaryWindow, RequestRedraw, WindowResized};
use bevy::winit::{EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent};
use bevy_egui::EguiPostUpdateSet;

use super::model::files::Writing;
use super::model::look::Waker;
use super::model::notices::Notices;
use super::model::options::Remembered;
use super::model::order::Order;
use super::model::shown::Shown;
use super::model::{Pace, Stage};
use crate::settings::Settings;

/// After the last change, for the panels to settle and for new textures to be filled.
const TRAILING_FRAMES: u8 = 3;

pub(super) fn engine() -> PluginGroupBuilder {
    let window = Window {
        title: "Mazewright".to_owned(),
        name: Some("mazewright".to_owned()),
        resolution: (1280, 800).into(),
        ..default()
    };
    DefaultPlugins
        .set(WindowPlugin {
            primary_window: Some(window),
            close_when_requested: false,
            ..default()
        })
        .set(LogPlugin { level: Level::ERROR, filter: String::new(), ..default() })
        // An idle window draws no frames, so one that came too early for its shader would stay blank.
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
        // It would show each drag a frame late.
        .disable::<PipelinedRenderingPlugin>()
}

pub(super) fn plugin(app: &mut App) {
    if let Some(proxy) =
        app.world().get_resource::<EventLoopProxyWrapper>().map(|proxy| (**proxy).clone())
    {
        // It fails only once the window has closed.
        app.insert_resource(Waker(Arc::new(move || {
            _ = proxy.send_event(WinitUserEvent::WakeUp);
        })));
    }
    app.insert_resource(WinitSettings { focused_mode: IDLE, unfocused_mode: IDLE })
        .add_systems(Update, (show_title, keep_the_clock_ticking).in_set(Stage::Draw))
        // Otherwise a glyph that is new to the font's texture is missing for a frame.
        .configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems))
        .add_systems(Last, (ask_for_frames, save_settings, wind_up.run_if(on_message::<AppExit>)));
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

fn show_title(shown: Shown, mut window: Single<&mut Window, With<PrimaryWindow>>) {
    let title = shown.title();
    if shown.current.exists() && window.title != title {
        window.title = title;
    }
}

fn keep_the_clock_ticking(shown: Shown, mut winit: ResMut<WinitSettings>) {
    let walking = shown.play.walk.as_ref().is_some_and(crate::edit::Walk::is_under_way);
    let mode = if walking { waking_every(Duration::from_millis(250)) } else { IDLE };
    (winit.focused_mode, winit.unfocused_mode) = (mode, mode);
}

fn ask_for_frames(
    pace: Res<Pace>,
    mut orders: MessageReader<Order>,
    mut resizes: MessageReader<WindowResized>,
    mut trailing: Local<u8>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if orders.read().count() + resizes.read().count() > 0 || pace.busy {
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
    mut notices: ResMut<Notices>,
) {
    let saved = saved.get_or_insert_with(|| remembered.0.clone());
    // Not in the middle of dragging a slider.
    if *saved != remembered.0 && !buttons.pressed(MouseButton::Left) {
        saved.clone_from(&remembered.0);
        if let Some(Err(error)) = Settings::path().map(|path| saved.save(&path)) {
            notices.tell(&format!("the settings will not be remembered: {error}"));
        }
    }
}

fn wind_up(mut writing: ResMut<Writing>) {
    writing.wind_up();
}
