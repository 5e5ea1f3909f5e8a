//! Recovery files: a `json` copy of each unsaved document, kept under the settings folder.
//!
//! A running program holds a lock on each of its copies, and the system releases that however the
//! program ends. So a copy that can be locked was left behind, and no two programs take the same.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use crate::edit::{Document, Editor, Version};
use crate::error::Result;
use crate::file;
use crate::formats::json;
use crate::job::{Job, Slot};
use crate::message::report;
use crate::platform::Instant;
use crate::platform::store::{self, LockedFile};
use crate::playback::Snapshot;
use crate::workbench::{Load, Notices, Request};

/// The least time between two writes, so that a long stroke is not written at every frame.
const INTERVAL: Duration = Duration::from_secs(1);
const FLUSH_TIMEOUT: Duration = Duration::from_secs(10);
const MOST_NAME_LETTERS: usize = 48;

#[derive(Default)]
pub(crate) struct Recovery {
    /// Without one, nothing is kept.
    folder: Option<PathBuf>,
    /// Left behind by earlier runs, the newest last.
    offered: Vec<RecoveryFile>,
    /// Accepted, and not yet open. One that fails to open stays on disk.
    restoring: Vec<RecoveryFile>,
    own: Vec<RecoveryFile>,
    job: Option<Job<()>>,
    slot: Slot,
    last_write: Option<Instant>,
    /// After a failure it tries again only when the program ends.
    has_failed: bool,
}

struct RecoveryFile {
    document_id: u64,
    /// As in `castle.txt.0123456789abcdef.json`.
    file: LockedFile,
    written: Option<Version>,
}

impl RecoveryFile {
    fn lock(path: PathBuf, document_id: u64) -> std::io::Result<Self> {
        Ok(Self { document_id, file: LockedFile::new(path)?, written: None })
    }

    fn name(&self) -> String {
        let stem = Path::new(self.file.path.file_stem().unwrap_or_default()).file_stem();
        stem.unwrap_or_default().display().to_string()
    }

    /// A copy that cannot be removed is only offered once more.
    fn remove(self) {
        self.file.remove();
    }
}

impl Recovery {
    /// Uses the folder `recovery` beside a settings file, and claims what was left there.
    pub(crate) fn beside(settings: Option<PathBuf>) -> Self {
        let folder = settings.map(|path| path.with_file_name("recovery"));
        let offered = folder
            .iter()
            .flat_map(|folder| store::list(folder))
            .filter(|path| path.extension().is_some_and(|extension| extension == "json"))
            .flat_map(|path| RecoveryFile::lock(path, rand::random()))
            .filter(|copy| copy.file.exists())
            .collect();
        Self { folder, offered, ..Self::default() }
    }

    /// What to tell the user, if an earlier run left unsaved work.
    pub(crate) fn offer(&self) -> Option<String> {
        let (newest, others) = self.offered.split_last()?;
        let more =
            if others.is_empty() { String::new() } else { format!(", and {} more", others.len()) };
        Some(format!("An earlier run left unsaved work: {}{more}.", newest.name()))
    }

    /// The request that opens the offered copy.
    pub(crate) fn restore(&mut self) -> Option<Request> {
        let copy = self.restoring.push_mut(self.offered.pop()?);
        let file = Arc::new(copy.file.path.clone());
        Some(Request::Load(Load::Recovered { file, id: copy.document_id, name: copy.name() }))
    }

    pub(crate) fn discard_offer(&mut self) {
        self.offered.pop().into_iter().for_each(RecoveryFile::remove);
    }

    /// Leaves the offered copies for a later run.
    pub(crate) fn postpone_offers(&mut self) {
        self.offered.clear();
    }

    /// Whether [`Recovery::update`] has work left, and so has to be called again soon.
    pub(crate) fn is_pending(&self, editor: &Editor) -> bool {
        let is_copied = |document: &Document| {
            let wanted = (document.id, Some(document.version()));
            self.own.iter().any(|copy| (copy.document_id, copy.written) == wanted)
        };
        let is_in_step = self.own.len() == editor.unsaved_documents().count()
            && editor.unsaved_documents().all(is_copied);
        self.job.is_some() || (self.folder.is_some() && !is_in_step && !self.has_failed)
    }

    /// Brings the copies up to date, in the background.
    pub(crate) fn update(&mut self, editor: &Editor, notices: &mut Notices) {
        let mut outcome = Job::poll(&mut self.job, Duration::ZERO).unwrap_or(Ok(()));
        let is_due = self.last_write.is_none_or(|last| last.elapsed() >= INTERVAL);
        if is_due && self.job.is_none() && self.is_pending(editor) {
            outcome = outcome.and_then(|()| self.start_writing(editor));
        }
        if let Err(error) = outcome {
            self.has_failed = true;
            notices.info(format!("unsaved work cannot be kept for recovery: {error}"));
        }
    }

    /// Brings the copies up to date before the program ends, and tells the user where they are.
    pub(crate) fn close(&mut self, editor: &Editor) {
        match self.flush(editor) {
            Ok(paths) => paths.iter().for_each(|path| {
                report(&format!("note: unsaved work is kept in {}", path.display()));
            }),
            Err(error) => report(&format!("error: unsaved work cannot be kept: {error}")),
        }
    }

    fn flush(&mut self, editor: &Editor) -> Result<Vec<PathBuf>> {
        if Job::poll(&mut self.job, FLUSH_TIMEOUT).is_some_and(|outcome| outcome.is_err())
            || self.has_failed
        {
            self.own.iter_mut().for_each(|copy| copy.written = None);
        }
        self.start_writing(editor)?;
        Job::poll(&mut self.job, FLUSH_TIMEOUT).transpose()?;
        Ok(self.own.iter().map(|copy| copy.file.path.clone()).collect())
    }

    fn start_writing(&mut self, editor: &Editor) -> Result<()> {
        let Some(folder) = &self.folder else { return Ok(()) };
        self.last_write = Some(Instant::now());
        let is_unsaved = |id| editor.unsaved_documents().any(|document| document.id == id);
        self.own.extend(self.restoring.extract_if(.., |copy| editor.holds(copy.document_id)));
        self.own
            .extract_if(.., |copy| !is_unsaved(copy.document_id))
            .for_each(RecoveryFile::remove);
        let mut writes = Vec::new();
        for document in editor.unsaved_documents() {
            let copy = if let Some(index) =
                self.own.iter().position(|copy| copy.document_id == document.id)
            {
                &mut self.own[index]
            } else {
                store::make_folder(folder)?;
                self.own
                    .push_mut(RecoveryFile::lock(folder.join(file_name(document)), document.id)?)
            };
            if copy.written.replace(document.version()) != Some(document.version()) {
                let snapshot =
                    Snapshot { caption: document.caption.clone(), ..Snapshot::default() };
                writes.push((copy.file.path.clone(), Arc::clone(&document.maze), snapshot));
            }
        }
        self.job = Some(self.slot.start(move |progress| {
            writes.iter().try_for_each(|(path, maze, snapshot)| {
                file::write_whole(path, |out| json::write(maze, snapshot, out, progress))
            })
        }));
        Ok(())
    }
}

fn file_name(document: &Document) -> String {
    let is_safe = |letter: &char| letter.is_alphanumeric() || "-_. ".contains(*letter);
    let name: String = document.name.chars().filter(is_safe).take(MOST_NAME_LETTERS).collect();
    format!("{name}.{:016x}.json", document.id)
}

#[cfg(test)]
mod tests;
