//! Hunt-and-kill. The cells that a hunt could find are kept as bits, so no hunt scans the maze.

use super::prelude::*;

static CARVE: Line =
    Line::step("    open the way to one, and go there", "carves to", "Steps walked");
static HUNT: Line =
    Line::step("    hunt the first new cell beside the maze", "hunts down", "Hunts");
static JOIN: Line = Line::text("    join it to the maze, and go there");

#[derive(Clone)]
pub(super) struct HuntAndKill {
    /// A bit for each cell outside the maze that has a neighbour in it.
    candidates: Vec<u64>,
    /// Every word of `candidates` before this one is 0.
    first_word: usize,
    /// The walk since the last hunt, kept only to be shown.
    walk: Vec<Cell>,
    head: Cell,
    unplaced: u32,
}

impl Generator for HuntAndKill {
    const ABOUT: &'static About = &About {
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
            &JOIN,
        ],
        legend: &[
            (Mark::WALK, "on this walk"),
            (Mark::FRONTIER, "that a hunt can find"),
            IN_MAZE,
            OPENED_WALL,
        ],
        front: "",
    };

    fn new(maze: &mut MazeBuilder<impl Grid>, _: &Recipe) -> Self {
        let candidates = vec![0; maze.cells.len().div_ceil(64)];
        let head = maze.random_cell();
        Self {
            first_word: candidates.len(),
            candidates,
            walk: vec![head],
            head,
            unplaced: maze.open_count - 1,
        }
    }

    fn show_start(&self, maze: &MazeBuilder<impl Grid>, observer: &mut impl Observer) {
        self.show_head(maze, observer);
    }

    #[inline]
    fn step(&mut self, maze: &mut MazeBuilder<impl Grid>, observer: &mut impl Observer) -> Flow {
        let fresh = maze.unvisited_sides(self.head);
        for side in fresh {
            let (next, _) = maze.grid.across(self.head, side);
            self.candidates[next as usize / 64] |= 1 << (next % 64);
            self.first_word = self.first_word.min(next as usize / 64);
        }
        let line = if fresh.is_empty() {
            for cell in self.walk.drain(..) {
                observer.mark(cell, Mark::PLACED);
            }
            self.head = self.hunt();
            let inward = maze.usable_sides(self.head).without(maze.unvisited_sides(self.head));
            let side = maze.random.side(inward);
            maze.open(self.head, side, observer);
            maze.show_decision(self.head, side, observer);
            observer.ran(&JOIN);
            &HUNT
        } else {
            let side = maze.random.side(fresh);
            self.head = maze.open(self.head, side, observer).0;
            &CARVE
        };
        self.candidates[self.head as usize / 64] &= !(1 << (self.head % 64));
        if observer.is_watching() {
            self.walk.push(self.head);
            self.show_head(maze, observer);
        }
        observer.step(line, self.head);
        self.unplaced -= 1;
        Flow::done_if(self.unplaced == 0)
    }

    fn bytes(&self) -> usize {
        size_of_val(&*self.candidates) + size_of_val(&*self.walk)
    }
}

impl HuntAndKill {
    fn show_head(&self, maze: &MazeBuilder<impl Grid>, observer: &mut impl Observer) {
        observer.mark(self.head, Mark::WALK);
        for side in maze.unvisited_sides(self.head) {
            observer.mark(maze.grid.across(self.head, side).0, Mark::FRONTIER);
        }
    }

    fn hunt(&mut self) -> Cell {
        while self.candidates[self.first_word] == 0 {
            self.first_word += 1;
        }
        self.first_word as Cell * 64 + self.candidates[self.first_word].trailing_zeros()
    }
}
