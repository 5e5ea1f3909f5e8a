//! What happens without a request: jobs end, time passes, and results become out of date.

use std::sync::Arc;
use std::time::Duration;

use super::lineup::Lineup;
use super::loading::{LoadedMaze, check_fits_a_terminal};
use super::parts::{Changes, Workbench};
use super::path::ShortestPath;
use super::play::Play;
use super::request::{Output, Request};
use super::saving::WriteOrder;
use crate::algorithm::Touched;
use crate::error::{Error, Result, bail};
use crate::file::FileHandle;
use crate::generate::SLOW_WALK_NOTE;
use crate::import::ReadOptions;
use crate::job::SAME_FRAME;
use crate::platform::Instant;
use crate::playback::{Mode, Playback, Snapshot, Speed, Transport};
use crate::solve::Measure;

/// How long closing waits for a write to end, and then again for it to clean up.
const CLOSING_TIMEOUT: Duration = Duration::from_secs(5);

/// The time since the last frame.
#[derive(Clone, Copy, Default)]
pub(crate) struct FrameTime {
    /// For Play's clock, which runs while the player thinks.
    real: Duration,
    /// For runs and animations. It is zero if the view was idle.
    pub(crate) busy: Duration,
}

impl FrameTime {
    pub(crate) fn new(real: Duration, was_busy: bool) -> Self {
        const LONGEST_FRAME: Duration = Duration::from_secs(1);
        Self { real, busy: if was_busy { real.min(LONGEST_FRAME) } else { Duration::ZERO } }
    }
}

impl Workbench<'_> {
    /// One frame, but for the live path, which the window finds in a system of its own.
    pub(crate) fn advance(&mut self, time: FrameTime, budget: Duration) {
        // Before the requests, so that the idle time before a walk's first move does not count.
        self.play.run_clock(time.real);
        self.apply_requests();
        if let Some(playback) = &mut self.generation.playback {
            playback.tick(time.busy, self.options.speed, budget);
        }
        if let Some(race) = &mut self.solving.race {
            race.playback.tick(time.busy, self.options.speed, budget);
        }
        self.poll_jobs();
        self.play.find_hint(&self.editor.document.maze);
        let measure = self.view().wants_flow().then_some(self.options.measure);
        self.path.update_flow(&self.editor.document.maze, measure);
    }

    /// One whole frame.
    pub(crate) fn tick(&mut self, time: FrameTime, budget: Duration) {
        self.advance(time, budget);
        let maze = &self.editor.document.maze;
        if let (None, Ok(ends)) = (self.view().shortest_path(), maze.both_ends()) {
            self.path.search(maze, ends, self.options.measure);
        }
    }

    /// What has to be redrawn since the last call.
    pub(crate) fn take_changes(&mut self) -> Changes {
        let generator = self.generation.playback.iter_mut().flat_map(Playback::take_touched);
        let solvers = self.solving.race.iter_mut().flat_map(|race| race.playback.take_touched());
        generator.chain(solvers).for_each(|touched| self.changes.cells.add(touched));
        std::mem::take(self.changes)
    }

    /// Lets the writes that were asked for end, or else cancels them, leaving no partial file.
    pub(crate) fn close(&mut self) -> Result<()> {
        self.notices.0.clear();
        let began = Instant::now();
        let is_write = |request: &Request| matches!(request, Request::Write(..));
        while self.saving.progress().is_some() || self.requests.0.iter().any(is_write) {
            if began.elapsed() > CLOSING_TIMEOUT {
                self.saving.cancel();
                self.saving.poll(CLOSING_TIMEOUT);
                bail!("a file was not written, since that took too long");
            }
            self.tick(FrameTime::default(), Duration::ZERO);
            std::thread::sleep(SAME_FRAME);
        }
        if let Some(conflict) = self.saving.conflict() {
            bail!("{} was not saved, since it has changed on disk", conflict.name);
        }
        let failure = self.notices.0.iter().find(|notice| notice.is_error);
        failure.map_or(Ok(()), |notice| Err(Error::Fixable(notice.message.clone())))
    }

    /// Takes in the results of jobs, and starts what was waiting for them.
    pub(crate) fn poll_jobs(&mut self) {
        if let Some(loaded) = self.loading.poll(SAME_FRAME) {
            // The options were for one file, and would misread the next. A mistyped name keeps them.
            if self.loading.reads_a_file && !matches!(loaded, Err(Error::Io { .. })) {
                self.options.reading = ReadOptions::default();
            }
            let opened = loaded.and_then(|loaded| self.open(loaded));
            opened.unwrap_or_else(|error| self.notices.error(&error));
        }
        if let Some((order, outcome)) = self.saving.poll(Duration::ZERO) {
            self.report_written(order, outcome);
        }
        self.book.poll();
        self.adopt_generated_maze();
        if self.view().is_finished() {
            let maze = &self.editor.document.maze;
            self.solving.prepare(maze).unwrap_or_else(|error| self.notices.error(&error));
            if self.options.mode == Mode::Play && self.play.walk.is_none() {
                *self.play = Play::new(maze.both_ends().ok());
            }
        }
        self.follow_practice();
    }

    pub(super) fn open(&mut self, loaded: LoadedMaze) -> Result<()> {
        let LoadedMaze { document, snapshot, programs, paused, restores_view, .. } = loaded;
        if self.options.squares_only {
            check_fits_a_terminal(document.maze.shape())?;
        }
        let was_unsaved = self.editor.document.is_unsaved();
        let old = (self.editor.document.id, self.view().snapshot());
        self.editor.replace(document);
        self.park_run(old);
        self.document_changed();
        for note in loaded.notes {
            self.notices.info(note);
        }
        if was_unsaved {
            self.notices.info("your unsaved maze is not lost: Undo brings it back");
        }
        if restores_view {
            let options = &mut *self.options;
            // A speed that suited a million cells would end a small lesson at once.
            (options.speed, options.heat_map) = (Speed::Auto, snapshot.heat_map);
            (options.live_path, options.flow_field) = (snapshot.live_path, snapshot.flow_field);
            options.measure = Measure::of_live_path(snapshot.cheapest);
        }
        // Solvers that flags name always run.
        let has_run = snapshot.shows_solvers()
            || !programs.is_empty()
            || !(restores_view || snapshot.solvers.is_empty());
        let Snapshot { solvers, step, mode, speed, practice, .. } = snapshot;
        let lineup = Lineup { programs, solvers };
        if lineup.len() > 0 {
            (self.options.racing, self.solving.lineup) = (lineup.len() > 1, lineup);
        }
        (self.generation.document, self.generation.shelved) = (self.editor.document.id, None);
        (self.generation.playback, self.solving.study_rate) = (loaded.generation, speed);
        if let Some(playback) = &mut self.generation.playback {
            (playback.slots, playback.study_rate) = (self.generation.slots.clone(), speed);
            playback.paused = paused;
            if let Some(step) = step.filter(|_| !has_run) {
                playback.apply(Transport::Seek(step));
            }
        }
        let keeps_mode = !restores_view && !paused && step.is_none() && !has_run;
        self.set_mode(if keeps_mode { self.options.mode } else { mode });
        if has_run {
            let first = step.or(paused.then_some(0)).map(Transport::Seek);
            self.solving.start(first.unwrap_or(Transport::PlayOrPause));
            if first.is_some() {
                self.generation.finish();
            }
        } else if self.solving.lineup.has_mouse() && self.editor.document.complete {
            self.fit_to_a_mouse();
        }
        if practice {
            self.await_practice();
        }
        Ok(())
    }

    /// Keeps the run of a document that has just left the screen.
    pub(super) fn park_run(&mut self, (id, snapshot): (u64, Snapshot)) {
        let snapshot = Some(snapshot.without_recordings()).filter(Snapshot::shows_solvers);
        self.solving.parked.extend(snapshot.map(|snapshot| (id, snapshot)));
        self.solving.parked.retain(|&id, _| self.editor.documents().any(|other| other.id == id));
    }

    /// Shows the run that the open document had when it left the screen.
    pub(super) fn resume_run(&mut self) {
        let parked = self.solving.parked.remove(&self.editor.document.id);
        if let Some(Snapshot { solvers, mode, step: Some(step), practice, .. }) = parked {
            self.set_mode(mode);
            (self.options.racing, self.solving.lineup) = (solvers.len() > 1, solvers.into());
            self.solving.start(Transport::Seek(step));
            if practice {
                self.await_practice();
            }
        }
    }

    pub(super) fn set_mode(&mut self, mode: Mode) {
        if std::mem::replace(&mut self.options.mode, mode) != mode {
            // A run at rest stays, so that walls can be drawn under it.
            if !(self.solving.is_at_rest() && mode.shows_solvers()) {
                self.solving.stop();
            }
            self.end_walk();
            self.leave_practice();
        }
        if matches!(mode, Mode::Edit | Mode::Play) {
            self.generation.finish();
        }
    }

    /// The finished maze is known long before the animation ends, and can be saved from then on.
    fn adopt_generated_maze(&mut self) {
        let Some(playback) = &mut self.generation.playback else { return };
        playback.poll();
        let document = &mut self.editor.document;
        if playback.has_become_slow() {
            self.notices.info(SLOW_WALK_NOTE);
        }
        if let (false, Some([maze])) = (document.complete, playback.results()) {
            (document.maze, document.complete) = (Arc::new(maze.clone()), true);
            maze.shortfalls().into_iter().for_each(|note| self.notices.info(note));
        }
    }

    fn report_written(&mut self, order: WriteOrder, outcome: Result<Vec<String>>) {
        let WriteOrder { file, output, document, book, .. } = order;
        let warnings = match outcome {
            Ok(warnings) => warnings,
            Err(error) => {
                // The book editor covers the notices.
                if matches!(output, Output::Plan) {
                    self.book.error = Some(error.to_string());
                }
                return self.notices.error(&error);
            }
        };
        self.notices.0.retain(|notice| notice.is_error);
        self.notices.info([vec![format!("saved {}", file.name())], warnings].concat().join("; "));
        match output {
            Output::Document => self.editor.mark_saved(document.id, document.version(), file),
            Output::Plan => self.book.mark_saved(book.id, book.revision, file),
            _ => {}
        }
    }

    pub(super) fn document_changed(&mut self) {
        self.solving.stop();
        self.cells_changed();
        self.analysis.report = None;
        self.notices.0.clear();
        *self.changes = Changes { cells: Touched::All, new_maze: true };
    }

    pub(super) fn cells_changed(&mut self) {
        *self.path = ShortestPath::default();
        self.ends_changed();
    }

    pub(super) fn ends_changed(&mut self) {
        self.analysis.invalidate();
        self.solving.follow_change();
        self.leave_practice();
        self.end_walk();
    }

    /// In Play, the next poll begins a new one.
    pub(super) fn end_walk(&mut self) {
        if std::mem::take(self.play).walk.is_some() {
            self.changes.cells = Touched::All;
        }
    }
}
