//! A solver's task, cut into legs: one to each key that is fetched, and the last to the goal.
//!
//! The order of the keys is settled beforehand, so the solvers of a race search the same legs, and
//! one that finds the best path in each finds the best walk.

use std::sync::Arc;

use super::route::{Caveat, Route, Router};
use super::search::Problem;
use super::{Measure, SolverSpec};
use crate::algorithm::{Estimator, Key, Target};
use crate::error::Result;
use crate::job::Progress;
use crate::maze::{Cell, ClosedSides, ItemKind, KeyRing, Maze};

pub(super) struct Leg {
    pub(super) start: Cell,
    pub(super) target: Target,
    /// The doors that are still locked.
    pub(super) closed: ClosedSides,
}

impl Leg {
    fn new(maze: &Maze, start: Cell, target: Target, keys: &KeyRing) -> Self {
        Self { start, target, closed: maze.locked_sides(keys, Some(start)) }
    }
}

pub(super) struct Itinerary {
    /// Never empty.
    pub(super) legs: Vec<Leg>,
    pub(super) caveat: Option<Caveat>,
    pub(super) estimator: Estimator,
}

impl Itinerary {
    pub(super) fn new(maze: &Maze, spec: SolverSpec, progress: &Progress) -> Result<Arc<Self>> {
        spec.check(maze)?;
        let is_by_cost = matches!(spec.key(), Key::Cost | Key::CostAndEstimate);
        let measure = if is_by_cost { Measure::Cost } else { Measure::Moves };
        let ends = maze.both_ends()?;
        let plan = || Router::new(maze, measure, false).plan(maze, progress);
        let route = if maze.has_doors() { plan()? } else { Route::default() };
        let ([mut start, goal], mut keys, mut legs) = (ends, KeyRing::default(), Vec::new());
        keys.pick_up(maze, start);
        for cell in route.waypoints.into_iter().filter(|&cell| cell != goal) {
            if let key @ Some(_) = maze.id_at(ItemKind::Key, cell).filter(|&id| !keys.holds(id)) {
                legs.push(Leg::new(maze, start, Target { cell, key }, &keys));
                keys.pick_up(maze, cell);
                start = cell;
            }
        }
        legs.push(Leg::new(maze, start, Target { cell: goal, key: None }, &keys));
        Ok(Arc::new(Self { legs, caveat: route.caveat, estimator: spec.estimator(maze) }))
    }

    pub(super) fn problem<'a, M>(&'a self, leg: usize, moves: &'a M) -> Problem<'a, M> {
        let Leg { start, target, .. } = self.legs[leg];
        Problem { moves, start, goal: target.cell, estimator: &self.estimator }
    }
}
