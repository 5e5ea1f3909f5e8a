//! Colouring the sets of Kruskal's and Borůvka's. On a small maze, sets that touch always differ.

use super::builder::Wall;
use super::prelude::*;
use super::sets::{DisjointSets, Merge};

/// On a large maze a cell stays dark until it is joined to another, which shows the progress.
pub(super) fn show_start(
    sets: &DisjointSets,
    maze: &MazeBuilder<impl Grid>,
    observer: &mut impl Observer,
) {
    if maze.is_small() {
        for cell in (0..maze.grid.cell_count()).rev().filter(|&cell| !maze.is_solid(cell)) {
            recolour(cell, sets, maze, observer);
        }
    }
}

impl Merge {
    /// Opens the wall between the two sets, and gives the smaller one the colour of the larger.
    #[inline]
    pub(super) fn open(
        self,
        wall: Wall,
        sets: &DisjointSets,
        maze: &mut MazeBuilder<impl Grid>,
        observer: &mut impl Observer,
    ) {
        let is_studied = observer.is_watching() && maze.is_small();
        let mark = if is_studied { observer.mark_of(self.larger) } else { Mark::set(self.larger) };
        if observer.is_watching() {
            observer.mark(self.larger, mark);
            maze.visit_tree(self.smaller, |cell, _| observer.mark(cell, mark));
        }
        let new_neighbours = is_studied.then(|| neighbours(self.smaller, sets, maze));
        maze.open(wall.cell(), wall.side(), observer);
        if let Some(new_neighbours) = new_neighbours {
            for neighbour in new_neighbours {
                if hue(observer.mark_of(neighbour)) == hue(mark) {
                    recolour(neighbour, sets, maze, observer);
                }
            }
        }
    }
}

fn hue(mark: Mark) -> Option<usize> {
    Some(mark.set_colour()? % usize::from(Mark::SET_HUES))
}

/// The roots of the other sets that touch the tree of passages around `member`.
fn neighbours(member: Cell, sets: &DisjointSets, maze: &MazeBuilder<impl Grid>) -> Vec<Cell> {
    let root = |cell| sets.size_and_root(cell).1;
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
fn recolour(
    root: Cell,
    sets: &DisjointSets,
    maze: &MazeBuilder<impl Grid>,
    observer: &mut impl Observer,
) {
    let neighbours = neighbours(root, sets, maze);
    let is_larger = |other: Cell| sets.size_and_root(other) > sets.size_and_root(root);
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
            recolour(other, sets, maze, observer);
        }
    }
}
