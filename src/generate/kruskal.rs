//! Kruskal's algorithm (1956), with the walls in random order in place of sorted weights.

use super::prelude::*;
use super::sets::DisjointSets;
use super::wall_queue::WallQueue;

static OPEN: Line =
    Line::step("    open it, and merge the two sets", "opens a wall of", "Sets merged");
static KEEP: Line =
    Line::step("  else keep it: it would close a loop", "keeps a wall of", "Walls kept");

#[derive(Clone)]
pub(super) struct Kruskal {
    walls: WallQueue,
    sets: DisjointSets,
    set_count: u32,
}

impl Generator for Kruskal {
    const ABOUT: &'static About = &About {
        title: "Kruskal's",
        summary: "Every cell starts as a set of its own, and the walls are tried in random order. \
                  A wall comes down only between two different sets, which then merge, so no loop can form.",
        pseudocode: &[
            &Line::text("put each cell in a set of its own"),
            &Line::text("for each wall, in random order:"),
            &Line::text("  if it parts two different sets:"),
            &OPEN,
            &KEEP,
        ],
        legend: &[(Mark::set(1), "one colour a set")],
        front: "Next walls",
    };

    fn new(maze: &mut MazeBuilder<impl Grid>, _: &Recipe) -> Self {
        let walls = WallQueue::shuffled(maze);
        Self { walls, sets: DisjointSets::new(maze.grid.cell_count()), set_count: maze.open_count }
    }

    #[inline]
    fn step(&mut self, maze: &mut MazeBuilder<impl Grid>, observer: &mut impl Observer) -> Flow {
        let Some(wall) = self.walls.pop(maze, &self.sets) else { return Flow::Done };
        let [one, other] = wall.cells(&maze.grid);
        if let Some(merge) = self.sets.union(one, other) {
            merge.show(maze, observer);
            maze.open(one, wall.side(), observer);
            self.set_count -= 1;
            observer.step(&OPEN, one);
        } else {
            observer.step(&KEEP, one);
        }
        Flow::done_if(self.set_count == 1)
    }

    fn bytes(&self) -> usize {
        size_of_val(self.walls.remaining()) + self.sets.bytes()
    }

    fn front(&self, _: &MazeBuilder<impl Grid>, count: usize) -> Vec<Cell> {
        self.walls.remaining().iter().rev().take(count).map(|wall| wall.cell()).collect()
    }
}
