//! The forest that Kruskal's and Borůvka's join into one tree, and its colours. A cell stays dark
//! until it is joined to another, and a tree with most of the cells counts as the maze. On a small
//! maze, trees that touch always differ in colour, and no colour repeats while one is free.

use super::builder::Wall;
use super::prelude::*;
use super::sets::{DisjointSets, Merge};

/// For the legend.
pub(super) const ALONE: (Mark, &str) = (Mark::NONE, "a cell in a set by itself");
pub(super) const SETS: (Mark, &str) = (Mark::set(1), "larger sets, in colours that can repeat");
pub(super) const LARGEST: (Mark, &str) = (Mark::PLACED, "the set with most of the cells");

#[derive(Clone)]
pub(super) struct Forest {
    /// A set for each tree.
    pub(super) sets: DisjointSets,
    pub(super) tree_count: u32,
}

impl Forest {
    /// Each cell is a tree of its own.
    pub(super) fn new(maze: &MazeBuilder<impl Grid>) -> Self {
        Self { sets: DisjointSets::new(maze.grid.cell_count()), tree_count: maze.open_count }
    }

    /// Whether the maze is seen from so far that trees of this mean size are only noise.
    pub(super) fn is_noise(&self, mean_size: u32, maze: &MazeBuilder<impl Grid>) -> bool {
        const LEAST_CELLS: u32 = 100_000;
        maze.open_count >= LEAST_CELLS && self.tree_count > maze.open_count / mean_size
    }

    /// Opens the wall if it parts two trees, and tells whether it did. The smaller tree takes the
    /// colour of the larger.
    #[inline(always)]
    #[expect(clippy::inline_always, reason = "left to itself, the compiler makes a call a wall")]
    pub(super) fn join(
        &mut self,
        wall: Wall,
        maze: &mut MazeBuilder<impl Grid>,
        observer: &mut impl Observer,
    ) -> bool {
        let [one, other] = wall.cells(&maze.grid);
        let Some(Merge { larger, smaller }) = self.sets.union(one, other) else { return false };
        self.tree_count -= 1;
        let has_more = observer.is_watching() && self.colour(larger, smaller, maze, observer);
        let neighbours = has_more.then(|| self.neighbours(smaller, maze));
        maze.open(wall.cell(), wall.side(), observer);
        if let Some(neighbours) = neighbours {
            if observer.mark_of(larger) == Mark::NONE {
                self.recolour(larger, maze, observer);
            }
            for neighbour in neighbours {
                if observer.mark_of(neighbour) == observer.mark_of(larger) {
                    self.recolour(neighbour, maze, observer);
                }
            }
        }
        true
    }

    /// Colours two trees that are about to be joined. Tells whether the colours around them still
    /// have to be checked.
    fn colour(
        &self,
        larger: Cell,
        smaller: Cell,
        maze: &MazeBuilder<impl Grid>,
        observer: &mut impl Observer,
    ) -> bool {
        let is_maze = self.sets.size_and_root(larger).0 > maze.open_count / 2;
        let mark = match observer.mark_of(larger) {
            _ if is_maze => Mark::PLACED,
            Mark::NONE if !maze.is_small() => Mark::set(larger),
            mark => mark,
        };
        for root in [larger, smaller] {
            if observer.mark_of(root) != mark {
                maze.visit_tree(root, |cell, _| observer.mark(cell, mark));
            }
        }
        maze.is_small() && !is_maze
    }

    /// The roots of the other sets that touch the tree of passages around `member`.
    fn neighbours(&self, member: Cell, maze: &MazeBuilder<impl Grid>) -> Vec<Cell> {
        let root = |cell| self.sets.size_and_root(cell).1;
        let mut roots = Vec::new();
        maze.visit_tree(member, |cell, _| {
            roots.extend(maze.usable_sides(cell).map(|side| root(maze.grid.across(cell, side).0)));
        });
        roots.sort_unstable();
        roots.dedup();
        roots.retain(|&other| other != root(member));
        roots
    }

    /// Gives a set a free colour, or else the one that is least like its neighbours'. Where it has to
    /// take that of a smaller neighbour, that one changes in turn, so the changes come to an end.
    fn recolour(&self, root: Cell, maze: &MazeBuilder<impl Grid>, observer: &mut impl Observer) {
        let neighbours = self.neighbours(root, maze);
        let is_larger =
            |other: Cell| self.sets.size_and_root(other) > self.sets.size_and_root(root);
        let clashes = |&colour: &u8| {
            let mark = Mark::of_set_colour(colour);
            let clash = |&other: &Cell| match observer.mark_of(other) {
                taken if taken == mark => 2 + u8::from(is_larger(other)),
                taken => u8::from(hue(taken) == hue(mark)),
            };
            let worst = neighbours.iter().map(clash).max().unwrap_or(0);
            (
                worst.max(1),
                observer.count_of(mark).min(1),
                worst,
                colour / Mark::SET_HUES,
                observer.count_of(mark),
            )
        };
        let mark = Mark::of_set_colour((0..Mark::SET_COLOURS).min_by_key(clashes).unwrap_or(0));
        maze.visit_tree(root, |cell, _| observer.mark(cell, mark));
        for other in neighbours {
            if observer.mark_of(other) == mark && !is_larger(other) {
                self.recolour(other, maze, observer);
            }
        }
    }
}

fn hue(mark: Mark) -> Option<usize> {
    Some(mark.set_colour()? % usize::from(Mark::SET_HUES))
}
