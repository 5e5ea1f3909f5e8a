//! A solver's task, cut into legs: one to each key that is fetched, and the last to the goal.
//!
//! The order of the keys is settled beforehand, so the solvers of a race search the same legs, and
//! one that finds the best path in each finds the best walk.

use super::route::{Caveat, Route};
use super::tree::Measure;
use crate::algorithm::Target;
use crate::error::Result;
use crate::job::Progress;
use crate::maze::{Cell, ClosedSides, ItemKind, KeyRing, Maze};

pub(super) struct Leg {
    pub(super) start: Cell,
    pub(super) target: Target,
    /// The doors that are still locked.
    pub(super) closed: ClosedSides,
}

pub(super) struct Itinerary {
    /// Never empty.
    pub(super) legs: Vec<Leg>,
    pub(super) caveat: Option<Caveat>,
}

impl Itinerary {
    pub(super) fn new(
        maze: &Maze,
        ends: [Cell; 2],
        measure: Measure,
        progress: &Progress,
    ) -> Result<Self> {
        let route = maze.has_doors().then(|| Route::plan(maze, ends, measure, progress));
        let (waypoints, caveat) =
            route.transpose()?.map(|route| (route.waypoints, route.caveat)).unwrap_or_default();
        let ([mut start, goal], mut keys, mut legs) = (ends, KeyRing::default(), Vec::new());
        keys.pick_up(maze, start);
        let leg = |start, target, keys: &KeyRing| Leg {
            start,
            target,
            closed: maze.locked_sides(keys, Some(start)),
        };
        for cell in waypoints.into_iter().filter(|&cell| cell != goal) {
            if let key @ Some(_) = maze.id_at(ItemKind::Key, cell).filter(|&id| !keys.holds(id)) {
                legs.push(leg(start, Target { cell, key }, &keys));
                keys.pick_up(maze, cell);
                start = cell;
            }
        }
        legs.push(leg(start, Target { cell: goal, key: None }, &keys));
        Ok(Self { legs, caveat })
    }
}
