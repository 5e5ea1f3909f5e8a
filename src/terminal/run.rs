//! What is being played: a maze's generation, or a search of it.

use std::time::Duration;

use super::route::Route;
use crate::maze::Maze;
use crate::playback::{Playback, Scene, Speed, Transport};
use crate::solve::{Race, Solution};

/// The most time that a frame spends on steps, so that keys answer at once.
const BUDGET: Duration = Duration::from_millis(15);

pub(super) enum Run {
    Generation(Playback<Maze>),
    Search(Search),
}

/// A race, with its paths ready to be drawn.
pub(super) struct Search {
    pub(super) race: Race,
    /// Each lane's path, once the results are in.
    routes: Vec<Route>,
}

impl Search {
    pub(super) fn new(race: Race) -> Self {
        Self { race, routes: Vec::new() }
    }

    /// What a lane has found, if it is shown at its end.
    pub(super) fn result(&self, lane: usize) -> Option<(&Solution, &Route)> {
        self.race.result(lane).zip(self.routes.get(lane))
    }
}

/// Where a run stands.
#[derive(Clone, Copy, Debug)]
pub(super) struct Timeline {
    pub(super) step: u64,
    pub(super) length: Option<u64>,
    /// From 0 to 1.
    pub(super) share: f32,
    pub(super) paused: bool,
    pub(super) finished: bool,
}

/// Compiles `$body` for both kinds of playback.
macro_rules! with_playback {
    ($run:expr, |$playback:ident| $body:expr) => {
        match $run {
            Run::Generation($playback) => $body,
            Run::Search(Search { race: Race { playback: $playback, .. }, .. }) => $body,
        }
    };
}

impl Run {
    pub(super) fn tick(&mut self, elapsed: Duration, speed: Speed, maze: &Maze) {
        with_playback!(self, |playback| playback.tick(elapsed, speed, BUDGET));
        if let Self::Search(Search { race, routes }) = self
            && routes.is_empty()
            && let Some(results) = race.playback.results()
        {
            *routes = results.iter().map(|solution| Route::new(maze, &solution.cells)).collect();
        }
    }

    pub(super) fn apply(&mut self, transport: Transport) {
        with_playback!(self, |playback| playback.apply(transport));
    }

    #[cfg(test)]
    pub(super) fn settle(&mut self) {
        with_playback!(self, |playback| playback.settle());
    }

    pub(super) fn is_busy(&self) -> bool {
        with_playback!(self, |playback| playback.is_busy())
    }

    /// Steps a second; `None` for instant.
    pub(super) fn rate(&self, speed: Speed) -> Option<f64> {
        with_playback!(self, |playback| playback.rate(speed))
    }

    /// One for each lane.
    pub(super) fn scenes(&self) -> Vec<&Scene> {
        with_playback!(self, |playback| playback.lanes().iter().map(|lane| &lane.scene).collect())
    }

    pub(super) fn timeline(&self) -> Timeline {
        with_playback!(self, |playback| {
            let played = playback.position() as f32 / playback.length_or_guess().max(1) as f32;
            let finished = playback.is_finished();
            Timeline {
                step: playback.position(),
                length: playback.length(),
                share: if finished { 1.0 } else { playback.seek_progress().unwrap_or(played) },
                paused: playback.paused,
                finished,
            }
        })
    }
}
