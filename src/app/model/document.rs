//! The maze that is open.

use bevy::prelude::*;

use crate::edit::{Document, Editor};
use crate::maze::Maze;
use crate::maze::grid::AnyGrid;

/// Whatever is worked out from the maze notes its [`Version`], and so can tell when it is stale.
#[derive(Resource)]
pub(crate) struct Current {
    pub(crate) editor: Editor,
    pub(crate) version: Version,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Version {
    /// Counts up when another maze takes this one's place.
    pub(crate) document: u64,
    /// Counts up then too, and when a passage or a cost changes. Moving an end does not count.
    pub(crate) cells: u64,
}

pub(super) fn plugin(app: &mut App) {
    let grid = AnyGrid::of_tiles(1, 1).expect("one cell is within every limit");
    let nothing = Document { complete: false, ..Document::new(Maze::closed(grid), "") };
    app.insert_resource(Current { editor: Editor::new(nothing), version: Version::default() });
}

impl Current {
    pub(crate) fn document(&self) -> &Document {
        &self.editor.document
    }

    pub(crate) fn maze(&self) -> &Maze {
        &self.editor.document.maze
    }

    /// Whether the first maze has come.
    pub(crate) fn exists(&self) -> bool {
        self.version.document > 0
    }

    pub(super) fn note_replaced(&mut self) {
        self.version.document += 1;
        self.note_cells_changed();
    }

    pub(super) fn note_cells_changed(&mut self) {
        self.version.cells += 1;
    }
}
