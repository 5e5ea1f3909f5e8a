//! The forest that Kruskal's and Borůvka's join into one tree, and its colours. On a small maze,
//! trees that touch always differ in colour.

use super::builder::Wall;
use super::prelude::*;
use super::sets::{DisjointSets, Merge};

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

    /// On a large maze a cell stays dark until it is joined to another, which shows the progress.
    pub(super) fn show_start(&self, maze: &MazeBuilder<impl Grid>, observer: &mut impl Observer) {
        if maze.is_small() {
            maze.open_cells().rev().for_each(|cell| self.recolour(cell, maze, observer));
        }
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
        let is_studied = observer.is_watching() && maze.is_small();
        let mark = if is_studied { observer.mark_of(larger) } else { Mark::set(larger) };
        if observer.is_watching() {
            observer.mark(larger, mark);
            maze.visit_tree(smaller, |cell, _| observer.mark(cell, mark));
        }
        let new_neighbours = is_studied.then(|| self.neighbours(smaller, maze));
        maze.open(wall.cell(), wall.side(), observer);
        if let Some(new_neighbours) = new_neighbours {
            for neighbour in new_neighbours {
                if hue(observer.mark_of(neighbour)) == hue(mark) {
                    self.recolour(neighbour, maze, observer);
                }
            }
        }
        true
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

    /// Gives a set the colour that is least like its neighbours'. Where it has to take that of a
    /// smaller neighbour, that one changes in turn, so the changes come to an end.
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
            // The last part only spreads the hues evenly.
            let worst = neighbours.iter().map(clash).max();
            (worst, colour / Mark::SET_HUES, (colour ^ Mark::set(root).0) % Mark::SET_HUES)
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
