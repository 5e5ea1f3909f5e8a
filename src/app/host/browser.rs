//! The canvas of `web/site/index.html`, and files that are picked, dropped and downloaded.

use std::path::PathBuf;

use bevy::app::PluginGroupBuilder;
use bevy::prelude::*;
use bevy::window::{FileDragAndDrop, PrimaryWindow, WindowMode};
use bevy_egui::EguiOutput;
use bevy_egui::egui::{Context, Key, Modifiers};
use wasm_bindgen::closure::Closure;

use crate::app::canvas::NARROW;
use crate::app::closing::Exiting;
use crate::app::model::look::Waker;
use crate::app::model::parts::{Part, Remembered, ViewParam};
use crate::app::model::schedule::{AppSystems, FrameBudget};
use crate::limits;
use crate::platform::page;
use crate::workbench::Notices;

/// The page has looked for WebGL2 before it loads the program.
pub(crate) fn obstacle() -> Option<String> {
    None
}

pub(crate) fn window() -> Window {
    // The page gives it the focus, unless it is in a frame.
    let canvas = Some("canvas".to_owned());
    Window { canvas, fit_canvas_to_parent: true, focused: false, ..default() }
}

/// Fewer than the default ones: each that is named has to be downloaded, even if it is disabled.
pub(crate) fn plugins() -> PluginGroupBuilder {
    PluginGroupBuilder::start::<DefaultPlugins>()
        .add(bevy::app::PanicHandlerPlugin)
        .add(bevy::log::LogPlugin::default())
        .add(TaskPoolPlugin::default())
        .add(bevy::diagnostic::FrameCountPlugin)
        .add(bevy::time::TimePlugin)
        .add(TransformPlugin)
        .add(bevy::input::InputPlugin)
        .add(WindowPlugin::default())
        .add(bevy::a11y::AccessibilityPlugin)
        .add(AssetPlugin::default())
        .add(bevy::winit::WinitPlugin::default())
        .add(bevy::render::RenderPlugin::default())
        .add(ImagePlugin::default())
        .add(bevy::mesh::MeshPlugin)
        .add(bevy::camera::CameraPlugin)
        .add(bevy::core_pipeline::CorePipelinePlugin)
        .add(bevy::state::app::StatesPlugin)
}

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Startup, connect)
        .add_systems(
            PreUpdate,
            (
                take_drop.before(AppSystems::Input),
                (take_copied, leave_full_screen).in_set(AppSystems::Input),
            ),
        )
        .add_systems(Last, (tell_page, tell_of_typing))
        .add_systems(Exiting, tell_of_failure);
}

/// The browser answers later. It gives `notice` back if it has copied the text, and otherwise the
/// page shows the text to be copied by hand.
pub(crate) fn copy(_: &Context, text: String, notice: &str, _: &mut Notices) {
    page::copy(&text, notice);
}

fn take_copied(mut notices: ResMut<Part<Notices>>, mut budget: ResMut<FrameBudget>) {
    if let Some(notice) = page::take_copied() {
        notices.info(notice);
        budget.busy = true;
    }
}

/// The browser keeps Esc, and leaves full screen by itself.
fn leave_full_screen(mut window: Single<&mut Window, With<PrimaryWindow>>) {
    if page::take_left_full_screen() {
        window.mode = WindowMode::Windowed;
    }
}

/// `web/site/keys.js` holds these back.
pub(crate) fn keeps_key(modifiers: Modifiers, key: Key) -> bool {
    (modifiers.command && !matches!(key, Key::Y | Key::Z)) || (Key::F1..=Key::F12).contains(&key)
}

fn connect(waker: Res<Waker>, mut remembered: ResMut<Remembered>) {
    let wake = waker.0.clone();
    page::connect(
        Closure::<dyn Fn()>::new(move || wake()).into_js_value(),
        limits::FILE_BYTES as f64,
    );
    remembered.left_panel_open &= page::width() >= NARROW;
    remembered.reduced_motion |= page::prefers_reduced_motion();
}

fn take_drop(
    window: Single<Entity, With<PrimaryWindow>>,
    mut drops: MessageWriter<FileDragAndDrop>,
) {
    if let Some(name) = page::take_dropped() {
        drops.write(FileDragAndDrop::DroppedFile { window: *window, path_buf: name.into() });
    }
}

fn tell_page(view: ViewParam, window: Single<&Window, With<PrimaryWindow>>) {
    let view = view.get();
    let notices: Vec<_> = view.notices.0.iter().map(|notice| &*notice.message.text).collect();
    page::show(&window.title, &notices.join("\n"), view.unsaved_count() > 0);
}

fn tell_of_typing(output: Single<&EguiOutput>) {
    page::set_typing(output.platform_output.ime.is_some());
}

/// Nothing but an error ends the program here.
fn tell_of_failure() {
    page::fail("the graphics failed");
}

/// The browser asks for a file to read, and names a download by itself.
#[derive(Default)]
pub(crate) struct FileChooser {
    download: Option<PathBuf>,
}

impl FileChooser {
    pub(crate) fn pick(&mut self, _title: &str) {
        self.download = None;
        page::pick();
    }

    pub(crate) fn name(&mut self, _title: &str, suggestion: &str) {
        self.download = Some(suggestion.into());
    }

    pub(crate) fn is_open(&self) -> bool {
        self.download.is_some()
    }

    pub(crate) fn update(&mut self, _: &Context) -> Option<PathBuf> {
        self.download.take().or_else(|| page::take_picked().map(PathBuf::from))
    }
}
