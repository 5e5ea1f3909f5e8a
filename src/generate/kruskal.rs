//! Kruskal's algorithm (1956), with the walls in random order in place of sorted weights.

use super::prelude::*;
use super::set_colours;
use super::sets::DisjointSets;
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
        legend: &[
            (Mark::set(1), "one colour for each set"),
            OPENED_WALL,
            KEPT_WALL,
            (Mark::LOOP, "the loop that it would close"),
        ],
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
            merge.open(wall, &self.sets, maze, observer);
            self.set_count -= 1;
            observer.step_at_wall(&OPEN, [one, other]);
        } else {
            if observer.is_watching() && maze.is_small() {
                observer.find_loop(maze.path_in_tree(one, other), 1);
            }
            observer.step_at_wall(&KEEP, [one, other]);
        }
        Flow::done_if(self.set_count == 1)
    }

    fn bytes(&self) -> usize {
        size_of_val(self.walls.remaining()) + self.sets.bytes()
    }

    fn show_start(&self, maze: &MazeBuilder<impl Grid>, observer: &mut impl Observer) {
        set_colours::show_start(&self.sets, maze, observer);
    }

    fn front(&self, maze: &MazeBuilder<impl Grid>, count: usize) -> Vec<Place> {
        let next = self.walls.remaining().iter().rev().take(count);
        next.map(|wall| Place::Wall(wall.cells(&maze.grid))).collect()
    }
}
