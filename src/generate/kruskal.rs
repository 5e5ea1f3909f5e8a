//! Kruskal's algorithm (1956), with the walls in random order in place of sorted weights.

use super::board::Wall;
use super::prelude::*;
use super::sets::Sets;
use crate::maze::grid::Sides;

static OPEN: Line =
    Line::step("    open it, and merge the two sets", "opens a wall of", "Sets merged");
static KEEP: Line =
    Line::step("  else keep it: it would close a loop", "keeps a wall of", "Walls kept");

/// How many walls have their cells fetched into the cache together.
const LOOK_AHEAD: usize = 64;

#[derive(Clone)]
pub(super) struct Kruskal {
    /// Those still to try, the next one last.
    walls: Vec<Wall>,
    sets: Sets,
    set_count: u32,
}

impl Generator for Kruskal {
    const ABOUT: &'static About = &About {
        name: "kruskal",
        aliases: &["kruskals", "kruskal's"],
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

    fn new<G: Grid>(board: &mut Board<G>, _: &Recipe) -> Self {
        let walls = shuffled_walls(board);
        Self { walls, sets: Sets::new(board.grid.cell_count()), set_count: board.open_count }
    }

    #[inline]
    fn step<G: Grid, O: Observer>(&mut self, board: &mut Board<G>, observer: &mut O) -> Flow {
        if self.walls.len().is_multiple_of(LOOK_AHEAD) {
            self.sets.warm(&board.grid, &self.walls[self.walls.len().saturating_sub(LOOK_AHEAD)..]);
        }
        let Some(wall) = self.walls.pop() else { return Flow::Done };
        let opened = self.sets.join(board, wall.cell(), wall.side(), observer);
        self.set_count -= u32::from(opened);
        observer.step(if opened { &OPEN } else { &KEEP }, wall.cell());
        Flow::done_if(self.set_count == 1)
    }

    fn bytes(&self) -> usize {
        size_of_val(&*self.walls) + self.sets.bytes()
    }

    fn front<G: Grid>(&self, _: &Board<G>, count: usize) -> Vec<Cell> {
        self.walls.iter().rev().take(count).map(|wall| wall.cell()).collect()
    }
}

/// Every wall between two cells that are not solid, named from the earlier cell.
fn shuffled_walls<G: Grid>(board: &mut Board<G>) -> Vec<Wall> {
    let onward_of = |cell: Cell| {
        if board.is_solid(cell) {
            return Sides::default();
        }
        board.grid.sides_where(cell, |next| next > cell && !board.is_solid(next))
    };
    let onward: Vec<_> = (0..board.grid.cell_count()).map(onward_of).collect();
    let count = onward.iter().map(|sides| sides.len() as usize).sum();
    let walls =
        (0..).zip(onward).flat_map(|(cell, sides)| sides.map(move |side| Wall::new(cell, side)));
    board.random.shuffled(count, walls)
}
