//! Breadth-first search (Moore, 1959). The queue holds cells in order of their distance, so the
//! first way found to any cell is a shortest one.

use std::collections::VecDeque;

use super::prelude::*;
use crate::maze::grid::Sides;

static TAKE: Line = Line::step("  take the oldest cell from the queue", "finds nothing new at", "");
static FOUND: Line =
    Line::step("  if it is the goal, trace the way back", "reaches the goal at", "");
static EXPAND: Line = Line::step("  add its unseen neighbours to the queue", "expands", "");

#[derive(Clone)]
pub(super) struct Bfs {
    trail: Trail,
    /// Each cell waits with its ways onward, so that they are at hand when its turn comes.
    queue: VecDeque<(Cell, Sides)>,
}

impl Search for Bfs {
    const ABOUT: &'static About = &About {
        name: "bfs",
        aliases: &["breadth-first"],
        title: "BFS",
        summary: "Breadth-first search keeps a queue, so it visits every cell one move away, then every cell two moves away, like a flood. \
                  That is why the first path that it finds has the fewest moves.",
        pseudocode: &[
            &Line::text("put the start in the queue"),
            &Line::text("while the queue has cells:"),
            &TAKE,
            &FOUND,
            &EXPAND,
        ],
        legend: &[(Mark::VISITED, "visited"), (Mark::FRONTIER, "in the queue")],
        front: "Queue",
    };

    fn new<G: Grid>(field: &Field<G>) -> Self {
        Self {
            trail: Trail::new(field.grid.cell_count(), field.start),
            queue: VecDeque::from([(field.start, field.links(field.start))]),
        }
    }

    #[inline]
    fn step<G: Grid, O: Observer>(
        &mut self,
        field: &Field<G>,
        observer: &mut O,
    ) -> Option<Verdict> {
        let Some((cell, onward)) = self.queue.pop_front() else { return Some(Verdict::NoPath) };
        observer.mark(cell, Mark::VISITED);
        if cell == field.goal {
            observer.step(&FOUND, cell);
            return Some(Verdict::Found(self.trail.path_to(field.grid, cell)));
        }
        let waiting = self.queue.len();
        for side in onward {
            let (next, back) = field.grid.across(cell, side);
            if !self.trail.has(next) {
                self.trail.set(next, back);
                self.queue.push_back((next, field.links(next).except(back)));
                observer.mark(next, Mark::FRONTIER);
                observer.reach(next, cell, 1);
            }
        }
        observer.step(if self.queue.len() > waiting { &EXPAND } else { &TAKE }, cell);
        self.queue.is_empty().then_some(Verdict::NoPath)
    }

    fn visited(&self) -> u32 {
        self.trail.reached
    }

    fn bytes(&self) -> usize {
        self.trail.bytes() + self.queue.len() * size_of::<(Cell, Sides)>()
    }

    fn front<G: Grid>(&self, _: &Field<G>, count: usize) -> Vec<Cell> {
        self.queue.iter().take(count).map(|&(cell, _)| cell).collect()
    }
}
