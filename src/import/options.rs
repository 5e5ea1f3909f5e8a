//! What the user can say about how a file is read.

use crate::maze::{GridKind, Point};
use crate::message::Message;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct ReadOptions {
    /// Overrules the guess between cells and tiles.
    pub(crate) reading: Option<GridKind>,
    /// The characters or numbers that are walls. In a picture, `dark` or `light`.
    pub(crate) wall: Option<String>,
    /// Swaps what is usually wall and what is usually floor.
    pub(crate) invert: bool,
    /// Overrule the file's start and goal.
    pub(crate) ends: [Option<Point>; 2],
}

/// The note for a notation in which nothing else could be the walls.
pub(super) fn unused_wall_options(options: &ReadOptions) -> Option<Message> {
    (options.invert || options.wall.is_some())
        .then(|| "the file tells its own walls, so naming or swapping them does nothing".into())
}
