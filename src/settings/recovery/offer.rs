//! A copy that an earlier run left behind, as it is offered to the user.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::book::plan;
use crate::error::Result;
use crate::file;
use crate::job::Progress;
use crate::json;
use crate::maze::Recipe;
use crate::names::counted;
use crate::platform::files;
use crate::platform::store::{self, LockedFile, SystemTime};
use crate::workbench::{Load, Request};

pub(super) const MAZE_EXTENSION: &str = "json";
pub(super) const BOOK_EXTENSION: &str = "toml";
/// An empty file marks a copy as discarded. The copy stays for Undo, and a later run deletes both.
const DISCARDED_EXTENSION: &str = "discarded";

pub(crate) struct Offer {
    /// As in `castle.txt.0123456789abcdef.json`.
    pub(super) file: LockedFile,
    /// What it holds, with its size.
    label: String,
    pub(super) written: Option<SystemTime>,
    pub(crate) is_discarded: bool,
}

impl Offer {
    /// `None` if a running program holds the copy, or if it was discarded.
    pub(super) fn claim(path: PathBuf) -> Option<Self> {
        let file = LockedFile::new(path).ok()?;
        let path = &file.path;
        let is_gone = files::exists(&marker(path)) || !files::exists(path);
        let label = if is_gone { None } else { label(path).ok() };
        let offer = Self {
            label: label.unwrap_or_else(|| format!("{}, which cannot be read", name(path))),
            written: store::written(path),
            is_discarded: is_gone,
            file,
        };
        if is_gone {
            offer.close();
            return None;
        }
        Some(offer)
    }

    /// As in `Edited maze 12x8, 5 minutes ago`.
    pub(crate) fn describe(&self) -> String {
        let Some(written) = self.written else { return self.label.clone() };
        let seconds = written.elapsed().unwrap_or_default().as_secs();
        let units = [(86_400, "day"), (3600, "hour"), (60, "minute")];
        match units.into_iter().find(|&(length, _)| seconds >= length) {
            Some((length, unit)) => {
                format!("{}, {} ago", self.label, counted(seconds / length, unit))
            }
            None => format!("{}, less than a minute ago", self.label),
        }
    }

    /// Without its marker, a discarded copy is offered once more if the program is killed.
    pub(crate) fn set_discarded(&mut self, is_discarded: bool) {
        self.is_discarded = is_discarded;
        if is_discarded {
            let _ = file::write_whole(&marker(&self.file.path), |_| Ok(()));
        } else {
            store::remove(&marker(&self.file.path));
        }
    }

    /// The request that opens it as the document `id`.
    pub(super) fn request(&self, id: u64) -> Request {
        let path = self.file.path.clone();
        if is_book(&path) {
            return Request::OpenBook { path, recovered: Some(id) };
        }
        Request::Load(Load::Recovered { name: name(&path), file: Arc::new(path), id })
    }

    /// Deletes it if it is discarded, and otherwise leaves it for a later run.
    pub(super) fn close(self) {
        if self.is_discarded {
            let marker = marker(&self.file.path);
            self.file.remove();
            store::remove(&marker);
        }
    }
}

pub(super) fn is_book(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == BOOK_EXTENSION)
}

fn marker(path: &Path) -> PathBuf {
    path.with_extension(DISCARDED_EXTENSION)
}

fn name(path: &Path) -> String {
    let stem = Path::new(path.file_stem().unwrap_or_default()).file_stem();
    stem.unwrap_or_default().display().to_string()
}

fn label(path: &Path) -> Result<String> {
    if is_book(path) {
        let (book, _) = plan::read(path, &Progress::default())?;
        let puzzles = counted(book.puzzles().count() as u64, "puzzle");
        return Ok(format!("Book \"{}\" of {puzzles}", book.layout.title));
    }
    let (maze, _) = json::read(&file::read_whole(path)?)?;
    let unnamed = || format!("{} {}", name(path), maze.grid.size_label());
    Ok(maze.recipe.as_ref().map_or_else(unnamed, Recipe::label))
}
