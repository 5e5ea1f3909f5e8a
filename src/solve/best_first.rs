//! The search that Dijkstra's, A* and greedy share. They differ only in what they call best.

use super::frontier::{Frontier, Ranking};
use super::prelude::*;
use crate::limits;

pub(super) static FOUND: Line =
    Line::step("  if it is the goal, trace the way back", "reaches the goal at", "");

pub(super) const IMPROVED: (Mark, &str) = (Mark::IMPROVED, "improved by this step");

/// A ranking with the words for a search by it.
pub(super) trait Described: Ranking {
    const ABOUT: &'static About;
    /// The lines of a step that queues no cell, and of one that does.
    const TAKE: &'static Line;
    const EXPAND: &'static Line;
}

#[derive(Clone)]
pub(super) struct BestFirst<R> {
    frontier: Frontier<R>,
    /// It has left the frontier already, so that a step can tell whether it is the last.
    next: Option<Cell>,
}

impl<R: Described> Search for BestFirst<R> {
    const ABOUT: &'static About = R::ABOUT;
    const KEY: Key = R::KEY;
    const TIES: &'static str = R::TIES;

    fn new(problem: &Problem<impl Moves>) -> Self {
        let mut frontier = Frontier::new(problem, limits::COST.into());
        Self { next: frontier.pop(), frontier }
    }

    fn restart(&mut self, problem: &Problem<impl Moves>) {
        self.frontier.restart(problem);
        self.next = self.frontier.pop();
    }

    #[inline]
    fn step(&mut self, problem: &Problem<impl Moves>, observer: &mut impl Observer) -> StepResult {
        let Some(cell) = self.next else { return Some(Outcome::NoPath) };
        observer.expand();
        observer.mark(cell, Mark::VISITED);
        observer.ran(R::TAKE);
        if cell == problem.goal {
            self.next = None;
            observer.step(&FOUND, cell);
            return Some(Outcome::Solved);
        }
        observer.ran(R::EXPAND);
        let (g, mut line) = (self.frontier.g(cell), R::TAKE);
        for side in self.frontier.promising(problem.moves, cell) {
            let (next, back) = problem.grid().across(cell, side);
            let cost = problem.moves.cost(side, next);
            if self.frontier.offer(problem, next, back, g + u64::from(cost)) {
                observer.mark(next, Mark::FRONTIER);
                observer.reach(next, cell, cost);
                line = R::EXPAND;
            }
        }
        observer.step(line, cell);
        self.next = self.frontier.pop();
        self.next.is_none().then_some(Outcome::NoPath)
    }

    fn parents(&self) -> &Parents {
        &self.frontier.parents
    }

    fn bytes(&self) -> usize {
        self.frontier.bytes()
    }

    fn front(&self, _: &Problem<impl Moves>, count: usize) -> Vec<Cell> {
        self.next.into_iter().chain(self.frontier.front(count)).take(count).collect()
    }
}
