//! The search tree behind the live path.
//!
//! It is rooted at the end that stands still, and grows only as far as it is asked to. Each move
//! of the other end then follows parents, so a whole drag costs one search.

use std::collections::VecDeque;

use super::flood_queue::FloodQueue;
use super::parents::Parents;
use crate::maze::{Cell, CellBits, Grid, Maze, with_grid};

/// What the live path minimises.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Measure {
    #[default]
    Moves,
    Cost,
}

/// It is for one maze: make another when passages or costs change.
#[derive(Clone, Debug, Default)]
pub(crate) struct LivePath {
    tree: Option<Tree>,
    last_ends: Option<[Cell; 2]>,
}

#[derive(Clone, Debug)]
struct Tree {
    root: Cell,
    parents: Parents,
    frontier: Frontier,
}

#[derive(Clone, Debug)]
enum Frontier {
    /// Plain BFS.
    Moves(Box<FloodQueue>),
    /// Cells with their distance, entered on plain ground and on slow. Each queue stays in
    /// order, so no heap is needed.
    Cost([VecDeque<(u32, Cell)>; 2]),
}

impl LivePath {
    /// The best path from start to goal, which is empty if there is none. Gives `None` if it
    /// has expanded `budget` cells and needs to be called again.
    pub(crate) fn find(
        &mut self,
        maze: &Maze,
        ends: [Cell; 2],
        measure: Measure,
        budget: u32,
    ) -> Option<Vec<Cell>> {
        let [start, goal] = ends;
        let start_moved =
            self.last_ends.replace(ends).is_some_and(|last| last[0] != start && last[1] == goal);
        let kept =
            self.tree.take().filter(|tree| tree.measure() == measure && ends.contains(&tree.root));
        let tree =
            self.tree.insert(kept.unwrap_or_else(|| {
                Tree::new(maze, if start_moved { goal } else { start }, measure)
            }));
        let moving = if tree.root == start { goal } else { start };
        with_grid!(&maze.grid, |grid| {
            if !tree.grow_to(moving, grid, &maze.cells, budget) {
                return None;
            }
            Some(match tree.parents.has(moving) {
                false => Vec::new(),
                true if moving == start => tree.parents.back_from(grid, moving).collect(),
                true => tree.parents.path_to(grid, moving),
            })
        })
    }
}

impl Tree {
    fn new(maze: &Maze, root: Cell, measure: Measure) -> Self {
        let count = maze.grid.cell_count();
        let (parents, frontier) = match measure {
            Measure::Moves => {
                let queue = with_grid!(&maze.grid, |grid| FloodQueue::new(grid, root));
                (Parents::blank(count), Frontier::Moves(queue.into()))
            }
            Measure::Cost => {
                (Parents::new(count, root), Frontier::Cost([[(0, root)].into(), [].into()]))
            }
        };
        Self { root, parents, frontier }
    }

    fn measure(&self) -> Measure {
        match self.frontier {
            Frontier::Moves(_) => Measure::Moves,
            Frontier::Cost(_) => Measure::Cost,
        }
    }

    /// Tells whether `target` is now reached, or known to be out of reach.
    fn grow_to(&mut self, target: Cell, grid: &impl Grid, cells: &[CellBits], budget: u32) -> bool {
        /// The search checks for the target after this many cells.
        const STRIDE: u32 = 4096;
        let mut left = budget;
        while !self.parents.has(target) {
            if left == 0 {
                return false;
            }
            let most = left.min(STRIDE);
            let taken = match &mut self.frontier {
                Frontier::Moves(queue) => queue.flood(grid, cells, &mut self.parents, most),
                Frontier::Cost(queues) => {
                    spread_by_cost(queues, &mut self.parents, grid, cells, most)
                }
            };
            if taken < most {
                break;
            }
            left -= taken;
        }
        true
    }
}

/// Expands up to `most` cells, and tells how many. A cell costs the same from every side, so the
/// first way found to it is the best.
fn spread_by_cost(
    queues: &mut [VecDeque<(u32, Cell)>; 2],
    parents: &mut Parents,
    grid: &impl Grid,
    cells: &[CellBits],
    most: u32,
) -> u32 {
    for taken in 0..most {
        let [plain, slow] = &*queues;
        let slow_first =
            slow.front().is_some_and(|slow| plain.front().is_none_or(|plain| slow.0 < plain.0));
        let Some((distance, cell)) = queues[usize::from(slow_first)].pop_front() else {
            return taken;
        };
        for side in parents.onward(cell, cells[cell as usize].links()) {
            let (next, back) = grid.across(cell, side);
            if !parents.has(next) {
                parents.set(next, back);
                let bits = cells[next as usize];
                queues[usize::from(bits.is_slow())].push_back((distance + bits.cost(), next));
            }
        }
    }
    most
}
