//! Borůvka's algorithm (1926), on random weights. A wall's weight is a hash, so none is stored.

use super::board::Wall;
use super::prelude::*;
use super::random::scramble;
use super::sets::Sets;

static SCAN: Line =
    Line::step("  find each set's lightest outer wall", "weighs the walls of", "Cells weighed");
static OPEN: Line =
    Line::step("  open those walls, merging the sets", "opens a wall of", "Sets merged");
static SKIP: Line =
    Line::step("    (two sets may choose the same wall)", "has already opened a wall of", "");

/// A weight, then the wall, which breaks ties: with equal weights, the choices could form a loop.
type Choice = (u32, Wall);
const NO_CHOICE: Choice = (u32::MAX, Wall(u32::MAX));

#[derive(Clone)]
pub(super) struct Boruvka {
    sets: Sets,
    set_count: u32,
    salt: u64,
    /// The cells that may still border on another set.
    borders: Vec<Cell>,
    /// How many of `borders` this round has weighed, and how many of those it has kept.
    weighed: usize,
    kept: usize,
    /// By root.
    lightest: Vec<Choice>,
    /// The roots that have made a choice in this round.
    choosers: Vec<Cell>,
}

impl Generator for Boruvka {
    const ABOUT: &'static About = &About {
        name: "boruvka",
        aliases: &["boruvkas", "boruvka's", "borůvka"],
        title: "Borůvka's",
        summary: "Every wall has a random weight, and in each round every set opens the lightest wall on its edge. \
                  The sets at least halve each round, and the maze is the one that Kruskal's would give for those weights.",
        pseudocode: &[
            &Line::text("give each wall a random weight"),
            &Line::text("put each cell in a set of its own"),
            &Line::text("while there is more than one set:"),
            &SCAN,
            &OPEN,
            &SKIP,
        ],
        legend: &[(Mark::set(1), "one colour a set")],
        front: "Sets that have chosen",
    };

    fn new<G: Grid>(board: &mut Board<G>, _: &Recipe) -> Self {
        let count = board.grid.cell_count();
        Self {
            sets: Sets::new(count),
            set_count: board.open_count,
            salt: board.random.word(),
            borders: (0..count).filter(|&cell| !board.is_solid(cell)).collect(),
            weighed: 0,
            kept: 0,
            lightest: vec![NO_CHOICE; count as usize],
            choosers: Vec::new(),
        }
    }

    #[inline]
    fn step<G: Grid, O: Observer>(&mut self, board: &mut Board<G>, observer: &mut O) -> Flow {
        if let Some(&cell) = self.borders.get(self.weighed) {
            self.weighed += 1;
            self.weigh(cell, board);
            observer.step(&SCAN, cell);
        } else if let Some(root) = self.choosers.pop() {
            let (_, wall) = std::mem::replace(&mut self.lightest[root as usize], NO_CHOICE);
            let opened = self.sets.join(board, wall.cell(), wall.side(), observer);
            self.set_count -= u32::from(opened);
            observer.step(if opened { &OPEN } else { &SKIP }, wall.cell());
            if self.choosers.is_empty() {
                self.borders.truncate(self.kept);
                (self.weighed, self.kept) = (0, 0);
            }
        }
        Flow::done_if(self.set_count == 1)
    }

    fn bytes(&self) -> usize {
        self.sets.bytes()
            + size_of_val(&*self.borders)
            + size_of_val(&*self.lightest)
            + size_of_val(&*self.choosers)
    }

    fn front<G: Grid>(&self, _: &Board<G>, count: usize) -> Vec<Cell> {
        self.choosers.iter().rev().take(count).copied().collect()
    }
}

impl Boruvka {
    /// Offers the walls between `cell` and other sets to its own set.
    fn weigh<G: Grid>(&mut self, cell: Cell, board: &Board<G>) {
        let root = self.sets.root(cell);
        let mut best = NO_CHOICE;
        for side in board.usable_sides(cell).without(board.cells[cell as usize].links()) {
            let (next, back) = board.grid.across(cell, side);
            if self.sets.root(next) != root {
                let wall = Wall::new(cell, side).min(Wall::new(next, back));
                best = best.min((scramble(self.salt ^ u64::from(wall.0)) as u32, wall));
            }
        }
        if best != NO_CHOICE {
            self.borders[self.kept] = cell;
            self.kept += 1;
            let lightest = &mut self.lightest[root as usize];
            if *lightest == NO_CHOICE {
                self.choosers.push(root);
            }
            *lightest = best.min(*lightest);
        }
    }
}
