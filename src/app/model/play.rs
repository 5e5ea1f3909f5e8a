//! Play: the user walks the maze.

use bevy::prelude::*;

use super::cells::Stale;
use super::document::{Current, Version};
use super::generation::Generation;
use super::options::Mode;
use super::order::Order;
use super::pathfinding::CELLS_A_FRAME;
use super::{Stage, endpoints};
use crate::edit::Walk;
use crate::maze::Shape;
use crate::maze::grid::Cell;
use crate::solve::{LivePath, Measure};

/// How many moves ahead a hint shows.
const HINT_MOVES: usize = 6;

#[derive(Resource, Default)]
pub(crate) struct Play {
    /// Only in Play, on a square maze that stands.
    pub(crate) walk: Option<Walk>,
    /// The way on from the walker, which starts at the walker's cell.
    pub(crate) hint: Vec<Cell>,
    pub(crate) hints_taken: u32,
    /// Counts up with each walk.
    pub(crate) serial: u64,
    hint_wanted: bool,
    guide: LivePath,
    subject: (Version, [Option<Cell>; 2]),
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Play>().add_systems(
        Update,
        (begin_or_end, obey, find_hint).chain().in_set(Stage::Path).after(endpoints::follow),
    );
}

fn begin_or_end(
    mut orders: MessageReader<Order>,
    mut play: ResMut<Play>,
    mode: Res<Mode>,
    current: Res<Current>,
    generation: Res<Generation>,
) {
    let again = orders.read().filter(|order| matches!(order, Order::WalkAgain)).count() > 0;
    let playable = *mode == Mode::Play
        && current.maze().shape() == Shape::Square
        && generation.unfinished().is_none();
    let subject = (current.version, current.maze().ends);
    let ends = current.maze().both_ends().ok().filter(|_| playable);
    if ends.is_some() != play.walk.is_some()
        || (ends.is_some() && (again || play.subject != subject))
    {
        *play = Play { walk: ends.map(Walk::new), serial: play.serial + 1, subject, ..default() };
    }
}

fn obey(
    mut orders: MessageReader<Order>,
    mut play: ResMut<Play>,
    current: Res<Current>,
    time: Res<Time<Real>>,
    mut stale: ResMut<Stale>,
) {
    let Play { walk: Some(walk), hint, hint_wanted, hints_taken, .. } = &mut *play else {
        return orders.clear();
    };
    if walk.is_under_way() {
        walk.time += time.delta();
    }
    for order in orders.read() {
        match *order {
            Order::Walk(side) if walk.go(current.maze(), side) => {
                stale.add([walk.at]);
                // A hint lasts for as long as it is followed.
                let followed = hint.get(1) == Some(&walk.at);
                hint.drain(..if followed { 1 } else { hint.len() });
            }
            Order::Hint if !walk.has_arrived() => {
                *hint_wanted = true;
                *hints_taken += 1;
            }
            _ => {}
        }
    }
}

fn find_hint(mut play: ResMut<Play>, current: Res<Current>, mut pace: ResMut<super::Pace>) {
    let Play { walk: Some(walk), hint, hint_wanted: wanted @ true, guide, .. } = &mut *play else {
        return;
    };
    let Ok([_, goal]) = current.maze().both_ends() else { return };
    // From the goal, so that one tree serves every hint of the walk.
    match guide.find(current.maze(), [goal, walk.at], Measure::Moves, CELLS_A_FRAME) {
        Some(path) => {
            (*hint, *wanted) = (path.into_iter().rev().take(HINT_MOVES + 1).collect(), false);
        }
        None => pace.busy = true,
    }
}
