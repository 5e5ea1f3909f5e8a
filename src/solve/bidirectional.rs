//! Breadth-first search from both ends.
//!
//! The two searches take turns by whole layers. Until they touch, no path is as short as their
//! two depths together, so the first touch gives a shortest one.

use std::collections::VecDeque;

use super::prelude::*;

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
    /// Of both searches, which share no cell.
    parents: Parents,
    /// Which search has reached each cell: 0 is the start's, and 1 the goal's.
    owners: Vec<u8>,
    queues: [VecDeque<Cell>; 2],
    turn: usize,
    left_in_layer: usize,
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

    fn new(problem: &Problem<impl Moves>) -> Self {
        let mut parents = Parents::new(problem.cell_count(), problem.start);
        let mut owners = vec![0; problem.cell_count() as usize];
        parents.set(problem.goal, NO_PARENT);
        owners[problem.goal as usize] = 1;
        let queues = [problem.start, problem.goal].map(|end| VecDeque::from([end]));
        Self { parents, owners, queues, turn: 0, left_in_layer: 1, meeting: None }
    }

    #[inline]
    fn step(&mut self, problem: &Problem<impl Moves>, observer: &mut impl Observer) -> StepResult {
        let (own, other) = (self.turn, 1 - self.turn);
        let Some(cell) = self.queues[own].pop_front() else { return Some(Outcome::NoPath) };
        observer.expand();
        observer.mark(cell, [Mark::VISITED, Mark::FROM_GOAL][own]);
        if problem.start == problem.goal {
            observer.ran(&FORWARD);
            observer.step(&MEET, cell);
            return Some(Outcome::Solved);
        }
        for side in self.parents.onward(cell, problem.moves.exits(cell)) {
            let (next, back) = problem.grid().across(cell, side);
            if !self.parents.has(next) {
                self.parents.set(next, back);
                self.owners[next as usize] = own as u8;
                self.queues[own].push_back(next);
                observer.mark(next, Mark::FRONTIER);
                observer.reach(next, cell, 1);
            } else if usize::from(self.owners[next as usize]) == other {
                observer.ran([&FORWARD, &BACKWARD][own]);
                observer.step(&MEET, cell);
                self.meeting = Some(if own == 0 { [cell, next] } else { [next, cell] });
                return Some(Outcome::Solved);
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
        &self.parents
    }

    fn path(&self, problem: &Problem<impl Moves>) -> Vec<Cell> {
        let Some([near, far]) = self.meeting else { return vec![problem.start] };
        let mut path = self.parents.path_to(problem.grid(), near);
        path.extend(self.parents.back_from(problem.grid(), far));
        path
    }

    fn bytes(&self) -> usize {
        self.owners.len() + (self.queues[0].len() + self.queues[1].len()) * size_of::<Cell>()
    }

    fn front(&self, _: &Problem<impl Moves>, count: usize) -> Vec<Cell> {
        self.queues[self.turn].iter().take(count).copied().collect()
    }

    fn show_start(problem: &Problem<impl Moves>, observer: &mut impl Observer) {
        for end in [problem.start, problem.goal] {
            observer.mark(end, Mark::FRONTIER);
            observer.reach(end, end, 0);
        }
    }
}
