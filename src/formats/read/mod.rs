//! Opening mazes and masks. The content decides, not the extension.
//!
//! Every reader but `json` gives a [`Drawing`], from which the cells and the ends are then taken.

mod drawing;
mod ends;
mod mask;
#[cfg(feature = "pictures")]
mod picture;
mod text;

#[cfg(fuzzing)]
pub(crate) mod fuzzing;
#[cfg(all(test, feature = "pictures"))]
mod tests;

use std::path::Path;

use super::{file, json};
use crate::error::{Error, Result};
use crate::job::Progress;
use crate::maze::{End, Maze, Point, Reading, Shape};
use crate::names::printable;
use drawing::Drawing;
pub(crate) use mask::open_mask;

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
    /// Whether saving it as `json` over its file would keep the file's format.
    pub(crate) is_own_format: bool,
}

/// Opens a file, or standard input for `-`. Errors name the file.
pub(crate) fn open(path: &Path, options: &ReadOptions, progress: &Progress) -> Result<Opened> {
    from_bytes(&file::read_whole(path)?, options, progress).map_err(|error| in_file(path, error))
}

pub(crate) fn from_bytes(
    bytes: &[u8],
    options: &ReadOptions,
    progress: &Progress,
) -> Result<Opened> {
    let mut reader = Reader { options, progress, notes: Vec::new(), is_own_format: false };
    let maze = reader.read(bytes)?;
    Ok(Opened { maze, notes: reader.notes, is_own_format: reader.is_own_format })
}

fn in_file(path: &Path, error: Error) -> Error {
    let name = match path.to_string_lossy() {
        name if name == "-" => "standard input".to_owned(),
        name => printable(&name),
    };
    match error {
        Error::Invalid(reason) => Error::Invalid(format!("{name}: {reason}")),
        Error::Limit(reason) => Error::Limit(format!("{name}: {reason}")),
        other => other,
    }
}

/// What the steps of one reading share.
struct Reader<'a> {
    options: &'a ReadOptions,
    progress: &'a Progress,
    notes: Vec<String>,
    is_own_format: bool,
}

impl Reader<'_> {
    fn read(&mut self, bytes: &[u8]) -> Result<Maze> {
        #[cfg(feature = "pictures")]
        if picture::is_picture(bytes) {
            return picture::read(bytes, self)?.into_maze(self);
        }
        let text = text::decode(bytes)?;
        let opening = text.trim_start().strip_prefix('{').map(str::trim_start);
        if opening.is_some_and(|rest| rest.starts_with(['"', '}'])) && text.contains([':', '}']) {
            self.is_own_format = true;
            return self.adapt(json::read(text.as_bytes())?);
        }
        text::read(&text, self)?.into_maze(self)
    }

    /// Applies the options to a maze that was saved whole.
    fn adapt(&mut self, mut maze: Maze) -> Result<Maze> {
        if self.options.invert || self.options.wall.is_some() {
            self.note("json tells its own walls, so --wall and --invert do nothing");
        }
        if self.options.reading.is_some_and(|reading| reading != maze.reading) {
            if maze.shape() != Shape::Square {
                let shape = maze.shape();
                return Err(Error::invalid(format!("a {shape} maze cannot be read as tiles")));
            }
            if maze.has_terrain() {
                self.note("the other reading drops the slow ground");
            }
            return Drawing::of(&maze)?.into_maze(self);
        }
        for (end, point) in End::BOTH.into_iter().zip(self.options.ends) {
            if let Some(point) = point {
                maze.move_end(end, maze.cell_for(end, point)?);
            }
        }
        Ok(maze)
    }

    fn note(&mut self, note: impl Into<String>) {
        self.notes.push(note.into());
    }
}

fn gcd(mut a: usize, mut b: usize) -> usize {
    while b != 0 {
        (a, b) = (b, a % b);
    }
    a
}
