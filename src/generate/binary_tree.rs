//! The binary tree: every cell opens north or west.

use super::prelude::*;
use crate::maze::{NORTH, WEST};

static TOSS: Line = Line::text("  toss a coin");
static GO_NORTH: Line =
    Line::step("  on heads, or at the left edge, open north", "opens north from", "Opened north");
static GO_WEST: Line =
    Line::step("  on tails, or in the top row, open west", "opens west from", "Opened west");

#[derive(Clone)]
pub(super) struct BinaryTree {
    cell: Cell,
}

impl Generator for BinaryTree {
    const ABOUT: &'static About = &About {
        title: "Binary tree",
        summary: "Every cell tosses a coin and opens north or west, with no memory at all. \
                  The price is a strong slant, and one long corridor along the top and another down the left.",
        pseudocode: &[
            &Line::text("for each cell but the first, row by row:"),
            &TOSS,
            &GO_NORTH,
            &GO_WEST,
        ],
        legend: &[IN_MAZE, OPENED_WALL, KEPT_WALL],
        front: "",
    };
    const NEEDS_ROWS: bool = true;

    fn new(_: &mut MazeBuilder<impl Grid>, _: &Recipe) -> Self {
        Self { cell: 0 }
    }

    fn show_start(&self, _: &MazeBuilder<impl Grid>, observer: &mut impl Observer) {
        observer.mark(self.cell, Mark::PLACED);
    }

    #[inline]
    fn step(&mut self, maze: &mut MazeBuilder<impl Grid>, observer: &mut impl Observer) -> Flow {
        self.cell += 1;
        let cell = self.cell;
        let sides = maze.grid.sides(cell);
        let north = !sides.contains(WEST) || (sides.contains(NORTH) && maze.random.coin());
        maze.open(cell, if north { NORTH } else { WEST }, observer);
        observer.mark(cell, Mark::PLACED);
        if sides.contains(NORTH) && sides.contains(WEST) {
            observer.ran(&TOSS);
        }
        maze.show_decision(cell, NORTH, observer);
        maze.show_decision(cell, WEST, observer);
        observer.step(if north { &GO_NORTH } else { &GO_WEST }, cell);
        Flow::done_if(cell + 1 == maze.grid.cell_count())
    }
}
