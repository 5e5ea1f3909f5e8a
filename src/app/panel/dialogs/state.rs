//! Which dialog is open, and what a file is being chosen for.

use std::path::PathBuf;

use bevy::prelude::Resource;

use super::book::state::BookForm;
use super::forms::{CaptionForm, ExportForm, WorksheetForm};
use crate::app::host::FileChooser;
use crate::maze::End;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::app::panel) enum Dialog {
    Keys,
    Export,
    Book,
    Worksheet,
    Caption,
}

/// What a file is being chosen for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::app::panel) enum Purpose {
    Open,
    Mask,
    Room,
    Strip,
    Save,
    Export,
    /// For an export.
    Picture(End),
    Book,
    Cover,
    ForBook(BookFile),
    Worksheet,
    /// With this many tiles.
    Template(u32),
}

#[derive(Resource, Default)]
pub(in crate::app::panel) struct Dialogs {
    pub(in crate::app::panel) open: Option<Dialog>,
    /// It opens again once a file has been chosen for it.
    pub(super) waiting: Option<Dialog>,
    pub(in crate::app::panel) files: FileChooser,
    /// Of the last file that was asked for.
    pub(super) purpose: Option<Purpose>,
    /// A picture that was dropped, and could be a strip as well as a maze.
    pub(in crate::app::panel) dropped: Option<PathBuf>,
    pub(super) export: ExportForm,
    pub(super) book: BookForm,
    pub(super) worksheet: WorksheetForm,
    pub(super) caption: Option<CaptionForm>,
    /// As many as the book editor has been shown for.
    pub(super) book_openings: u64,
}

impl Dialogs {
    /// Whether the open dialog needs another frame.
    pub(in crate::app::panel) fn is_busy(&self) -> bool {
        self.open == Some(Dialog::Book) && self.book.is_busy()
    }

    /// Asks for a file to read.
    pub(in crate::app::panel) fn pick(&mut self, purpose: Purpose) {
        self.make_way_for(purpose);
        self.files.pick(purpose.title());
    }

    /// Asks for a file to write, and before it overwrites one.
    pub(in crate::app::panel) fn name_file(&mut self, purpose: Purpose, suggestion: &str) {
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
            Self::Room => "Choose a room that is drawn as text",
            Self::Strip => "Choose a tile strip or a Tiled tileset",
            Self::Save => "Save the maze",
            Self::Export => "Export the maze",
            Self::Picture(_) => "Choose a picture",
            Self::Book => "Save the book",
            Self::Cover => "Save the cover",
            Self::ForBook(file) => file.title(),
            Self::Worksheet => "Save the worksheet",
            Self::Template(_) => "Save the template",
        }
    }
}

/// A file that the book's dialog asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::app::panel) enum BookFile {
    PlanToOpen,
    PlanToSave,
    Font,
    Mask,
    HiddenPicture,
    CoverPicture,
    Picture(End),
}

impl BookFile {
    fn title(self) -> &'static str {
        match self {
            Self::PlanToOpen => "Open a book plan",
            Self::PlanToSave => "Save the book's plan",
            Self::Font => "Choose a font",
            Self::Mask => "Choose a mask",
            Self::HiddenPicture | Self::CoverPicture | Self::Picture(_) => "Choose a picture",
        }
    }
}
