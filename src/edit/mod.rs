//! The maze that a user has open, and the changes that can be undone.

mod brush;
mod stroke;
mod walk;

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::Arc;

pub(crate) use brush::Tool;
pub(crate) use walk::Walk;

use crate::limits;
use crate::maze::Maze;
use crate::maze::grid::{Cell, Spot};
use brush::Brush;
use stroke::Stroke;

#[derive(Clone, Debug)]
pub(crate) struct Document {
    /// Shared with searches and exports in the background, and copied if it changes meanwhile.
    pub(crate) maze: Arc<Maze>,
    /// What to call a maze that has no recipe.
    pub(crate) name: String,
    /// The `json` file that Save writes to.
    pub(crate) path: Option<PathBuf>,
    /// False while a generator is still working out the maze, and this holds only its grid.
    pub(crate) complete: bool,
    /// Whether it has been drawn on.
    pub(crate) edited: bool,
    pub(crate) unsaved: bool,
}

impl Document {
    pub(crate) fn new(maze: Maze, name: impl Into<String>) -> Self {
        Self {
            maze: Arc::new(maze),
            name: name.into(),
            path: None,
            complete: true,
            edited: false,
            unsaved: false,
        }
    }

    /// As in `Wilson's 40x25, seed 7` or `castle.txt 21x21`.
    pub(crate) fn label(&self) -> String {
        match &self.maze.recipe {
            Some(recipe) => recipe.label(),
            None => format!("{} {}", self.name, self.maze.grid.size_label()),
        }
    }
}

/// What a stroke, an undo or a redo did to the document.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Altered {
    Cells(Vec<Cell>),
    Document,
}

/// It holds the other state, and is swapped with the present one to undo and to redo alike.
#[derive(Debug)]
enum Change {
    Stroke(Stroke),
    Document(Document),
}

impl Change {
    fn bytes(&self) -> usize {
        size_of::<Self>()
            + match self {
                Self::Stroke(stroke) => stroke.bytes(),
                Self::Document(document) => document.maze.cells.len(),
            }
    }
}

#[derive(Debug)]
pub(crate) struct Editor {
    pub(crate) document: Document,
    past: VecDeque<Change>,
    future: Vec<Change>,
    drawing: Option<(Brush, Stroke)>,
    most_bytes: usize,
}

impl Editor {
    pub(crate) fn new(document: Document) -> Self {
        Self {
            document,
            past: VecDeque::new(),
            future: Vec::new(),
            drawing: None,
            most_bytes: limits::UNDO_BYTES,
        }
    }

    pub(crate) fn maze_mut(&mut self) -> &mut Maze {
        Arc::make_mut(&mut self.document.maze)
    }

    /// Puts another maze in place of this one, which can be had back if it was edited.
    pub(crate) fn replace(&mut self, document: Document) {
        self.close_stroke();
        let old = std::mem::replace(&mut self.document, document);
        self.future.clear();
        if old.edited {
            self.remember(Change::Document(old));
        }
    }

    /// Begins a stroke. Like the other parts of a stroke, it gives the cells that it changed.
    pub(crate) fn press(&mut self, tool: Tool, spot: Spot) -> Vec<Cell> {
        self.close_stroke();
        self.drawing =
            Some((Brush::new(tool, spot, &self.document.maze), Stroke::new(&self.document)));
        self.drag(spot)
    }

    pub(crate) fn drag(&mut self, spot: Spot) -> Vec<Cell> {
        self.draw(|brush, maze, stroke| brush.drag(spot, maze, stroke))
    }

    pub(crate) fn release(&mut self) -> Vec<Cell> {
        let changed = self.draw(Brush::release);
        self.close_stroke();
        changed
    }

    /// Whether closing would lose edits: to this maze, or to one that only undo or redo can reach.
    pub(crate) fn has_unsaved_edits(&self) -> bool {
        let is_unsaved =
            |change: &Change| matches!(change, Change::Document(other) if other.unsaved);
        self.document.unsaved || self.past.iter().chain(&self.future).any(is_unsaved)
    }

    pub(crate) fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub(crate) fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub(crate) fn undo(&mut self) -> Option<Altered> {
        self.close_stroke();
        let mut change = self.past.pop_back()?;
        let altered = self.swap(&mut change);
        if !matches!(&change, Change::Document(document) if !document.complete) {
            self.future.push(change);
        }
        Some(altered)
    }

    pub(crate) fn redo(&mut self) -> Option<Altered> {
        self.close_stroke();
        let mut change = self.future.pop()?;
        let altered = self.swap(&mut change);
        self.past.push_back(change);
        Some(altered)
    }

    fn swap(&mut self, change: &mut Change) -> Altered {
        match change {
            Change::Stroke(stroke) => Altered::Cells(stroke.swap(&mut self.document)),
            Change::Document(other) => {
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
            (self.document.edited, self.document.unsaved) = (true, true);
        }
        stroke.cells().skip(before).collect()
    }

    fn close_stroke(&mut self) {
        if let Some((_, stroke)) = self.drawing.take().filter(|(_, stroke)| stroke.len() > 0) {
            self.future.clear();
            self.remember(Change::Stroke(stroke));
        }
    }

    fn remember(&mut self, change: Change) {
        self.past.push_back(change);
        let mut bytes: usize = self.past.iter().map(Change::bytes).sum();
        while bytes > self.most_bytes
            && let Some(oldest) = self.past.pop_front()
        {
            bytes -= oldest.bytes();
        }
    }
}

#[cfg(test)]
mod tests;
