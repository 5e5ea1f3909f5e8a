//! What a best-first search holds: the best way found to each cell, and the cells that wait.
//!
//! `g` is the cost of the way found to a cell, and `h` an estimate of the cost from
//! there to the goal. Ties go to the cell that was queued first.

#![expect(
    clippy::inline_always,
    reason = "a step is a few instructions, and calls would double it"
)]

use std::marker::PhantomData;
use std::ops::{Add, Range};

use super::bucket_queue::BucketQueue;
use super::heap_queue::HeapQueue;
use super::prelude::*;
use crate::algorithm::{CellCosts, WholeEstimate};
use crate::maze::{Side, Sides};

/// What a search has written is cleared in blocks of so many cells.
const BLOCK: usize = 32;

/// What a search calls best.
pub(super) trait Ranking: Clone + Send + Sync + 'static {
    const KEY: Key;
    const TIES: &'static str = "Among equals, the cell that was queued first.";
    /// Whether a cell is queued again when a cheaper way to it turns up.
    const IMPROVES: bool = true;

    /// The lowest goes first. The second number decides where the first are equal.
    fn rank<N: Copy + Default + Add<Output = N>>(g: N, h: impl Fn() -> N) -> (N, N);
}

#[derive(Clone)]
pub(super) struct Frontier<R> {
    pub(super) parents: Parents,
    costs: CellCosts,
    /// A bit for each block that has been written to.
    written: Vec<u64>,
    queue: Queue,
    ranking: PhantomData<R>,
}

/// Both give the same order. An entry holds the low bits of its g, which tell when it is stale.
#[derive(Clone)]
enum Queue {
    /// Where ranks are whole and never fall.
    Buckets(BucketQueue, WholeEstimate),
    Heap(HeapQueue),
}

impl<R: Ranking> Frontier<R> {
    /// With the start in it. No move costs more than `dearest_move` straight ones on plain ground.
    pub(super) fn new(problem: &Problem<impl Moves>, dearest_move: u32) -> Self {
        let (cells, movement) = (problem.cell_count(), problem.moves.movement());
        // A move raises g by its cost, and h by at most as much.
        let span = 2 * u64::from(dearest_move) * u64::from(movement.lengths()[1]);
        let queue = match Self::whole_estimate(problem) {
            Some(estimate) => Queue::Buckets(BucketQueue::new(span, movement), estimate),
            None => Queue::Heap(HeapQueue::default()),
        };
        let mut frontier = Self {
            parents: Parents::blank(cells),
            costs: CellCosts::new(cells, movement),
            written: vec![0; (cells as usize).div_ceil(64 * BLOCK)],
            queue,
            ranking: PhantomData,
        };
        frontier.restart(problem);
        frontier
    }

    fn whole_estimate(problem: &Problem<impl Moves>) -> Option<WholeEstimate> {
        match R::KEY {
            Key::Moves | Key::Cost => Some(WholeEstimate::ZERO),
            Key::CostAndEstimate => problem.estimator.whole(problem.goal),
            Key::Estimate => None,
        }
    }

    /// For other ends in the same maze. It takes time only for the cells that were reached.
    pub(super) fn restart(&mut self, problem: &Problem<impl Moves>) {
        for (index, word) in self.written.iter_mut().enumerate() {
            while *word != 0 {
                let first = (64 * index + word.trailing_zeros() as usize) * BLOCK;
                let block = first..(first + BLOCK).min(problem.cell_count() as usize);
                self.costs.forget(block.clone());
                self.parents.forget(block);
                *word &= *word - 1;
            }
        }
        self.parents.reached = 0;
        match &mut self.queue {
            Queue::Buckets(buckets, estimate) => {
                *estimate = Self::whole_estimate(problem).unwrap_or(*estimate);
                buckets.restart(R::rank(0, || estimate.from(problem.start).into()).0);
            }
            Queue::Heap(heap) => heap.clear(),
        }
        self.offer(problem, problem.start, NO_PARENT, 0);
    }

    /// Of a cell that has been reached.
    #[inline]
    pub(super) fn g(&self, cell: Cell) -> u64 {
        self.costs.or_highest(cell)
    }

    /// The exits of `cell` that would improve a neighbour on plain ground. It takes no branch on
    /// them, since most do not.
    #[inline(always)]
    pub(super) fn promising<M: Moves>(&self, moves: &M, cell: Cell) -> Sides {
        let (exits, g) = (moves.exits(cell), self.g(cell));
        let is_promising = |side| {
            let (next, _) = moves.grid().across_if(exits.contains(side), cell, side);
            g + u64::from(moves.length(side)) < self.g(next)
        };
        let among = |sides: Range<Side>| {
            sides.fold(0, |set, side| set | u8::from(is_promising(side)) << side)
        };
        // Corridors have no diagonals.
        Sides(among(0..4) | if exits.0 >> 4 == 0 { 0 } else { among(4..M::SIDE_COUNT) })
    }

    /// Queues a cell if this way to it is new or better, and tells whether it is.
    #[inline(always)]
    pub(super) fn offer(
        &mut self,
        problem: &Problem<impl Moves>,
        cell: Cell,
        back: Side,
        g: u64,
    ) -> bool {
        // The parents are asked first, since they are more likely in the cache.
        if self.parents.has(cell) && !(R::IMPROVES && g < self.g(cell)) {
            return false;
        }
        self.parents.set(cell, back);
        self.costs.set(cell, g);
        let block = cell as usize / BLOCK;
        self.written[block / 64] |= 1 << (block % 64);
        match &mut self.queue {
            Queue::Buckets(buckets, estimate) => {
                let (rank, tie) = R::rank(g, || estimate.from(cell).into());
                buckets.push(rank, tie as u32, cell, g as u32);
            }
            Queue::Heap(heap) => heap.push(
                R::rank(g as f64, || problem.estimator.between(cell, problem.goal)),
                cell,
                g as u32,
            ),
        }
        true
    }

    /// Takes out the best cell that waits.
    #[inline(always)]
    pub(super) fn pop(&mut self) -> Option<Cell> {
        let is_fresh = |cell, g| self.costs.or_highest(cell) as u32 == g;
        match &mut self.queue {
            Queue::Buckets(buckets, _) => {
                buckets.pop(|entry| is_fresh(entry.cell, entry.tag)).map(|entry| entry.cell)
            }
            Queue::Heap(heap) => heap.pop(is_fresh),
        }
    }

    /// The best `count` cells that wait, in order.
    pub(super) fn front(&self, count: usize) -> Vec<Cell> {
        let is_fresh = |cell, g| self.g(cell) as u32 == g;
        match &self.queue {
            Queue::Buckets(buckets, _) => {
                let fresh = buckets.in_order().filter(|entry| is_fresh(entry.cell, entry.tag));
                fresh.take(count).map(|entry| entry.cell).collect()
            }
            Queue::Heap(heap) => heap.front(count, is_fresh),
        }
    }

    /// Apart from its parents.
    pub(super) fn bytes(&self) -> usize {
        self.costs.bytes()
            + match &self.queue {
                Queue::Buckets(buckets, _) => buckets.bytes(),
                Queue::Heap(heap) => heap.bytes(),
            }
    }
}
