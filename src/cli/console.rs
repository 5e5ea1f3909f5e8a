//! The standard streams: results on one, notes and the progress bar on the other.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::JoinHandle;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use crate::error::{Error, Result};
use crate::job::Progress;
use crate::message::{Control, Message, report};
use crate::platform::signals;

/// The exit status of a `solve` that ends without a path, and of a program that fails.
pub(super) const NO_PATH: u8 = 1;

/// Work that ends sooner than this shows no bar.
const BAR_DELAY: Duration = Duration::from_millis(500);
const BAR_INTERVAL: Duration = Duration::from_millis(100);
const BAR_STEPS: u64 = 1000;
const BUFFER_BYTES: usize = 1 << 16;

/// All output goes through this, so that none of it lands in the middle of the bar.
pub(super) struct Console {
    progress: Progress,
    bar: ProgressBar,
    /// The thread that draws the bar. It ends when the sender is dropped.
    painter: Option<(Sender<()>, JoinHandle<()>)>,
}

impl Console {
    pub(super) fn new() -> Self {
        let progress = Progress::cancelled_by(signals::cancel_flag());
        let bar = ProgressBar::with_draw_target(Some(BAR_STEPS), ProgressDrawTarget::hidden());
        let painter = io::stderr().is_terminal().then(|| paint(bar.clone(), progress.clone()));
        Self { progress, bar, painter }
    }

    /// Names the work that comes next, and gives the `Progress` that it reports to.
    pub(super) fn stage(&self, label: impl Into<String>) -> Result<&Progress> {
        self.bar.set_message(label.into());
        self.progress.report(0, 1)?;
        Ok(&self.progress)
    }

    pub(super) fn say(&self, line: &str) {
        self.bar.suspend(|| report(line));
    }

    pub(super) fn notes(&self, notes: impl IntoIterator<Item = impl Into<Message>>) {
        for note in notes {
            self.say(&format!("note: {}", note.into().worded(Control::flag)));
        }
    }

    pub(super) fn warnings(&self, warnings: impl IntoIterator<Item = String>) {
        warnings.into_iter().for_each(|warning| self.say(&format!("warning: {warning}")));
    }

    /// Runs `write` on buffered standard output.
    pub(super) fn print<T>(&self, write: impl FnOnce(&mut dyn Write) -> Result<T>) -> Result<T> {
        self.stream(io::stdout().lock(), "standard output", write)
    }

    /// Runs `write` on standard error, for text that must not mix with a result.
    pub(super) fn aside<T>(&self, write: impl FnOnce(&mut dyn Write) -> Result<T>) -> Result<T> {
        self.stream(io::stderr(), "standard error", write)
    }

    pub(super) fn print_json(&self, value: &impl serde::Serialize) -> Result<()> {
        self.print(|out| {
            serde_json::to_writer(&mut *out, value).map_err(io::Error::from)?;
            Ok(writeln!(out)?)
        })
    }

    fn stream<T>(
        &self,
        stream: impl Write,
        name: &str,
        write: impl FnOnce(&mut dyn Write) -> Result<T>,
    ) -> Result<T> {
        let written = self.bar.suspend(|| {
            let mut out = BufWriter::with_capacity(BUFFER_BYTES, stream);
            let result = write(&mut out)?;
            out.flush()?;
            Ok(result)
        });
        written.map_err(|error| match error {
            Error::Io { source, .. } => Error::io(format!("cannot write to {name}"), source),
            other => other,
        })
    }
}

impl Drop for Console {
    fn drop(&mut self) {
        if let Some((stop, painter)) = self.painter.take() {
            drop(stop);
            // A painter that panicked has cost only the bar.
            let _ = painter.join();
            self.bar.finish_and_clear();
        }
    }
}

fn paint(bar: ProgressBar, progress: Progress) -> (Sender<()>, JoinHandle<()>) {
    if let Ok(style) = ProgressStyle::with_template("{msg} {wide_bar} {percent:>3}% {elapsed}") {
        bar.set_style(style);
    }
    let (stop, stopped) = mpsc::channel();
    let painter = std::thread::spawn(move || {
        while stopped.recv_timeout(BAR_INTERVAL) == Err(RecvTimeoutError::Timeout) {
            // With no progress yet, the program may be waiting for someone to type a maze.
            if bar.is_hidden() && bar.elapsed() >= BAR_DELAY && progress.share() > 0.0 {
                bar.set_draw_target(ProgressDrawTarget::stderr());
            }
            bar.set_position((progress.share() * BAR_STEPS as f32) as u64);
        }
    });
    (stop, painter)
}
