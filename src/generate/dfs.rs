//! The depth-first backtracker. Its stack holds sides, not cells: a byte for each way back.

use super::prelude::*;

static CARVE: Line =
    Line::step("    open the way to one, and push it", "carves to", "Cells carved");
static BACK: Line = Line::step("  else pop it, and go back", "backs up to", "Steps back");

#[derive(Clone)]
pub(super) struct Dfs {
    /// From the root's neighbour up to the head.
    ways_back: Vec<Side>,
    head: Cell,
    unplaced: u32,
}

impl Generator for Dfs {
    const ABOUT: &'static About = &About {
        name: "dfs",
        aliases: &["backtracker", "recursive-backtracker"],
        title: "DFS backtracker",
        summary: "It carves on into new cells for as long as it can, and backs up along its own trail when it is stuck. \
                  That gives long winding corridors and few dead ends.",
        pseudocode: &[
            &Line::text("push a random cell on the stack"),
            &Line::text("while cells remain outside the maze:"),
            &Line::text("  if the top cell has new neighbours:"),
            &CARVE,
            &BACK,
        ],
        legend: &[(Mark::WALK, "on the stack")],
        front: "Stack",
    };

    fn new<G: Grid>(board: &mut Board<G>, _: &Recipe) -> Self {
        Self { ways_back: Vec::new(), head: board.random_cell(), unplaced: board.open_count - 1 }
    }

    #[inline]
    fn step<G: Grid, O: Observer>(&mut self, board: &mut Board<G>, observer: &mut O) -> Flow {
        let fresh = board.fresh_sides(self.head);
        if fresh.is_empty() {
            let Some(back) = self.ways_back.pop() else { return Flow::Done };
            observer.mark(self.head, Mark::PLACED);
            self.head = board.grid.across(self.head, back).0;
            observer.step(&BACK, self.head);
            return Flow::Continue;
        }
        let side = board.random.side(fresh);
        let (next, back) = board.open(self.head, side, observer);
        self.ways_back.push(back);
        observer.mark(self.head, Mark::WALK);
        observer.mark(next, Mark::WALK);
        observer.step(&CARVE, next);
        self.head = next;
        self.unplaced -= 1;
        Flow::done_if(self.unplaced == 0)
    }

    fn bytes(&self) -> usize {
        self.ways_back.len()
    }

    fn front<G: Grid>(&self, board: &Board<G>, count: usize) -> Vec<Cell> {
        let mut ways_back = self.ways_back.iter().rev();
        let below = |&cell: &Cell| ways_back.next().map(|&back| board.grid.across(cell, back).0);
        std::iter::successors(Some(self.head), below).take(count).collect()
    }
}
