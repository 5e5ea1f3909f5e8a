//! The puzzle book that is being edited, and its history.

use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use crate::book::{Book, plan};
use crate::edit::{History, HistoryEntry};
use crate::error::Result;
use crate::file::{FileHandle, TrackedFile};
use crate::job::{Job, Progress, Slot};
use crate::platform::files;

const MOST_UNDO_STEPS: usize = 200;

#[derive(Clone)]
pub(crate) struct BookDocument {
    /// Identifies it while undo and redo move it around.
    pub(crate) id: u64,
    pub(crate) book: Arc<Book>,
    /// 0 until it is edited. Each edit gets a new number, and undo brings the old one back.
    pub(crate) revision: u64,
    /// The plan that Save writes to.
    pub(crate) file: Option<Arc<TrackedFile>>,
    /// What the user should be told about how the plan was read.
    pub(crate) notes: Vec<String>,
    /// The revision that the plan holds.
    saved: Option<u64>,
}

impl Default for BookDocument {
    fn default() -> Self {
        let (book, notes) = Default::default();
        Self { id: rand::random(), book, revision: 0, file: None, notes, saved: None }
    }
}

impl BookDocument {
    pub(crate) fn open(path: &Path, progress: &Progress) -> Result<Self> {
        let file = TrackedFile::new(Arc::new(path.to_owned()));
        // First, so that a change between the two reads counts as one made later.
        file.read()?;
        let (book, notes) = plan::read(path, progress)?;
        let (book, file) = (Arc::new(book), Some(file));
        Ok(Self { book, file, notes, saved: Some(0), ..Self::default() })
    }

    /// A book with no section has not been begun.
    pub(crate) fn is_unsaved(&self) -> bool {
        self.saved != Some(self.revision) && !self.book.sections.is_empty()
    }
}

/// Whether a file is to be opened as a book. A maze can be a matrix in a TOML file too.
pub(crate) fn is_plan(path: &Path) -> bool {
    const OPENING_BYTES: u64 = 1 << 20;
    let marks_a_plan = |line: &[u8]| {
        let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line).trim_ascii_start();
        line.starts_with(b"version") || line.starts_with(b"[[section")
    };
    let mut opening = Vec::new();
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml"))
        && files::open(path)
            .and_then(|(file, _)| file.take(OPENING_BYTES).read_to_end(&mut opening))
            .is_ok()
        && opening.split(|&byte| byte == b'\n').any(marks_a_plan)
}

/// What a user does to the book. Unlike a request, it never waits, so no typed letter is lost.
pub(crate) enum BookEdit {
    /// One that `continues` the last edit, such as a typed letter, is undone with it.
    Set {
        book: Box<Book>,
        continues: bool,
    },
    /// For a change that takes time, or that can fail.
    Change(BookChange),
    /// Stops the change that is under way.
    Cancel,
    /// Puts an empty book in the place of this one.
    New,
    Undo,
    Redo,
}

type BookChange = Box<dyn FnOnce(&mut Book, &Progress) -> Result<()> + Send>;

impl BookEdit {
    pub(crate) fn set(book: Book) -> Self {
        Self::Set { book: Box::new(book), continues: false }
    }

    pub(crate) fn change(
        change: impl FnOnce(&mut Book, &Progress) -> Result<()> + Send + 'static,
    ) -> Self {
        Self::Change(Box::new(change))
    }
}

/// Another state of the editor: in the history, or the result of a job.
enum BookState {
    /// Another content for the open document, with its revision.
    Content(Arc<Book>, u64),
    Document(BookDocument),
}

impl BookState {
    fn document(&self) -> Option<&BookDocument> {
        if let Self::Document(document) = self { Some(document) } else { None }
    }
}

impl HistoryEntry for BookState {
    fn is_unsaved(&self) -> bool {
        self.document().is_some_and(BookDocument::is_unsaved)
    }

    fn cost(&self) -> usize {
        1
    }
}

#[derive(Default)]
pub(crate) struct BookEditor {
    pub(crate) document: BookDocument,
    /// Why the last change or save failed.
    pub(crate) error: Option<String>,
    /// How often a plan has been asked for. A view shows the book when this goes up.
    pub(crate) openings: u64,
    history: History<BookState>,
    /// Whether the last thing done was an edit, which the next one may continue.
    can_continue: bool,
    last_revision: u64,
    job: Option<Job<BookState>>,
    slot: Slot,
}

impl BookEditor {
    pub(crate) fn book(&self) -> &Book {
        &self.document.book
    }

    /// The open book, and those that undo or redo can reach.
    pub(crate) fn documents(&self) -> impl Iterator<Item = &BookDocument> {
        self.history.iter().filter_map(BookState::document).chain([&self.document])
    }

    /// What closing would lose.
    pub(crate) fn unsaved_documents(&self) -> impl Iterator<Item = &BookDocument> {
        self.documents().filter(|document| document.is_unsaved())
    }

    pub(crate) fn can_undo(&self) -> bool {
        !self.history.past.is_empty()
    }

    pub(crate) fn can_redo(&self) -> bool {
        !self.history.future.is_empty()
    }

    /// How far the change or the opening under way has got.
    pub(crate) fn progress(&self) -> Option<f32> {
        self.job.as_ref().map(|job| job.progress.share())
    }

    /// It ends the job under way, whose result would be of an older book.
    pub(crate) fn apply(&mut self, edit: BookEdit) {
        (self.job, self.error) = (None, None);
        let can_continue = std::mem::take(&mut self.can_continue);
        match edit {
            BookEdit::Set { book, continues } => {
                let content = BookState::Content(book.into(), self.next_revision());
                if continues && can_continue {
                    self.swapped(content);
                    self.can_continue = true;
                } else {
                    self.can_continue = self.go_to(content);
                }
            }
            BookEdit::Change(change) => {
                let (mut book, revision) = (self.book().clone(), self.next_revision());
                self.job = Some(self.slot.start(move |progress| {
                    change(&mut book, progress)?;
                    Ok(BookState::Content(book.into(), revision))
                }));
            }
            BookEdit::Cancel => {}
            BookEdit::New => drop(self.go_to(BookState::Document(BookDocument::default()))),
            BookEdit::Undo => {
                let undone = self.history.past.pop_back().map(|state| self.swapped(state));
                self.history.future.extend(undone);
            }
            BookEdit::Redo => {
                let redone = self.history.future.pop().map(|state| self.swapped(state));
                self.history.past.extend(redone);
            }
        }
    }

    /// A recovery file becomes an unsaved book with the id that is given.
    pub(super) fn open(&mut self, path: PathBuf, recovered: Option<u64>) {
        self.apply(BookEdit::Cancel);
        self.openings += 1;
        self.job = Some(self.slot.start(move |progress| {
            let mut document = BookDocument::open(&path, progress)?;
            if let Some(id) = recovered {
                (document.id, document.file, document.saved) = (id, None, None);
            }
            Ok(BookState::Document(document))
        }));
    }

    pub(super) fn poll(&mut self) {
        match Job::poll(&mut self.job, Duration::ZERO) {
            Some(Ok(state)) => drop(self.go_to(state)),
            Some(Err(error)) => self.error = Some(error.to_string()),
            None => {}
        }
    }

    /// Records a finished save, wherever undo and redo have put its book since.
    pub(super) fn mark_saved(&mut self, id: u64, revision: u64, file: Arc<TrackedFile>) {
        let others = self.history.iter_mut().filter_map(|state| match state {
            BookState::Document(document) => Some(document),
            BookState::Content(..) => None,
        });
        if let Some(document) = others.chain([&mut self.document]).find(|other| other.id == id) {
            (document.saved, document.file) = (Some(revision), Some(file));
            document.notes.clear();
        }
        (self.can_continue, self.error) = (false, None);
    }

    fn next_revision(&mut self) -> u64 {
        self.last_revision += 1;
        self.last_revision
    }

    /// Makes a step that can be undone, and tells whether there was one to make.
    fn go_to(&mut self, state: BookState) -> bool {
        let is_new = !matches!(&state, BookState::Content(book, _) if *book == self.document.book);
        if is_new {
            let before = self.swapped(state);
            self.history.push(before, MOST_UNDO_STEPS);
        }
        is_new
    }

    /// Puts `state` in the place of the present one, and gives that.
    fn swapped(&mut self, state: BookState) -> BookState {
        use std::mem::replace;
        let document = &mut self.document;
        match state {
            BookState::Content(book, revision) => BookState::Content(
                replace(&mut document.book, book),
                replace(&mut document.revision, revision),
            ),
            BookState::Document(other) => BookState::Document(replace(document, other)),
        }
    }
}
