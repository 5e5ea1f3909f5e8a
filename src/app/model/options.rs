//! The user's choices that are not part of a maze.

use bevy::prelude::*;

use super::Stage;
use super::order::Order;
use crate::difficulty::Difficulty;
use crate::edit::Tool;
use crate::playback::Speed;
use crate::settings::Settings;
use crate::solve::{Measure, Solver};

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Mode {
    #[default]
    Make,
    Solve,
    Edit,
    Play,
}

/// Switches that have no consequence but their value, so the panel sets them in place.
#[derive(Resource, Clone, Debug, PartialEq)]
#[expect(clippy::struct_excessive_bools, reason = "each is a checkbox of its own")]
pub(crate) struct Options {
    pub(crate) speed: Speed,
    pub(crate) seed_locked: bool,
    pub(crate) difficulty: Option<Difficulty>,
    /// One, or up to four in a race.
    pub(crate) solvers: Vec<Solver>,
    pub(crate) racing: bool,
    pub(crate) live_path: bool,
    pub(crate) measure: Measure,
    pub(crate) heat_map: bool,
    pub(crate) tool: Tool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            speed: Speed::Auto,
            seed_locked: false,
            difficulty: None,
            solvers: vec![Solver::default()],
            racing: false,
            live_path: true,
            measure: Measure::Moves,
            heat_map: false,
            tool: Tool::Move,
        }
    }
}

impl Options {
    pub(crate) fn choose_solvers(&mut self, solvers: &[Solver]) {
        self.solvers = solvers.to_vec();
        self.racing = solvers.len() > 1;
    }
}

/// What is kept for the next run. Flags never get in here: only choices made in the window do.
#[derive(Resource, Default, Deref, DerefMut)]
pub(crate) struct Remembered(pub(crate) Settings);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Mode>()
        .init_resource::<Options>()
        .init_resource::<Remembered>()
        .add_systems(Update, obey.in_set(Stage::Input));
}

fn obey(
    mut orders: MessageReader<Order>,
    mut mode: ResMut<Mode>,
    mut options: ResMut<Options>,
    mut remembered: ResMut<Remembered>,
) {
    for order in orders.read() {
        match *order {
            Order::SetMode(new) => *mode = new,
            Order::Solve => *mode = Mode::Solve,
            // A speed that suited a million cells would end a small scene at once.
            Order::Example(_) => options.speed = Speed::Auto,
            Order::SetSpeed(speed) => {
                options.speed = speed;
                remembered.set_speed(speed);
            }
            _ => {}
        }
    }
}
