//! Hunt-and-kill. The cells that a hunt could find are kept as bits, so no hunt scans the maze.

use super::prelude::*;

static CARVE: Line =
    Line::step("    open the way to one, and go there", "carves to", "Cells carved");
static HUNT: Line =
    Line::step("    hunt the first new cell beside the maze", "hunts down", "Hunts");

#[derive(Clone)]
pub(super) struct HuntAndKill {
    /// A bit for each cell outside the maze that has a neighbour in it.
    prey: Vec<u64>,
    /// Every word of `prey` before this one is 0.
    first_word: usize,
    /// The walk since the last hunt, kept only to be shown.
    trail: Vec<Cell>,
    head: Cell,
    unplaced: u32,
}

impl Generator for HuntAndKill {
    const ABOUT: &'static About = &About {
        name: "hunt-and-kill",
        aliases: &["huntandkill"],
        title: "Hunt-and-kill",
        summary: "It carves on into new cells until it is stuck, then hunts row by row for a new cell beside the maze and starts again there. \
                  The corridors are as long as the backtracker's, with no stack.",
        pseudocode: &[
            &Line::text("start at a random cell"),
            &Line::text("while cells remain outside the maze:"),
            &Line::text("  if this cell has new neighbours:"),
            &CARVE,
            &Line::text("  else:"),
            &HUNT,
            &Line::text("    join it to the maze, and go there"),
        ],
        legend: &[(Mark::WALK, "on this walk"), (Mark::FRONTIER, "that a hunt can find")],
        front: "",
    };

    fn new<G: Grid>(board: &mut Board<G>, _: &Recipe) -> Self {
        let prey = vec![0; board.cells.len().div_ceil(64)];
        Self {
            first_word: prey.len(),
            prey,
            trail: Vec::new(),
            head: board.random_cell(),
            unplaced: board.open_count - 1,
        }
    }

    #[inline]
    fn step<G: Grid, O: Observer>(&mut self, board: &mut Board<G>, observer: &mut O) -> Flow {
        let fresh = board.fresh_sides(self.head);
        for side in fresh {
            let (next, _) = board.grid.across(self.head, side);
            self.prey[next as usize / 64] |= 1 << (next % 64);
            self.first_word = self.first_word.min(next as usize / 64);
            observer.mark(next, Mark::FRONTIER);
        }
        if fresh.is_empty() {
            for cell in self.trail.drain(..) {
                observer.mark(cell, Mark::PLACED);
            }
            self.head = self.hunt();
            let inward = board.usable_sides(self.head).without(board.fresh_sides(self.head));
            let side = board.random.side(inward);
            board.open(self.head, side, observer);
            observer.step(&HUNT, self.head);
        } else {
            let side = board.random.side(fresh);
            self.head = board.open(self.head, side, observer).0;
            observer.step(&CARVE, self.head);
        }
        self.prey[self.head as usize / 64] &= !(1 << (self.head % 64));
        if O::WATCHING {
            self.trail.push(self.head);
            observer.mark(self.head, Mark::WALK);
        }
        self.unplaced -= 1;
        Flow::done_if(self.unplaced == 0)
    }

    fn bytes(&self) -> usize {
        size_of_val(&*self.prey) + size_of_val(&*self.trail)
    }
}

impl HuntAndKill {
    fn hunt(&mut self) -> Cell {
        while self.prey[self.first_word] == 0 {
            self.first_word += 1;
        }
        self.first_word as Cell * 64 + self.prey[self.first_word].trailing_zeros()
    }
}
