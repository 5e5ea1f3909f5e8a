//! Dialogs, and dropped files.

mod book;
mod caption;
mod export;
mod help;
mod print;
mod questions;
mod worksheet;

use std::io::{Cursor, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use bevy::prelude::{App, IntoScheduleConfigs, MessageReader, PreUpdate, ResMut, Resource};
use bevy::window::FileDragAndDrop;
use bevy_egui::egui::{Context, Modal};
pub(super) use book::save_plan;

use crate::app::closing::Closing;
use crate::app::host::FileChooser;
use crate::app::model::look::TileLoader;
use crate::app::model::parts::Part;
use crate::app::model::schedule::AppSystems;
use crate::app::panel::prelude::*;
use crate::import::StripSource;
use crate::maze::End;
use crate::platform::files;
use crate::workbench::{Requests, is_plan};

const FORM_WIDTH: f32 = 440.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Dialog {
    Keys,
    Export,
    Book,
    Worksheet,
    Caption,
}

/// What a file is being chosen for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Purpose {
    Open,
    Mask,
    Strip,
    Save,
    Export,
    /// For an export.
    Picture(End),
    Book,
    ForBook(book::BookFile),
    Worksheet,
    /// With this many tiles.
    Template(u32),
}

#[derive(Resource, Default)]
pub(super) struct Dialogs {
    pub(super) open: Option<Dialog>,
    /// It opens again once a file has been chosen for it.
    waiting: Option<Dialog>,
    pub(super) files: FileChooser,
    /// Of the last file that was asked for.
    purpose: Option<Purpose>,
    /// A picture that was dropped, and could be a strip as well as a maze.
    dropped: Option<PathBuf>,
    export: export::ExportForm,
    book: book::BookForm,
    worksheet: worksheet::WorksheetForm,
    caption: Option<caption::CaptionForm>,
    /// As many as the book editor has been shown for.
    book_openings: u64,
}

pub(super) fn is_modal(app: &PanelContext) -> bool {
    app.dialogs.open.is_some() || is_asking(app)
}

/// Whether a question or the choice of a file waits for the user.
pub(super) fn is_asking(app: &PanelContext) -> bool {
    app.dialogs.files.is_open()
        || app.dialogs.dropped.is_some()
        || *app.closing == Closing::Asking
        || app.view.saving.conflict().is_some()
}

/// A maze that has no file yet gets a name in any case.
pub(super) fn save_maze(app: &mut PanelContext, asks_for_name: bool) {
    match app.view.document().file.clone().filter(|_| !asks_for_name) {
        Some(file) => app.send(Request::Write(file, Output::Document)),
        None => app.dialogs.name_file(Purpose::Save, "maze.json"),
    }
}

/// The request that opens a maze or a book, whichever the file holds.
fn opening(path: PathBuf) -> Request {
    if is_plan(&path) {
        Request::OpenBook { path, recovered: None }
    } else {
        Request::Load(Load::File(Arc::new(path)))
    }
}

impl Dialogs {
    /// Whether the open dialog needs another frame.
    pub(super) fn is_busy(&self) -> bool {
        self.open == Some(Dialog::Book) && self.book.is_busy()
    }

    /// Asks for a file to read.
    pub(super) fn pick(&mut self, purpose: Purpose) {
        self.make_way_for(purpose);
        self.files.pick(purpose.title());
    }

    /// Asks for a file to write, and before it overwrites one.
    pub(super) fn name_file(&mut self, purpose: Purpose, suggestion: &str) {
        self.make_way_for(purpose);
        self.files.name(purpose.title(), suggestion);
    }

    fn make_way_for(&mut self, purpose: Purpose) {
        let goes_on = matches!(purpose, Purpose::Picture(_) | Purpose::ForBook(_));
        (self.waiting, self.purpose) = (self.open.take().filter(|_| goes_on), Some(purpose));
    }
}

impl Purpose {
    fn title(self) -> &'static str {
        match self {
            Self::Open => "Open a maze",
            Self::Mask => "Choose a mask",
            Self::Strip => "Choose a tile strip or a Tiled tileset",
            Self::Save => "Save the maze",
            Self::Export => "Export the maze",
            Self::Picture(_) => "Choose a picture",
            Self::Book => "Save the book",
            Self::ForBook(file) => file.title(),
            Self::Worksheet => "Save the worksheet",
            Self::Template(_) => "Save the template",
        }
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
        // A strip is much wider than high. A square picture is a 4x4 sheet or a maze.
        let is_strip = |(width, height): (u32, u32)| {
            [5, 6, 16].map(|tiles| height.checked_mul(tiles)).contains(&Some(width))
        };
        match picture_size(path) {
            size if size.is_some_and(is_strip) || StripSource::is_tileset(path) => {
                tile_loader.load(StripSource::File { path: path.clone(), order: None });
            }
            Some(_) => dialogs.dropped = Some(path.clone()),
            None => requests.send(opening(path.clone())),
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
        app.requests.extend(app.dialogs.caption.take().map(caption::CaptionForm::finish));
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
    if is_saving && !is_asking(app) && !is_writing && app.requests.is_empty() {
        // The save was cancelled, or it failed.
        *app.closing = Closing::No;
    }
}

/// The most that a dialog can show without scrolling.
fn room(context: &Context) -> egui::Vec2 {
    context.content_rect().size() - vec2(50.0, 60.0)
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
        Purpose::Mask => Request::Load(Load::Mask(file)),
        Purpose::Save => Request::Write(file, Output::Document),
        Purpose::Export => Request::Write(file, app.dialogs.export.output(app)),
        Purpose::Picture(end) => return app.dialogs.export.use_picture(end, path),
        Purpose::Book => Request::Write(file, Output::Book(Box::new(app.latest_book().clone()))),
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

fn cancel_button(ui: &mut Ui) {
    if button(ui, true, "Cancel", "Back to the maze (Esc)") {
        ui.close();
    }
}

fn begin_form(ui: &mut Ui, heading: &str) {
    ui.set_width(room(ui.ctx()).x.min(FORM_WIDTH));
    ui.heading(heading);
}

/// A form's row: its name, and its control beside it or, on a narrow screen, below it.
fn row<T>(ui: &mut Ui, name: &str, control: impl FnOnce(&mut Ui) -> T) -> T {
    let is_beside = room(ui.ctx()).x >= FORM_WIDTH;
    if !is_beside && !name.is_empty() {
        hint(ui, name);
    }
    ui.horizontal(|ui| {
        if is_beside {
            let layout = egui::Layout::left_to_right(egui::Align::Center);
            ui.allocate_ui_with_layout(vec2(110.0, 22.0), layout, |ui| {
                ui.take_available_width();
                ui.label(name);
            });
        }
        control(ui)
    })
    .inner
}
