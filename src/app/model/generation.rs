//! The generator's state, and the system that ticks it each frame.

use std::sync::Arc;

use bevy::prelude::*;

use super::document::Current;
use super::options::{Mode, Options};
use super::order::Order;
use super::solving::Solving;
use super::{Pace, Stage};
use crate::maze::Maze;
use crate::playback::{Playback, Transport};

#[derive(Resource, Default)]
pub(crate) struct Generation {
    /// It stays when the run is over, for the timeline. An opened or edited maze has none.
    pub(crate) playback: Option<Playback<Maze>>,
}

impl Generation {
    /// The run, while it has not reached its end and so hides the finished maze.
    pub(crate) fn unfinished(&self) -> Option<&Playback<Maze>> {
        self.playback.as_ref().filter(|playback| !playback.is_finished())
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Generation>().add_systems(
        Update,
        (
            obey.in_set(Stage::Orders).after(super::solving::obey),
            (tick, adopt_result).chain().in_set(Stage::Tick),
        ),
    );
}

fn obey(
    mut orders: MessageReader<Order>,
    mut generation: ResMut<Generation>,
    solving: Res<Solving>,
    mode: Res<Mode>,
) {
    for order in orders.read() {
        let has_the_timeline = matches!(*mode, Mode::Make | Mode::Solve)
            && !solving.has_the_timeline(*mode, &generation);
        match (order, &mut generation.playback) {
            (&Order::Transport(transport), Some(playback)) if has_the_timeline => {
                playback.apply(transport);
            }
            (Order::Solve, Some(playback)) => playback.apply(Transport::Finish),
            _ => {}
        }
    }
}

fn tick(
    mut generation: ResMut<Generation>,
    mode: Res<Mode>,
    options: Res<Options>,
    mut pace: ResMut<Pace>,
) {
    let Some(playback) = &mut generation.playback else { return };
    // Editing and playing need a finished maze.
    if matches!(*mode, Mode::Edit | Mode::Play)
        && playback.heading_for() < playback.length_or_guess()
    {
        playback.apply(Transport::Finish);
    }
    playback.tick(pace.elapsed, options.speed, pace.budget());
    pace.busy |= playback.is_busy();
}

/// The finished maze is known long before the animation gets there, and can be saved from then on.
fn adopt_result(generation: Res<Generation>, mut current: ResMut<Current>) {
    if !current.document().complete
        && let Some([maze]) = generation.playback.as_ref().and_then(Playback::results)
    {
        current.editor.document.maze = Arc::new(maze.clone());
        current.editor.document.complete = true;
        current.note_cells_changed();
    }
}
