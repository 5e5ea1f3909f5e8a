//! Practice: the student makes each decision of a run, and is told why a wrong one is wrong.

mod exercise;
mod question;
mod verdict;

use std::collections::{BTreeMap, BTreeSet};

pub(crate) use exercise::Topic;
pub(crate) use question::Decision;
use question::Question;
use verdict::{Mistake, Verdict};

use crate::appearance::QuestionMarks;
use crate::maze::{Cell, Maze};
use crate::names::counted;
use crate::playback::Lane;

/// What a student does about a question.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Answer {
    /// A search's next cell, or one more or one fewer of the cells that a step erases.
    Pick(Cell),
    /// The picked cells are all that it erases.
    Done,
    Opens(bool),
}

pub(crate) struct Quiz {
    pub(crate) topic: Topic,
    pub(crate) first_step: u64,
    /// `None` once it is over.
    question: Option<Question>,
    picked: BTreeSet<Cell>,
    /// On the last answer.
    verdict: Option<Verdict>,
    answered: u32,
    mistakes: BTreeMap<Mistake, u32>,
}

impl Quiz {
    /// It begins at the step that the lane is at.
    pub(crate) fn new<T>(topic: Topic, lane: &Lane<T>) -> Self {
        Self {
            topic,
            first_step: lane.state.steps,
            question: Question::next(topic, lane),
            picked: BTreeSet::new(),
            verdict: None,
            answered: 0,
            mistakes: BTreeMap::new(),
        }
    }

    /// The step at which the run waits for the next answer.
    pub(crate) fn next_stop(&self) -> Option<u64> {
        self.question.map(|question| question.step)
    }

    pub(crate) fn is_over(&self) -> bool {
        self.question.is_none()
    }

    /// What is asked of a run that is at this step.
    pub(crate) fn asked_at(&self, step: u64) -> Option<Decision> {
        self.question.filter(|question| question.step == step).map(|question| question.decision)
    }

    /// Tells whether that has settled the question, so that the step is to be played.
    pub(crate) fn answer<T>(&mut self, answer: Answer, maze: &Maze, lane: &Lane<T>) -> bool {
        let Some(decision) = self.asked_at(lane.state.steps) else { return false };
        let verdict = match (decision, answer) {
            (_, Answer::Pick(cell)) if maze.bits(cell).is_solid() => return false,
            (Decision::Take(right), Answer::Pick(cell)) => {
                Verdict::on_take(cell, right, maze, lane)
            }
            (Decision::Visit(moved), Answer::Pick(cell)) => {
                Verdict::on_visit(cell, moved, maze, lane)
            }
            (Decision::Erase(_), Answer::Pick(cell)) => {
                if !self.picked.remove(&cell) {
                    self.picked.insert(cell);
                }
                return false;
            }
            (Decision::Erase([_, to]), Answer::Done) => {
                Verdict::on_erase(&std::mem::take(&mut self.picked), to, maze, lane)
            }
            (Decision::Wall(cells), Answer::Opens(opens)) => {
                Verdict::on_wall(opens, cells, maze, lane)
            }
            _ => return false,
        };
        self.answered += 1;
        if let Some(mistake) = verdict.mistake {
            *self.mistakes.entry(mistake).or_default() += 1;
        }
        let mut after = lane.clone();
        after.run_to(lane.state.steps + 1);
        (self.question, self.verdict) = (Question::next(self.topic, &after), Some(verdict));
        true
    }

    /// Leaves the rest unasked.
    pub(crate) fn end(&mut self) {
        (self.question, self.verdict) = (None, None);
    }

    /// As in `3 of 4 right`.
    pub(crate) fn score(&self) -> String {
        format!(
            "{} of {} right",
            self.answered - self.mistakes.values().sum::<u32>(),
            self.answered
        )
    }

    /// Whether the last answer was right, and why.
    pub(crate) fn feedback(&self) -> Option<(bool, &str)> {
        self.verdict.as_ref().map(|verdict| (verdict.mistake.is_none(), &*verdict.reason))
    }

    /// The question at this step, or at the end the score and the kinds of mistake.
    pub(crate) fn prompt(&self, maze: &Maze, step: u64) -> Option<String> {
        if !self.is_over() {
            return self.asked_at(step).map(|decision| decision.question(self.topic, maze));
        }
        let kind = |(mistake, &count): (&Mistake, &u32)| {
            format!("{} ({})", mistake.description(), counted(count, "time"))
        };
        let kinds: Vec<_> = self.mistakes.iter().map(kind).collect();
        Some(match &kinds[..] {
            [] => format!("Done: {}.", self.score()),
            _ => format!("Done: {}. You {}.", self.score(), kinds.join("; ")),
        })
    }

    pub(crate) fn marks(&self, step: u64) -> QuestionMarks {
        let (asked, verdict) = (self.asked_at(step), self.verdict.as_ref());
        let recent = verdict.filter(|verdict| verdict.step + 1 == step);
        QuestionMarks {
            walk: if let Some(Decision::Erase(moved)) = asked { Some(moved) } else { None },
            wall: if let Some(Decision::Wall(cells)) = asked { Some(cells) } else { None },
            picked: self.picked.iter().copied().collect(),
            wrong: recent.map(|verdict| verdict.wrong.clone()).unwrap_or_default(),
            cursor: None,
        }
    }
}

#[cfg(test)]
mod tests;
