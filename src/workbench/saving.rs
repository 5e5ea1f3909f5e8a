//! Writing files in the background: one at a time, in the order asked for.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use super::book::BookDocument;
use super::export::{DrawnPath, export};
use super::request::Output;
use crate::book::plan;
use crate::edit::Document;
use crate::error::Result;
use crate::export::ExportOptions;
use crate::file::{FileHandle, TrackedFile};
use crate::format::Format;
use crate::job::{Job, Progress, Slot};
use crate::platform::IS_BROWSER;
use crate::playback::Snapshot;
use crate::tiles::Strip;

const TEMPLATE_TILE_PIXELS: u32 = 32;
/// A page cannot watch a file.
pub(crate) const REPAINTING: &str =
    if IS_BROWSER { "load it again after each save" } else { "the maze follows each save" };

/// A write, with all that was open when it was asked for.
#[derive(Clone)]
pub(super) struct WriteOrder {
    pub(super) file: Arc<TrackedFile>,
    pub(super) output: Output,
    pub(super) document: Document,
    pub(super) book: BookDocument,
    pub(super) snapshot: Snapshot,
}

impl WriteOrder {
    /// Gives the warnings for the user.
    fn write(&self, progress: &Progress) -> Result<Vec<String>> {
        let (file, maze, mut warnings) = (&*self.file, &self.document.maze, Vec::new());
        match &self.output {
            Output::Document => {
                let (format, snapshot) = (Format::Json, self.snapshot.clone());
                let options = ExportOptions { format, snapshot, ..ExportOptions::default() };
                return export(maze, &DrawnPath::None, &options, file, progress);
            }
            Output::Export(options, path) => return export(maze, path, options, file, progress),
            // A download has no folder in which its pictures could be found.
            Output::Plan => file.write(&mut |out| match file.path().filter(|_| !IS_BROWSER) {
                Some(path) => plan::write(&self.book.book, path, out),
                None => plan::write_packed(&self.book.book, out),
            })?,
            Output::Book(book) => {
                file.write(&mut |out| book.write(out, progress).map(|all| warnings = all))?;
            }
            Output::Cover(book) => {
                file.write(&mut |out| book.write_cover(out, progress).map(|all| warnings = all))?;
            }
            Output::Worksheet(sheet) => {
                file.write(&mut |out| sheet.write(out, progress).map(|all| warnings = all))?;
            }
            Output::Template(tiles) => {
                let strip = Strip::template(*tiles, TEMPLATE_TILE_PIXELS)?;
                file.write(&mut |out| strip.write(out))?;
                warnings.push(format!("paint over it, then load it under Look: {REPAINTING}"));
            }
        }
        Ok(warnings)
    }
}

#[derive(Default)]
pub(crate) struct Saving {
    /// The first is the one that `job` writes.
    orders: VecDeque<WriteOrder>,
    /// It gives the warnings, or `None` if the file has changed on disk.
    job: Option<Job<Option<Vec<String>>>>,
    /// Saves that wait for the user's answer, since their files have changed on disk.
    conflicts: VecDeque<WriteOrder>,
    slot: Slot,
}

/// A file that a save has left alone, since it has changed on disk.
pub(crate) struct Conflict {
    pub(crate) name: String,
    pub(crate) is_plan: bool,
}

impl Saving {
    /// `None` when there is nothing to write.
    pub(crate) fn progress(&self) -> Option<f32> {
        let waiting = self.orders.front().map(|_| 0.0);
        self.job.as_ref().map(|job| job.progress.share()).or(waiting)
    }

    /// What a view has to ask about, and answer with `Request::Overwrite`.
    pub(crate) fn conflict(&self) -> Option<Conflict> {
        let order = self.conflicts.front()?;
        Some(Conflict { name: order.file.name(), is_plan: matches!(order.output, Output::Plan) })
    }

    /// Whether a save of a maze, and not only an export, is running or waiting.
    pub(super) fn has_document(&self) -> bool {
        self.orders.iter().any(|order| matches!(order.output, Output::Document))
    }

    /// A write that still waits is dropped if this one would replace its file.
    pub(super) fn add(&mut self, order: WriteOrder) {
        let mut waiting = self.orders.split_off(usize::from(self.job.is_some()));
        waiting.retain(|other| other.file.name() != order.file.name());
        self.orders.extend(waiting.into_iter().chain([order]));
    }

    pub(super) fn answer(&mut self, overwrites: bool) {
        if let Some(order) = self.conflicts.pop_front().filter(|_| overwrites) {
            order.file.forget();
            self.add(order);
        }
    }

    pub(super) fn cancel(&mut self) {
        self.orders.truncate(usize::from(self.job.is_some()));
        self.job.iter().for_each(|job| job.progress.cancel());
    }

    /// Gives a write that has ended, and its warnings.
    pub(super) fn poll(&mut self, timeout: Duration) -> Option<(WriteOrder, Result<Vec<String>>)> {
        if self.job.is_none() {
            let order = self.orders.front()?.clone();
            self.job = Some(self.slot.start(move |progress| {
                (!order.file.has_changed()).then(|| order.write(progress)).transpose()
            }));
        }
        let outcome = Job::poll(&mut self.job, timeout)?.transpose();
        let order = self.orders.pop_front()?;
        self.conflicts.retain(|other| other.file.name() != order.file.name());
        let Some(outcome) = outcome else {
            self.conflicts.push_back(order);
            return None;
        };
        Some((order, outcome))
    }
}
