//! What is drawn over the cells of a growing maze, to show what a step is about.

use super::annotations::ROOM_FOR_MARKS;
use crate::algorithm::{Mark, Place};
use crate::maze::{Cell, Maze, Side};
use crate::playback::Lane;

/// Of a longer walk, only this many cells get a line.
const MOST_WALK_CELLS: usize = 5000;

/// In the order in which they are drawn.
#[derive(Default)]
pub(crate) struct Highlights {
    /// Each ends on the cell that it begins with, and has the share of it that is not yet reeled in.
    pub(crate) loops: Vec<(Vec<Cell>, f32)>,
    /// A walk or a stack in its order, which its colour alone does not tell where it touches itself.
    pub(crate) walk: Vec<Cell>,
    /// The walls that the step has decided on, each as opened or standing.
    pub(crate) walls: Vec<(Cell, Side, Mark)>,
}

impl Highlights {
    /// None in moving pictures with cells of so few pixels that they would only flicker.
    pub(crate) fn if_steady_at(self, pixels: f64) -> Self {
        if pixels < ROOM_FOR_MARKS { Self::default() } else { self }
    }

    pub(crate) fn of<T>(maze: &Maze, lane: &Lane<T>) -> Self {
        Self::on_the_way(maze, lane, 1.0)
    }

    /// At this share of the way from the step before.
    pub(crate) fn on_the_way<T>(maze: &Maze, lane: &Lane<T>, share: f64) -> Self {
        if lane.is_done() || lane.state.is_search() {
            return Self::default();
        }
        let state = &lane.state;
        let front = |count| lane.front(count).into_iter().filter_map(Place::cell);
        let is_walking = front(1).any(|cell| state.marks[cell as usize] == Mark::WALK);
        let wall = |&[one, other]: &[Cell; 2]| {
            let side = maze.grid.side_towards(one, other)?;
            let is_open = lane.cells()[one as usize].links().contains(side);
            Some((one, side, if is_open { Mark::OPENED_WALL } else { Mark::STANDING_WALL }))
        };
        Self {
            loops: state
                .loops(share)
                .map(|(cells, strength)| ([cells, &cells[..1]].concat(), strength))
                .collect(),
            walk: if is_walking { front(MOST_WALK_CELLS).collect() } else { Vec::new() },
            walls: state.decided_walls().iter().filter_map(wall).collect(),
        }
    }
}
