//! The command line's rule for replacing a file: only one that the command could have written.

mod notation;

use std::io::Read;
use std::path::Path;

use notation::MazeText;

use crate::error::{Error, Result, invalid};
use crate::export::ExportOptions;
use crate::file;
use crate::format::Format;
use crate::job::Progress;
use crate::json;
use crate::maze::{Maze, Recipe};
use crate::platform::files;
use crate::playback::Snapshot;
use crate::seal::{self, Subject};

/// Nobody edits more text than this by hand, so of a longer file only the beginning is judged.
const JUDGED_BYTES: u64 = 1 << 22;
/// Nor a larger maze, so that is not made again to be compared.
const REMADE_CELLS: usize = 1 << 20;

const FOREIGN: &str = "was not written by this Mazewright, or has been edited since";

/// The rule, with what a command's flags say about it.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Guard {
    /// The flag that turns it off, which a refusal names.
    pub(crate) override_flag: &'static str,
    /// What the user has asked for by name may differ from the old file.
    pub(crate) format_given: bool,
    pub(crate) caption_given: bool,
}

/// Where the maze that is to be written comes from.
#[derive(Clone, Copy)]
pub(crate) enum Origin<'a> {
    Generated(&'a Recipe),
    Read(&'a Maze),
}

impl Guard {
    /// `reason` goes on from the file's name.
    pub(crate) fn refusal(self, path: &Path, reason: &str) -> Error {
        invalid!("{} {reason}; give {} to replace it", path.display(), self.override_flag)
    }

    /// Refuses to put a book or a worksheet in the place of anything but an untouched one.
    pub(crate) fn check_document(self, path: &Path, subject: Subject) -> Result<()> {
        if self.beginning(path)?.is_empty() {
            return Ok(());
        }
        let objection = seal_objection(path, &self.whole(path)?, subject);
        objection.map_or(Ok(()), |reason| Err(self.refusal(path, &reason)))
    }

    /// Refuses to put a maze in the place of what the command could not have written.
    pub(crate) fn check(
        self,
        path: &Path,
        origin: Origin,
        options: &ExportOptions,
        progress: &Progress,
    ) -> Result<()> {
        let beginning = self.beginning(path)?;
        if beginning.is_empty() {
            return Ok(());
        }
        let is_whole = (beginning.len() as u64) < JUDGED_BYTES;
        let objection = if let Some(text) = MazeText::of(&beginning, is_whole) {
            self.text_objection(&text, origin, options.format)
        } else {
            let old = if is_whole { beginning } else { self.whole(path)? };
            match json::read(&old) {
                Ok((maze, snapshot)) => saved_objection(&maze, origin, progress)?
                    .or(self.lesson_objection(&snapshot, options))
                    .map(str::to_owned),
                Err(_) => seal_objection(path, &old, Subject::Maze),
            }
        };
        objection.map_or(Ok(()), |reason| Err(self.refusal(path, &reason)))
    }

    /// Empty where nothing can be lost: there is no file, or it is a device or a pipe.
    fn beginning(self, path: &Path) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        if path.is_file() && !files::is_stream(path) {
            files::open(path)
                .and_then(|(file, _)| file.take(JUDGED_BYTES).read_to_end(&mut bytes))
                .map_err(|error| self.refusal(path, &format!("cannot be read ({error})")))?;
        }
        Ok(bytes)
    }

    fn whole(self, path: &Path) -> Result<Vec<u8>> {
        file::read_whole(path)
            .map_err(|error| self.refusal(path, &format!("cannot be checked ({error})")))
    }

    fn text_objection(self, old: &MazeText, origin: Origin, new: Format) -> Option<String> {
        // People also type these, and other programs write them.
        let is_common = !matches!(old.format, Format::Blocks | Format::Box);
        if is_common && old.format != new && !self.format_given {
            return Some(format!("holds a maze as {}, and this would write {new}", old.format));
        }
        // Adding or taking out any one wall spoils a tree.
        (old.is_tree == Some(false) && origin.is_tree()).then(|| {
            "has a loop or a closed-off part, unlike the new maze, so it may have been edited"
                .into()
        })
    }

    fn lesson_objection(self, old: &Snapshot, new: &ExportOptions) -> Option<&'static str> {
        let is_lesson = new.format == Format::Json && !new.snapshot.is_plain();
        let keeps_caption = old.caption.is_empty() || old.caption == new.snapshot.caption;
        let loses_nothing = old.is_plain() || (is_lesson && (keeps_caption || self.caption_given));
        (!loses_nothing).then_some("holds a lesson, whose run or caption would be lost")
    }
}

impl Origin<'_> {
    /// Whether the floor of its text is sure to have one way between any two squares.
    fn is_tree(self) -> bool {
        match self {
            Self::Generated(recipe) => {
                recipe.loops == 0 && recipe.dungeon.rooms == 0 && recipe.corridor == 1
            }
            Self::Read(maze) => {
                let stats = maze.stats();
                stats.loops == 0 && stats.components == 1 && maze.corridor == 1
            }
        }
    }
}

/// A generator could have made any maze that its recipe still makes, and a conversion only its input.
fn saved_objection(old: &Maze, new: Origin, progress: &Progress) -> Result<Option<&'static str>> {
    let has_layout_of = |other: &Maze| {
        (&old.grid, &old.cells, &old.items) == (&other.grid, &other.cells, &other.items)
    };
    Ok(match (new, &old.recipe) {
        (Origin::Read(maze), _) => (!has_layout_of(maze)).then_some("holds another saved maze"),
        (Origin::Generated(_), None) => Some("holds a maze that was drawn, edited or imported"),
        (Origin::Generated(_), Some(_)) if old.cells.len() > REMADE_CELLS => None,
        (Origin::Generated(_), Some(recipe)) => {
            let remade = recipe.make(progress).ok();
            progress.check()?;
            let is_same = remade.is_some_and(|maze| has_layout_of(&maze) && maze.ends == old.ends);
            (!is_same).then_some("holds a maze that has been edited since it was generated")
        }
    })
}

fn seal_objection(path: &Path, old: &[u8], new: Subject) -> Option<String> {
    let is_toml = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml"));
    match seal::intact_subject(old) {
        Some(subject) if subject == new => None,
        Some(subject) => Some(format!("holds a {subject}, and this would write a {new}")),
        None if is_toml => Some("is a plan or another TOML file".to_owned()),
        None => Some(FOREIGN.to_owned()),
    }
}

#[cfg(test)]
mod tests;
