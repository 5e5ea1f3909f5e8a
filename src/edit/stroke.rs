//! The record of one stroke. Every edit to a cell goes through here, so each can be undone.

use std::sync::Arc;

use super::document::Document;
use crate::maze::{Cell, CellBits, End, Gap, Grid, Maze, Recipe, Side};

/// What the document held before the stroke, or after it once it is undone.
#[derive(Debug)]
pub(super) struct Stroke {
    /// In the order of the changes, each with its cost.
    cells: Vec<(Cell, CellBits, u8)>,
    ends: [Option<Cell>; 2],
    gaps: Vec<Gap>,
    recipe: Option<Recipe>,
    revision: u64,
}

impl Stroke {
    pub(super) fn new(document: &Document) -> Self {
        let maze = &document.maze;
        Self {
            cells: Vec::new(),
            ends: maze.ends,
            gaps: maze.gaps.clone(),
            recipe: maze.recipe.clone(),
            revision: document.revision,
        }
    }

    pub(super) fn len(&self) -> usize {
        self.cells.len()
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = Cell> {
        self.cells.iter().map(|&(cell, ..)| cell)
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&*self.cells) + size_of_val(&*self.gaps)
    }

    /// Trades what it holds with the document, and gives the cells that may look different.
    pub(super) fn swap(&mut self, document: &mut Document) -> Vec<Cell> {
        std::mem::swap(&mut self.revision, &mut document.revision);
        let maze = Arc::make_mut(&mut document.maze);
        self.cells.reverse();
        for kept in &mut self.cells {
            let (cell, bits, cost) = std::mem::replace(kept, state_of(maze, kept.0));
            maze.cells[cell as usize] = bits;
            maze.set_ground(cell, cost);
        }
        std::mem::swap(&mut self.ends, &mut maze.ends);
        std::mem::swap(&mut self.gaps, &mut maze.gaps);
        std::mem::swap(&mut self.recipe, &mut maze.recipe);
        // The moves may have changed since, and are no part of a stroke.
        maze.recipe.iter_mut().for_each(|recipe| recipe.movement = maze.movement);
        let changed =
            self.cells().chain(self.gaps.iter().chain(&maze.gaps).map(|gap| gap.cell)).collect();
        // Ends stay where the user has dragged them since, unless that is now a wall.
        for (end, cell) in End::BOTH.into_iter().zip(self.ends) {
            if let Some(cell) = cell.filter(|&cell| !maze.bits(cell).is_solid()) {
                maze.move_end(end, cell);
            }
        }
        changed
    }

    /// Opens or closes a passage, if there can be one there.
    pub(super) fn set_passage(&mut self, maze: &mut Maze, cell: Cell, side: Side, open: bool) {
        let Some((next, _)) = maze.grid.neighbour(cell, side) else { return };
        if !maze.bits(cell).is_solid()
            && !maze.bits(next).is_solid()
            && maze.bits(cell).links().contains(side) != open
        {
            self.cells.extend([cell, next].map(|cell| state_of(maze, cell)));
            maze.set_passage(cell, side, open);
        }
    }

    pub(super) fn set_cost(&mut self, maze: &mut Maze, cell: Cell, cost: u8) {
        if !maze.bits(cell).is_solid() && maze.ground(cell) != cost {
            self.cells.push(state_of(maze, cell));
            maze.set_ground(cell, cost);
        }
    }

    /// Makes a tile a wall, or floor that is joined to all the floor around it.
    pub(super) fn set_solid(&mut self, maze: &mut Maze, cell: Cell, solid: bool) {
        if maze.bits(cell).is_solid() == solid || maze.ends.contains(&Some(cell)) {
            return;
        }
        for side in maze.bits(cell).links() {
            self.set_passage(maze, cell, side, false);
        }
        self.cells.push(state_of(maze, cell));
        maze.set_ground(cell, 1);
        maze.cells[cell as usize] = if solid { CellBits::SOLID } else { CellBits::CLOSED };
        for side in maze.grid.sides(cell) {
            self.set_passage(maze, cell, side, true);
        }
        close_inner_gaps(maze);
    }

    /// Makes a dungeon's rock a cell, with walls all round.
    pub(super) fn dig(&mut self, maze: &mut Maze, cell: Cell) {
        if maze.bits(cell).is_rock() {
            self.cells.push(state_of(maze, cell));
            maze.cells[cell as usize] = CellBits::CLOSED;
            close_inner_gaps(maze);
        }
    }
}

/// Closes the gaps that no longer lead out of the maze.
fn close_inner_gaps(maze: &mut Maze) {
    let mut gaps = std::mem::take(&mut maze.gaps);
    gaps.retain(|gap| {
        !maze.bits(gap.cell).is_solid() && maze.outer_sides(gap.cell).contains(gap.side)
    });
    maze.gaps = gaps;
}

fn state_of(maze: &Maze, cell: Cell) -> (Cell, CellBits, u8) {
    (cell, maze.bits(cell), maze.ground(cell))
}
