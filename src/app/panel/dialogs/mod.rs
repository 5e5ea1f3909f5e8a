//! Dialogs, and dropped files.

mod book;
mod caption;
mod export;
mod forms;
mod help;
mod layout;
mod print;
mod questions;
pub(super) mod state;
mod worksheet;

use std::io::{Cursor, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use bevy::prelude::{App, IntoScheduleConfigs, MessageReader, PreUpdate, ResMut};
use bevy::window::FileDragAndDrop;
use bevy_egui::egui::{Context, Modal};
use layout::{cancel_button, room};
use state::{Dialog, Dialogs, Purpose};

use crate::app::closing::Closing;
use crate::app::model::look::TileLoader;
use crate::app::model::parts::Part;
use crate::app::model::schedule::AppSystems;
use crate::app::panel::prelude::*;
use crate::import::StripSource;
use crate::platform::files;
use crate::workbench::{Requests, is_plan};

/// The request that opens a maze or a book, whichever the file holds.
fn opening(path: PathBuf) -> Request {
    if is_plan(&path) {
        Request::OpenBook { path, recovered: None }
    } else {
        Request::Load(Load::File(Arc::new(path)))
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Dialogs>().add_systems(PreUpdate, take_drops.in_set(AppSystems::Input));
}

fn take_drops(
    mut drops: MessageReader<FileDragAndDrop>,
    mut dialogs: ResMut<Dialogs>,
    (mut requests, mut tile_loader): (ResMut<Part<Requests>>, ResMut<TileLoader>),
) {
    for event in drops.read() {
        let FileDragAndDrop::DroppedFile { path_buf: path, .. } = event else { continue };
        let is_map = path.extension().is_some_and(|it| it.eq_ignore_ascii_case("tmx"));
        if StripSource::is_tileset(path) && !is_map {
            tile_loader.load(StripSource::File { path: path.clone(), order: None });
        } else if picture_size(path).is_some() {
            dialogs.dropped = Some(path.clone());
        } else {
            requests.send(opening(path.clone()));
        }
    }
}

fn picture_size(path: &Path) -> Option<(u32, u32)> {
    const HEADER_BYTES: u64 = 1 << 20;
    let mut header = Vec::new();
    files::open(path).ok()?.0.take(HEADER_BYTES).read_to_end(&mut header).ok()?;
    image::ImageReader::new(Cursor::new(header)).with_guessed_format().ok()?.into_dimensions().ok()
}

pub(super) fn show(context: &Context, app: &mut PanelContext) {
    let openings = app.view.book.openings;
    if std::mem::replace(&mut app.dialogs.book_openings, openings) != openings {
        app.dialogs.open = Some(Dialog::Book);
    }
    if let Some(dialog) = app.dialogs.open {
        let closes = modal(context, dialog as u8, |ui| match dialog {
            Dialog::Keys => help::show(ui),
            Dialog::Export => export::show(ui, app),
            Dialog::Book => book::show(ui, app),
            Dialog::Worksheet => worksheet::show(ui, app),
            Dialog::Caption => caption::show(ui, app),
        });
        app.dialogs.open.take_if(|_| closes);
    }
    if app.dialogs.open != Some(Dialog::Caption) {
        app.requests.extend(app.dialogs.caption.take().map(forms::CaptionForm::finish));
    }
    if let Some(conflict) = app.view.saving.conflict() {
        let mut overwrites = false;
        let ask = |ui: &mut Ui| overwrites = questions::changed_on_disk(ui, app, &conflict);
        if modal(context, u8::MAX - 2, ask) {
            app.send(Request::Overwrite(overwrites));
        }
    } else if *app.closing == Closing::Asking
        && modal(context, u8::MAX - 1, |ui| questions::unsaved_work(ui, app))
    {
        *app.closing = Closing::No;
    }
    if let Some(path) = app.dialogs.dropped.clone()
        && modal(context, u8::MAX, |ui| dropped_picture(ui, app, path))
    {
        app.dialogs.dropped = None;
    }
    if let Some(purpose) = app.dialogs.purpose
        && let Some(path) = app.dialogs.files.update(context)
    {
        use_file(purpose, path, app);
    }
    if app.dialogs.waiting.is_some() && !app.dialogs.files.is_open() {
        app.dialogs.open = app.dialogs.waiting.take();
        context.request_repaint();
    }
    let is_writing = app.view.saving.progress().is_some() || !app.view.requests.is_empty();
    let is_saving = matches!(*app.closing, Closing::SavingMaze | Closing::SavingBook);
    if is_saving && !app.is_asking() && !is_writing && app.requests.is_empty() {
        // The save was cancelled, or it failed.
        *app.closing = Closing::No;
    }
}

/// Tells whether the dialog is to close.
fn modal(context: &Context, id: u8, contents: impl FnOnce(&mut Ui)) -> bool {
    let room = room(context);
    let frame = egui::Frame::popup(&context.global_style()).inner_margin(14);
    let shown = Modal::new(egui::Id::new(("dialog", id))).frame(frame).show(context, |ui| {
        let area = egui::ScrollArea::both().max_width(room.x).max_height(room.y);
        area.min_scrolled_height(room.y).min_scrolled_width(room.x).show(ui, contents);
    });
    shown.should_close()
}

fn use_file(purpose: Purpose, path: PathBuf, app: &mut PanelContext) {
    let file = Arc::new(path.clone());
    let request = match purpose {
        Purpose::Strip => return app.tile_loader.load(StripSource::File { path, order: None }),
        Purpose::Open => opening(path),
        Purpose::Mask => Request::Load(Load::Mask(file, "")),
        Purpose::Room => Request::Load(Load::Room(file)),
        Purpose::Save => Request::Write(file, Output::Document),
        Purpose::Export => Request::Write(file, app.dialogs.export.output(app)),
        Purpose::Picture(end) => return app.dialogs.export.use_picture(end, path),
        Purpose::Book => Request::Write(file, Output::Book(Box::new(app.latest_book().clone()))),
        Purpose::Cover => Request::Write(file, Output::Cover(Box::new(app.latest_book().clone()))),
        Purpose::ForBook(file) => return file.take(path, app),
        Purpose::Worksheet => {
            Request::Write(file, Output::Worksheet(Box::new(app.dialogs.worksheet.worksheet(app))))
        }
        Purpose::Template(tiles) => Request::Write(file, Output::Template(tiles)),
    };
    app.send(request);
}

fn dropped_picture(ui: &mut Ui, app: &mut PanelContext, path: PathBuf) {
    ui.heading("What is this picture?");
    ui.horizontal(|ui| {
        let uses = [
            (Purpose::Open, "A maze", "Open it"),
            (Purpose::Strip, "Tiles", "Draw the maze in it"),
            (Purpose::Mask, "A mask", "Grow a maze in its dark parts"),
        ];
        for (purpose, text, tip) in uses {
            if button(ui, true, text, tip) {
                use_file(purpose, path.clone(), app);
                ui.close();
            }
        }
        cancel_button(ui);
    });
}
