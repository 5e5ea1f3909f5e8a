//! Applying requests, in the order sent.
//!
//! A request waits for the background work that earlier ones began, if it depends on that work.
//! Those behind it wait too, so a burst of requests ends as the same requests sent slowly would.

use super::export::DrawnPath;
use super::lineup::Lineup;
use super::parts::Workbench;
use super::request::{Load, Output, Request};
use super::saving::WriteOrder;
use crate::algorithm::Touched;
use crate::edit::{Altered, Editor};
use crate::file::TrackedFile;
use crate::maze::{Cell, End, Ends, Movement, Shape};
use crate::playback::{Mode, Playback, Speed, Transport};
use crate::program::{CONTEST_SIDE, fit_to_a_mouse};

impl Workbench<'_> {
    /// Takes in the results of jobs, and applies each request whose turn has come.
    pub(crate) fn apply_requests(&mut self) {
        self.poll_jobs();
        while let Some(request) = self.requests.0.pop_front() {
            if self.must_wait(&request) {
                return self.requests.0.push_front(request);
            }
            self.apply(request);
            self.poll_jobs();
        }
    }

    fn must_wait(&mut self, request: &Request) -> bool {
        let view = self.view();
        let is_finishing = view.generation.unfinished().is_some_and(Playback::is_finishing);
        let is_starting = view.solving.is_pending() && (view.is_finished() || is_finishing);
        let is_seeking =
            view.timeline().is_some_and(|run| run.seeking.is_some() || !run.length_is_known);
        let awaits_program = is_starting && view.solving.awaits_program();
        let is_running =
            is_starting && !awaits_program || view.race().is_some_and(|race| !race.playback.paused);
        let is_about_to_finish =
            is_running && view.options.speed == Speed::Instant && !view.solving.is_at_rest();
        match request {
            // It may be the file that is being written.
            Request::Load(Load::File(_) | Load::Recovered { .. }) | Request::OpenBook { .. } => {
                view.saving.progress().is_some()
            }
            // What the undo history keeps depends on what has been saved.
            Request::Load(_) | Request::Undo | Request::Redo if view.saving.has_document() => true,
            Request::Load(_) | Request::Cancel | Request::Overwrite(_) => false,
            Request::Write(_, Output::Plan) => view.book.progress().is_some(),
            _ if view.loading.progress().is_some() || is_about_to_finish => true,
            Request::Write(_, Output::Export(_, DrawnPath::OnScreen)) => {
                is_starting || is_seeking || view.shortest_path().is_none()
            }
            Request::Write(_, Output::Document) => {
                is_starting && !awaits_program || is_seeking || !view.document().complete
            }
            // A caption makes it unsaved work, which undo and recovery can only keep whole.
            Request::Write(_, Output::Export(..))
            | Request::TypeCaption(_)
            | Request::SetCaption(_) => !view.document().complete,
            // Redo could not bring back a maze that is not known yet.
            Request::Undo => view.editor.can_undo() && !view.document().complete,
            Request::Practise(_) | Request::Transport(_) if view.practice.is_starting() => true,
            Request::Practise(_) => is_starting && !awaits_program || is_seeking,
            Request::Transport(_) => is_starting && !awaits_program,
            // What these do to a run depends on where it stands.
            Request::SetMode(_) | Request::ChooseSolvers(_) => {
                is_starting && !awaits_program && !view.solving.is_at_rest()
            }
            Request::MoveEnd(..)
            | Request::SetMovement(_)
            | Request::Press(..)
            | Request::Walk(_)
            | Request::Hint => {
                self.leave_practice();
                self.generation.finish();
                self.poll_jobs();
                !self.view().is_finished()
            }
            _ => false,
        }
    }

    fn apply(&mut self, request: Request) {
        match request {
            Request::Load(load) => {
                let started = self.loading.start(load, self.options, self.generation.slots.clone());
                started.unwrap_or_else(|error| self.notices.error(&error));
            }
            Request::Write(file, mut output) => {
                let snapshot = self.view().snapshot();
                if let Output::Export(options, path @ DrawnPath::OnScreen) = &mut output {
                    options.snapshot = self.view().pictured();
                    *path = DrawnPath::Cells(self.view().path_in(0).cloned().unwrap_or_default());
                }
                let (document, book) = (self.editor.document.clone(), self.book.document.clone());
                // Only a document's own handle knows what its file held.
                let own = match output {
                    Output::Document => document.file.clone(),
                    Output::Plan => book.file.clone(),
                    _ => None,
                };
                let file = own.filter(|own| own.is(&*file)).unwrap_or(TrackedFile::new(file));
                self.saving.add(WriteOrder { file, output, document, book, snapshot });
            }
            Request::OpenBook { path, recovered } => self.book.open(path, recovered),
            Request::Overwrite(overwrites) => self.saving.answer(overwrites),
            Request::Cancel => {
                self.saving.cancel();
                self.loading.cancel();
                if self.solving.program_progress().is_some() {
                    self.solving.stop();
                }
                // The first maze has none to go back to, so its recipe is taken as it is.
                if !self.editor.document.complete && self.generation.playback.is_none() {
                    self.apply(Request::Load(Load::Recipe(self.loading.draft.clone())));
                }
            }
            Request::SetMode(mode) => self.set_mode(mode),
            Request::Transport(transport) => self.transport(transport),
            Request::ChooseSolvers(lineup) => self.choose(lineup),
            Request::Solve => {
                self.leave_practice();
                self.set_mode(Mode::Solve);
                self.generation.finish();
                self.solving.start(Transport::PlayOrPause);
            }
            Request::StopSolving => {
                self.leave_practice();
                self.solving.stop();
            }
            Request::TypeCaption(caption) => self.editor.type_caption(&caption),
            Request::SetCaption(caption) => self.editor.set_caption(&caption),
            Request::MoveEnd(end, cell) => self.move_end(end, cell),
            Request::SetMovement(movement) => self.set_movement(movement),
            Request::Press(tool, at) => {
                self.edit(|editor| Some(Altered::Cells(editor.press(tool, at))));
            }
            Request::Drag(to) => self.edit(|editor| Some(Altered::Cells(editor.drag(to)))),
            Request::Release => self.edit(|editor| Some(Altered::Cells(editor.release()))),
            Request::Undo => self.edit(Editor::undo),
            Request::Redo => self.edit(Editor::redo),
            Request::Walk(wanted) => {
                let entered = self.play.go(&self.editor.document.maze, wanted);
                self.changes.cells.add(Touched::Cells(entered));
            }
            Request::Hint => self.play.ask_for_hint(),
            Request::WalkAgain => self.end_walk(),
            Request::Practise(wanted) => self.practise(wanted),
        }
    }

    fn choose(&mut self, lineup: Lineup) {
        self.leave_practice();
        let old = std::mem::replace(&mut self.solving.lineup, lineup);
        let new = &self.solving.lineup;
        if new.programs.iter().any(|program| !old.programs.contains(program)) {
            let is_first_mouse = new.has_mouse() && !old.has_mouse();
            self.solving.stop();
            if is_first_mouse {
                self.make_way_for_a_mouse();
            }
        } else {
            self.solving.run_again();
        }
    }

    /// New mazes get a mouse's ends. So does the open one, which gives way to one of a contest's
    /// size if it was only generated.
    fn make_way_for_a_mouse(&mut self) {
        let (document, draft) = (&self.editor.document, &mut self.loading.draft);
        (draft.ends, draft.fixed_ends) = (Ends::Micromouse, [None; 2]);
        self.options.size_chosen = true;
        if document.maze.suits_a_mouse() {
            return;
        }
        if document.maze.recipe.is_some() && document.file.is_none() {
            (draft.shape, draft.weave, draft.mask, draft.reveals) = (Shape::Square, 0, None, false);
            self.apply(Request::Load(Load::New(Some((CONTEST_SIDE, CONTEST_SIDE)))));
            self.requests.0.push_front(Request::Transport(Transport::Finish));
        } else {
            self.fit_to_a_mouse();
        }
    }

    pub(super) fn fit_to_a_mouse(&mut self) {
        if !self.editor.document.maze.suits_a_mouse()
            && let Some(note) = fit_to_a_mouse(self.editor.maze_mut())
        {
            self.notices.info(note);
            self.changes.cells = Touched::All;
            self.ends_changed();
        }
    }

    fn transport(&mut self, transport: Transport) {
        if !self.allows_in_practice(transport) {
            return;
        }
        if self.solving.race.is_some() || self.solving.is_on() && self.view().is_finished() {
            self.solving.transport(transport);
        } else if self.view().awaits_solver() {
            self.solving.start(transport);
        } else if let (Mode::Make | Mode::Solve, Some(playback)) =
            (self.options.mode, &mut self.generation.playback)
        {
            playback.apply(transport);
        }
    }

    /// A cell that is solid or off the grid is ignored.
    fn move_end(&mut self, end: End, cell: Cell) {
        let maze = &self.editor.document.maze;
        let is_open = maze.cells.get(cell as usize).is_some_and(|bits| !bits.is_solid());
        if let Some(old) = maze.end(end).filter(|&old| is_open && old != cell) {
            self.editor.maze_mut().move_end(end, cell);
            // The gap that it stood in may have closed.
            self.changes.cells.add(Touched::Cells(vec![old]));
            self.ends_changed();
        }
    }

    fn set_movement(&mut self, movement: Movement) {
        if let Err(error) = self.editor.maze_mut().set_movement(movement) {
            return self.notices.error(&error);
        }
        let draft = &mut self.loading.draft;
        draft.movement =
            if draft.woven_shape() == Shape::Square { movement } else { Movement::Four };
        self.cells_changed();
    }

    fn edit(&mut self, change: impl FnOnce(&mut Editor) -> Option<Altered>) {
        let old = (self.editor.document.id, self.view().snapshot());
        match change(self.editor) {
            Some(Altered::Cells(cells)) if !cells.is_empty() => {
                self.changes.cells.add(Touched::Cells(cells));
                self.cells_changed();
            }
            Some(Altered::Document) => {
                self.park_run(old);
                self.document_changed();
                self.resume_run();
            }
            _ => return,
        }
        self.generation.follow(&self.editor.document);
    }
}
