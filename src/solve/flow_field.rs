//! Every cell's best way to one goal, found a little at a time.

use super::Measure;
use super::tree::Tree;
use crate::maze::{Cell, Cost, KeyRing, Maze};

/// It is for one maze: make another when passages, costs or moves change.
#[derive(Debug)]
pub(crate) struct FlowField {
    tree: Tree,
    pub(crate) goal: Cell,
    pub(crate) measure: Measure,
    pub(crate) is_whole: bool,
}

impl FlowField {
    /// For those who hold these keys, or else every key. No key is picked up on the way.
    pub(crate) fn new(maze: &Maze, goal: Cell, measure: Measure, keys: Option<&KeyRing>) -> Self {
        // It grows against the moves, so it gets into a locked door and not out of it.
        let doors = keys.into_iter().flat_map(|keys| maze.locked_doors(keys));
        let closed = doors.flat_map(|door| maze.ways_out(door)).collect();
        Self {
            tree: Tree::new(maze, goal, (measure, true), closed),
            goal,
            measure,
            is_whole: false,
        }
    }

    /// Adds up to so many cells.
    pub(crate) fn grow(&mut self, maze: &Maze, mut cells: u32) {
        self.is_whole = self.is_whole || self.tree.grow_to(None, maze, &mut cells).is_some();
    }

    /// `None` on the goal, and where no way is known.
    pub(crate) fn next(&self, maze: &Maze, cell: Cell) -> Option<Cell> {
        self.tree.parents.parent(&maze.grid, cell)
    }

    /// Of the way from a cell, if one is known.
    pub(crate) fn cost(&self, maze: &Maze, cell: Cell) -> Option<Cost> {
        self.tree.parents.has(cell).then(|| maze.path_cost(&self.tree.path_back(maze, cell)))
    }
}
