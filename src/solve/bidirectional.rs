//! Breadth-first search from both ends.
//!
//! The two searches take turns by whole layers. Until they touch, no path is as short as their
//! two depths together, so the first touch gives a shortest one.

use std::collections::VecDeque;

use super::prelude::*;
use crate::maze::Side;

static FORWARD: Line = Line::step(
    "  expand a layer from the start's side",
    "expands from the start's side",
    "From the start",
);
static BACKWARD: Line = Line::step(
    "  expand a layer from the goal's side",
    "expands from the goal's side",
    "From the goal",
);
static MEET: Line =
    Line::step("  if the two touch, join their ways back", "meets the other search at", "");

#[derive(Clone)]
pub(super) struct Bidirectional {
    /// From the start, then from the goal.
    parents: [Parents; 2],
    queues: [VecDeque<Cell>; 2],
    turn: usize,
    left_in_layer: usize,
    shared_cells: u32,
    /// The two cells that touch, the start's first.
    meeting: Option<[Cell; 2]>,
}

impl Search for Bidirectional {
    const ABOUT: &'static About = &About {
        title: "Bidirectional BFS",
        summary: "Two floods spread, one from each end, and take turns until they touch. \
                  The path has the fewest moves, and two small floods usually cover less than one large one.",
        pseudocode: &[
            &Line::text("give each end a queue of its own"),
            &Line::text("while both queues have cells:"),
            &FORWARD,
            &BACKWARD,
            &MEET,
        ],
        legend: &[
            (Mark::VISITED, "expanded from the start"),
            (Mark::FROM_GOAL, "expanded from the goal"),
            (Mark::FRONTIER, "frontier: in a queue"),
        ],
        front: "Queue whose turn it is",
    };
    const TIES: &'static str = "The oldest goes first, and the start's side has the first turn.";

    fn new(input: &SearchInput<impl Moves>) -> Self {
        let ends = [input.start, input.goal];
        Self {
            parents: ends.map(|end| Parents::new(input.cell_count(), end)),
            queues: ends.map(|end| VecDeque::from([end])),
            turn: 0,
            left_in_layer: 1,
            shared_cells: u32::from(input.start == input.goal),
            meeting: None,
        }
    }

    #[inline]
    fn step(
        &mut self,
        input: &SearchInput<impl Moves>,
        observer: &mut impl Observer,
    ) -> StepResult {
        let (own, other) = (self.turn, 1 - self.turn);
        let Some(cell) = self.queues[own].pop_front() else { return Some(Outcome::NoPath) };
        observer.expand();
        observer.mark(cell, [Mark::VISITED, Mark::FROM_GOAL][own]);
        if input.start == input.goal {
            observer.ran(&FORWARD);
            observer.step(&MEET, cell);
            return Some(Outcome::Solved);
        }
        for (next, back) in input.moves.neighbours(cell) {
            if self.parents[other].has(next) {
                observer.ran([&FORWARD, &BACKWARD][own]);
                observer.step(&MEET, cell);
                self.meeting = Some(if own == 0 { [cell, next] } else { [next, cell] });
                return Some(Outcome::Solved);
            }
            if !self.parents[own].has(next) {
                self.parents[own].set(next, back);
                self.queues[own].push_back(next);
                observer.mark(next, Mark::FRONTIER);
                observer.reach(next, cell, 1);
            }
        }
        observer.step([&FORWARD, &BACKWARD][own], cell);
        self.left_in_layer -= 1;
        if self.left_in_layer == 0 {
            (self.turn, self.left_in_layer) = (other, self.queues[other].len());
        }
        self.queues[own].is_empty().then_some(Outcome::NoPath)
    }

    fn parents(&self) -> &Parents {
        &self.parents[0]
    }

    fn parent_side(&self, cell: Cell) -> Option<Side> {
        self.parents.iter().find_map(|parents| parents.known_parent_side(cell))
    }

    fn path(&self, input: &SearchInput<impl Moves>) -> Vec<Cell> {
        let Some([near, far]) = self.meeting else { return vec![input.start] };
        let mut path = self.parents[0].path_to(input.grid(), near);
        path.extend(self.parents[1].back_from(input.grid(), far));
        path
    }

    fn visited(&self) -> u32 {
        self.parents[0].reached + self.parents[1].reached - self.shared_cells
    }

    fn add_reached(&self, reached: &mut [bool]) {
        self.parents.iter().for_each(|parents| parents.add_reached(reached));
    }

    fn bytes(&self) -> usize {
        2 * self.parents[0].bytes()
            + (self.queues[0].len() + self.queues[1].len()) * size_of::<Cell>()
    }

    fn front(&self, _: &SearchInput<impl Moves>, count: usize) -> Vec<Cell> {
        self.queues[self.turn].iter().take(count).copied().collect()
    }

    fn show_start(input: &SearchInput<impl Moves>, observer: &mut impl Observer) {
        for end in [input.start, input.goal] {
            observer.mark(end, Mark::FRONTIER);
            observer.reach(end, end, 0);
        }
    }
}
