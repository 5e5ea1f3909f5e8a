//! The search that Dijkstra's, A* and greedy share. They differ only in what they call best.
//!
//! `g` is the cost of the way found to a cell, and `h` an estimate of the cost from
//! there to the goal. Ties go to the cell that was queued first.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::marker::PhantomData;

use super::prelude::*;

pub(super) static FOUND: Line =
    Line::step("  if it is the goal, trace the way back", "reaches the goal at", "");

pub(super) trait Ranking: Clone + Send + Sync + 'static {
    const ABOUT: &'static About;
    /// The lines of a step that queues no cell, and of one that does.
    const TAKE: &'static Line;
    const EXPAND: &'static Line;
    /// Whether a cell is queued again when a cheaper way to it turns up.
    const IMPROVES: bool;

    const KEY: Key;
    const TIES: &'static str = "Among equals, the cell that was queued first.";

    /// The lowest goes first. The second number decides where the first are equal.
    fn rank(g: f64, h: impl Fn() -> f64) -> (f64, f64);
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Queued {
    /// The bits of two floats. Neither is negative, so the bits sort as the floats do.
    rank: u64,
    tie: u32,
    order: u32,
    cell: Cell,
    g: u32,
}

#[derive(Clone)]
pub(super) struct BestFirst<R> {
    parents: Parents,
    costs: Vec<u32>,
    /// Its top is never stale.
    queue: BinaryHeap<Reverse<Queued>>,
    queued: u32,
    ranking: PhantomData<R>,
}

impl<R: Ranking> Search for BestFirst<R> {
    const ABOUT: &'static About = R::ABOUT;
    const KEY: Key = R::KEY;
    const TIES: &'static str = R::TIES;

    fn new(problem: &Problem<impl Moves>) -> Self {
        let start = Queued { rank: 0, tie: 0, order: 0, cell: problem.start, g: 0 };
        Self {
            parents: Parents::new(problem.cell_count(), problem.start),
            costs: vec![0; problem.cell_count() as usize],
            queue: BinaryHeap::from([Reverse(start)]),
            queued: 1,
            ranking: PhantomData,
        }
    }

    #[inline]
    fn step(&mut self, problem: &Problem<impl Moves>, observer: &mut impl Observer) -> StepResult {
        let Some(Reverse(Queued { cell, g, .. })) = self.queue.pop() else {
            return Some(Outcome::NoPath);
        };
        observer.expand();
        observer.mark(cell, Mark::VISITED);
        observer.ran(R::TAKE);
        if cell == problem.goal {
            observer.step(&FOUND, cell);
            return Some(Outcome::Solved);
        }
        observer.ran(R::EXPAND);
        let queued_before = self.queued;
        for side in self.parents.onward(cell, problem.moves.exits(cell)) {
            let (next, back) = problem.grid().across(cell, side);
            let cost = problem.moves.cost(cell, next);
            let g = g.saturating_add(cost);
            if !self.parents.has(next) || (R::IMPROVES && g < self.costs[next as usize]) {
                self.parents.set(next, back);
                self.costs[next as usize] = g;
                let (rank, tie) =
                    R::rank(g.into(), || problem.estimator.between(next, problem.goal));
                let (rank, tie) = (rank.to_bits(), (tie as f32).to_bits());
                self.queue.push(Reverse(Queued { rank, tie, order: self.queued, cell: next, g }));
                self.queued = self.queued.wrapping_add(1);
                observer.mark(next, Mark::FRONTIER);
                observer.reach(next, cell, cost);
            }
        }
        observer.step(if self.queued == queued_before { R::TAKE } else { R::EXPAND }, cell);
        while self.queue.peek().is_some_and(|top| self.is_stale(&top.0)) {
            self.queue.pop();
        }
        self.queue.is_empty().then_some(Outcome::NoPath)
    }

    fn parents(&self) -> &Parents {
        &self.parents
    }

    fn bytes(&self) -> usize {
        size_of_val(&*self.costs) + size_of_val(self.queue.as_slice())
    }

    fn front(&self, _: &Problem<impl Moves>, count: usize) -> Vec<Cell> {
        let mut best = BinaryHeap::with_capacity(count + 1);
        for Reverse(queued) in self.queue.iter().filter(|queued| !self.is_stale(&queued.0)) {
            best.push(queued);
            if best.len() > count {
                best.pop();
            }
        }
        best.into_sorted_vec().into_iter().map(|queued| queued.cell).collect()
    }
}

impl<R> BestFirst<R> {
    /// Whether the cell has been queued again since, by a cheaper way.
    fn is_stale(&self, queued: &Queued) -> bool {
        queued.g != self.costs[queued.cell as usize]
    }
}
