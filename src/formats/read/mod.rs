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

use drawing::Drawing;
pub(crate) use mask::{open_mask, read_mask};

use super::json;
use crate::error::{Result, bail};
use crate::file::FileHandle;
use crate::job::Progress;
use crate::maze::{End, Maze, Point, Reading, Shape};
use crate::message::Message;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct ReadOptions {
    /// Overrules the guess between cells and tiles.
    pub(crate) reading: Option<Reading>,
    /// The characters or numbers that are walls.
    pub(crate) wall: Option<String>,
    /// Swaps wall and floor.
    pub(crate) invert: bool,
    /// Overrule the file's start and goal.
    pub(crate) ends: [Option<Point>; 2],
}

#[derive(Clone, Debug)]
pub(crate) struct Opened {
    /// Its ends are `None` where neither the options nor the file tell them.
    pub(crate) maze: Maze,
    /// What the user should be told about how it was read.
    pub(crate) notes: Vec<Message>,
    /// Whether saving it as `json` over its file would keep the file's format.
    pub(crate) is_own_format: bool,
}

/// Errors name the file.
pub(crate) fn open(
    file: &dyn FileHandle,
    options: &ReadOptions,
    progress: &Progress,
) -> Result<Opened> {
    from_bytes(&file.read()?, options, progress).map_err(|error| error.in_file(&file.name()))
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

/// The state that the stages of reading one file share.
struct Reader<'a> {
    options: &'a ReadOptions,
    progress: &'a Progress,
    notes: Vec<Message>,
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
            self.note("json tells its own walls, so naming or swapping them does nothing");
        }
        if self.options.reading.is_some_and(|reading| reading != maze.reading) {
            if maze.shape() != Shape::Square {
                let shape = maze.shape();
                bail!("a {shape} maze cannot be read as tiles");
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

    fn note(&mut self, note: impl Into<Message>) {
        self.notes.push(note.into());
    }
}

fn gcd(mut a: usize, mut b: usize) -> usize {
    while b != 0 {
        (a, b) = (b, a % b);
    }
    a
}
