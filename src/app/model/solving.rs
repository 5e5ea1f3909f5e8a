//! A solver's run, or a race.

use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;

use super::document::{Current, Version};
use super::generation::Generation;
use super::notices::Notices;
use super::options::{Mode, Options};
use super::order::Order;
use super::{Pace, Stage};
use crate::job::Job;
use crate::maze::grid::Cell;
use crate::playback::Transport;
use crate::solve::Race;

#[derive(Resource, Default)]
pub(crate) struct Solving {
    pub(crate) run: Option<Race>,
    /// A run waits for the maze to stand. It starts paused, and then this is done to it.
    requested: Option<Transport>,
    preparing: Option<Job<Race>>,
    /// The maze and the ends that the run is on.
    subject: (Version, [Option<Cell>; 2]),
    /// Counts up with each run, so that no colour of the last one stays.
    pub(crate) serial: u64,
}

impl Solving {
    pub(super) fn request(&mut self, paused: bool) {
        self.stop();
        self.requested = Some(if paused { Transport::Seek(0) } else { Transport::PlayOrPause });
    }

    /// Whether the timeline is the solvers', and not the generator's.
    pub(crate) fn has_the_timeline(&self, mode: Mode, generation: &Generation) -> bool {
        self.is_running() || (mode == Mode::Solve && generation.unfinished().is_none())
    }

    pub(super) fn stop(&mut self) {
        (self.run, self.requested, self.preparing) = (None, None, None);
    }

    pub(crate) fn is_running(&self) -> bool {
        self.run.is_some() || self.preparing.is_some()
    }

    /// Whether a run is on, or about to be.
    pub(crate) fn is_wanted(&self) -> bool {
        self.is_running() || self.requested.is_some()
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Solving>().add_systems(
        Update,
        (
            obey.in_set(Stage::Orders),
            (cancel_if_stale, start, tick)
                .chain()
                .in_set(Stage::Path)
                .after(super::endpoints::follow),
        ),
    );
}

pub(super) fn obey(
    mut orders: MessageReader<Order>,
    mut solving: ResMut<Solving>,
    mode: Res<Mode>,
    generation: Res<Generation>,
) {
    for order in orders.read() {
        let awaits_start = !solving.is_running() && solving.has_the_timeline(*mode, &generation);
        match (order, &mut solving.run) {
            (Order::Solve, _) => solving.request(false),
            (Order::StopSolving, _) => solving.stop(),
            (&Order::Transport(transport), Some(run)) => run.playback.apply(transport),
            (&Order::Transport(transport), None) if awaits_start => {
                solving.requested = Some(transport);
            }
            _ => {}
        }
    }
}

fn cancel_if_stale(
    mut solving: ResMut<Solving>,
    current: Res<Current>,
    mode: Res<Mode>,
    options: Res<Options>,
) {
    if *mode != Mode::Solve
        || (solving.is_running() && solving.subject != (current.version, current.maze().ends))
    {
        solving.stop();
    } else if let Some(run) = solving.run.as_ref().filter(|run| run.solvers != options.solvers) {
        let paused = run.playback.paused;
        solving.request(paused);
    }
}

fn start(
    mut solving: ResMut<Solving>,
    current: Res<Current>,
    generation: Res<Generation>,
    options: Res<Options>,
) {
    if generation.unfinished().is_none()
        && current.document().complete
        && let Some(first) = solving.requested.take()
    {
        let (maze, solvers) = (Arc::clone(&current.document().maze), options.solvers.clone());
        solving.subject = (current.version, maze.ends);
        solving.preparing = Some(Job::spawn(move |progress| {
            let mut race = Race::new(maze, solvers, progress)?;
            race.playback.paused = true;
            race.playback.apply(first);
            Ok(race)
        }));
    }
}

fn tick(
    mut solving: ResMut<Solving>,
    options: Res<Options>,
    mut notices: ResMut<Notices>,
    mut pace: ResMut<Pace>,
) {
    if let Some(answer) =
        solving.preparing.as_mut().and_then(|job| job.wait(Duration::from_millis(2)))
    {
        solving.preparing = None;
        solving.serial += 1;
        solving.run = answer.inspect_err(|error| notices.fail(error)).ok();
    }
    pace.busy |= solving.preparing.is_some();
    if let Some(Race { playback, .. }) = &mut solving.run {
        playback.tick(pace.elapsed, options.speed, pace.budget());
        pace.busy |= playback.is_busy();
    }
}
