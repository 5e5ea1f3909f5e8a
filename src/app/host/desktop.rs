//! A window of the operating system's, and files that are chosen from its disk.

use std::path::PathBuf;

use bevy::app::{PluginGroupBuilder, TerminalCtrlCHandlerPlugin};
use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::window::{Monitor, PrimaryMonitor, PrimaryWindow, WindowCreated};
use bevy::winit::WINIT_WINDOWS;
use bevy_egui::egui::{self, Context, Key, Modifiers};
use egui_file_dialog::{DialogMode, DialogState, FileDialog};
use winit::window::Icon;

use crate::workbench::Notices;

/// Both in logical pixels. The margin is for the title bar and a task bar.
const USUAL_SIZE: Vec2 = Vec2::new(1280.0, 800.0);
const SCREEN_MARGIN: Vec2 = Vec2::new(16.0, 80.0);

pub(crate) fn window() -> Window {
    Window {
        resolution: USUAL_SIZE.as_uvec2().into(),
        // Until it has been fitted to the screen.
        visible: false,
        ..default()
    }
}

pub(crate) fn plugins() -> PluginGroupBuilder {
    DefaultPlugins
        .build()
        // It would show each drag a frame late.
        .disable::<PipelinedRenderingPlugin>()
        // It would not wake an idle window.
        .disable::<TerminalCtrlCHandlerPlugin>()
        // The window draws no sprites or meshes, and their systems would run in every frame.
        .disable::<bevy::sprite::SpritePlugin>()
        .disable::<bevy::sprite_render::SpriteRenderPlugin>()
}

pub(crate) fn plugin(app: &mut App) {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    tune_allocator();
    #[cfg(windows)]
    super::console::close_if_own();
    app.add_systems(Startup, fit_to_screen)
        .add_systems(Update, set_icon.run_if(on_message::<WindowCreated>));
    #[cfg(target_os = "macos")]
    app.add_plugins(super::quit::plugin);
}

/// By default glibc gives a software renderer's few megabytes back after each frame, to be faulted in
/// again, and keeps the 100 MB that a large maze's vectors have outgrown.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[expect(unsafe_code, reason = "no safe call sets the allocator's thresholds")]
fn tune_allocator() {
    // SAFETY: `mallopt` takes only numbers, and locks the allocator while it sets them.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 4 << 20);
        libc::mallopt(libc::M_TRIM_THRESHOLD, 32 << 20);
    }
}

/// `notice` tells the user that it is done.
pub(crate) fn copy(context: &Context, text: String, notice: &str, notices: &mut Notices) {
    context.copy_text(text);
    notices.info(notice);
}

/// Whether the host has a use of its own for a key, so that the window never gets it.
pub(crate) fn keeps_key(_: Modifiers, _: Key) -> bool {
    false
}

fn fit_to_screen(
    monitors: Query<(&Monitor, Has<PrimaryMonitor>)>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
) {
    if let Some((monitor, _)) = monitors.iter().max_by_key(|&(_, is_primary)| is_primary) {
        let screen = monitor.physical_size().as_vec2() / monitor.scale_factor as f32;
        let size = Vec2::select(screen.cmplt(USUAL_SIZE), screen - SCREEN_MARGIN, USUAL_SIZE)
            .max(SCREEN_MARGIN);
        window.resolution.set(size.x, size.y);
    }
    window.visible = true;
}

/// For X11 and Windows. Wayland takes the icon from a desktop entry, and macOS from the app bundle.
fn set_icon(_main_thread: NonSendMarker) -> Result {
    let picture = image::load_from_memory(include_bytes!("../../../assets/icon.png"))?.into_rgba8();
    let (width, height) = picture.dimensions();
    let icon = Icon::from_rgba(picture.into_raw(), width, height)?;
    WINIT_WINDOWS.with_borrow(|winit| {
        winit.windows.values().for_each(|window| window.set_window_icon(Some(icon.clone())));
    });
    Ok(())
}

#[derive(Default)]
pub(crate) struct FileChooser {
    pub(crate) dialog: FileDialog,
    /// The field for the name of a file to write, once it has had the focus.
    name_field: Option<egui::Id>,
}

impl FileChooser {
    /// Asks for a file to read.
    pub(crate) fn pick(&mut self, title: &str) {
        self.prepare(title, true);
        self.dialog.pick_file();
    }

    /// Asks for a file to write, and before it overwrites one.
    pub(crate) fn name(&mut self, title: &str, suggestion: &str) {
        // A search would pick another file in place of the name that is typed.
        self.prepare(title, false);
        suggestion.clone_into(&mut self.dialog.config_mut().default_file_name);
        self.dialog.save_file();
    }

    fn prepare(&mut self, title: &str, has_search: bool) {
        self.name_field = None;
        let config = self.dialog.config_mut();
        config.show_search = has_search;
        config.title = Some(title.to_owned());
        config.anchor = Some((egui::Align2::CENTER_CENTER, egui::Vec2::ZERO));
    }

    pub(crate) fn is_open(&self) -> bool {
        *self.dialog.state() == DialogState::Open
    }

    /// Draws the dialog, and gives a chosen file once.
    pub(crate) fn update(&mut self, context: &Context) -> Option<PathBuf> {
        if !self.is_open() {
            return None;
        }
        // The dialog that led here holds the focus for a frame after it has closed.
        if context.memory(egui::Memory::top_modal_layer).is_some() {
            context.request_repaint();
            return None;
        }
        let focused = || context.memory(egui::Memory::focused);
        // The dialog takes other signs for the start of a path.
        let is_letter = |event: &egui::Event| matches!(event, egui::Event::Text(text) if text.starts_with(char::is_alphanumeric));
        if let Some(field) = self.name_field.filter(|_| focused().is_none())
            && context.input(|input| input.events.iter().any(is_letter))
        {
            context.memory_mut(|memory| memory.request_focus(field));
        }
        self.dialog.update(context);
        if self.dialog.mode() == DialogMode::SaveFile {
            self.name_field = self.name_field.or_else(focused);
        }
        self.dialog.take_picked()
    }
}
