//! The binary tree: every cell opens north or west.

use super::prelude::*;
use crate::maze::grid::{NORTH, WEST};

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
        name: "binary-tree",
        aliases: &["binarytree"],
        title: "Binary tree",
        summary: "Every cell tosses a coin and opens north or west, with no memory at all. \
                  The price is a strong slant, and one long corridor along the top and another down the left.",
        pseudocode: &[
            &Line::text("for each cell but the first, row by row:"),
            &Line::text("  toss a coin"),
            &GO_NORTH,
            &GO_WEST,
        ],
        legend: &[(Mark::WALK, "in the row")],
        front: "",
    };
    const NEEDS_ROWS: bool = true;

    fn new<G: Grid>(_: &mut Board<G>, _: &Recipe) -> Self {
        Self { cell: 0 }
    }

    #[inline]
    fn step<G: Grid, O: Observer>(&mut self, board: &mut Board<G>, observer: &mut O) -> Flow {
        self.cell += 1;
        let cell = self.cell;
        let sides = board.grid.sides(cell);
        let north = !sides.contains(WEST) || (sides.contains(NORTH) && board.random.coin());
        board.open(cell, if north { NORTH } else { WEST }, observer);
        if O::WATCHING && !sides.contains(WEST) {
            for above in cell - board.width..cell {
                observer.mark(above, Mark::PLACED);
            }
        }
        observer.mark(cell, Mark::WALK);
        observer.step(if north { &GO_NORTH } else { &GO_WEST }, cell);
        Flow::done_if(cell + 1 == board.grid.cell_count())
    }

    fn bytes(&self) -> usize {
        0
    }
}
