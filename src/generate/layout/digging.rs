//! The timeline of a dungeon that has been planned: each step digs some of its cells.

use std::sync::Arc;

use crate::algorithm::{About, Ages, Line, Machine, Mark, Observer, RunState, Silent};
use crate::maze::{Cell, CellBits, Grid, Maze};

type Step = (&'static Line, Vec<Cell>);

#[derive(Clone)]
pub(super) struct Digging {
    about: &'static About,
    finished: Arc<Maze>,
    steps: Arc<[Step]>,
    taken: usize,
    cells: Vec<CellBits>,
}

impl Digging {
    pub(super) fn new(about: &'static About, finished: Maze, steps: Vec<Step>) -> Self {
        let undug = |&bits: &CellBits| if bits.is_solid() { bits } else { CellBits::ROCK };
        let cells = finished.cells.iter().map(undug).collect();
        Self { about, finished: finished.into(), steps: steps.into(), taken: 0, cells }
    }

    fn run(&mut self, most: u64, observer: &mut impl Observer) -> u64 {
        let (grid, left) = (&self.finished.grid, &self.steps[self.taken..]);
        let steps = &left[..most.min(left.len() as u64) as usize];
        for (line, dug) in steps {
            for &cell in dug {
                self.cells[cell as usize] = CellBits::CLOSED;
                observer.mark(cell, Mark::PLACED);
                for side in self.finished.bits(cell).links() {
                    let (next, _) = grid.across(cell, side);
                    if !self.cells[next as usize].is_solid() {
                        grid.set_passage(&mut self.cells, cell, side, true);
                        observer.wall_changed(cell, next);
                    }
                }
            }
            observer.step(line, dug[0]);
        }
        self.taken += steps.len();
        steps.len() as u64
    }
}

impl Machine<Maze> for Digging {
    fn begin(&mut self) -> RunState {
        let (maze, count) = (&self.finished, self.cells.len());
        let sides: u64 = maze.cells.iter().map(|bits| u64::from(bits.links().len())).sum();
        let ages = Ages::of_generation(count, maze.open_cells().count() as u32);
        let lines = self.about.pseudocode.to_vec();
        RunState::of_generator(self.about, lines, (count, ages), sides / 2)
    }

    fn run_silent(&mut self, steps: u64) -> u64 {
        self.run(steps, &mut Silent)
    }

    fn run_watched(&mut self, steps: u64, state: &mut RunState) {
        self.run(steps, state);
    }

    fn is_done(&self) -> bool {
        self.taken == self.steps.len()
    }

    fn cells(&self) -> &[CellBits] {
        &self.cells
    }

    fn bytes(&self) -> usize {
        self.cells.len()
    }

    fn duplicate(&self) -> Box<dyn Machine<Maze>> {
        Box::new(self.clone())
    }

    fn finish(self: Box<Self>) -> Maze {
        Arc::unwrap_or_clone(self.finished)
    }
}
