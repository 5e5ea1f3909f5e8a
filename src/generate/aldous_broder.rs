//! The Aldous-Broder algorithm (Broder, 1989; Aldous, 1990): the first entries of a random walk.

use super::prelude::*;

static WALK: Line = Line::step("  step to a random neighbour", "walks to", "Steps wasted");
static CARVE: Line =
    Line::step("  if it is new, open the way just taken", "carves to", "Cells carved");

#[derive(Clone)]
pub(super) struct AldousBroder {
    head: Cell,
    unplaced: u32,
}

impl Generator for AldousBroder {
    const ABOUT: &'static About = &About {
        name: "aldous-broder",
        aliases: &["aldousbroder"],
        title: "Aldous-Broder",
        summary: "One random walk roams the whole grid, and opens a passage whenever it enters a cell for the first time. \
                  It starts fast, then takes very long to stumble on the last few cells.",
        pseudocode: &[
            &Line::text("start at a random cell"),
            &Line::text("while cells remain outside the maze:"),
            &WALK,
            &CARVE,
        ],
        legend: &[],
        front: "",
    };
    const UNIFORM: bool = true;
    const SLOW: bool = true;

    fn new<G: Grid>(board: &mut Board<G>, _: &Recipe) -> Self {
        Self { head: board.random_cell(), unplaced: board.open_count - 1 }
    }

    #[inline]
    fn step<G: Grid, O: Observer>(&mut self, board: &mut Board<G>, observer: &mut O) -> Flow {
        let (side, next) = board.wander(self.head);
        let from = std::mem::replace(&mut self.head, next);
        if !board.cells[next as usize].links().is_empty() {
            observer.step(&WALK, next);
            return Flow::Continue;
        }
        board.open(from, side, observer);
        observer.step(&CARVE, next);
        self.unplaced -= 1;
        Flow::done_if(self.unplaced == 0)
    }

    fn bytes(&self) -> usize {
        0
    }
}
