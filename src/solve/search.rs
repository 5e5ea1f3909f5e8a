//! What a solver is, and the machine that runs one.

use std::borrow::Borrow;
use std::sync::Arc;

use super::{Outcome, Solution};
use crate::error::Result;
use crate::job::Progress;
use crate::maze::grid::{Cell, Grid, Sides, with_grid};
use crate::maze::{CellBits, Maze};
use crate::playback::{About, Machine, Mark, Observer, Scene, Silent};

/// What a solver sees of a maze. It can change nothing.
pub(super) struct Field<'a, G> {
    pub(super) grid: &'a G,
    pub(super) cells: &'a [CellBits],
    pub(super) start: Cell,
    pub(super) goal: Cell,
}

impl<'a, G> Field<'a, G> {
    fn new(grid: &'a G, maze: &'a Maze, [start, goal]: [Cell; 2]) -> Self {
        Self { grid, cells: &maze.cells, start, goal }
    }

    #[inline]
    pub(super) fn links(&self, cell: Cell) -> Sides {
        self.cells[cell as usize].links()
    }
}

/// A resumable state machine that looks for a way from the start to the goal.
pub(super) trait Search: Clone + Send + Sync + 'static {
    const ABOUT: &'static About;

    fn new<G: Grid>(field: &Field<G>) -> Self;

    /// Takes one step, and reports exactly one to `observer`. The last step gives the outcome.
    fn step<G: Grid, O: Observer>(&mut self, field: &Field<G>, observer: &mut O)
    -> Option<Outcome>;

    /// Takes up to `most` more steps in a loop of its own, which pays where a step is only a few
    /// instructions, and tells how many. None of them may be the last.
    #[inline]
    fn repeat<G: Grid, O: Observer>(&mut self, _: &Field<G>, _most: u64, _: &mut O) -> u64 {
        0
    }

    /// From the start to the goal, once it has solved the maze.
    fn path<G: Grid>(&self, field: &Field<G>) -> Vec<Cell>;

    /// The different cells that it has reached.
    fn visited(&self) -> u32;

    /// The memory that it holds on the heap.
    fn bytes(&self) -> usize;

    /// Up to `count` cells of its stack or queue, the next one first.
    fn front<G: Grid>(&self, field: &Field<G>, count: usize) -> Vec<Cell>;

    /// Shows the cells that it has reached before its first step.
    fn show_start<G: Grid>(field: &Field<G>, observer: &mut impl Observer) {
        observer.mark(field.start, Mark::FRONTIER);
        observer.reach(field.start, field.start, 0);
    }
}

/// `M` is a maze, borrowed for an instant run and shared for a watched one.
#[derive(Clone)]
struct Solving<S, M> {
    search: S,
    maze: M,
    ends: [Cell; 2],
    steps: u64,
    outcome: Option<Outcome>,
}

pub(super) fn machine<S: Search>(maze: Arc<Maze>, ends: [Cell; 2]) -> Box<dyn Machine<Solution>> {
    Box::new(Solving::<S, _>::new(maze, ends))
}

pub(super) fn solve<S: Search>(
    maze: &Maze,
    ends: [Cell; 2],
    progress: &Progress,
) -> Result<Solution> {
    const STEPS_BETWEEN_REPORTS: u64 = 1 << 18;
    let mut solving = Solving::<S, _>::new(maze, ends);
    while solving.outcome.is_none() {
        solving.run(STEPS_BETWEEN_REPORTS, &mut Silent);
        progress.report(solving.search.visited().into(), maze.cells.len() as u64)?;
    }
    Ok(solving.into_solution())
}

impl<S: Search, M: Borrow<Maze>> Solving<S, M> {
    fn new(maze: M, ends: [Cell; 2]) -> Self {
        let search =
            with_grid!(&maze.borrow().grid, |grid| S::new(&Field::new(grid, maze.borrow(), ends)));
        Self { search, maze, ends, steps: 0, outcome: None }
    }

    fn run(&mut self, steps: u64, observer: &mut impl Observer) -> u64 {
        if self.outcome.is_some() {
            return 0;
        }
        let maze = self.maze.borrow();
        let (taken, outcome) = with_grid!(&maze.grid, |grid| explore(
            &mut self.search,
            &Field::new(grid, maze, self.ends),
            steps,
            observer
        ));
        self.steps += taken;
        self.outcome = outcome;
        taken
    }

    fn into_solution(self) -> Solution {
        let maze = self.maze.borrow();
        let outcome = self.outcome.unwrap_or(Outcome::GaveUp);
        let cells = match outcome {
            Outcome::Solved => {
                with_grid!(&maze.grid, |grid| self.search.path(&Field::new(grid, maze, self.ends)))
            }
            _ => Vec::new(),
        };
        Solution {
            outcome,
            grid: maze.grid.clone(),
            cost: maze.path_cost(&cells),
            cells,
            visited: self.search.visited(),
            steps: self.steps,
        }
    }
}

/// The hot loop. As arguments, the search and the field are known not to overlap.
#[inline(never)]
fn explore<S: Search, G: Grid>(
    search: &mut S,
    field: &Field<G>,
    steps: u64,
    observer: &mut impl Observer,
) -> (u64, Option<Outcome>) {
    let mut left = steps;
    while left > 0 {
        left -= 1;
        if let Some(outcome) = search.step(field, observer) {
            return (steps - left, Some(outcome));
        }
        left -= search.repeat(field, left, observer);
    }
    (steps, None)
}

impl<S: Search> Machine<Solution> for Solving<S, Arc<Maze>> {
    fn first_scene(&self) -> Scene {
        let mut scene = Scene::of_solver(S::ABOUT, self.maze.cells.len());
        S::show_start(&Field::new(&self.maze.grid, &self.maze, self.ends), &mut scene);
        scene
    }

    fn run_silent(&mut self, steps: u64) -> u64 {
        self.run(steps, &mut Silent)
    }

    fn run_watched(&mut self, steps: u64, scene: &mut Scene) {
        self.run(steps, scene);
    }

    fn is_done(&self) -> bool {
        self.outcome.is_some()
    }

    fn cells(&self) -> &[CellBits] {
        &self.maze.cells
    }

    fn front(&self, count: usize) -> Vec<Cell> {
        self.search.front(&Field::new(&self.maze.grid, &self.maze, self.ends), count)
    }

    fn bytes(&self) -> usize {
        self.search.bytes()
    }

    fn duplicate(&self) -> Box<dyn Machine<Solution>> {
        Box::new(self.clone())
    }

    fn finish(self: Box<Self>) -> Solution {
        self.into_solution()
    }
}
