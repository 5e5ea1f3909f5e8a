//! Which two pages of the book are on show, and their pictures.

use std::sync::Arc;
use std::time::Duration;

use bevy_egui::egui::{ColorImage, Context, TextureHandle, TextureOptions};

use crate::book::{Book, Contents, Spread};
use crate::job::{Job, Slot};
use crate::workbench::BookEditor;

#[derive(Default)]
pub(super) struct BookPreview {
    /// The document's id and the book that the rest is of.
    shown: (u64, Arc<Book>),
    pub(super) contents: Contents,
    /// Counted from 0, which has only the first page.
    spread: usize,
    /// To turn to once the book has the edits that are under way.
    wanted_puzzle: Option<usize>,
    pub(super) textures: [Option<TextureHandle>; 2],
    pub(super) warnings: [Vec<String>; 2],
    /// Why the pages could not be drawn.
    pub(super) error: Option<String>,
    job: Option<Job<Spread>>,
    slot: Slot,
}

impl BookPreview {
    /// Catches up with the book, and takes in pages that have been drawn.
    pub(super) fn follow(&mut self, editor: &BookEditor, context: &Context) {
        let (document, is_idle) = (&editor.document, editor.progress().is_none());
        if !Arc::ptr_eq(&self.shown.1, &document.book) {
            let spread = if self.shown.0 == document.id { self.spread } else { 0 };
            self.shown = (document.id, Arc::clone(&document.book));
            self.contents = document.book.contents();
            self.turn_to(spread);
        }
        if let Some(puzzle) = self.wanted_puzzle.take_if(|_| is_idle)
            && let Some(page) = self.contents.puzzles.iter().position(|all| all.contains(&puzzle))
        {
            self.turn_to(page.div_ceil(2));
        }
        match Job::poll(&mut self.job, Duration::ZERO) {
            Some(Ok(spread)) => {
                self.warnings = spread.warnings;
                self.textures = spread.pages.map(|page| {
                    let page = page?;
                    let size = [page.width() as usize, page.height() as usize];
                    let picture = ColorImage::from_rgba_premultiplied(size, page.data());
                    Some(context.load_texture("page", picture, TextureOptions::LINEAR))
                });
            }
            Some(Err(error)) => self.error = Some(error.to_string()),
            None => {}
        }
    }

    pub(super) fn is_busy(&self) -> bool {
        self.job.is_some() || self.wanted_puzzle.is_some()
    }

    pub(super) fn spread(&self) -> usize {
        self.spread
    }

    pub(super) fn last_spread(&self) -> usize {
        self.contents.puzzles.len() / 2
    }

    /// The section of the last puzzle on the two pages.
    pub(super) fn section_on_show(&self) -> Option<usize> {
        let pages = self.contents.puzzles.iter().take(2 * self.spread + 1).rev().take(2);
        let (book, puzzle) = (&self.shown.1, pages.cloned().flatten().max()?);
        (0..book.sections.len()).rfind(|&section| book.first_puzzle(section) <= puzzle)
    }

    pub(super) fn turn_to(&mut self, spread: usize) {
        let (book, spread) = (Arc::clone(&self.shown.1), spread.min(self.last_spread()));
        (self.spread, self.error) = (spread, None);
        self.job = (!book.sections.is_empty())
            .then(|| self.slot.start(move |progress| book.spread(spread, progress)));
    }

    /// `puzzle` is counted from 0 through the whole book.
    pub(super) fn turn_to_puzzle(&mut self, puzzle: usize) {
        self.wanted_puzzle = Some(puzzle);
    }
}
