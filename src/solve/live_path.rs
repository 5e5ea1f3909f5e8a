//! The search tree behind the live path.
//!
//! It is rooted at the end that stands still, and grows only as far as it is asked to. Each move
//! of the other end then follows parents, so a whole drag costs one search.

use std::collections::VecDeque;

use super::trail::Trail;
use crate::maze::grid::{Cell, Grid, with_grid};
use crate::maze::{CellBits, Maze, SLOW_COST};

/// What the live path is the least of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Measure {
    #[default]
    Moves,
    Cost,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct LivePath {
    tree: Option<Tree>,
    last_ends: Option<[Cell; 2]>,
}

#[derive(Clone, Debug)]
struct Tree {
    root: Cell,
    measure: Measure,
    trail: Trail,
    /// Cells with their distance, entered at cost 1 and at [`SLOW_COST`]. Each queue stays in
    /// order, so no heap is needed; counting moves, the second is unused and this is plain BFS.
    queues: [VecDeque<(u32, Cell)>; 2],
}

impl LivePath {
    /// To be called when the maze's passages or costs have changed.
    pub(crate) fn forget(&mut self) {
        self.tree = None;
    }

    /// The best path from start to goal, which is empty if there is none. Gives `None` if it
    /// has expanded `budget` cells and needs to be called again.
    pub(crate) fn find(
        &mut self,
        maze: &Maze,
        ends: [Cell; 2],
        measure: Measure,
        budget: usize,
    ) -> Option<Vec<Cell>> {
        let [start, goal] = ends;
        let start_moved =
            self.last_ends.replace(ends).is_some_and(|last| last[0] != start && last[1] == goal);
        let kept =
            self.tree.take().filter(|tree| tree.measure == measure && ends.contains(&tree.root));
        let tree =
            self.tree.insert(kept.unwrap_or_else(|| {
                Tree::new(maze, if start_moved { goal } else { start }, measure)
            }));
        let loose = if tree.root == start { goal } else { start };
        with_grid!(&maze.grid, |grid| {
            if !tree.grow_to(loose, grid, &maze.cells, budget) {
                return None;
            }
            Some(match tree.trail.has(loose) {
                false => Vec::new(),
                true if loose == start => tree.trail.back_from(grid, loose).collect(),
                true => tree.trail.path_to(grid, loose),
            })
        })
    }
}

impl Tree {
    fn new(maze: &Maze, root: Cell, measure: Measure) -> Self {
        Self {
            root,
            measure,
            trail: Trail::new(maze.grid.cell_count(), root),
            queues: [VecDeque::from([(0, root)]), VecDeque::new()],
        }
    }

    /// Tells whether `target` is now reached, or known to be out of reach. A cell costs the same
    /// from every side, so the first way found to it is the best.
    fn grow_to(
        &mut self,
        target: Cell,
        grid: &impl Grid,
        cells: &[CellBits],
        budget: usize,
    ) -> bool {
        for _ in 0..budget {
            if self.trail.has(target) {
                return true;
            }
            let [plain, slow] = &self.queues;
            let slow_first =
                slow.front().is_some_and(|slow| plain.front().is_none_or(|plain| slow.0 < plain.0));
            let Some((distance, cell)) = self.queues[usize::from(slow_first)].pop_front() else {
                return true;
            };
            for side in self.trail.onward(cell, cells[cell as usize].links()) {
                let (next, back) = grid.across(cell, side);
                if !self.trail.has(next) {
                    self.trail.set(next, back);
                    let slow = self.measure == Measure::Cost && cells[next as usize].is_slow();
                    self.queues[usize::from(slow)]
                        .push_back((distance + if slow { SLOW_COST } else { 1 }, next));
                }
            }
        }
        self.trail.has(target)
    }
}
