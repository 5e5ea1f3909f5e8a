//! What is on screen, read from the parts that decide it.

use std::sync::Arc;

use super::parts::ViewState;
use super::path::FoundPath;
use super::solving::RunPosition;
use crate::algorithm::{Mark, Place, RunState};
use crate::appearance::facts::QueueTable;
use crate::appearance::{Heat, Highlights, ProgramMarks, StepMarks, StepPicture, Tints};
use crate::edit::Document;
use crate::lesson::practice::Decision;
use crate::maze::{Cell, Maze};
use crate::playback::{Lane, Mode, Playback, Race, Snapshot, Speed, Timeline};
use crate::solve::{AnySolver, FlowField, Measure, Solution, SolverSpec};

/// What the cells show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Activity {
    #[default]
    Generating,
    /// The finished maze, with its live path.
    Idle,
    Solving,
    Playing,
}

impl<'a> ViewState<'a> {
    pub(crate) fn document(self) -> &'a Document {
        &self.editor.document
    }

    pub(crate) fn maze(self) -> &'a Maze {
        &self.editor.document.maze
    }

    pub(crate) fn race(self) -> Option<&'a Race> {
        self.solving.race.as_ref()
    }

    /// Whether generation has finished, so that the whole maze shows with its ends.
    pub(crate) fn is_finished(self) -> bool {
        self.document().complete && self.generation.unfinished().is_none()
    }

    /// Whether the pointer can move an end or draw: not on a maze that is about to be replaced.
    pub(crate) fn is_editable(self) -> bool {
        self.is_finished() && self.loading.progress().is_none()
    }

    pub(crate) fn activity(self) -> Activity {
        match () {
            () if !self.is_finished() => Activity::Generating,
            () if self.solving.is_on() => Activity::Solving,
            () if self.play.walk.is_some() => Activity::Playing,
            () => Activity::Idle,
        }
    }

    /// Whether anything changes without further input.
    pub(crate) fn is_busy(self) -> bool {
        !self.requests.is_empty()
            || self.loading.progress().or(self.saving.progress()).or(self.book.progress()).is_some()
            || self.generation.playback.as_ref().is_some_and(Playback::is_busy)
            || (self.solving.is_pending() && self.is_finished())
            || self.race().is_some_and(|race| race.playback.is_busy())
            || (self.generation.unfinished().is_none() && self.shortest_path().is_none())
            || self.play.hint_wanted
            || self.practice.is_starting()
            || (self.wants_flow() && self.flow().is_none_or(|flow| !flow.is_whole))
    }

    /// Whether a maze or a book is open, or can be reached by undo or redo.
    pub(crate) fn holds(self, id: u64) -> bool {
        self.editor.documents().any(|document| document.id == id)
            || self.book.documents().any(|document| document.id == id)
    }

    /// How many mazes and books closing would lose.
    pub(crate) fn unsaved_count(self) -> usize {
        self.editor.unsaved_documents().count() + self.book.unsaved_documents().count()
    }

    /// Whether Solve is open on a finished maze, with no run yet.
    pub(crate) fn awaits_solver(self) -> bool {
        self.options.mode == Mode::Solve && self.race().is_none() && self.is_finished()
    }

    /// The run that the transport controls act on: the solvers', or else the generator's.
    pub(crate) fn timeline(self) -> Option<Timeline> {
        match self.race() {
            Some(race) => Some(race.playback.timeline()),
            None if self.awaits_solver() => None,
            None => self.generation.playback.as_ref().map(Playback::timeline),
        }
    }

    /// That run's steps per second; `None` for instant.
    pub(crate) fn rate(self) -> Option<f64> {
        let speed = self.options.speed;
        match (self.race(), &self.generation.playback) {
            (Some(race), _) => race.playback.rate(speed),
            (None, Some(playback)) => playback.rate(speed),
            (None, None) => match speed {
                Speed::Auto => Some(30.0),
                Speed::StepsPerSecond(rate) => Some(rate),
                Speed::Instant => None,
            },
        }
    }

    /// What Save, a link and recovery keep beside the maze. Practice is kept from its first step.
    pub(crate) fn snapshot(self) -> Snapshot {
        let (shown, quiz) = (self.pictured(), self.practice.quiz.as_ref());
        let step = quiz.map(|quiz| quiz.first_step).or(shown.step);
        Snapshot { step, practice: self.practice.topic().is_some(), ..shown }
    }

    /// What a picture of the screen shows. A maze that is still growing by itself counts as finished.
    pub(crate) fn pictured(self) -> Snapshot {
        let options = self.options;
        let lanes = self.race().map_or(&[][..], |race| &race.solvers);
        let mut snapshot = Snapshot {
            solvers: self.solving.lineup.solvers.clone(),
            recordings: lanes.iter().filter_map(AnySolver::recording).cloned().collect(),
            step: None,
            mode: options.mode,
            caption: self.document().caption.clone(),
            speed: match options.speed {
                Speed::StepsPerSecond(rate) => Some(rate),
                _ => self.solving.study_rate,
            },
            live_path: options.live_path,
            cheapest: options.measure == Measure::Cost,
            heat_map: options.heat_map,
            flow_field: options.flow_field,
            practice: false,
        };
        let growing = self.generation.unfinished().filter(|run| run.paused && !run.is_finishing());
        if let Some(playback) = growing {
            (snapshot.step, snapshot.mode) = (Some(playback.position()), Mode::Make);
        } else if let Some(RunPosition { step, paused }) = self.solving.position()
            && snapshot.solvers.len() + snapshot.recordings.len() > 0
        {
            let is_ending = !paused && options.speed == Speed::Instant;
            snapshot.step = Some(if is_ending { Snapshot::END } else { step });
        }
        // The screen that a view begins with is the default one.
        let first = Snapshot { solvers: vec![SolverSpec::default()], ..Snapshot::default() };
        if snapshot == first { Snapshot::default() } else { snapshot }
    }

    pub(crate) fn solver_lane(self, lane: usize) -> Option<&'a Lane<Solution>> {
        self.race()?.playback.lanes().get(lane)
    }

    /// How many views of the maze there are side by side.
    pub(crate) fn lanes(self) -> usize {
        self.race().map_or(1, |race| race.solvers.len())
    }

    /// What the solver in a lane has done, or else the generator.
    pub(crate) fn run_state(self, lane: usize) -> Option<&'a RunState> {
        match self.race() {
            Some(race) => race.playback.lanes().get(lane).map(|lane| &lane.state),
            None => self.generation.playback.as_ref().map(|playback| &playback.lanes()[0].state),
        }
    }

    /// The front of that algorithm's stack or queue.
    pub(crate) fn front(self, lane: usize, count: usize) -> Vec<Place> {
        match (self.race(), &self.generation.playback) {
            (Some(race), _) => race.playback.lanes()[lane].front(count),
            (None, Some(playback)) => {
                // A walk that has met the maze leads on into it, and that cell is no part of it.
                let (lane, mut front) = (&playback.lanes()[0], playback.lanes()[0].front(count));
                let is_on_walk = |place: &Place| {
                    place.cell().is_some_and(|it| lane.state.marks[it as usize] == Mark::WALK)
                };
                if front.first().is_some_and(is_on_walk) {
                    front.retain(is_on_walk);
                }
                front
            }
            (None, None) => Vec::new(),
        }
    }

    /// A search's queue or stack, which in Practice does not tell what is next.
    pub(crate) fn queue(self, lane: usize, most_rows: usize) -> Option<QueueTable> {
        let table =
            if self.practice.is_asking() { QueueTable::by_position } else { QueueTable::of };
        table(self.maze(), self.solver_lane(lane)?, most_rows)
    }

    pub(crate) fn picture(self, lane: usize) -> StepPicture<'a> {
        let maze = self.maze();
        if let Some(playback) = self.generation.unfinished() {
            let picture = StepPicture::generating(maze, &playback.lanes()[0]);
            return StepPicture { hides_sets: self.hides_sets(), ..picture };
        }
        let tints = match (self.race(), &self.play.walk, self.heat()) {
            (Some(race), ..) => return StepPicture::solving(maze, &race.playback.lanes()[lane]),
            (_, Some(walk), _) => Tints::Trail(&walk.trail),
            (.., heat) => heat.map_or(Tints::None, Tints::Heat),
        };
        let carved = (!self.document().complete).then_some(&*maze.cells);
        StepPicture { carved, ..StepPicture::finished(maze, tints) }
    }

    /// At this share of the way from the step before.
    pub(crate) fn highlights(self, share: f64) -> Highlights {
        let lane = self.generation.unfinished().map(|playback| &playback.lanes()[0]);
        let mut highlights =
            lane.map(|lane| Highlights::on_the_way(self.maze(), lane, share)).unwrap_or_default();
        // What is left of an earlier loop would pass for part of the question.
        highlights.loops.retain(|_| !matches!(self.asked(), Some(Decision::Erase(_))));
        highlights
    }

    /// All that is drawn over the cells of a lane, at rest.
    pub(crate) fn marks(self, lane: usize) -> StepMarks<'a> {
        StepMarks {
            search: self.solver_lane(lane),
            program: self.program_marks(lane),
            question: self.question_marks(),
            flow: self.flow(),
            path: self.path_in(lane).map_or(&[], |path| path),
            ..StepMarks::new(self.picture(lane))
        }
    }

    /// What the last step did in each lane, if the run is slow enough for that to be read.
    pub(crate) fn last_step(self) -> Option<String> {
        const FASTEST_TO_READ: f64 = 6.0;
        let run = self.timeline().filter(|run| !run.finished && run.seeking.is_none())?;
        let sentence = |lane: usize| {
            let state = self.run_state(lane).filter(|state| state.steps == run.step)?;
            let title = self.race().map_or(state.about.title.into(), |it| it.solvers[lane].title());
            Some(state.log().next_back()?.sentence(&title, &self.maze().grid))
        };
        let sentences: Vec<_> = (0..self.lanes()).filter_map(sentence).collect();
        let is_slow = run.paused || self.rate().is_some_and(|rate| rate <= FASTEST_TO_READ);
        (is_slow && !sentences.is_empty()).then(|| sentences.join(" "))
    }

    pub(crate) fn program_marks(self, lane: usize) -> ProgramMarks<'a> {
        self.race().map(|race| ProgramMarks::in_race(race, lane)).unwrap_or_default()
    }

    /// Like the heat map, the flow field hides during a run and a walk.
    pub(super) fn wants_flow(self) -> bool {
        self.options.flow_field && self.activity() == Activity::Idle
    }

    pub(crate) fn flow(self) -> Option<&'a FlowField> {
        self.path.flow.as_ref().filter(|_| self.wants_flow())
    }

    /// The heat map, unless it would cover a run or give a walk's answer away.
    pub(crate) fn heat(self) -> Option<&'a Heat> {
        self.analysis.report.as_ref()?.heat.as_ref().filter(|_| self.activity() == Activity::Idle)
    }

    /// The path between the present ends; `None` while it is being searched for.
    pub(crate) fn shortest_path(self) -> Option<&'a FoundPath> {
        self.path.found(self.options.measure).filter(|found| found.ends == self.maze().ends)
    }

    /// The path to draw in a lane. The live path hides while a solver or the player is looking.
    pub(crate) fn path_in(self, lane: usize) -> Option<&'a Arc<Vec<Cell>>> {
        let shortest = self.shortest_path().map(|found| &found.cells);
        match self.activity() {
            Activity::Generating => None,
            Activity::Idle => shortest.filter(|_| self.options.live_path),
            Activity::Solving => self.race()?.path(lane),
            Activity::Playing if self.play.walk.as_ref()?.has_arrived() => shortest,
            Activity::Playing => Some(&self.play.hint),
        }
    }
}
