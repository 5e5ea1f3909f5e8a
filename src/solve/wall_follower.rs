//! The right-hand rule. Its path is its walk with the detours cut out.
//!
//! Each directed passage determines the next, and no two have the same successor. So a walk
//! that misses the goal comes back to its first move, and that is when it gives up.

use super::prelude::*;
use crate::maze::Side;

static APPROACH: Line =
    Line::step("walk straight on until there is a wall", "heads for a wall, to", "");
static FOLLOW: Line = Line::step("  take the rightmost open way", "follows the wall to", "");
static CIRCLED: Line =
    Line::step("  if this repeats the first move, give up", "is going in a circle at", "");
static FOUND: Line = Line::step("cut the detours out of the walk", "stops at the goal", "");

#[derive(Clone)]
pub(super) struct WallFollower {
    parents: Parents,
    head: Cell,
    /// The side behind it, or at first the wall under its hand. `None` until it finds a wall.
    behind: Option<Side>,
    first_move: Option<(Cell, Side)>,
}

impl Search for WallFollower {
    const ABOUT: &'static About = &About {
        title: "Wall follower",
        summary: "It keeps its right hand on the wall and walks, as a person in a real maze could. \
                  That always works without loops, but with loops it can circle for ever, and then it gives up.",
        pseudocode: &[
            &APPROACH,
            &Line::text("until it is at the goal:"),
            &FOLLOW,
            &CIRCLED,
            &FOUND,
        ],
        legend: &[(Mark::VISITED, "expanded: walked")],
        front: "",
    };
    const TIES: &'static str = "It never has a choice, and takes no diagonal.";
    const TAKES_DIAGONALS: bool = false;

    fn new(problem: &Problem<impl Moves>) -> Self {
        Self {
            parents: Parents::new(problem.cell_count(), problem.start),
            head: problem.start,
            behind: None,
            first_move: None,
        }
    }

    #[inline]
    fn step(&mut self, problem: &Problem<impl Moves>, observer: &mut impl Observer) -> StepResult {
        let (cell, links) = (self.head, problem.moves.exits(self.head));
        observer.expand();
        observer.mark(cell, Mark::VISITED);
        if cell == problem.goal {
            observer.step(&FOUND, cell);
            return Some(Outcome::Solved);
        }
        if links.is_empty() {
            observer.step(&CIRCLED, cell);
            return Some(Outcome::NoPath);
        }
        let Some(behind) = self.behind.or_else(|| wall_of(problem, cell)) else {
            self.walk(links.member_at(0), &APPROACH, problem, observer);
            return None;
        };
        // Sides are numbered clockwise, so the rightmost way is the next one down from `behind`.
        let side = links.filter(|&side| side < behind).last().or(links.last()).unwrap_or(behind);
        if self.first_move == Some((cell, side)) {
            observer.step(&CIRCLED, cell);
            return Some(Outcome::GaveUp);
        }
        self.first_move.get_or_insert((cell, side));
        self.behind = Some(self.walk(side, &FOLLOW, problem, observer));
        None
    }

    fn parents(&self) -> &Parents {
        &self.parents
    }

    fn front(&self, _: &Problem<impl Moves>, _: usize) -> Vec<Cell> {
        Vec::new()
    }
}

impl WallFollower {
    /// Moves the head, and gives the side that is then behind it.
    fn walk(
        &mut self,
        side: Side,
        line: &'static Line,
        problem: &Problem<impl Moves>,
        observer: &mut impl Observer,
    ) -> Side {
        let (next, back) = problem.grid().across(self.head, side);
        if !self.parents.has(next) {
            self.parents.set(next, back);
            observer.mark(next, Mark::VISITED);
            observer.reach(next, self.head, 1);
        }
        observer.step(line, next);
        self.head = next;
        back
    }
}

/// A wall of `cell` to put a hand on. The outer wall comes first, since it leads to any exit.
fn wall_of(problem: &Problem<impl Moves>, cell: Cell) -> Option<Side> {
    let walls = problem.grid().outline(cell).without(problem.moves.exits(cell));
    walls.without(problem.grid().sides(cell)).chain(walls).next()
}
