//! Search trees that grow only as far as they are asked to, and a little at a time.

use std::collections::{BTreeMap, VecDeque};

use super::parents::{NO_PARENT, Parents};
use crate::maze::{
    Cell, ClosedSides, Entrance, FloodQueue, Grid, Maze, Moves, Sides, with_grid, with_moves,
};

/// What a path minimises.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Measure {
    #[default]
    Moves,
    Cost,
}

impl Measure {
    pub(super) fn of(self, maze: &Maze, path: &[Cell]) -> u64 {
        match self {
            Self::Moves => path.len().saturating_sub(1) as u64,
            Self::Cost => maze.path_cost(path),
        }
    }
}

/// The trees of one maze, by their roots. A path from them passes no stop on its way.
#[derive(Debug)]
pub(super) struct Forest {
    pub(super) measure: Measure,
    /// In order.
    pub(super) stops: Vec<Cell>,
    /// Whether each stop keeps its tree. Otherwise there is one tree at a time.
    pub(super) keeps_stops: bool,
    /// How many more cells may be expanded before the caller gets its turn.
    pub(super) budget: u32,
    trees: BTreeMap<Cell, Tree>,
}

impl Forest {
    pub(super) fn new(measure: Measure, stops: Vec<Cell>, keeps_stops: bool) -> Self {
        Self { measure, stops, keeps_stops, budget: 0, trees: BTreeMap::new() }
    }

    /// The best path between `ends`, which is empty if there is none. It comes from the tree of
    /// either end, or else from a new one at `root`, which is one of the two. Gives `None` if it
    /// has used up its budget, and needs to be called again.
    pub(super) fn path(&mut self, maze: &Maze, ends: [Cell; 2], root: Cell) -> Option<Vec<Cell>> {
        let root = ends.into_iter().find(|end| self.trees.contains_key(end)).unwrap_or_else(|| {
            self.trees.retain(|old, _| self.keeps_stops && self.stops.binary_search(old).is_ok());
            root
        });
        let tree = self.trees.entry(root).or_insert_with(|| {
            let others = self.stops.iter().filter(|&&stop| stop != root);
            let closed = others.flat_map(|&stop| maze.ways_out(stop)).collect();
            Tree::new(maze, root, self.measure, closed)
        });
        let [from, to] = ends;
        let other = if root == from { to } else { from };
        tree.grow_to(other, maze, &mut self.budget)?;
        let mut path = tree.path_back(maze, other);
        if other != from {
            path.reverse();
        }
        Some(path)
    }
}

/// A path with the fewest moves that takes no `closed` side. It is empty if there is none.
pub(crate) fn path_among(maze: &Maze, [from, to]: [Cell; 2], closed: ClosedSides) -> Vec<Cell> {
    let (mut tree, mut budget) = (Tree::new(maze, from, Measure::Moves, closed), u32::MAX);
    tree.grow_to(to, maze, &mut budget);
    tree.path_back(maze, to).into_iter().rev().collect()
}

#[derive(Debug)]
struct Tree {
    closed: ClosedSides,
    parents: Parents,
    frontier: Frontier,
}

#[derive(Debug)]
enum Frontier {
    /// Plain BFS.
    Moves(Box<FloodQueue>),
    /// Cells with their distance, entered on plain ground and on slow. Each queue stays in
    /// order, so no heap is needed.
    Cost([VecDeque<(u32, Cell)>; 2]),
}

impl Tree {
    fn new(maze: &Maze, root: Cell, measure: Measure, closed: ClosedSides) -> Self {
        let count = maze.grid.cell_count();
        let (parents, frontier) = match measure {
            Measure::Moves => {
                let mut queue = with_grid!(&maze.grid, |grid| FloodQueue::new(grid));
                queue.push(Entrance::new(root, NO_PARENT, 0));
                (Parents::blank(count), Frontier::Moves(queue.into()))
            }
            Measure::Cost => {
                (Parents::new(count, root), Frontier::Cost([[(0, root)].into(), [].into()]))
            }
        };
        Self { closed, parents, frontier }
    }

    /// From `cell` to the root; empty if it has not been reached.
    fn path_back(&self, maze: &Maze, cell: Cell) -> Vec<Cell> {
        if !self.parents.has(cell) {
            return Vec::new();
        }
        with_grid!(&maze.grid, |grid| self.parents.back_from(grid, cell).collect())
    }

    /// Grows until `target` is reached, or known to be out of reach. `None` if `budget` ends first.
    fn grow_to(&mut self, target: Cell, maze: &Maze, budget: &mut u32) -> Option<()> {
        /// The search checks for the target after this many cells.
        const STRIDE: u32 = 4096;
        while !self.parents.has(target) {
            let most = Some(STRIDE.min(*budget)).filter(|&most| most > 0)?;
            let taken = with_moves!(maze.moves(&self.closed), |moves| match &mut self.frontier {
                Frontier::Moves(queue) => spread_by_moves(queue, &mut self.parents, moves, most),
                Frontier::Cost(queues) => spread_by_cost(queues, &mut self.parents, moves, most),
            });
            *budget -= taken;
            if taken < most {
                break;
            }
        }
        Some(())
    }
}

/// Adds up to `most` new cells to `parents`, breadth first, and tells how many. It stops short only
/// when the queue is empty. Inlined, it shares its caller's registers, and is slower.
#[inline(never)]
fn spread_by_moves(
    queue: &mut FloodQueue,
    parents: &mut Parents,
    moves: &impl Moves,
    most: u32,
) -> u32 {
    let before = parents.reached;
    loop {
        let left = most - (parents.reached - before);
        let followed = queue.follow(moves.grid(), left as usize, |entrance| {
            let cell = entrance.cell();
            let onward = entrance.onward(moves.exits(cell));
            if parents.has(cell) {
                std::hint::cold_path();
                return Sides::default();
            }
            parents.set(cell, entrance.back());
            onward
        });
        if followed == 0 {
            return parents.reached - before;
        }
    }
}

/// Expands up to `most` cells, and tells how many. A cell costs the same from every side, so the
/// first way found to it is the best.
fn spread_by_cost(
    queues: &mut [VecDeque<(u32, Cell)>; 2],
    parents: &mut Parents,
    moves: &impl Moves,
    most: u32,
) -> u32 {
    for taken in 0..most {
        let [plain, slow] = &*queues;
        let slow_first =
            slow.front().is_some_and(|slow| plain.front().is_none_or(|plain| slow.0 < plain.0));
        let Some((distance, cell)) = queues[usize::from(slow_first)].pop_front() else {
            return taken;
        };
        for side in parents.onward(cell, moves.exits(cell)) {
            let (next, back) = moves.grid().across(cell, side);
            if !parents.has(next) {
                parents.set(next, back);
                let cost = moves.cost(cell, next);
                queues[usize::from(cost > 1)].push_back((distance + cost, next));
            }
        }
    }
    most
}
