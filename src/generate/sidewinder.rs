//! Sidewinder: each row is cut into runs, and each run has one way north.

use super::prelude::*;
use crate::maze::{EAST, NORTH};

static ADD: Line = Line::text("  add it to the run, and toss a coin");
static EXTEND: Line =
    Line::step("  in the top row or on heads, open east", "extends the run at", "");
static GO_NORTH: Line = Line::text("  else open north from one cell of the run");
static CLOSE: Line = Line::step("    and start a new run", "ends the run at", "Runs ended");

#[derive(Clone)]
pub(super) struct Sidewinder {
    run_start: Cell,
    cell: Cell,
}

impl Generator for Sidewinder {
    const ABOUT: &'static About = &About {
        title: "Sidewinder",
        summary: "It cuts each row into runs of random length, and gives each run one way north. \
                  The top row is one corridor, and the way up to it never turns south.",
        pseudocode: &[&Line::text("for each cell, row by row:"), &ADD, &EXTEND, &GO_NORTH, &CLOSE],
        legend: &[(Mark::WALK, "in the run"), IN_MAZE, OPENED_WALL, KEPT_WALL],
        front: "Run",
    };
    const NEEDS_ROWS: bool = true;

    fn new(_: &mut MazeBuilder<impl Grid>, _: &Recipe) -> Self {
        Self { run_start: 0, cell: 0 }
    }

    #[inline]
    fn step(&mut self, maze: &mut MazeBuilder<impl Grid>, observer: &mut impl Observer) -> Flow {
        let cell = self.cell;
        let sides = maze.grid.sides(cell);
        self.cell += 1;
        observer.ran(&ADD);
        maze.show_decision(cell, EAST, observer);
        if sides.contains(EAST) && (!sides.contains(NORTH) || maze.random.coin()) {
            maze.open(cell, EAST, observer);
            observer.mark(cell, Mark::WALK);
            observer.step(&EXTEND, cell);
            return Flow::Continue;
        }
        if sides.contains(NORTH) {
            let chosen = self.run_start + maze.random.below(self.cell - self.run_start);
            maze.open(chosen, NORTH, observer);
            maze.show_decision(chosen, NORTH, observer);
            observer.ran(&GO_NORTH);
        }
        for member in self.run_start..self.cell {
            observer.mark(member, Mark::PLACED);
        }
        observer.step(&CLOSE, cell);
        self.run_start = self.cell;
        Flow::done_if(self.cell == maze.grid.cell_count())
    }

    fn front(&self, _: &MazeBuilder<impl Grid>) -> impl Iterator<Item = Place> {
        (self.run_start..self.cell).rev().map(Place::Cell)
    }
}
