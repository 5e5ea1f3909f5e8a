//! The phase after carving: dead ends are opened into loops, so that solvers have choices.

use super::prelude::*;
use super::random::{Random, Stream};

pub(super) static OPEN: Line =
    Line::step("then open dead ends into loops", "opens the dead end", "Loops opened");

#[derive(Clone)]
pub(super) struct Loops {
    /// In random order, the next one last. That one is still a dead end.
    dead_ends: Vec<Cell>,
    /// How many more must go. One passage can do away with two.
    quota: u32,
}

impl Loops {
    /// `None` if there is nothing to open.
    pub(super) fn new(maze: &mut MazeBuilder<impl Grid>, recipe: &Recipe) -> Option<Self> {
        if recipe.loops == 0 {
            return None;
        }
        maze.random = Random::new(recipe.seed, Stream::Loops);
        let mut dead_ends: Vec<Cell> =
            (0..maze.grid.cell_count()).filter(|&cell| is_dead_end(maze, cell)).collect();
        let quota = (dead_ends.len() as u64 * u64::from(recipe.loops)).div_ceil(100) as u32;
        dead_ends.retain(|&cell| maze.usable_sides(cell).len() > 1);
        maze.random.shuffle(&mut dead_ends);
        (!dead_ends.is_empty()).then_some(Self { dead_ends, quota })
    }

    pub(super) fn step(
        &mut self,
        maze: &mut MazeBuilder<impl Grid>,
        observer: &mut impl Observer,
    ) -> Flow {
        let Some(cell) = self.dead_ends.pop() else { return Flow::Done };
        let walls = maze.usable_sides(cell).without(maze.cells[cell as usize].links());
        let side = maze.random.side(walls);
        let gone = 1 + u32::from(is_dead_end(maze, maze.grid.across(cell, side).0));
        maze.open(cell, side, observer);
        maze.show_decision(cell, side, observer);
        observer.step(&OPEN, cell);
        self.quota = self.quota.saturating_sub(gone);
        while self.dead_ends.pop_if(|cell| !is_dead_end(maze, *cell)).is_some() {}
        Flow::done_if(self.quota == 0 || self.dead_ends.is_empty())
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&*self.dead_ends)
    }
}

fn is_dead_end<G>(maze: &MazeBuilder<G>, cell: Cell) -> bool {
    maze.cells[cell as usize].is_dead_end()
}
