//! Opening mazes and masks. The content decides, not the extension.

use std::path::Path;

use crate::error::Result;
use crate::generate::Mask;
use crate::job::Progress;
use crate::maze::{Maze, Point, Reading};

#[derive(Clone, Debug, Default)]
pub(crate) struct ReadOptions {
    /// `--as`
    pub(crate) reading: Option<Reading>,
    /// `--wall`
    pub(crate) wall: Option<String>,
    /// `--invert`
    pub(crate) invert: bool,
    /// `--from` and `--to`
    pub(crate) ends: [Option<Point>; 2],
}

#[derive(Clone, Debug)]
pub(crate) struct Opened {
    /// Its ends are `None` where neither the options nor the file tell them.
    pub(crate) maze: Maze,
    /// What the user should be told about how it was read.
    pub(crate) notes: Vec<String>,
}

/// Opens a file, or standard input for `-`. Errors name the file.
pub(crate) fn open(_path: &Path, _options: &ReadOptions, _progress: &Progress) -> Result<Opened> {
    todo!()
}

pub(crate) fn from_bytes(
    _bytes: &[u8],
    _options: &ReadOptions,
    _progress: &Progress,
) -> Result<Opened> {
    todo!()
}

/// A picture or a text file, or else a built-in outline by its name.
pub(crate) fn open_mask(_name: &Path) -> Result<Mask> {
    todo!()
}
