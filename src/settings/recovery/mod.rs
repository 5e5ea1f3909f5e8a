//! Recovery files: a copy of each unsaved maze and book, kept under the settings folder.
//!
//! A running program holds a lock on each of its copies, and the system releases that however the
//! program ends. So a copy that can be locked was left behind, and no two programs take the same.

mod offer;

use std::collections::BTreeMap;
use std::error::Error;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

pub(crate) use offer::Offer;
use offer::{BOOK_EXTENSION, MAZE_EXTENSION, is_book};

use crate::book::plan;
use crate::edit::Version;
use crate::error::{Result, bail, invalid};
use crate::file;
use crate::job::{Job, Progress, Slot};
use crate::json;
use crate::message::report;
use crate::platform::Instant;
use crate::platform::store::{self, LockedFile};
use crate::playback::{Snapshot, Timeline};
use crate::workbench::{Request, ViewState, Workbench};

/// The least time between two writes, so that a long stroke is not written at every frame.
const INTERVAL: Duration = Duration::from_secs(1);
const FLUSH_TIMEOUT: Duration = Duration::from_secs(10);
const MOST_NAME_LETTERS: usize = 48;

/// The maps are by document id.
#[derive(Default)]
pub(crate) struct Recovery {
    /// Without one, nothing is kept.
    folder: Option<PathBuf>,
    /// Left behind by earlier runs, the newest first.
    pub(crate) offers: Vec<Offer>,
    /// Accepted, and not yet open. One that fails to open stays on disk.
    restoring: BTreeMap<u64, LockedFile>,
    own: BTreeMap<u64, LockedFile>,
    /// What was last sent to be written. After a failure, a change or new room brings another try.
    tried: BTreeMap<u64, CopyVersion>,
    /// What was last on screen beside each unsaved maze.
    screens: BTreeMap<u64, Snapshot>,
    job: Option<Job<()>>,
    slot: Slot,
    last_write: Option<Instant>,
    /// Whether the last write has failed, so that `tried` may be ahead of the files.
    has_failed: bool,
}

/// All that tells two copies of one document apart.
#[derive(PartialEq)]
enum CopyVersion {
    Maze(Version, Snapshot),
    Book(u64),
}

type WriteCopy = Box<dyn FnOnce(&mut dyn Write, &Progress) -> Result<()> + Send>;

struct UnsavedWork<'a> {
    id: u64,
    name: &'a str,
    extension: &'static str,
    version: CopyVersion,
    write: WriteCopy,
}

impl UnsavedWork<'_> {
    fn file_name(&self) -> String {
        let is_safe = |letter: &char| letter.is_alphanumeric() || "-_. ".contains(*letter);
        let name: String = self.name.chars().filter(is_safe).take(MOST_NAME_LETTERS).collect();
        format!("{name}.{:016x}.{}", self.id, self.extension)
    }
}

impl Recovery {
    /// Uses the folder `recovery` beside a settings file, and claims what was left there. A view
    /// that cannot edit books leaves those for one that can.
    pub(crate) fn beside(settings: Option<PathBuf>, with_books: bool) -> Self {
        let folder = settings.map(|path| path.with_file_name("recovery"));
        let is_maze = |path: &Path| path.extension().is_some_and(|found| found == MAZE_EXTENSION);
        let mut offers: Vec<_> = folder
            .iter()
            .flat_map(|folder| store::list(folder))
            .filter(|path| is_maze(path) || (with_books && is_book(path)))
            .filter_map(Offer::claim)
            .collect();
        offers.sort_by_key(|offer| std::cmp::Reverse(offer.written));
        Self { folder, offers, ..Self::default() }
    }

    /// The request that opens the offer with this index.
    pub(crate) fn restore(&mut self, index: usize) -> Request {
        let (mut offer, id) = (self.offers.remove(index), rand::random());
        offer.set_discarded(false);
        let request = offer.request(id);
        self.restoring.insert(id, offer.file);
        request
    }

    /// Deletes the discarded copies, and leaves the others for a later run.
    pub(crate) fn close_offers(&mut self) {
        self.offers.drain(..).for_each(Offer::close);
        self.forget_failed();
    }

    fn forget_failed(&mut self) {
        if self.has_failed {
            self.tried.clear();
        }
    }

    /// Whether [`Recovery::update`] has work left, and so has to be called again soon.
    pub(crate) fn is_pending(&self, view: ViewState) -> bool {
        let work = self.unsaved_work(view);
        let is_in_step = self.tried.len() == work.len()
            && work.iter().all(|work| self.tried.get(&work.id) == Some(&work.version));
        let is_restored = self.restoring.keys().any(|&id| view.holds(id));
        self.job.is_some() || is_restored || (self.folder.is_some() && !is_in_step)
    }

    /// Brings the copies up to date, in the background.
    pub(crate) fn update(&mut self, workbench: &mut Workbench) {
        let view = workbench.view();
        // A run that is playing would have its maze written again every second.
        self.note_screen(view, !view.timeline().is_some_and(Timeline::is_playing));
        let outcome = Job::poll(&mut self.job, Duration::ZERO);
        let has_failed = outcome.as_ref().map_or(self.has_failed, Result::is_err);
        let is_news = std::mem::replace(&mut self.has_failed, has_failed) != has_failed;
        let is_due = self.last_write.is_none_or(|last| last.elapsed() >= INTERVAL);
        if is_due && self.job.is_none() && self.is_pending(view) {
            self.last_write = Some(Instant::now());
            self.forget_failed();
            let write = self.prepare(view);
            self.job = Some(self.slot.start(write));
        }
        match outcome.filter(|_| is_news) {
            Some(Err(error)) => workbench.notices.info(format!(
                "unsaved work cannot be kept for recovery, so save it: {}",
                error.source().map_or(error.to_string(), ToString::to_string)
            )),
            Some(Ok(())) => workbench.notices.info("unsaved work is kept for recovery again"),
            None => {}
        }
    }

    /// Brings the copies up to date before the program ends, and tells the user where they are.
    pub(crate) fn close(&mut self, view: ViewState) -> Result<()> {
        self.close_offers();
        self.flush(view).map_err(|error| invalid!("unsaved work cannot be kept: {error}"))?;
        for file in self.own.values() {
            report(&format!("note: unsaved work is kept in {}", file.path.display()));
        }
        Ok(())
    }

    /// It needs no job, since a page that has stopped would never poll one.
    fn flush(&mut self, view: ViewState) -> Result<()> {
        self.note_screen(view, true);
        let has_failed = matches!(Job::poll(&mut self.job, FLUSH_TIMEOUT), Some(Err(_)));
        if self.job.take().is_some() || has_failed || self.has_failed {
            self.tried.clear();
        }
        self.prepare(view)(&Progress::default())
    }

    fn note_screen(&mut self, view: ViewState, with_step: bool) {
        let (id, mut snapshot) = (view.document().id, view.snapshot().without_recordings());
        if let Some(last) = self.screens.get(&id).filter(|_| !with_step)
            && (Snapshot { step: last.step, ..snapshot.clone() }) == *last
            && last.step.is_some()
        {
            snapshot.step = last.step;
        }
        self.screens.insert(id, snapshot);
        self.screens.retain(|&id, _| view.editor.documents().any(|document| document.id == id));
    }

    fn unsaved_work<'a>(&self, view: ViewState<'a>) -> Vec<UnsavedWork<'a>> {
        let mazes = view.editor.unsaved_documents().map(|document| {
            let screen = self.screens.get(&document.id).cloned().unwrap_or_default();
            let snapshot = Snapshot { caption: document.caption.clone(), ..screen };
            let maze = Arc::clone(&document.maze);
            UnsavedWork {
                id: document.id,
                name: &document.name,
                extension: MAZE_EXTENSION,
                version: CopyVersion::Maze(document.version(), snapshot.clone()),
                write: Box::new(move |out, progress| json::write(&maze, &snapshot, out, progress)),
            }
        });
        let books = view.book.unsaved_documents().map(|document| {
            let book = Arc::clone(&document.book);
            UnsavedWork {
                id: document.id,
                name: "Book",
                extension: BOOK_EXTENSION,
                version: CopyVersion::Book(document.revision),
                write: Box::new(move |out, _| plan::write_packed(&book, out)),
            }
        });
        mazes.chain(books).collect()
    }

    /// Removes the copies of what is no longer unsaved, and gives the work that writes the others.
    /// That goes on after a failure, so that one copy too large for the storage costs no other.
    fn prepare(&mut self, view: ViewState) -> impl FnOnce(&Progress) -> Result<()> + use<> {
        let work = self.unsaved_work(view);
        let is_unsaved = |id: &u64| work.iter().any(|work| work.id == *id);
        self.own.extend(self.restoring.extract_if(.., |&id, _| view.holds(id)));
        self.own.extract_if(.., |id, _| !is_unsaved(id)).for_each(|(_, file)| file.remove());
        self.tried.retain(|id, _| is_unsaved(id));
        let mut writes = Vec::new();
        for work in work {
            if self.tried.get(&work.id) != Some(&work.version) {
                writes.push((self.path_for(&work), work.write));
                self.tried.insert(work.id, work.version);
            }
        }
        move |progress| {
            let mut outcome = Ok(());
            for (path, write) in writes {
                // A cancelled job must not replace a newer copy.
                let write = |out: &mut dyn Write| write(out, progress).and(progress.check());
                outcome = outcome.and(path.and_then(|path| file::write_whole(&path, write)));
            }
            outcome
        }
    }

    fn path_for(&mut self, work: &UnsavedWork) -> Result<PathBuf> {
        let Some(folder) = &self.folder else { bail!("there is no folder for settings") };
        if let Some(file) = self.own.get(&work.id) {
            return Ok(file.path.clone());
        }
        let path = folder.join(work.file_name());
        store::make_folder(folder)?;
        self.own.insert(work.id, LockedFile::new(path.clone())?);
        Ok(path)
    }
}

#[cfg(test)]
mod tests;
