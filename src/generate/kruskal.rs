//! Kruskal's algorithm (1956), with the walls in random order in place of sorted weights.

use std::hint::select_unpredictable;

use prefetch_index::prefetch_index;

use super::board::Wall;
use super::prelude::*;
use super::sets::Sets;

static OPEN: Line =
    Line::step("    open it, and merge the two sets", "opens a wall of", "Sets merged");
static KEEP: Line =
    Line::step("  else keep it: it would close a loop", "keeps a wall of", "Walls kept");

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
        self.look_ahead(board);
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

impl Kruskal {
    /// Each wall leads to a random place in memory, so what it needs is sent for ahead of its turn:
    /// first the sets beside it, and once those are in, their parents and the cells to open.
    #[inline]
    fn look_ahead<G: Grid>(&self, board: &Board<G>) {
        const STAGE: usize = 8;
        let Some(coming) = self.walls.last_chunk::<{ 2 * STAGE }>() else { return };
        let beside = |wall: Wall| [wall.cell(), board.grid.across(wall.cell(), wall.side()).0];
        let [far, near] = [beside(coming[0]), beside(coming[STAGE])];
        let parents = [self.sets.parent(near[0]), self.sets.parent(near[1])];
        for cell in [far[0], far[1], parents[0], parents[1]] {
            self.sets.prefetch(cell);
        }
        for cell in near {
            // A wall within one set stays, and cell 0 is in the cache already.
            let cell = select_unpredictable(parents[0] == parents[1], 0, cell);
            prefetch_index(&board.cells, cell as usize);
        }
    }
}

/// Every wall between two cells that are not solid, named from the earlier cell.
fn shuffled_walls<G: Grid>(board: &mut Board<G>) -> Vec<Wall> {
    let mut onward = board.all_usable_sides();
    for (cell, sides) in (0..).zip(&mut onward) {
        *sides = sides.without(board.grid.backward_sides(cell));
    }
    let count = onward.iter().map(|sides| sides.len() as usize).sum();
    let walls =
        (0..).zip(onward).flat_map(|(cell, sides)| sides.map(move |side| Wall::new(cell, side)));
    board.random.shuffled(count, walls)
}
