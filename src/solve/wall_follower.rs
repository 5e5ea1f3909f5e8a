//! The right-hand rule. Its path is its walk with the detours cut out.
//!
//! Each passage, taken one way, decides the next, and no two lead to the same next. So a walk
//! that misses the goal comes back to its first move, and that is when it gives up.

use super::prelude::*;
use crate::maze::grid::Side;

static APPROACH: Line =
    Line::step("walk straight on until there is a wall", "heads for a wall, to", "");
static FOLLOW: Line = Line::step("  take the rightmost open way", "follows the wall to", "");
static CIRCLED: Line =
    Line::step("  if this repeats the first move, give up", "is going in a circle at", "");
static FOUND: Line = Line::step("cut the detours out of the walk", "stops at the goal", "");

#[derive(Clone)]
pub(super) struct WallFollower {
    trail: Trail,
    head: Cell,
    /// The side behind it, or at first the wall under its hand. `None` until it finds a wall.
    behind: Option<Side>,
    first_move: Option<(Cell, Side)>,
}

impl Search for WallFollower {
    const ABOUT: &'static About = &About {
        name: "wall-follower",
        aliases: &["wallfollower", "right-hand"],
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
        legend: &[(Mark::VISITED, "walked")],
        front: "",
    };

    fn new<G: Grid>(field: &Field<G>) -> Self {
        Self {
            trail: Trail::new(field.grid.cell_count(), field.start),
            head: field.start,
            behind: None,
            first_move: None,
        }
    }

    #[inline]
    fn step<G: Grid, O: Observer>(
        &mut self,
        field: &Field<G>,
        observer: &mut O,
    ) -> Option<Outcome> {
        let (cell, links) = (self.head, field.links(self.head));
        observer.mark(cell, Mark::VISITED);
        if cell == field.goal {
            observer.step(&FOUND, cell);
            return Some(Outcome::Solved);
        }
        if links.is_empty() {
            observer.step(&CIRCLED, cell);
            return Some(Outcome::NoPath);
        }
        let Some(behind) = self.behind.or_else(|| wall_of(field, cell)) else {
            self.walk(links.member_at(0), &APPROACH, field, observer);
            return None;
        };
        // Sides are numbered clockwise, so the rightmost way is the next one down from `behind`.
        let side = links.filter(|&side| side < behind).last().or(links.last()).unwrap_or(behind);
        if self.first_move == Some((cell, side)) {
            observer.step(&CIRCLED, cell);
            return Some(Outcome::GaveUp);
        }
        self.first_move.get_or_insert((cell, side));
        self.behind = Some(self.walk(side, &FOLLOW, field, observer));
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

    fn front<G: Grid>(&self, _: &Field<G>, _: usize) -> Vec<Cell> {
        Vec::new()
    }
}

impl WallFollower {
    /// Moves the head, and gives the side that is then behind it.
    fn walk<G: Grid>(
        &mut self,
        side: Side,
        line: &'static Line,
        field: &Field<G>,
        observer: &mut impl Observer,
    ) -> Side {
        let (next, back) = field.grid.across(self.head, side);
        if !self.trail.has(next) {
            self.trail.set(next, back);
            observer.mark(next, Mark::VISITED);
            observer.reach(next, self.head, 1);
        }
        observer.step(line, next);
        self.head = next;
        back
    }
}

/// A wall of `cell` to put a hand on. The outer wall comes first, since it leads to any exit.
fn wall_of<G: Grid>(field: &Field<G>, cell: Cell) -> Option<Side> {
    let walls = field.grid.outline(cell).without(field.links(cell));
    walls.without(field.grid.sides(cell)).chain(walls).next()
}
