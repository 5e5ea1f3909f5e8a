//! What is on show, read from the resources that decide it.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::analysis::{Analysis, Heat};
use super::document::Current;
use super::generation::Generation;
use super::options::{Mode, Options};
use super::pathfinding::Path;
use super::play::Play;
use super::solving::Solving;
use crate::maze::grid::Cell;
use crate::playback::Scene;

#[derive(SystemParam)]
pub(crate) struct Shown<'w> {
    pub(crate) current: Res<'w, Current>,
    pub(crate) generation: Res<'w, Generation>,
    pub(crate) solving: Res<'w, Solving>,
    pub(crate) play: Res<'w, Play>,
    pub(crate) path: Res<'w, Path>,
    pub(crate) analysis: Res<'w, Analysis>,
    pub(crate) mode: Res<'w, Mode>,
}

impl Shown<'_> {
    /// Whether the finished maze is on show, with its ends.
    pub(crate) fn stands(&self) -> bool {
        self.current.document().complete && self.generation.unfinished().is_none()
    }

    /// Whether Solve is open on a finished maze, with no run yet.
    pub(crate) fn awaits_solver(&self) -> bool {
        *self.mode == Mode::Solve && self.solving.run.is_none() && self.stands()
    }

    /// How many views of the maze there are side by side.
    pub(crate) fn lanes(&self) -> usize {
        self.solving.run.as_ref().map_or(1, |run| run.solvers.len())
    }

    /// What the solver in a lane has done, or else the generator.
    pub(crate) fn scene(&self, lane: usize) -> Option<&Scene> {
        match &self.solving.run {
            Some(run) => run.playback.lanes().get(lane).map(|lane| &lane.scene),
            None => self.generation.playback.as_ref().map(|playback| &playback.lanes()[0].scene),
        }
    }

    /// The front of that algorithm's stack or queue.
    pub(crate) fn front(&self, lane: usize, count: usize) -> Vec<Cell> {
        match (&self.solving.run, &self.generation.playback) {
            (Some(run), _) => run.playback.lanes()[lane].front(count),
            (None, Some(playback)) => playback.lanes()[0].front(count),
            (None, None) => Vec::new(),
        }
    }

    /// The heat map, unless it would cover a run or give a walk's answer away.
    pub(crate) fn heat(&self) -> Option<&Heat> {
        self.analysis
            .heat()
            .filter(|_| self.stands() && self.solving.run.is_none() && !self.hides_the_answer())
    }

    /// The path to draw in a lane; empty for none.
    pub(crate) fn path_in(&self, lane: usize, options: &Options) -> &[Cell] {
        match (&self.solving.run, &self.play.walk) {
            (Some(run), _) => run.result(lane).map_or(&[], |solution| &solution.cells),
            (None, Some(walk)) if !walk.has_arrived() => &self.play.hint,
            (None, Some(_)) => &self.path.cells,
            (None, None) if options.live_path && self.stands() && !self.hides_the_answer() => {
                &self.path.cells
            }
            (None, None) => &[],
        }
    }

    /// Whether a solver or the user is still looking for the way.
    pub(crate) fn hides_the_answer(&self) -> bool {
        let solver_is_looking = self.solving.is_wanted()
            && !self.solving.run.as_ref().is_some_and(|run| run.playback.is_finished());
        solver_is_looking || self.play.walk.as_ref().is_some_and(|walk| !walk.has_arrived())
    }

    /// As in `Mazewright: Wilson's 40x25, seed 7: 132 moves`.
    pub(crate) fn title(&self) -> String {
        let state = match self.path.moves() {
            _ if !self.stands() => "generating".to_owned(),
            _ if self.path.searching => "searching".to_owned(),
            Some(moves) => crate::names::counted(moves, "move"),
            None => "no path".to_owned(),
        };
        crate::names::printable(&format!(
            "Mazewright: {}: {state}",
            self.current.document().label()
        ))
    }
}
