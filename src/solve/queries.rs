//! Many searches of one maze, which share their memory and whatever they have set up.

use super::search::{Problem, Search};
use super::search_machine::{ExpansionCounter, explore, moves_for};
use super::{Outcome, Solution};
use crate::algorithm::Estimator;
use crate::maze::{Cell, ClosedSides, Maze, with_moves};

/// Searches between two cells. It has to be given the same maze each time.
pub(crate) type Queries = Box<dyn FnMut(&Maze, [Cell; 2]) -> Solution + Send + Sync>;

pub(super) fn queries<S: Search>(
    maze: &Maze,
    estimator: Estimator,
    closed: ClosedSides,
) -> Queries {
    let mut search = with_moves!(moves_for::<S>(maze, &closed), |moves| {
        S::new(&Problem { moves, start: 0, goal: 0, estimator: &estimator })
    });
    Box::new(move |maze, [start, goal]| {
        with_moves!(moves_for::<S>(maze, &closed), |moves| {
            let problem = Problem { moves, start, goal, estimator: &estimator };
            let mut counter = ExpansionCounter(0);
            search.restart(&problem);
            let (steps, outcome) = explore(&mut search, &problem, u64::MAX, &mut counter);
            let outcome = outcome.unwrap_or(Outcome::GaveUp);
            let path = if outcome == Outcome::Solved { search.path(&problem) } else { Vec::new() };
            let (visited, expanded) = (search.parents().reached, counter.0);
            Solution { visited, expanded, steps, ..Solution::new(maze, outcome, path) }
        })
    })
}
