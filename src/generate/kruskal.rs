//! Kruskal's algorithm (1956), with the walls in random order in place of sorted weights.

use super::forest::{self, Forest};
use super::prelude::*;
use super::wall_queue::WallQueue;

static OPEN: Line =
    Line::step("    open it, and merge the two sets", "opens the wall", "Sets left")
        .at_wall()
        .counting_down();
static KEEP: Line =
    Line::step("  else keep it: it would close a loop", "keeps the wall", "Walls kept").at_wall();

#[derive(Clone)]
pub(super) struct Kruskal {
    walls: WallQueue,
    forest: Forest,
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
        legend: &[
            forest::ALONE,
            forest::SETS,
            forest::LARGEST,
            OPENED_WALL,
            KEPT_WALL,
            (Mark::LOOP, "the loop that it would close"),
        ],
        front: "Next walls",
    };

    fn new(maze: &mut MazeBuilder<impl Grid>, _: &Recipe) -> Self {
        Self { walls: WallQueue::shuffled(maze), forest: Forest::new(maze) }
    }

    #[inline]
    fn step(&mut self, maze: &mut MazeBuilder<impl Grid>, observer: &mut impl Observer) -> Flow {
        let Some(wall) = self.walls.pop(maze, &self.forest.sets) else { return Flow::Done };
        let [one, other] = wall.cells(&maze.grid);
        if self.forest.join(wall, maze, observer) {
            observer.step_at_wall(&OPEN, [one, other]);
        } else {
            if observer.is_watching() && maze.is_small() {
                observer.find_loop(maze.path_in_tree(one, other), 1);
            }
            observer.step_at_wall(&KEEP, [one, other]);
        }
        Flow::done_if(self.forest.tree_count == 1)
    }

    fn bytes(&self) -> usize {
        size_of_val(self.walls.remaining()) + self.forest.sets.bytes()
    }

    fn is_stalled(&self, maze: &MazeBuilder<impl Grid>) -> bool {
        // The last few sets take a third of the steps.
        self.forest.is_noise(5, maze) || self.forest.tree_count <= maze.open_count / 25
    }

    fn front(&self, maze: &MazeBuilder<impl Grid>) -> impl Iterator<Item = Place> {
        let next = self.walls.remaining().iter().rev();
        next.map(|wall| Place::Wall(wall.cells(&maze.grid)))
    }
}
