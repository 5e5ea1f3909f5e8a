//! The growing tree: between the backtracker and Prim's, by which active cell it grows from.

use super::prelude::*;

static PICK: Line = Line::text("  pick the newest cell, or a random one");
static GROW: Line =
    Line::step("    open the way to one, and add it", "carves to", "Passages opened");
static RETIRE: Line = Line::step("  else drop it from the list", "drops", "Cells dropped");

/// Holds a dropped cell's place, so that the list keeps its order without shifting.
const DROPPED: Cell = Cell::MAX;

#[derive(Clone)]
pub(super) struct GrowingTree {
    /// The oldest first. The last is never [`DROPPED`], nor are more than half.
    active: Vec<Cell>,
    live: usize,
    branching: u32,
    unplaced: u32,
}

impl Generator for GrowingTree {
    const ABOUT: &'static About = &About {
        title: "Growing tree",
        summary: "It keeps a list of active cells, and grows from the newest one or from a random one. \
                  Always the newest makes it the backtracker, and always a random one makes it much like Prim's.",
        pseudocode: &[
            &Line::text("put a random cell in the list"),
            &Line::text("while cells remain outside the maze:"),
            &PICK,
            &Line::text("  if it has new neighbours:"),
            &GROW,
            &RETIRE,
        ],
        legend: &[(Mark::FRONTIER, "in the list"), IN_MAZE, OPENED_WALL],
        front: "List, newest first",
    };

    fn new(maze: &mut MazeBuilder<impl Grid>, recipe: &Recipe) -> Self {
        Self {
            active: vec![maze.random_cell()],
            live: 1,
            branching: recipe.branching.into(),
            unplaced: maze.open_count - 1,
        }
    }

    fn show_start(&self, _: &MazeBuilder<impl Grid>, observer: &mut impl Observer) {
        observer.mark(self.active[0], Mark::FRONTIER);
    }

    #[inline]
    fn step(&mut self, maze: &mut MazeBuilder<impl Grid>, observer: &mut impl Observer) -> Flow {
        let index = self.pick(maze);
        let cell = self.active[index];
        observer.ran(&PICK);
        let fresh = maze.unvisited_sides(cell);
        if fresh.is_empty() {
            self.drop_cell(index);
            observer.mark(cell, Mark::PLACED);
            observer.step(&RETIRE, cell);
            return Flow::Continue;
        }
        let side = maze.random.side(fresh);
        let (next, _) = maze.open(cell, side, observer);
        self.active.push(next);
        self.live += 1;
        observer.decide_wall([cell, next]);
        observer.mark(next, Mark::FRONTIER);
        observer.step(&GROW, next);
        self.unplaced -= 1;
        Flow::done_if(self.unplaced == 0)
    }

    fn bytes(&self) -> usize {
        size_of_val(&*self.active)
    }

    fn front(&self, _: &MazeBuilder<impl Grid>) -> impl Iterator<Item = Place> {
        self.active.iter().rev().copied().filter(|&cell| cell != DROPPED).map(Place::Cell)
    }
}

impl GrowingTree {
    fn pick(&self, maze: &mut MazeBuilder<impl Grid>) -> usize {
        if maze.random.below(100) >= self.branching {
            return self.active.len() - 1;
        }
        loop {
            let index = maze.random.index(self.active.len());
            if self.active[index] != DROPPED {
                return index;
            }
        }
    }

    fn drop_cell(&mut self, index: usize) {
        self.active[index] = DROPPED;
        self.live -= 1;
        while self.active.pop_if(|cell| *cell == DROPPED).is_some() {}
        if self.active.len() > 2 * self.live {
            self.active.retain(|&cell| cell != DROPPED);
        }
    }
}
