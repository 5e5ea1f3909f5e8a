//! Dialogs, messages, dropped files and closing the window.

mod book;
mod export;
mod help;

use std::path::PathBuf;

use bevy::prelude::*;
use bevy::window::{FileDragAndDrop, WindowCloseRequested};
use bevy_egui::egui::{self, Context, Modal, Panel, RichText, Ui};
use egui_file_dialog::{DialogState, FileDialog};

use super::keys::Command;
use super::{Desk, widgets};
use crate::app::model::document::Current;
use crate::app::model::files::Writing;
use crate::app::model::notices::Notices;
use crate::app::model::order::Order;
use crate::app::model::{Pace, Stage};
use crate::tiles::StripSource;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Dialog {
    Keys,
    Export,
    Book,
    UnsavedEdits,
}

/// What a file is being chosen for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Purpose {
    Open,
    Mask,
    Strip,
    Save,
    Export,
    Book,
    /// With this many tiles.
    Template(u32),
}

#[derive(Resource, Default)]
pub(super) struct Dialogs {
    pub(super) open: Option<Dialog>,
    pub(super) wants_to_quit: bool,
    quits_once_saved: bool,
    discards_edits: bool,
    files: FileDialog,
    purpose: Option<Purpose>,
    /// A picture that was dropped, and could be a strip as well as a maze.
    dropped: Option<PathBuf>,
    export: export::Form,
    book: book::Form,
}

impl Dialogs {
    pub(super) fn is_modal(&self) -> bool {
        self.open.is_some() || self.purpose.is_some() || self.dropped.is_some()
    }

    /// Asks for a file to read.
    pub(super) fn pick(&mut self, purpose: Purpose) {
        self.prepare(purpose);
        self.files.pick_file();
    }

    /// Asks for a file to write, and before it overwrites one.
    pub(super) fn name_file(&mut self, purpose: Purpose, suggestion: &str) {
        self.prepare(purpose);
        suggestion.clone_into(&mut self.files.config_mut().default_file_name);
        self.files.save_file();
    }

    fn prepare(&mut self, purpose: Purpose) {
        let title = match purpose {
            Purpose::Open => "Open a maze",
            Purpose::Mask => "Choose a mask",
            Purpose::Strip => "Choose a tile strip",
            Purpose::Save => "Save the maze",
            Purpose::Export => "Export the maze",
            Purpose::Book => "Save the book",
            Purpose::Template(_) => "Save the template",
        };
        let config = self.files.config_mut();
        config.title = Some(title.to_owned());
        config.anchor = Some((egui::Align2::CENTER_CENTER, egui::Vec2::ZERO));
        (self.open, self.purpose) = (None, Some(purpose));
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Dialogs>()
        .add_systems(Update, (take_drops.in_set(Stage::Input), quit.in_set(Stage::Draw)));
}

fn take_drops(
    mut drops: MessageReader<FileDragAndDrop>,
    mut dialogs: ResMut<Dialogs>,
    mut orders: MessageWriter<Order>,
) {
    for event in drops.read() {
        let FileDragAndDrop::DroppedFile { path_buf: path, .. } = event else { continue };
        // A strip is much wider than high. A square picture is a 4x4 sheet or a maze.
        match image::image_dimensions(path) {
            Ok((width, height))
                if [5, 6, 16].map(|tiles| height.checked_mul(tiles)).contains(&Some(width)) =>
            {
                orders
                    .write(Order::SetTiles(StripSource::File { path: path.clone(), order: None }));
            }
            Ok(_) => dialogs.dropped = Some(path.clone()),
            Err(_) => {
                orders.write(Order::Open(path.clone()));
            }
        }
    }
}

fn quit(
    mut requests: MessageReader<WindowCloseRequested>,
    mut dialogs: ResMut<Dialogs>,
    (current, writing): (Res<Current>, Res<Writing>),
    mut exit: MessageWriter<AppExit>,
    mut pace: ResMut<Pace>,
) {
    let is_asked = std::mem::take(&mut dialogs.wants_to_quit) | (requests.read().count() > 0);
    let unsaved = current.editor.has_unsaved_edits() && !dialogs.discards_edits;
    if (is_asked || dialogs.quits_once_saved) && !unsaved {
        exit.write(AppExit::Success);
    } else if is_asked || (dialogs.quits_once_saved && !current.document().unsaved) {
        dialogs.quits_once_saved = false;
        dialogs.open = Some(Dialog::UnsavedEdits);
        pace.busy = true;
    } else if !dialogs.is_modal() && writing.progress().is_none() {
        // The save was called off, or it failed.
        dialogs.quits_once_saved = false;
    }
}

/// Messages lie above the maze, not over it, so they hide nothing.
pub(super) fn notices(ui: &mut Ui, notices: &mut Notices) {
    if notices.0.is_empty() {
        return;
    }
    let frame = super::style::panel_frame(ui).fill(ui.visuals().window_fill);
    Panel::top("notices").frame(frame).show_inside(ui, |ui| {
        notices.0.retain(|notice| {
            let mut letters = notice.text.chars();
            let is_sentence = notice
                .text
                .split(' ')
                .next()
                .is_some_and(|word| word.chars().all(char::is_alphabetic));
            let first: String = letters
                .next()
                .into_iter()
                .flat_map(
                    |first| if is_sentence { first.to_uppercase().collect() } else { vec![first] },
                )
                .collect();
            let colour = if notice.is_error {
                ui.visuals().error_fg_color
            } else {
                ui.visuals().strong_text_color()
            };
            let text = RichText::new(first + letters.as_str()).color(colour);
            let sides = egui::Sides::new().shrink_left().wrap();
            !sides
                .show(
                    ui,
                    |ui| ui.label(text),
                    |ui| widgets::button(ui, true, "×", "Close this message (Esc)"),
                )
                .1
        });
    });
}

pub(super) fn show(context: &Context, desk: &mut Desk) {
    if let Some(dialog) = desk.dialogs.open {
        let closes = modal(context, dialog as u8, |ui| match dialog {
            Dialog::Keys => help::show(ui),
            Dialog::Export => export::show(ui, desk),
            Dialog::Book => book::show(ui, desk),
            Dialog::UnsavedEdits => unsaved_edits(ui, desk),
        });
        desk.dialogs.open.take_if(|_| closes);
    }
    if let Some(path) = desk.dialogs.dropped.clone()
        && modal(context, u8::MAX, |ui| dropped_picture(ui, desk, path))
    {
        desk.dialogs.dropped = None;
    }
    if let Some(purpose) = desk.dialogs.purpose {
        let picked = desk.dialogs.files.update(context).picked().map(PathBuf::from);
        if *desk.dialogs.files.state() != DialogState::Open {
            desk.dialogs.purpose = None;
        }
        if let Some(order) = picked.map(|path| order_for(purpose, path, desk)) {
            desk.order(order);
        }
    }
}

/// Tells whether the dialog is to close.
fn modal(context: &Context, id: u8, contents: impl FnOnce(&mut Ui)) -> bool {
    let room = context.content_rect().size() - egui::vec2(50.0, 60.0);
    let frame = egui::Frame::popup(&context.global_style()).inner_margin(14);
    let shown = Modal::new(egui::Id::new(("dialog", id))).frame(frame).show(context, |ui| {
        egui::ScrollArea::both()
            .max_width(room.x)
            .max_height(room.y)
            .min_scrolled_height(room.y)
            .min_scrolled_width(room.x)
            .show(ui, contents);
    });
    shown.should_close()
}

fn order_for(purpose: Purpose, path: PathBuf, desk: &Desk) -> Order {
    match purpose {
        Purpose::Open => Order::Open(path),
        Purpose::Mask => Order::UseMask(path),
        Purpose::Strip => Order::SetTiles(StripSource::File { path, order: None }),
        Purpose::Save => Order::Save(path),
        Purpose::Export => desk.dialogs.export.order(path, desk),
        Purpose::Book => Order::WriteBook(path, Box::new(desk.dialogs.book.book(&desk.draft))),
        Purpose::Template(tiles) => Order::WriteTemplate(path, tiles),
    }
}

fn dropped_picture(ui: &mut Ui, desk: &mut Desk, path: PathBuf) {
    ui.heading("What is this picture?");
    ui.horizontal(|ui| {
        let uses = [
            (Purpose::Open, "A maze", "Open it"),
            (Purpose::Strip, "Tiles", "Draw the maze in it"),
            (Purpose::Mask, "A mask", "Grow a maze in its dark parts"),
        ];
        for (purpose, text, tip) in uses {
            if widgets::button(ui, true, text, tip) {
                desk.order(order_for(purpose, path.clone(), desk));
                ui.close();
            }
        }
        cancel_button(ui);
    });
}

fn unsaved_edits(ui: &mut Ui, desk: &mut Desk) {
    let is_on_show = desk.shown.current.document().unsaved;
    if is_on_show {
        ui.heading("Save your edits before closing?");
    } else {
        ui.heading("An earlier maze has unsaved edits");
        ui.label("Undo brings it back, so that you can save it.");
    }
    ui.horizontal(|ui| {
        if is_on_show && widgets::button(ui, true, "Save", "Save as json, then close") {
            desk.dialogs.quits_once_saved = true;
            Command::Save.run(ui.ctx(), desk);
            ui.close();
        }
        if widgets::button(ui, true, "Close without saving", "The edits are lost") {
            (desk.dialogs.discards_edits, desk.dialogs.wants_to_quit) = (true, true);
        }
        cancel_button(ui);
    });
}

fn cancel_button(ui: &mut Ui) {
    if widgets::button(ui, true, "Cancel", "Back to the maze (Esc)") {
        ui.close();
    }
}

/// A form's row: its name, and its control.
fn row(ui: &mut Ui, name: &str, control: impl FnOnce(&mut Ui)) {
    ui.horizontal(|ui| {
        ui.allocate_ui_with_layout(
            egui::vec2(110.0, 22.0),
            egui::Layout::left_to_right(egui::Align::Center),
            |ui| {
                ui.take_available_width();
                ui.label(name);
            },
        );
        control(ui);
    });
}
