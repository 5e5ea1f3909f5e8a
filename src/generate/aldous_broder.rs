//! The Aldous-Broder algorithm (Broder, 1989; Aldous, 1990): the first entries of a random walk.

use super::prelude::*;

static WALK: Line = Line::step("  step to a random neighbour", "walks to", "Steps walked");
static CARVE: Line =
    Line::step("  if it is new, open the way just taken", "carves to", "Passages opened");

#[derive(Clone)]
pub(super) struct AldousBroder {
    head: Cell,
    unplaced: u32,
}

impl Generator for AldousBroder {
    const ABOUT: &'static About = &About {
        title: "Aldous-Broder",
        summary: "One random walk roams the whole grid, and opens a passage whenever it enters a cell for the first time. \
                  It starts fast, then takes very long to stumble on the last few cells.",
        pseudocode: &[
            &Line::text("start at a random cell"),
            &Line::text("while cells remain outside the maze:"),
            &WALK,
            &CARVE,
        ],
        legend: &[IN_MAZE],
        front: "",
    };
    const UNIFORM: bool = true;
    const SLOW: bool = true;

    fn new(maze: &mut MazeBuilder<impl Grid>, _: &Recipe) -> Self {
        Self { head: maze.random_cell(), unplaced: maze.open_count - 1 }
    }

    fn show_start(&self, _: &MazeBuilder<impl Grid>, observer: &mut impl Observer) {
        observer.mark(self.head, Mark::PLACED);
    }

    #[inline]
    fn step(&mut self, maze: &mut MazeBuilder<impl Grid>, observer: &mut impl Observer) -> Flow {
        let (side, next) = maze.random_move(self.head);
        let from = std::mem::replace(&mut self.head, next);
        if !maze.cells[next as usize].links().is_empty() {
            observer.step(&WALK, next);
            return Flow::Continue;
        }
        maze.open(from, side, observer);
        observer.mark(next, Mark::PLACED);
        observer.ran(&WALK);
        observer.step(&CARVE, next);
        self.unplaced -= 1;
        Flow::done_if(self.unplaced == 0)
    }

    fn is_stalled(&self, maze: &MazeBuilder<impl Grid>) -> bool {
        self.unplaced < maze.open_count / 20
    }
}
