//! Borůvka's algorithm (1926), on random weights. A wall's weight is a hash, so none is stored.

use super::builder::Wall;
use super::forest::{self, Forest};
use super::prelude::*;
use super::random::scramble;

static SCAN: Line = Line::step("  find each set's lightest outer wall", "weighs the walls of", "");
static OPEN: Line =
    Line::step("  open those walls, merging the sets", "opens the wall", "Sets left")
        .at_wall()
        .counting_down();
static SKIP: Line =
    Line::step("    (two sets may choose the same wall)", "has already opened", "").at_wall();

/// A weight, then the wall, which breaks ties: with equal weights, the choices could form a loop.
type WeightedWall = (u32, Wall);
const NO_WALL: WeightedWall = (u32::MAX, Wall(u32::MAX));

#[derive(Clone)]
pub(super) struct Boruvka {
    forest: Forest,
    salt: u64,
    /// The cells that may still border on another set.
    borders: Vec<Cell>,
    /// How many of `borders` this round has weighed, and how many of those it has kept.
    weighed: usize,
    kept: usize,
    /// By root.
    lightest: Vec<WeightedWall>,
    /// The roots that have made a choice in this round.
    choosers: Vec<Cell>,
}

impl Generator for Boruvka {
    const ABOUT: &'static About = &About {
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
        legend: &[
            forest::ALONE,
            forest::SETS,
            forest::LARGEST,
            (Mark::STANDING_WALL, "this set's lightest wall so far"),
            OPENED_WALL,
        ],
        front: "Lightest walls",
    };

    fn new(maze: &mut MazeBuilder<impl Grid>, _: &Recipe) -> Self {
        Self {
            forest: Forest::new(maze),
            salt: maze.random.word(),
            borders: maze.open_cells().collect(),
            weighed: 0,
            kept: 0,
            lightest: vec![NO_WALL; maze.cells.len()],
            choosers: Vec::new(),
        }
    }

    #[inline]
    fn step(&mut self, maze: &mut MazeBuilder<impl Grid>, observer: &mut impl Observer) -> Flow {
        if let Some(&cell) = self.borders.get(self.weighed) {
            self.weighed += 1;
            let (_, lightest) = self.weigh(cell, maze);
            if observer.is_watching() && lightest != NO_WALL.1 {
                observer.decide_wall(lightest.cells(&maze.grid));
            }
            observer.step(&SCAN, cell);
        } else if let Some(root) = self.choosers.pop() {
            let (_, wall) = std::mem::replace(&mut self.lightest[root as usize], NO_WALL);
            let line = if self.forest.join(wall, maze, observer) { &OPEN } else { &SKIP };
            observer.step_at_wall(line, wall.cells(&maze.grid));
            if self.choosers.is_empty() {
                self.borders.truncate(self.kept);
                (self.weighed, self.kept) = (0, 0);
            }
        }
        Flow::done_if(self.forest.tree_count == 1)
    }

    fn bytes(&self) -> usize {
        self.forest.sets.bytes()
            + size_of_val(&*self.borders)
            + size_of_val(&*self.lightest)
            + size_of_val(&*self.choosers)
    }

    fn is_stalled(&self, maze: &MazeBuilder<impl Grid>) -> bool {
        self.forest.is_noise(30, maze)
    }

    fn front(&self, maze: &MazeBuilder<impl Grid>) -> impl Iterator<Item = Place> {
        let walls = self.choosers.iter().rev().map(|&root| self.lightest[root as usize].1);
        walls.map(|wall| Place::Wall(wall.cells(&maze.grid)))
    }
}

impl Boruvka {
    /// Offers the walls between `cell` and other sets to its own set, and gives that set's lightest.
    fn weigh(&mut self, cell: Cell, maze: &MazeBuilder<impl Grid>) -> WeightedWall {
        let root = self.forest.sets.root(cell);
        let mut best = NO_WALL;
        for side in maze.usable_sides(cell).without(maze.cells[cell as usize].links()) {
            let (next, back) = maze.grid.across(cell, side);
            if self.forest.sets.root(next) != root {
                let wall = Wall::new(cell, side).min(Wall::new(next, back));
                best = best.min((scramble(self.salt ^ u64::from(wall.0)) as u32, wall));
            }
        }
        if best != NO_WALL {
            self.borders[self.kept] = cell;
            self.kept += 1;
            let lightest = &mut self.lightest[root as usize];
            if *lightest == NO_WALL {
                self.choosers.push(root);
            }
            *lightest = best.min(*lightest);
        }
        self.lightest[root as usize]
    }
}
