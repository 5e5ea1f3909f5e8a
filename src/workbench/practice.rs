//! The state of Practice, in which a run waits at each decision for the student.

use crate::lesson::practice::{Answer, Quiz, Topic};
use crate::maze::{Cell, Maze};
use crate::playback::{Playback, Snapshot, Transport};

#[derive(Default)]
pub(crate) struct Practice {
    /// Its quiz begins once the run has got to its first step.
    pub(super) topic: Option<Topic>,
    pub(crate) quiz: Option<Quiz>,
    /// Shown from the first arrow key on.
    pub(crate) cursor: Option<Cell>,
}

impl Practice {
    pub(crate) fn topic(&self) -> Option<Topic> {
        self.topic
    }

    pub(super) fn is_starting(&self) -> bool {
        self.topic.is_some() && self.quiz.is_none()
    }

    /// Whether answers are still to come, so that nothing may give them away.
    pub(crate) fn is_asking(&self) -> bool {
        self.topic.is_some() && !self.quiz.as_ref().is_some_and(Quiz::is_over)
    }

    /// Begins the quiz if the run is ready for it.
    pub(super) fn follow<T: Send + 'static>(&mut self, playback: &mut Playback<T>) {
        let timeline = playback.timeline();
        let is_ready = self.is_starting() && timeline.seeking.is_none() && timeline.length_is_known;
        let Some(topic) = self.topic.filter(|_| is_ready) else { return };
        let quiz = Quiz::new(topic, &playback.lanes()[0]);
        if quiz.is_over() && timeline.step > 0 {
            return playback.apply(Transport::Seek(0));
        }
        playback.play_to(self.quiz.insert(quiz).next_stop().unwrap_or(Snapshot::END));
    }

    pub(super) fn answer<T: Send + 'static>(
        &mut self,
        answer: Answer,
        maze: &Maze,
        playback: &mut Playback<T>,
    ) {
        let Some(quiz) = &mut self.quiz else { return };
        if quiz.answer(answer, maze, &playback.lanes()[0]) {
            playback.apply(Transport::StepForward);
            // The walk would move on before the student has seen what it erased.
            if answer == Answer::Done && !quiz.is_over() && quiz.feedback().is_some_and(|it| !it.0)
            {
                return;
            }
        }
        playback.play_to(quiz.next_stop().unwrap_or(Snapshot::END));
    }
}
