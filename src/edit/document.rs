//! The maze that a user has open, and whether it has unsaved work.

use std::sync::Arc;

use crate::file::TrackedFile;
use crate::maze::{AnyGrid, Cell, Maze, Movement};

#[derive(Clone)]
pub(crate) struct Document {
    /// Identifies it while undo and redo move it around.
    pub(crate) id: u64,
    /// Shared with jobs in the background, and copied if it changes meanwhile.
    pub(crate) maze: Arc<Maze>,
    /// What to call a maze that has no recipe.
    pub(crate) name: String,
    /// The `json` file that Save writes to.
    pub(crate) file: Option<Arc<TrackedFile>>,
    /// False until the generator's result is known. The maze then holds only its grid.
    pub(crate) complete: bool,
    pub(crate) baseline: Baseline,
    /// 0 until it is drawn on. Each edit gets a new number, and undo brings the old one back.
    pub(crate) revision: u64,
    /// Shown above the maze, and saved with it.
    pub(crate) caption: String,
    /// As `revision`, for the caption.
    pub(super) caption_revision: u64,
}

/// All that tells two states of one document apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Version {
    revision: u64,
    caption_revision: u64,
    ends: [Option<Cell>; 2],
    movement: Movement,
}

/// The state of a document that could be had again after closing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Baseline {
    /// As it was made. Dragging its ends is the window's main use, and is not unsaved work.
    Generated,
    /// As a file has it, ends and moves included.
    Saved(Version),
    /// It was recovered, and has never been saved.
    None,
}

impl Document {
    pub(crate) fn new(maze: Maze, name: impl Into<String>) -> Self {
        Self {
            id: rand::random(),
            maze: Arc::new(maze),
            name: name.into(),
            file: None,
            complete: true,
            baseline: Baseline::Generated,
            revision: 0,
            caption: String::new(),
            caption_revision: 0,
        }
    }

    /// For a maze that is still to be generated on this grid.
    pub(crate) fn incomplete(blank: Maze) -> Self {
        Self { complete: false, ..Self::new(blank, "Edited maze") }
    }

    /// As in `Wilson's 40x25, seed 7` or `castle.txt 21x21`.
    pub(crate) fn label(&self) -> String {
        match &self.maze.recipe {
            Some(recipe) => recipe.label(),
            None => format!("{} {}", self.name, self.maze.grid.size_label()),
        }
    }

    /// The label, with a star if there is unsaved work.
    pub(crate) fn title(&self) -> String {
        self.label() + if self.is_unsaved() { "*" } else { "" }
    }

    pub(super) fn is_edited(&self) -> bool {
        self.revision > 0 || self.caption_revision > 0
    }

    pub(crate) fn version(&self) -> Version {
        Version {
            revision: self.revision,
            caption_revision: self.caption_revision,
            ends: self.maze.ends,
            movement: self.maze.movement,
        }
    }

    pub(crate) fn is_unsaved(&self) -> bool {
        match self.baseline {
            Baseline::Generated => self.is_edited(),
            Baseline::Saved(version) => version != self.version(),
            Baseline::None => true,
        }
    }
}

impl Default for Document {
    fn default() -> Self {
        let grid = AnyGrid::of_tiles(1, 1).expect("one cell is within every limit");
        Self::incomplete(Maze::closed(grid))
    }
}
