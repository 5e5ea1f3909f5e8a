//! Eller's algorithm, which needs only one row in memory.
//!
//! Each set is a ring of its columns, linked from left to right. Sets never cross, so two
//! neighbours are in one set exactly when one follows the other in a ring.

use super::prelude::*;
use crate::maze::{EAST, SOUTH};

static JOIN: Line = Line::step("  maybe join it east, to another set", "", "Sets merged");
static DOWN: Line =
    Line::step("  maybe open south; the last of a set must", "opens south from", "Opened south");
static PASS: Line = Line::step("  else the cell below starts a new set", "starts a set below", "");
static LAST_JOIN: Line =
    Line::step("in the last row, join all the sets", "joins east from", "Sets merged");
static LAST_KEEP: Line = Line::step("  and keep the walls within a set", "joins nothing to", "");

#[derive(Clone)]
pub(super) struct Eller {
    next: Vec<u32>,
    previous: Vec<u32>,
    cell: Cell,
    x: u32,
}

impl Generator for Eller {
    const ABOUT: &'static About = &About {
        title: "Eller's",
        summary: "It builds one row at a time, and remembers only which cells of that row are already joined. \
                  Every set sends at least one passage down, so none is cut off, and the last row joins them all.",
        pseudocode: &[
            &Line::text("for each cell, row by row:"),
            &JOIN,
            &DOWN,
            &PASS,
            &LAST_JOIN,
            &LAST_KEEP,
        ],
        legend: &[
            (Mark::set(1), "the row's sets, in colours that can repeat"),
            IN_MAZE,
            OPENED_WALL,
            KEPT_WALL,
        ],
        front: "",
    };
    const NEEDS_ROWS: bool = true;

    fn new(maze: &mut MazeBuilder<impl Grid>, _: &Recipe) -> Self {
        Self { next: (0..maze.width).collect(), previous: (0..maze.width).collect(), cell: 0, x: 0 }
    }

    fn show_start(&self, maze: &MazeBuilder<impl Grid>, observer: &mut impl Observer) {
        for cell in 0..maze.width {
            observer.mark(cell, observer.spare_set_mark());
        }
    }

    #[inline]
    fn step(&mut self, maze: &mut MazeBuilder<impl Grid>, observer: &mut impl Observer) -> Flow {
        let (cell, x) = (self.cell, self.x);
        let last_row = cell + maze.width >= maze.grid.cell_count();
        let colour = observer.mark_of(cell);

        let joins = x + 1 < maze.width
            && self.next[x as usize] != x + 1
            && (last_row || maze.random.coin());
        if joins {
            if observer.is_watching() {
                self.recolour_east(maze, colour, observer);
            }
            self.link(self.previous[x as usize + 1], self.next[x as usize]);
            self.link(x, x + 1);
            maze.open(cell, EAST, observer);
        }

        let opens = !last_row && (self.next[x as usize] == x || maze.random.coin());
        if opens {
            let (below, _) = maze.open(cell, SOUTH, observer);
            observer.mark(below, colour);
        } else {
            self.link(self.previous[x as usize], self.next[x as usize]);
            self.link(x, x);
        }

        observer.mark(cell, Mark::PLACED);
        if observer.is_watching() && !opens && !last_row {
            observer.mark(cell + maze.width, observer.spare_set_mark());
        }
        maze.show_decision(cell, EAST, observer);
        maze.show_decision(cell, SOUTH, observer);
        if joins && !last_row {
            observer.ran(&JOIN);
        }
        let line = match (last_row, joins, opens) {
            (true, true, _) => &LAST_JOIN,
            (true, false, _) => &LAST_KEEP,
            (false, _, true) => &DOWN,
            (false, _, false) => &PASS,
        };
        observer.step(line, cell);
        self.cell += 1;
        self.x = if x + 1 == maze.width { 0 } else { x + 1 };
        Flow::done_if(self.cell == maze.grid.cell_count())
    }

    fn bytes(&self) -> usize {
        2 * size_of_val(&*self.next)
    }
}

impl Eller {
    fn link(&mut self, left: u32, right: u32) {
        self.next[left as usize] = right;
        self.previous[right as usize] = left;
    }

    /// Colours the set to the east. Its columns that this row has passed stand in the row below.
    fn recolour_east(
        &self,
        maze: &MazeBuilder<impl Grid>,
        colour: Mark,
        observer: &mut impl Observer,
    ) {
        let first = self.x + 1;
        let after = |&x: &u32| Some(self.next[x as usize]).filter(|&x| x != first);
        for x in std::iter::successors(Some(first), after) {
            observer.mark(self.cell - self.x + x + if x < self.x { maze.width } else { 0 }, colour);
        }
    }
}
