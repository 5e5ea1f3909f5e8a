//! Practice: its keys, and the lines that ask and answer.

use ratatui::crossterm::event::KeyCode;

use super::ui::Ui;
use super::wrap::wrapped;
use crate::lesson::practice::{Answer, Decision, Quiz, Topic};
use crate::workbench::{Load, Mode, Practise, Request};

impl Ui {
    /// By its index in the list of exercises. Past those, on the run on screen.
    pub(super) fn start_practice(&mut self, index: usize) {
        if let Some(topic) = Topic::usual().nth(index) {
            return self.load(Load::Exercise(topic));
        }
        if self.view().is_finished() {
            self.send(Request::SetMode(Mode::Solve));
        }
        self.send(Request::Practise(Practise::Start));
    }

    /// Tells whether Practice has a use for the key.
    pub(super) fn press_in_practice(&mut self, key: KeyCode) -> bool {
        let Some(topic) = self.parts.practice.topic() else { return false };
        let is_asking = self.parts.practice.is_asking();
        let wanted = match key {
            KeyCode::Esc => Practise::Leave,
            KeyCode::Char('r') => Practise::Again,
            KeyCode::Char('n') if !is_asking => {
                self.load(Load::Exercise(topic));
                return true;
            }
            KeyCode::Enter => Practise::Confirm,
            _ if !is_asking => return false,
            KeyCode::Up => Practise::Point([0.0, -1.0]),
            KeyCode::Right => Practise::Point([1.0, 0.0]),
            KeyCode::Down => Practise::Point([0.0, 1.0]),
            KeyCode::Left => Practise::Point([-1.0, 0.0]),
            KeyCode::Char(' ') => Practise::Pick,
            KeyCode::Char(key @ ('y' | 'n')) => Practise::Answer(Answer::Opens(key == 'y')),
            _ => return false,
        };
        self.send(Request::Practise(wanted));
        self.reveal(self.parts.practice.cursor);
        true
    }

    /// The verdict on the last answer, and then the question, which is marked `true`.
    pub(super) fn practice_lines(&self) -> Vec<(String, bool)> {
        let feedback = self.parts.practice.quiz.as_ref().and_then(Quiz::feedback);
        let texts = [feedback.map(|it| it.1.to_owned()), self.view().practice_prompt()];
        let lines = |(text, is_question): (Option<String>, bool)| {
            let lines = wrapped(&text.unwrap_or_default(), self.area.width.saturating_sub(2));
            lines.into_iter().map(move |line| (line, is_question))
        };
        texts.into_iter().zip([false, true]).flat_map(lines).collect()
    }

    /// For the footer, each with its word.
    pub(super) fn practice_keys(&self) -> Vec<(&'static str, &'static str)> {
        let keys: &[_] = match self.view().asked() {
            _ if !self.parts.practice.is_asking() => &[("n", "new exercise"), ("r", "again")],
            Some(Decision::Wall(_)) => &[("y", "it opens"), ("n", "it stays")],
            Some(Decision::Erase(_)) => {
                &[("Arrows", "point"), ("Space", "pick"), ("Enter", "done")]
            }
            Some(_) => &[("Arrows", "point"), ("Enter", "pick, or click")],
            None => &[("Enter", "go on")],
        };
        let finish = self.parts.practice.is_asking().then_some(("End", "finish"));
        keys.iter().copied().chain(finish).chain([("Esc", "leave")]).collect()
    }
}
