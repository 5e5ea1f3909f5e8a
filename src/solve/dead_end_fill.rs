//! Dead-end filling. Without loops only the path is left; with them, a flood picks the shortest.

use std::collections::VecDeque;

use super::prelude::*;

static FILL: Line =
    Line::step("  fill it, unless it is the start or the goal", "fills", "Cells filled");
static WALK: Line = Line::step("flood what is left, from the start", "walks through", "");
static FOUND: Line = Line::step("at the goal, trace the way back", "reaches the goal at", "");

#[derive(Clone)]
pub(super) struct DeadEndFill {
    filled: Vec<bool>,
    filled_count: u32,
    /// The next one last. A corridor is filled to its end before the next dead end.
    dead_ends: Vec<Cell>,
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

    fn new(input: &SearchInput<impl Moves>) -> Self {
        let count = input.cell_count();
        let is_dead_end = |&cell: &Cell| {
            input.moves.exits(cell).len() == 1 && cell != input.start && cell != input.goal
        };
        Self {
            filled: vec![false; count as usize],
            filled_count: 0,
            dead_ends: (0..count).rev().filter(is_dead_end).collect(),
            parents: Parents::new(count, input.start),
            queue: VecDeque::from([input.start]),
        }
    }

    #[inline]
    fn step(
        &mut self,
        input: &SearchInput<impl Moves>,
        observer: &mut impl Observer,
    ) -> StepResult {
        if let Some(cell) = self.dead_ends.pop() {
            self.filled[cell as usize] = true;
            self.filled_count += 1;
            let behind = self.unfilled(input, cell).next();
            let is_new_dead_end = |&next: &Cell| {
                next != input.start && next != input.goal && self.unfilled(input, next).count() == 1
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
        if cell == input.goal {
            observer.ran(&WALK);
            observer.step(&FOUND, cell);
            return Some(Outcome::Solved);
        }
        for (next, back) in input.moves.neighbours(cell) {
            if !self.filled[next as usize] && !self.parents.has(next) {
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

    fn visited(&self) -> u32 {
        self.filled_count + self.parents.reached
    }

    fn add_reached(&self, reached: &mut [bool]) {
        self.parents.add_reached(reached);
        reached.iter_mut().zip(&self.filled).for_each(|(reached, filled)| *reached |= filled);
    }

    fn bytes(&self) -> usize {
        self.filled.len()
            + self.parents.bytes()
            + (self.dead_ends.len() + self.queue.len()) * size_of::<Cell>()
    }

    fn front(&self, _: &SearchInput<impl Moves>, count: usize) -> Vec<Cell> {
        self.dead_ends.iter().rev().chain(&self.queue).take(count).copied().collect()
    }
}

impl DeadEndFill {
    fn unfilled(&self, input: &SearchInput<impl Moves>, cell: Cell) -> impl Iterator<Item = Cell> {
        let neighbours = input.moves.neighbours(cell).map(|(next, _)| next);
        neighbours.filter(|&next| !self.filled[next as usize])
    }
}
