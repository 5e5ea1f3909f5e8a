//! Search trees that grow only as far as they are asked to, and a little at a time.

use std::collections::BTreeMap;

use super::Measure;
use super::cost_flood::CostFlood;
use super::parents::Parents;
use crate::maze::{
    Cell, ClosedSides, Entrance, FloodQueue, Grid, Maze, Moves, Sides, with_grid, with_moves,
};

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
    /// With whether each is of the ways to its root, where those differ from the ways from it.
    trees: BTreeMap<(Cell, bool), Tree>,
}

impl Forest {
    pub(super) fn new(measure: Measure, stops: Vec<Cell>, keeps_stops: bool) -> Self {
        Self { measure, stops, keeps_stops, budget: 0, trees: BTreeMap::new() }
    }

    /// The best path between `ends`, which is empty if there is none. It comes from the tree of
    /// either end, or else from a new one at `root`, which is one of the two. Gives `None` if it
    /// has used up its budget, and needs to be called again.
    pub(super) fn path(&mut self, maze: &Maze, ends: [Cell; 2], root: Cell) -> Option<Vec<Cell>> {
        let [from, to] = ends;
        let key = |root| (root, root != from && self.measure.is_one_way_in(maze));
        let known = ends.map(key).into_iter().find(|key| self.trees.contains_key(key));
        let key @ (root, is_backward) = known.unwrap_or(key(root));
        if known.is_none() {
            self.trees
                .retain(|old, _| self.keeps_stops && self.stops.binary_search(&old.0).is_ok());
        }
        let tree = self.trees.entry(key).or_insert_with(|| {
            let others = self.stops.iter().filter(|&&stop| stop != root);
            let closed = others.flat_map(|&stop| maze.ways_out(stop)).collect();
            Tree::new(maze, root, (self.measure, is_backward), closed)
        });
        let other = if root == from { to } else { from };
        tree.grow_to(Some(other), maze, &mut self.budget)?;
        let mut path = tree.path_back(maze, other);
        if other != from {
            path.reverse();
        }
        Some(path)
    }
}

/// A path with the fewest moves that takes no `closed` side. It is empty if there is none.
pub(crate) fn path_among(maze: &Maze, [from, to]: [Cell; 2], closed: ClosedSides) -> Vec<Cell> {
    let (mut tree, mut budget) = (Tree::new(maze, from, (Measure::Moves, false), closed), u32::MAX);
    tree.grow_to(Some(to), maze, &mut budget);
    tree.path_back(maze, to).into_iter().rev().collect()
}

#[derive(Debug)]
pub(super) struct Tree {
    closed: ClosedSides,
    pub(super) parents: Parents,
    frontier: Frontier,
}

#[derive(Debug)]
enum Frontier {
    /// Plain BFS.
    Moves(Box<FloodQueue>),
    Cost(CostFlood),
}

impl Tree {
    /// Backwards, it is of the best ways to the root.
    pub(super) fn new(
        maze: &Maze,
        root: Cell,
        (measure, is_backward): (Measure, bool),
        closed: ClosedSides,
    ) -> Self {
        let count = maze.grid.cell_count();
        if !measure.is_plain_in(maze) {
            let flood = CostFlood::new(maze, &[(root, 0)], measure, is_backward);
            return Self {
                closed,
                parents: Parents::blank(count),
                frontier: Frontier::Cost(flood),
            };
        }
        let mut queue = with_grid!(&maze.grid, |grid| FloodQueue::new(grid));
        for (next, back) in maze.moves(&closed).neighbours(root) {
            queue.push(Entrance::new(next, back, 0));
        }
        Self { closed, parents: Parents::new(count, root), frontier: Frontier::Moves(queue.into()) }
    }

    /// From `cell` to the root; empty if it has not been reached.
    pub(super) fn path_back(&self, maze: &Maze, cell: Cell) -> Vec<Cell> {
        if !self.parents.has(cell) {
            return Vec::new();
        }
        with_grid!(&maze.grid, |grid| self.parents.back_from(grid, cell).collect())
    }

    /// Grows until `target` is reached, or else as far as it can. `None` if `budget` ends first.
    pub(super) fn grow_to(
        &mut self,
        target: Option<Cell>,
        maze: &Maze,
        budget: &mut u32,
    ) -> Option<()> {
        /// The search checks for the target after this many cells.
        const STRIDE: u32 = 4096;
        while target.is_none_or(|target| !self.parents.has(target)) {
            let most = Some(STRIDE.min(*budget)).filter(|&most| most > 0)?;
            let taken = with_moves!(maze.moves(&self.closed), |moves| match &mut self.frontier {
                Frontier::Moves(queue) => spread_by_moves(queue, &mut self.parents, moves, most),
                Frontier::Cost(flood) => flood.spread(&mut self.parents, moves, most, |_, _| ()),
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
