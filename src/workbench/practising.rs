//! Starting, answering and leaving Practice, and what a view shows of it.

use super::parts::{ViewState, Workbench};
use super::practice::Practice;
use super::request::Practise;
use crate::algorithm::Touched;
use crate::appearance::QuestionMarks;
use crate::error::Result;
use crate::lesson::practice::{Answer, Decision, Topic};
use crate::maze::Algorithm;
use crate::playback::{Mode, Transport};

impl Workbench<'_> {
    pub(super) fn practise(&mut self, wanted: Practise) {
        let (view, cursor) = (self.view(), self.practice.cursor);
        let (maze, step) =
            (view.maze(), view.timeline().filter(|it| !it.finished).map(|it| it.step));
        let first_step = view.practice.quiz.as_ref().map(|quiz| quiz.first_step);
        let is_of_one_cell = matches!(view.asked(), Some(Decision::Take(_) | Decision::Visit(_)));
        match wanted {
            Practise::Start => self.start_practice(step.unwrap_or(0)),
            Practise::Again => first_step.into_iter().for_each(|step| self.start_practice(step)),
            Practise::Leave => self.leave_practice(),
            Practise::Answer(Answer::Pick(cell)) if cell as usize >= maze.cells.len() => {}
            Practise::Answer(answer) => self.answer(answer),
            Practise::Point([dx, dy]) if first_step.is_some() => {
                let first = view.picture(0).head.or(maze.ends[0]).unwrap_or(0);
                let [x, y] = maze.grid.centre(cursor.unwrap_or(first));
                self.practice.cursor = Some(maze.grid.nearest([x + dx, y + dy]));
            }
            Practise::Confirm if !is_of_one_cell => self.answer(Answer::Done),
            Practise::Pick | Practise::Confirm => match cursor {
                Some(cell) => self.answer(Answer::Pick(cell)),
                None => self.practise(Practise::Point([0.0; 2])),
            },
            Practise::Point(_) => {}
        }
    }

    fn start_practice(&mut self, step: u64) {
        let is_of_solver = self.options.mode != Mode::Make;
        if let Err(error) = self.view().topic_on_screen() {
            return self.notices.error(&error);
        }
        if is_of_solver {
            self.set_mode(Mode::Solve);
            self.generation.finish();
            self.solving.start(Transport::Seek(step));
        } else if let Some(playback) = &mut self.generation.playback {
            playback.apply(Transport::Seek(step));
        }
        self.await_practice();
    }

    /// For a run that is on its way to the first step.
    pub(super) fn await_practice(&mut self) {
        match self.view().topic_on_screen() {
            Ok(topic) => *self.practice = Practice { topic: Some(topic), ..Practice::default() },
            Err(error) => self.notices.error(&error),
        }
        self.changes.cells = Touched::All;
    }

    pub(super) fn leave_practice(&mut self) {
        if std::mem::take(self.practice).topic.is_some() {
            self.changes.cells = Touched::All;
        }
    }

    pub(super) fn follow_practice(&mut self) {
        let is_pending = self.solving.is_pending();
        match (self.practice.topic, &mut self.solving.race, &mut self.generation.playback) {
            (Some(Topic::Search(_)), ..) if is_pending => {}
            (Some(Topic::Search(_)), Some(race), _) => self.practice.follow(&mut race.playback),
            (Some(Topic::Generator(_)), _, Some(playback)) => self.practice.follow(playback),
            _ => self.leave_practice(),
        }
    }

    /// Finish gives the score so far. Any other move along the run would show an answer.
    pub(super) fn allows_in_practice(&mut self, transport: Transport) -> bool {
        if let (Some(quiz), Transport::Finish) = (&mut self.practice.quiz, transport) {
            quiz.end();
        }
        !self.practice.is_asking()
    }

    fn answer(&mut self, answer: Answer) {
        let maze = &self.editor.document.maze;
        match (&mut self.solving.race, &mut self.generation.playback) {
            (Some(race), _) => self.practice.answer(answer, maze, &mut race.playback),
            (None, Some(playback)) => self.practice.answer(answer, maze, playback),
            (None, None) => {}
        }
    }
}

impl ViewState<'_> {
    /// What [`Practise::Start`] would be about, or why there is no practice in it.
    pub(crate) fn topic_on_screen(self) -> Result<Topic> {
        Topic::check_size(&self.maze().grid)?;
        let lineup = &self.solving.lineup;
        if self.options.mode == Mode::Make {
            let is_generated = self.generation.playback.is_some();
            Topic::of_generator(self.maze().recipe.as_ref().filter(|_| is_generated))
        } else {
            Topic::of_solvers(&lineup.solvers, lineup.programs.len())
        }
    }

    /// The decision that waits for the student at the step on screen.
    pub(crate) fn asked(self) -> Option<Decision> {
        self.practice.quiz.as_ref()?.asked_at(self.timeline()?.step)
    }

    /// The question, or the score at the end. `None` while the run is on its way to the next one.
    pub(crate) fn practice_prompt(self) -> Option<String> {
        let step = self.timeline().unwrap_or_default().step;
        self.practice.quiz.as_ref()?.prompt(self.maze(), step)
    }

    pub(crate) fn question_marks(self) -> QuestionMarks {
        let (quiz, step) = (self.practice.quiz.as_ref(), self.timeline().unwrap_or_default().step);
        let cursor = self.practice.cursor.filter(|_| self.practice.is_asking());
        QuestionMarks { cursor, ..quiz.map(|quiz| quiz.marks(step)).unwrap_or_default() }
    }

    pub(super) fn hides_sets(self) -> bool {
        self.practice.topic == Some(Topic::Generator(Algorithm::Kruskal))
    }
}
