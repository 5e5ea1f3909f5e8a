//! What the user can say about how a file is read.

use crate::maze::{GridKind, Movement, Point};
use crate::message::Message;
use crate::names::named_enum;

named_enum! {
    pub(crate) enum Reading as "reading" {
        Cells = "cells",
        Tiles = "tiles",
        /// Tiles, from a matrix of what each costs to enter.
        Costs = "costs",
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct ReadOptions {
    /// Overrules the guess between cells and tiles.
    pub(crate) reading: Option<Reading>,
    /// The characters or numbers that are walls. In a picture, `dark` or `light`.
    pub(crate) wall: Option<String>,
    /// Swaps what is usually wall and what is usually floor.
    pub(crate) invert: bool,
    /// Overrule the file's start and goal, and its moves.
    pub(crate) ends: [Option<Point>; 2],
    pub(crate) movement: Option<Movement>,
}

impl ReadOptions {
    pub(super) fn grid_kind(&self) -> Option<GridKind> {
        self.reading.map(|it| if it == Reading::Cells { GridKind::Cells } else { GridKind::Tiles })
    }
}

/// The note for a notation in which nothing else could be the walls.
pub(super) fn unused_wall_options(options: &ReadOptions) -> Option<Message> {
    (options.invert || options.wall.is_some())
        .then(|| "the file tells its own walls, so naming or swapping them does nothing".into())
}
