//! Breadth-first search (Moore, 1959). The queue holds cells in order of their distance, so the
//! first way found to any cell is a shortest one.

use super::prelude::*;
use super::queue::CellQueue;

static TAKE: Line = Line::step("  take the oldest cell from the queue", "finds nothing new at", "");
static FOUND: Line =
    Line::step("  if it is the goal, trace the way back", "reaches the goal at", "");
static EXPAND: Line = Line::step("  add its unseen neighbours to the queue", "expands", "");
static EMPTY: Line = Line::step("there is no path", "has tried every way from", "");

#[derive(Clone)]
pub(super) struct Bfs {
    parents: Parents,
    queue: CellQueue,
}

impl Search for Bfs {
    const ABOUT: &'static About = &About {
        title: "BFS",
        summary: "Breadth-first search keeps a queue, so it visits every cell one move away, then every cell two moves away, like a flood. \
                  That is why the first path that it finds has the fewest moves.",
        pseudocode: &[
            &Line::text("put the start in the queue"),
            &Line::text("while the queue has cells:"),
            &TAKE,
            &FOUND,
            &EXPAND,
            &EMPTY,
        ],
        legend: &[(Mark::VISITED, "expanded"), (Mark::FRONTIER, "frontier: in the queue")],
        front: "Queue",
    };
    const TIES: &'static str = "The oldest goes first. Neighbours are queued clockwise.";

    fn new(problem: &Problem<impl Moves>) -> Self {
        Self {
            parents: Parents::new(problem.cell_count(), problem.start),
            queue: CellQueue::new(problem.start),
        }
    }

    #[inline]
    fn step(&mut self, problem: &Problem<impl Moves>, observer: &mut impl Observer) -> StepResult {
        let Some(cell) = self.queue.pop() else {
            observer.step(&EMPTY, problem.start);
            return Some(Outcome::NoPath);
        };
        observer.expand();
        observer.mark(cell, Mark::VISITED);
        observer.ran(&TAKE);
        if cell == problem.goal {
            observer.step(&FOUND, cell);
            return Some(Outcome::Solved);
        }
        observer.ran(&EXPAND);
        let mut line = &TAKE;
        for (neighbour, back) in problem.neighbours_or_self(cell) {
            let is_unseen = self.parents.set_if_unseen(neighbour, back);
            self.queue.push_if(is_unseen, neighbour);
            if is_unseen {
                observer.mark(neighbour, Mark::FRONTIER);
                observer.reach(neighbour, cell, 1);
                line = &EXPAND;
            }
        }
        observer.step(line, cell);
        None
    }

    fn parents(&self) -> &Parents {
        &self.parents
    }

    fn bytes(&self) -> usize {
        self.queue.bytes()
    }

    fn front(&self, _: &Problem<impl Moves>, count: usize) -> Vec<Cell> {
        self.queue.cells().iter().take(count).copied().collect()
    }
}
