//! Editing the open maze, with undo and redo.

mod brush;
mod document;
mod history;
mod stroke;
mod walk;

use std::sync::Arc;

use brush::Brush;
pub(crate) use brush::Tool;
pub(crate) use document::{Baseline, Document, Version};
pub(crate) use history::{History, HistoryEntry};
use stroke::Stroke;
pub(crate) use walk::{Move, Walk};

use crate::file::TrackedFile;
use crate::limits;
use crate::maze::{Cell, Maze, MazePos};

/// What a stroke, an undo or a redo did to the document.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Altered {
    Cells(Vec<Cell>),
    Caption,
    Document,
}

enum Undoable {
    Stroke(Stroke),
    /// With its revision.
    Caption(String, u64),
    Document(Document),
}

impl Undoable {
    fn document(&self) -> Option<&Document> {
        if let Self::Document(document) = self { Some(document) } else { None }
    }
}

impl HistoryEntry for Undoable {
    fn is_unsaved(&self) -> bool {
        self.document().is_some_and(Document::is_unsaved)
    }

    /// In bytes.
    fn cost(&self) -> usize {
        size_of::<Self>()
            + match self {
                Self::Stroke(stroke) => stroke.bytes(),
                Self::Caption(caption, _) => caption.len(),
                Self::Document(document) => document.maze.cells.len(),
            }
    }
}

#[derive(Default)]
pub(crate) struct Editor {
    pub(crate) document: Document,
    history: History<Undoable>,
    drawing: Option<(Brush, Stroke)>,
    /// The caption and its revision from before the typing that is under way.
    typing: Option<(String, u64)>,
    last_revision: u64,
}

impl Editor {
    pub(crate) fn maze_mut(&mut self) -> &mut Maze {
        Arc::make_mut(&mut self.document.maze)
    }

    /// Opens another document. Undo brings the old one back if it was edited or is unsaved.
    pub(crate) fn replace(&mut self, document: Document) {
        self.finish_edit();
        let old = std::mem::replace(&mut self.document, document);
        self.history.clear_future();
        if old.is_edited() || old.is_unsaved() {
            self.remember(Undoable::Document(old));
        }
    }

    /// Records a finished save, wherever undo and redo have put its document since.
    pub(crate) fn mark_saved(&mut self, id: u64, version: Version, file: Arc<TrackedFile>) {
        let others = self.history.iter_mut().filter_map(|change| match change {
            Undoable::Document(document) => Some(document),
            _ => None,
        });
        if let Some(document) = others.chain([&mut self.document]).find(|other| other.id == id) {
            (document.baseline, document.file) = (Baseline::Saved(version), Some(file));
        }
    }

    /// Shows a caption that is still being typed. All of the typing is one step to undo.
    pub(crate) fn type_caption(&mut self, caption: &str) {
        self.close_stroke();
        let document = &mut self.document;
        let (first, first_revision) = self
            .typing
            .get_or_insert_with(|| (document.caption.clone(), document.caption_revision));
        self.last_revision += 1;
        document.caption = caption.chars().take(limits::CAPTION_LETTERS).collect();
        document.caption_revision =
            if document.caption == *first { *first_revision } else { self.last_revision };
    }

    /// Ends the typing. With the caption from before it, nothing has changed.
    pub(crate) fn set_caption(&mut self, caption: &str) {
        self.type_caption(caption);
        self.finish_edit();
    }

    /// Begins a stroke. Like the other parts of a stroke, it gives the cells that it changed.
    pub(crate) fn press(&mut self, tool: Tool, spot: MazePos) -> Vec<Cell> {
        self.finish_edit();
        self.drawing =
            Some((Brush::new(tool, spot, &self.document.maze), Stroke::new(&self.document)));
        self.drag(spot)
    }

    pub(crate) fn drag(&mut self, spot: MazePos) -> Vec<Cell> {
        self.draw(|brush, maze, stroke| brush.drag(spot, maze, stroke))
    }

    pub(crate) fn release(&mut self) -> Vec<Cell> {
        let changed = self.draw(Brush::release);
        self.close_stroke();
        changed
    }

    /// The open document, and those that undo or redo can reach.
    pub(crate) fn documents(&self) -> impl Iterator<Item = &Document> {
        self.history.iter().filter_map(Undoable::document).chain([&self.document])
    }

    /// What closing would lose.
    pub(crate) fn unsaved_documents(&self) -> impl Iterator<Item = &Document> {
        self.documents().filter(|document| document.is_unsaved())
    }

    pub(crate) fn can_undo(&self) -> bool {
        !self.history.past.is_empty()
    }

    pub(crate) fn can_redo(&self) -> bool {
        !self.history.future.is_empty()
    }

    pub(crate) fn undo(&mut self) -> Option<Altered> {
        self.finish_edit();
        let mut change = self.history.past.pop_back()?;
        let altered = self.swap(&mut change);
        if change.document().is_none_or(|document| document.complete) {
            self.history.future.push(change);
        }
        Some(altered)
    }

    pub(crate) fn redo(&mut self) -> Option<Altered> {
        self.finish_edit();
        let mut change = self.history.future.pop()?;
        let altered = self.swap(&mut change);
        self.history.past.push_back(change);
        Some(altered)
    }

    fn swap(&mut self, change: &mut Undoable) -> Altered {
        match change {
            Undoable::Stroke(stroke) => Altered::Cells(stroke.swap(&mut self.document)),
            Undoable::Caption(caption, revision) => {
                std::mem::swap(caption, &mut self.document.caption);
                std::mem::swap(revision, &mut self.document.caption_revision);
                Altered::Caption
            }
            Undoable::Document(other) => {
                std::mem::swap(other, &mut self.document);
                Altered::Document
            }
        }
    }

    fn draw(&mut self, act: impl FnOnce(&mut Brush, &mut Maze, &mut Stroke)) -> Vec<Cell> {
        let Some((brush, stroke)) = &mut self.drawing else { return Vec::new() };
        let (before, maze) = (stroke.len(), Arc::make_mut(&mut self.document.maze));
        act(brush, maze, stroke);
        if stroke.len() > before {
            maze.recipe = None;
            self.last_revision += 1;
            self.document.revision = self.last_revision;
        }
        stroke.cells().skip(before).collect()
    }

    fn close_stroke(&mut self) {
        if let Some((_, stroke)) = self.drawing.take().filter(|(_, stroke)| stroke.len() > 0) {
            self.remember(Undoable::Stroke(stroke));
        }
    }

    /// Puts the stroke or the typing that is under way into the history.
    fn finish_edit(&mut self) {
        self.close_stroke();
        if let Some((caption, revision)) = self.typing.take()
            && revision != self.document.caption_revision
        {
            self.remember(Undoable::Caption(caption, revision));
        }
    }

    fn remember(&mut self, change: Undoable) {
        self.history.push(change, limits::UNDO_BYTES);
    }
}

#[cfg(test)]
mod tests;
