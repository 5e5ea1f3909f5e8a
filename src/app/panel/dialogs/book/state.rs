//! What is chosen in the book's dialog, and is no part of the book.

use bevy_egui::egui::Id;

use super::preview::BookPreview;
use crate::export::print::PageSize;

pub(in crate::app::panel::dialogs) struct BookForm {
    /// For the next preset.
    pub(super) page: PageSize,
    /// For the next preset, or the next puzzle of words.
    pub(super) name: String,
    /// The one whose own settings are on show.
    pub(super) puzzle: Option<usize>,
    pub(super) shows_sections: bool,
    pub(super) section: usize,
    /// Of the next puzzles that are made.
    pub(super) count: u32,
    /// The widget that made the last edit, while it goes on.
    pub(super) editing: Option<Id>,
    pub(super) preview: BookPreview,
}

impl BookForm {
    pub(in crate::app::panel::dialogs) fn is_busy(&self) -> bool {
        self.preview.is_busy()
    }
}

impl Default for BookForm {
    fn default() -> Self {
        Self {
            page: PageSize::LETTER,
            name: String::new(),
            puzzle: None,
            shows_sections: false,
            section: 0,
            count: 12,
            editing: None,
            preview: BookPreview::default(),
        }
    }
}
