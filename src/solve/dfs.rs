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
    parents: Parents,
    head: Cell,
    /// Backing up to a cell goes on with its expansion, as returning from a recursive call does.
    is_head_new: bool,
}

impl Search for Dfs {
    const ABOUT: &'static About = &About {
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
        legend: &[
            (Mark::VISITED, "expanded: tried and left"),
            (Mark::FRONTIER, "expanded: still on the stack"),
        ],
        front: "Stack",
    };
    const TIES: &'static str = "It goes on from the newest cell. Neighbours are tried clockwise.";

    fn new(problem: &Problem<impl Moves>) -> Self {
        let parents = Parents::new(problem.cell_count(), problem.start);
        Self { parents, head: problem.start, is_head_new: true }
    }

    #[inline]
    fn step(&mut self, problem: &Problem<impl Moves>, observer: &mut impl Observer) -> StepResult {
        let cell = self.head;
        if std::mem::take(&mut self.is_head_new) {
            observer.expand();
        }
        if cell == problem.goal {
            observer.step(&FOUND, cell);
            return Some(Outcome::Solved);
        }
        let mut ways = problem.moves.neighbours(cell);
        if let Some((next, back)) = ways.find(|&(next, _)| !self.parents.has(next)) {
            self.parents.set(next, back);
            (self.head, self.is_head_new) = (next, true);
            observer.mark(next, Mark::FRONTIER);
            observer.reach(next, cell, 1);
            observer.step(&PUSH, next);
            return None;
        }
        observer.mark(cell, Mark::VISITED);
        let Some(parent) = self.parents.parent(problem.grid(), cell) else {
            observer.step(&EMPTY, cell);
            return Some(Outcome::NoPath);
        };
        self.head = parent;
        observer.step(&POP, self.head);
        None
    }

    fn parents(&self) -> &Parents {
        &self.parents
    }

    fn front(&self, problem: &Problem<impl Moves>, count: usize) -> Vec<Cell> {
        self.parents.back_from(problem.grid(), self.head).take(count).collect()
    }
}
