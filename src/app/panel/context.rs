//! What every panel and dialog is given.

use bevy::prelude::{Mut, Window};
use bevy_egui::egui;

use super::dialogs::state::{BookFile, Dialogs, Purpose};
use super::lane_layout::arrangement;
use crate::algorithm::Place;
use crate::app::camera::Framing;
use crate::app::canvas::{NARROW, Viewpoint};
use crate::app::closing::Closing;
use crate::app::model::cells::StaleCells;
use crate::app::model::look::{TileLoader, Tiles};
use crate::app::render::Art;
use crate::appearance::annotations::ROOM_FOR_ONE;
use crate::book::Book;
use crate::file::FileHandle;
use crate::maze::Recipe;
use crate::playback::Speed;
use crate::settings::{Recovery, Settings};
use crate::workbench::{BookEdit, Notices, Options, Output, Request, ViewState};

/// In points. In a narrower window the right panel starts folded.
const ROOM_FOR_BOTH_PANELS: f32 = 1100.0;

/// All that the panels read, and the little that they set in place.
pub(super) struct PanelContext<'a> {
    pub(super) view: ViewState<'a>,
    pub(super) draft: &'a Recipe,
    /// These four go to the workbench when the panels have been drawn.
    pub(super) options: Options,
    pub(super) notices: Notices,
    pub(super) book_edits: Vec<BookEdit>,
    pub(super) requests: Vec<Request>,
    pub(super) tiles: &'a Tiles,
    pub(super) art: &'a Art,
    pub(super) viewpoint: Viewpoint,
    /// For `Canvas::pointed`.
    pub(super) pointed: Option<Place>,
    pub(super) projector: &'a mut bool,
    pub(super) stale: &'a StaleCells,
    pub(super) tile_loader: &'a mut TileLoader,
    pub(super) recovery: &'a mut Recovery,
    pub(super) remembered: &'a mut Settings,
    pub(super) framing: &'a mut Framing,
    pub(super) dialogs: &'a mut Dialogs,
    pub(super) closing: &'a mut Closing,
    pub(super) window: Mut<'a, Window>,
}

impl PanelContext<'_> {
    pub(super) fn send(&mut self, request: Request) {
        self.requests.push(request);
    }

    pub(super) fn edit_book(&mut self, edit: BookEdit) {
        self.book_edits.push(edit);
    }

    /// With what a field has given up in this frame, as the click on a button left it.
    pub(super) fn latest_book(&self) -> &Book {
        match self.book_edits.last() {
            Some(BookEdit::Set { book, .. }) => book,
            _ => self.view.book.book(),
        }
    }

    pub(super) fn set_speed(&mut self, speed: Speed) {
        self.options.speed = speed;
        self.remembered.set_speed(speed);
    }

    pub(super) fn left_panel_is_open(&self) -> bool {
        self.remembered.left_panel_open && !*self.projector
    }

    pub(super) fn right_panel_is_open(&self, context: &egui::Context) -> bool {
        let has_room = *self.projector || context.content_rect().width() >= ROOM_FOR_BOTH_PANELS;
        self.remembered.right_panel_open.unwrap_or(has_room && !self.race_needs_room(context))
            && !(is_narrow(context) && self.left_panel_is_open())
    }

    /// Whether a race's cells are too small to study, and would grow by a fifth without the right panel.
    fn race_needs_room(&self, context: &egui::Context) -> bool {
        /// In points: about what the menu and the timeline take.
        const BARS: f32 = 100.0;
        let [left, right] = self.remembered.panel_widths;
        let left = if self.left_panel_is_open() { left } else { 0.0 };
        let [open, folded] = [left + right, left].map(|panels| {
            let room = context.content_rect().size() - egui::vec2(panels, BARS);
            arrangement(room, self.view.lanes(), self.view.maze().grid.extent()).1
        });
        self.view.lanes() > 1 && f64::from(open) < ROOM_FOR_ONE && folded >= 1.2 * open
    }

    pub(super) fn is_modal(&self) -> bool {
        self.dialogs.open.is_some() || self.is_asking()
    }

    /// Whether a question or the choice of a file waits for the user.
    pub(super) fn is_asking(&self) -> bool {
        self.dialogs.files.is_open()
            || self.dialogs.dropped.is_some()
            || *self.closing == Closing::Asking
            || self.view.saving.conflict().is_some()
    }

    /// A maze that has no file yet gets a name in any case.
    pub(super) fn save_maze(&mut self, asks_for_name: bool) {
        match self.view.document().file.clone().filter(|_| !asks_for_name) {
            Some(file) => self.send(Request::Write(file, Output::Document)),
            None => self.dialogs.name_file(Purpose::Save, "maze.json"),
        }
    }

    /// A book that has no plan yet gets a name in any case.
    pub(super) fn save_plan(&mut self, asks_for_name: bool) {
        let document = &self.view.book.document;
        match &document.file {
            _ if document.book.sections.is_empty() => {}
            Some(file) if !asks_for_name => self.send(Request::Write(file.clone(), Output::Plan)),
            file => {
                let name = file.as_ref().and_then(|file| file.path()?.file_name()?.to_str());
                let purpose = Purpose::ForBook(BookFile::PlanToSave);
                self.dialogs.name_file(purpose, name.unwrap_or("book.toml"));
            }
        }
    }
}

pub(super) fn is_narrow(context: &egui::Context) -> bool {
    context.content_rect().width() < NARROW
}
