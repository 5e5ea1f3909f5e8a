//! Recursive division, the one generator that adds walls. A stack stands in for the recursion.

use super::prelude::*;
use crate::maze::{EAST, SOUTH};

static CLEAR: Line = Line::step("open every wall, making one chamber", "clears the grid from", "");
static SPLIT: Line = Line::step(
    "  wall it across, leaving one door",
    "builds a wall, with its door at",
    "Chambers split",
)
.at_wall();
static PUSH: Line = Line::text("  push both halves on the stack");

/// As x and y.
#[derive(Clone, Copy)]
struct Chamber {
    corner: [u32; 2],
    size: [u32; 2],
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
            for cell in 0..maze.grid.cell_count() {
                maze.cells[cell as usize].0 = maze.grid.sides(cell).0;
            }
            let whole = Chamber { corner: [0, 0], size: [maze.width, maze.height] };
            self.push(whole, true, maze, observer);
            observer.step(&CLEAR, 0);
        }
        Flow::done_if(self.chambers.is_empty())
    }

    fn bytes(&self) -> usize {
        size_of_val(&*self.chambers)
    }

    fn front(&self, maze: &MazeBuilder<impl Grid>) -> impl Iterator<Item = Place> {
        self.chambers.iter().rev().map(|chamber| Place::Cell(cell_at(maze, chamber.corner)))
    }

    fn walls_to_change(maze: &MazeBuilder<impl Grid>) -> u64 {
        u64::from(maze.width - 1) * u64::from(maze.height - 1)
    }
}

impl Division {
    fn split<G: Grid>(
        &mut self,
        chamber: Chamber,
        maze: &mut MazeBuilder<G>,
        observer: &mut impl Observer,
    ) {
        let Chamber { corner, size } = chamber;
        let cut_axis =
            usize::from(if size[0] == size[1] { maze.random.coin() } else { size[1] > size[0] });
        let wall_axis = 1 - cut_axis;
        let cut = 1 + maze.random.below(size[cut_axis] - 1);
        let door = maze.random.below(size[wall_axis]);
        let beside_wall = |maze: &MazeBuilder<G>, along: u32| {
            let mut place = corner;
            place[cut_axis] += cut - 1;
            place[wall_axis] += along;
            cell_at(maze, place)
        };
        let side = [EAST, SOUTH][cut_axis];
        for along in (0..size[wall_axis]).filter(|&along| along != door) {
            let cell = beside_wall(maze, along);
            let (next, _) = maze.grid.set_passage(&mut maze.cells, cell, side, false);
            observer.wall_changed(cell, next);
            observer.decide_wall([cell, next]);
        }
        let cell = beside_wall(maze, door);
        observer.ran(&PUSH);
        observer.step_at_wall(&SPLIT, [cell, maze.grid.across(cell, side).0]);

        let (mut near, mut far) = (chamber, chamber);
        near.size[cut_axis] = cut;
        far.corner[cut_axis] += cut;
        far.size[cut_axis] -= cut;
        // The larger half keeps its colour, so that no cell is recoloured often.
        let near_is_smaller = 2 * cut < size[cut_axis];
        self.push(far, !near_is_smaller, maze, observer);
        self.push(near, near_is_smaller, maze, observer);
    }

    fn push(
        &mut self,
        chamber: Chamber,
        takes_new_colour: bool,
        maze: &MazeBuilder<impl Grid>,
        observer: &mut impl Observer,
    ) {
        let Chamber { corner: [left, top], size: [width, height] } = chamber;
        let is_corridor = width == 1 || height == 1;
        if !is_corridor {
            self.chambers.push(chamber);
        }
        if observer.is_watching() && (is_corridor || takes_new_colour) {
            let mark = if is_corridor { Mark::PLACED } else { observer.spare_set_mark() };
            for y in top..top + height {
                for x in left..left + width {
                    observer.mark(cell_at(maze, [x, y]), mark);
                }
            }
        }
    }
}

fn cell_at<G>(maze: &MazeBuilder<G>, [x, y]: [u32; 2]) -> Cell {
    y * maze.width + x
}
