//! Dead-end filling. Without loops only the path is left; with them, a flood picks the shortest.

use std::collections::VecDeque;

use super::prelude::*;

static FILL: Line =
    Line::step("  fill it, unless it is the start or the goal", "fills", "Cells filled");
static WALK: Line = Line::step("flood what is left, from the start", "walks through", "");
static FOUND: Line = Line::step("at the goal, trace the way back", "reaches the goal at", "");

#[derive(Clone)]
pub(super) struct DeadEndFill {
    /// The next one last. A corridor is filled to its end before the next dead end.
    dead_ends: Vec<Cell>,
    /// A filled cell counts as reached, with no parent, so the flood does not enter it.
    parents: Parents,
    queue: VecDeque<Cell>,
}

impl Search for DeadEndFill {
    const ABOUT: &'static About = &About {
        title: "Dead-end filling",
        summary: "It looks at the whole maze from above, and fills each dead end back to its junction. \
                  Only the solution and the loops are left, and a flood through those finds the shortest path.",
        pseudocode: &[&Line::text("while there is a dead end:"), &FILL, &WALK, &FOUND],
        legend: &[
            (Mark::FILLED, "expanded: filled"),
            (Mark::VISITED, "expanded: flooded"),
            (Mark::FRONTIER, "frontier: in the queue"),
        ],
        front: "Next cells",
    };
    const TIES: &'static str = "Dead ends go in reading order, each back to its junction.";

    fn new(problem: &Problem<impl Moves>) -> Self {
        let count = problem.cell_count();
        let is_dead_end = |&cell: &Cell| {
            problem.moves.exits(cell).len() == 1 && cell != problem.start && cell != problem.goal
        };
        Self {
            dead_ends: (0..count).rev().filter(is_dead_end).collect(),
            parents: Parents::new(count, problem.start),
            queue: VecDeque::from([problem.start]),
        }
    }

    #[inline]
    fn step(&mut self, problem: &Problem<impl Moves>, observer: &mut impl Observer) -> StepResult {
        if let Some(cell) = self.dead_ends.pop() {
            self.parents.set(cell, NO_PARENT);
            let behind = self.unfilled(problem, cell).next();
            let is_new_dead_end = |&next: &Cell| {
                next != problem.start
                    && next != problem.goal
                    && self.unfilled(problem, next).count() == 1
            };
            self.dead_ends.extend(behind.filter(is_new_dead_end));
            observer.expand();
            observer.mark(cell, Mark::FILLED);
            observer.step(&FILL, cell);
            return None;
        }
        let Some(cell) = self.queue.pop_front() else { return Some(Outcome::NoPath) };
        observer.expand();
        observer.mark(cell, Mark::VISITED);
        if cell == problem.goal {
            observer.ran(&WALK);
            observer.step(&FOUND, cell);
            return Some(Outcome::Solved);
        }
        for (next, back) in problem.moves.neighbours(cell) {
            if !self.parents.has(next) {
                self.parents.set(next, back);
                self.queue.push_back(next);
                observer.mark(next, Mark::FRONTIER);
                observer.reach(next, cell, 1);
            }
        }
        observer.step(&WALK, cell);
        self.queue.is_empty().then_some(Outcome::NoPath)
    }

    fn parents(&self) -> &Parents {
        &self.parents
    }

    fn bytes(&self) -> usize {
        (self.dead_ends.len() + self.queue.len()) * size_of::<Cell>()
    }

    fn front(&self, _: &Problem<impl Moves>, count: usize) -> Vec<Cell> {
        self.dead_ends.iter().rev().chain(&self.queue).take(count).copied().collect()
    }
}

impl DeadEndFill {
    fn unfilled(&self, problem: &Problem<impl Moves>, cell: Cell) -> impl Iterator<Item = Cell> {
        let neighbours = problem.moves.neighbours(cell).map(|(next, _)| next);
        neighbours.filter(|&next| next == problem.start || !self.parents.has(next))
    }
}
