//! Dead-end filling. Without loops only the path is left; with them, a flood picks the shortest.

use std::collections::VecDeque;

use super::prelude::*;

static FILL: Line =
    Line::step("  fill it, unless it is the start or the goal", "fills", "Cells filled");
static WALK: Line =
    Line::step("flood what is left, from the start", "walks through", "Cells walked");
static FOUND: Line = Line::step("at the goal, trace the way back", "reaches the goal at", "");

#[derive(Clone)]
pub(super) struct DeadEndFill {
    filled: Vec<bool>,
    filled_count: u32,
    /// The next one last. A corridor is filled to its end before the next dead end.
    dead_ends: Vec<Cell>,
    trail: Trail,
    queue: VecDeque<Cell>,
}

impl Search for DeadEndFill {
    const ABOUT: &'static About = &About {
        name: "dead-end-fill",
        aliases: &["dead-end-filling", "deadendfill"],
        title: "Dead-end filling",
        summary: "It looks at the whole maze from above, and fills each dead end back to its junction. \
                  Only the solution and the loops are left, and a flood through those finds the shortest path.",
        pseudocode: &[&Line::text("while there is a dead end:"), &FILL, &WALK, &FOUND],
        legend: &[
            (Mark::FILLED, "filled"),
            (Mark::VISITED, "walked"),
            (Mark::FRONTIER, "in the queue"),
        ],
        front: "Next cells",
    };

    fn new<G: Grid>(field: &Field<G>) -> Self {
        let count = field.grid.cell_count();
        let is_dead_end = |&cell: &Cell| {
            field.cells[cell as usize].is_dead_end() && cell != field.start && cell != field.goal
        };
        Self {
            filled: vec![false; count as usize],
            filled_count: 0,
            dead_ends: (0..count).rev().filter(is_dead_end).collect(),
            trail: Trail::new(count, field.start),
            queue: VecDeque::from([field.start]),
        }
    }

    #[inline]
    fn step<G: Grid, O: Observer>(
        &mut self,
        field: &Field<G>,
        observer: &mut O,
    ) -> Option<Outcome> {
        if let Some(cell) = self.dead_ends.pop() {
            self.filled[cell as usize] = true;
            self.filled_count += 1;
            let behind = self.unfilled(field, cell).next().map(|(next, _)| next);
            let is_new_dead_end = |&next: &Cell| {
                next != field.start && next != field.goal && self.unfilled(field, next).count() == 1
            };
            self.dead_ends.extend(behind.filter(is_new_dead_end));
            observer.mark(cell, Mark::FILLED);
            observer.step(&FILL, cell);
            return None;
        }
        let Some(cell) = self.queue.pop_front() else { return Some(Outcome::NoPath) };
        observer.mark(cell, Mark::VISITED);
        if cell == field.goal {
            observer.step(&FOUND, cell);
            return Some(Outcome::Solved);
        }
        for (next, back) in field.links(cell).map(|side| field.grid.across(cell, side)) {
            if !self.filled[next as usize] && !self.trail.has(next) {
                self.trail.set(next, back);
                self.queue.push_back(next);
                observer.mark(next, Mark::FRONTIER);
                observer.reach(next, cell, 1);
            }
        }
        observer.step(&WALK, cell);
        self.queue.is_empty().then_some(Outcome::NoPath)
    }

    fn path<G: Grid>(&self, field: &Field<G>) -> Vec<Cell> {
        self.trail.path_to(field.grid, field.goal)
    }

    fn visited(&self) -> u32 {
        self.filled_count + self.trail.reached
    }

    fn bytes(&self) -> usize {
        self.filled.len()
            + self.trail.bytes()
            + (self.dead_ends.len() + self.queue.len()) * size_of::<Cell>()
    }

    fn front<G: Grid>(&self, _: &Field<G>, count: usize) -> Vec<Cell> {
        self.dead_ends.iter().rev().chain(&self.queue).take(count).copied().collect()
    }
}

impl DeadEndFill {
    fn unfilled<G: Grid>(&self, field: &Field<G>, cell: Cell) -> impl Iterator<Item = (Cell, u8)> {
        field
            .links(cell)
            .map(move |side| field.grid.across(cell, side))
            .filter(|&(next, _)| !self.filled[next as usize])
    }
}
