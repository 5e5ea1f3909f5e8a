//! Depth-first search. The stack is the way back from the head, so it is the path at the end.

use super::prelude::*;

static FOUND: Line =
    Line::step("  if the top is the goal, the stack is the path", "stops at the goal", "");
static PUSH: Line =
    Line::step("  if it has an unseen neighbour, push the first", "goes on to", "Steps forward");
static POP: Line = Line::step("  else pop it, and go back", "backs up to", "Steps back");
static EMPTY: Line = Line::step("there is no path", "has tried every way from", "");

#[derive(Clone)]
pub(super) struct Dfs {
    trail: Trail,
    head: Cell,
}

impl Search for Dfs {
    const ABOUT: &'static About = &About {
        name: "dfs",
        aliases: &["depth-first", "backtracker"],
        title: "DFS",
        summary: "Depth-first search keeps a stack, so it follows one corridor as far as it goes and backs up only when it is stuck. \
                  It can be lucky, but where there are loops its path is seldom the shortest.",
        pseudocode: &[
            &Line::text("push the start on the stack"),
            &Line::text("while the stack has cells:"),
            &FOUND,
            &PUSH,
            &POP,
            &EMPTY,
        ],
        legend: &[(Mark::VISITED, "tried and left"), (Mark::FRONTIER, "on the stack")],
        front: "Stack",
    };

    fn new<G: Grid>(field: &Field<G>) -> Self {
        Self { trail: Trail::new(field.grid.cell_count(), field.start), head: field.start }
    }

    #[inline]
    fn step<G: Grid, O: Observer>(
        &mut self,
        field: &Field<G>,
        observer: &mut O,
    ) -> Option<Outcome> {
        let cell = self.head;
        if cell == field.goal {
            observer.step(&FOUND, cell);
            return Some(Outcome::Solved);
        }
        let mut ways = field.links(cell).map(|side| field.grid.across(cell, side));
        if let Some((next, back)) = ways.find(|&(next, _)| !self.trail.has(next)) {
            self.trail.set(next, back);
            self.head = next;
            observer.mark(next, Mark::FRONTIER);
            observer.reach(next, cell, 1);
            observer.step(&PUSH, next);
            return None;
        }
        observer.mark(cell, Mark::VISITED);
        let Some(back) = self.trail.way_back(cell) else {
            observer.step(&EMPTY, cell);
            return Some(Outcome::NoPath);
        };
        self.head = field.grid.across(cell, back).0;
        observer.step(&POP, self.head);
        None
    }

    fn path<G: Grid>(&self, field: &Field<G>) -> Vec<Cell> {
        self.trail.path_to(field.grid, field.goal)
    }

    fn visited(&self) -> u32 {
        self.trail.reached
    }

    fn bytes(&self) -> usize {
        self.trail.bytes()
    }

    fn front<G: Grid>(&self, field: &Field<G>, count: usize) -> Vec<Cell> {
        self.trail.back_from(field.grid, self.head).take(count).collect()
    }
}
