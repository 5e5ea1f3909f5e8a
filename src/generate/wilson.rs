//! Wilson's algorithm: loop-erased random walks (Wilson, 1996).
//!
//! The walk is never stored. Each cell keeps only the side by which the walk last left it, so
//! following those sides from the walk's start skips every loop: loops erase themselves.

use super::prelude::*;
use crate::maze::grid::Sides;

static ROOT: Line = Line::step("put one cell in the maze", "places the first cell", "");
static START: Line = Line::step("  start a walk at one of them", "starts a walk at", "Walks");
static WALK: Line = Line::step("    step to a random neighbour", "walks to", "Steps walked");
static ERASE: Line =
    Line::step("    if the walk meets itself, erase the loop", "erases a loop at", "Loops erased");
static PLACE: Line = Line::step("  add the walk to the maze", "places", "Cells placed");

/// In place of an exit, for a cell that is in the maze or is solid.
const IN_MAZE: Side = u8::MAX;
/// Set beside the exit of a cell that lacks a side which can be drawn. Elsewhere a step needs no
/// test for the border or the mask.
const HEMMED: u8 = 0x40;

#[derive(Clone)]
pub(super) struct Wilson {
    exits: Vec<Side>,
    /// Where this walk began. Every cell before it is in the maze.
    origin: Cell,
    head: Cell,
    unplaced: u32,
    phase: Phase,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    Root,
    Start,
    Walk,
    Place,
}

impl Generator for Wilson {
    const ABOUT: &'static About = &About {
        name: "wilson",
        aliases: &["wilsons", "wilson's"],
        title: "Wilson's",
        summary: "A random walk wanders until it meets the maze, erasing every loop that it makes, and what is left of it joins the maze. \
                  The first walk is long, since it has only one cell to find.",
        pseudocode: &[
            &ROOT,
            &Line::text("while cells remain outside it:"),
            &START,
            &Line::text("  until the walk meets the maze:"),
            &WALK,
            &ERASE,
            &PLACE,
        ],
        legend: &[(Mark::WALK, "on the walk")],
        front: "The walk",
    };
    const UNIFORM: bool = true;

    fn new<G: Grid>(board: &mut Board<G>, _: &Recipe) -> Self {
        let every_draw = u8::MAX >> (8 - G::SIDE_COUNT.next_power_of_two());
        let unwalked = |usable: Sides| match usable.0 {
            0 => IN_MAZE,
            usable if usable == every_draw => 0,
            _ => HEMMED,
        };
        Self {
            exits: board.all_usable_sides().into_iter().map(unwalked).collect(),
            origin: 0,
            // Any root gives the same odds, and one in the middle is found soonest.
            head: board.first_open_from(board.middle),
            unplaced: board.open_count,
            phase: Phase::Root,
        }
    }

    #[inline]
    fn step<G: Grid, O: Observer>(&mut self, board: &mut Board<G>, observer: &mut O) -> Flow {
        match self.phase {
            Phase::Walk => {
                self.walk(board, 1, observer);
            }
            Phase::Place => {
                let (next, _) = board.open(self.head, self.exit(self.head), observer);
                self.place_head(&PLACE, observer);
                self.head = next;
                if self.in_maze(next) {
                    self.phase = Phase::Start;
                    return Flow::done_if(self.unplaced == 0);
                }
            }
            Phase::Start => {
                while self.in_maze(self.origin) {
                    self.origin += 1;
                }
                (self.head, self.phase) = (self.origin, Phase::Walk);
                observer.mark(self.head, Mark::WALK);
                observer.step(&START, self.head);
            }
            Phase::Root => {
                self.place_head(&ROOT, observer);
                self.phase = Phase::Start;
            }
        }
        Flow::Continue
    }

    #[inline]
    fn repeat<G: Grid, O: Observer>(
        &mut self,
        board: &mut Board<G>,
        most: u64,
        observer: &mut O,
    ) -> u64 {
        if self.phase == Phase::Walk { self.walk(board, most, observer) } else { 0 }
    }

    fn bytes(&self) -> usize {
        self.exits.len()
    }

    fn front<G: Grid>(&self, board: &Board<G>, count: usize) -> Vec<Cell> {
        let walking = self.phase == Phase::Walk;
        let first = match self.phase {
            Phase::Walk => Some(self.origin),
            Phase::Place => Some(self.head),
            Phase::Root | Phase::Start => None,
        };
        let onward = |&cell: &Cell| {
            let is_last = self.in_maze(cell) || (walking && cell == self.head);
            (!is_last).then(|| board.grid.across(cell, self.exit(cell)).0)
        };
        std::iter::successors(first, onward).take(count).collect()
    }
}

impl Wilson {
    /// Takes up to `most` steps of the walk, and tells how many.
    #[inline(never)]
    fn walk<G: Grid, O: Observer>(
        &mut self,
        board: &mut Board<G>,
        most: u64,
        observer: &mut O,
    ) -> u64 {
        let mut head = self.head;
        let mut exit = &mut self.exits[head as usize];
        for taken in 0..most {
            let side;
            if *exit < HEMMED {
                side = board.any_side();
                *exit = side;
            } else {
                std::hint::cold_path();
                side = board.wander(head).0;
                *exit = side | HEMMED;
            }
            head = board.grid.across(head, side).0;
            if self.in_maze(head) {
                observer.step(&WALK, head);
                (self.head, self.phase) = (self.origin, Phase::Place);
                return taken + 1;
            } else if observer.mark_of(head) == Mark::WALK {
                self.unmark_loop(head, board, observer);
                observer.step(&ERASE, head);
            } else {
                observer.mark(head, Mark::WALK);
                observer.step(&WALK, head);
            }
            exit = &mut self.exits[head as usize];
        }
        self.head = head;
        most
    }

    #[inline]
    fn exit(&self, cell: Cell) -> Side {
        self.exits[cell as usize] & !HEMMED
    }

    #[inline]
    fn in_maze(&self, cell: Cell) -> bool {
        self.exits[cell as usize] == IN_MAZE
    }

    #[inline]
    fn place_head(&mut self, line: &'static Line, observer: &mut impl Observer) {
        self.exits[self.head as usize] = IN_MAZE;
        self.unplaced -= 1;
        observer.mark(self.head, Mark::PLACED);
        observer.step(line, self.head);
    }

    /// Only for the eye: the exits from the head lead round the loop and back to it.
    fn unmark_loop<G: Grid>(&self, head: Cell, board: &Board<G>, observer: &mut impl Observer) {
        let follow = |cell: Cell| board.grid.across(cell, self.exit(cell)).0;
        let mut cell = follow(head);
        while cell != head {
            observer.mark(cell, Mark::NONE);
            cell = follow(cell);
        }
    }
}
