//! Recursive division, the one generator that adds walls. A stack stands in for the recursion.

use std::hint::select_unpredictable as pick;

use super::prelude::*;
use crate::maze::{CellBits, EAST, SOUTH};

static CLEAR: Line = Line::step("open every wall, making one chamber", "clears the grid from", "");
static SPLIT: Line = Line::step(
    "  wall it across, leaving one door",
    "builds a wall, with its door at",
    "Chambers split",
)
.at_wall();
static PUSH: Line = Line::text("  push both halves on the stack");

#[derive(Clone, Copy)]
struct Chamber {
    corner: Cell,
    width: u32,
    height: u32,
}

#[derive(Clone)]
pub(super) struct Division {
    /// Empty only before the first step and after the last.
    chambers: Vec<Chamber>,
}

impl Generator for Division {
    const ABOUT: &'static About = &About {
        title: "Recursive division",
        summary: "It starts with an empty room, splits it by a wall with one door, and does the same to each half. \
                  The long straight walls show where the first cuts were.",
        pseudocode: &[
            &CLEAR,
            &Line::text("while a chamber is wider than a corridor:"),
            &SPLIT,
            &PUSH,
        ],
        legend: &[
            (Mark::set(1), "waiting chambers, in colours that can repeat"),
            (Mark::PLACED, "finished corridors"),
            (Mark::STANDING_WALL, "the new wall"),
            (Mark::OPENED_WALL, "its door"),
        ],
        front: "Stack of chambers, by their corners",
    };
    const NEEDS_ROWS: bool = true;

    fn new(_: &mut MazeBuilder<impl Grid>, _: &Recipe) -> Self {
        Self { chambers: Vec::new() }
    }

    #[inline]
    fn step(&mut self, maze: &mut MazeBuilder<impl Grid>, observer: &mut impl Observer) -> Flow {
        if let Some(chamber) = self.chambers.pop() {
            self.split(chamber, maze, observer);
        } else {
            maze.cells = maze.grid.all_sides().into_iter().map(|all| CellBits(all.0)).collect();
            let whole = Chamber { corner: 0, width: maze.width, height: maze.height };
            self.push(whole, true, maze, observer);
            observer.step(&CLEAR, 0);
        }
        Flow::done_if(self.chambers.is_empty())
    }

    fn bytes(&self) -> usize {
        size_of_val(&*self.chambers)
    }

    fn front(&self, _: &MazeBuilder<impl Grid>) -> impl Iterator<Item = Place> {
        self.chambers.iter().rev().map(|chamber| Place::Cell(chamber.corner))
    }

    fn walls_to_change(maze: &MazeBuilder<impl Grid>) -> u64 {
        u64::from(maze.width - 1) * u64::from(maze.height - 1)
    }
}

impl Division {
    /// The direction of the cut is random, so nothing here branches on it.
    #[inline]
    fn split(
        &mut self,
        chamber: Chamber,
        maze: &mut MazeBuilder<impl Grid>,
        observer: &mut impl Observer,
    ) {
        let Chamber { corner, width, height } = chamber;
        // Only a square chamber takes a random bit.
        let is_level = maze.random.bits((width == height).into()) + u8::from(height > width) == 1;
        let (depth, length) = (width.max(height), width.min(height));
        // What a step across the wall adds to a cell's number, and what one along it adds.
        let (across, along) = (pick(is_level, maze.width, 1), pick(is_level, 1, maze.width));
        let cut = 1 + maze.random.below(depth - 1);
        let door = maze.random.below(length);
        let beside_wall = |place: u32| corner + (cut - 1) * across + place * along;
        let side = pick(is_level, SOUTH, EAST);
        for built in 0..length - 1 {
            let cell = beside_wall(built + u32::from(built >= door));
            let (next, _) = maze.grid.set_passage(&mut maze.cells, cell, side, false);
            observer.wall_changed(cell, next);
            observer.decide_wall([cell, next]);
        }
        observer.ran(&PUSH);
        observer.step_at_wall(&SPLIT, [beside_wall(door), beside_wall(door) + across]);

        let half = |corner, depth| Chamber {
            corner,
            width: pick(is_level, width, depth),
            height: pick(is_level, depth, height),
        };
        // The larger half keeps its colour, so that no cell is recoloured often.
        let near_is_smaller = 2 * cut < depth;
        self.push(half(corner + cut * across, depth - cut), !near_is_smaller, maze, observer);
        self.push(half(corner, cut), near_is_smaller, maze, observer);
    }

    #[inline]
    fn push(
        &mut self,
        chamber: Chamber,
        takes_new_colour: bool,
        maze: &MazeBuilder<impl Grid>,
        observer: &mut impl Observer,
    ) {
        let Chamber { corner, width, height } = chamber;
        let is_corridor = width.min(height) == 1;
        // A corridor is taken off again, which is quicker than a branch.
        self.chambers.push(chamber);
        self.chambers.truncate(self.chambers.len() - usize::from(is_corridor));
        if observer.is_watching() && (is_corridor || takes_new_colour) {
            let mark = if is_corridor { Mark::PLACED } else { observer.spare_set_mark() };
            for first in (0..height).map(|row| corner + row * maze.width) {
                (first..first + width).for_each(|cell| observer.mark(cell, mark));
            }
        }
    }
}
