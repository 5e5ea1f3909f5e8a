//! What a generator is, and the machine that runs one.

use super::board::Board;
use super::loops::{self, Loops};
use super::open_cells::OpenCells;
use super::random::{Random, Stream};
use super::{Plan, Recipe, ends, terrain};
use crate::maze::grid::{Cell, Grid, with_grid};
use crate::maze::{CellBits, Maze};
use crate::playback::{About, Flow, Line, Machine, Mark, Observer, Scene, Silent};

/// A resumable state machine that carves a spanning tree into a [`Board`].
pub(super) trait Generator: Clone + Send + Sync + 'static {
    const ABOUT: &'static About;
    /// It works only on a square grid with no mask.
    const NEEDS_ROWS: bool = false;
    /// Every spanning tree is as likely as every other.
    const UNIFORM: bool = false;
    /// Its steps grow much faster than the cells.
    const SLOW: bool = false;

    fn new<G: Grid>(board: &mut Board<G>, recipe: &Recipe) -> Self;

    /// Takes one step, and reports exactly one to `observer`.
    fn step<G: Grid, O: Observer>(&mut self, board: &mut Board<G>, observer: &mut O) -> Flow;

    /// Takes up to `most` more steps in a loop of its own, which pays where a step is only a few
    /// instructions, and tells how many. None of them may be the last.
    #[inline]
    fn repeat<G: Grid, O: Observer>(&mut self, _: &mut Board<G>, _most: u64, _: &mut O) -> u64 {
        0
    }

    /// The memory that it holds on the heap.
    fn bytes(&self) -> usize;

    /// Up to `count` cells of its stack or list, the next one first.
    fn front<G: Grid>(&self, _site: &Board<G>, _count: usize) -> Vec<Cell> {
        Vec::new()
    }

    /// How many walls it will take down or put up.
    fn walls_to_change<G: Grid>(board: &Board<G>) -> u64 {
        u64::from(board.open_count) - 1
    }
}

#[derive(Clone)]
enum Phase<A> {
    Carving(A),
    OpeningLoops(Loops),
    Done,
}

#[derive(Clone)]
struct Generation<A, G> {
    board: Board<G>,
    phase: Phase<A>,
    /// Everything of the result but its cells, which the board holds.
    maze: Maze,
    recipe: Recipe,
}

pub(super) fn machine<A: Generator>(plan: Plan) -> Box<dyn Machine<Maze>> {
    let Plan { recipe, blank: mut maze, .. } = plan;
    let open_count = OpenCells::of(&maze.cells).count();
    let (width, height, middle) = (maze.width(), maze.height(), maze.grid.middle());
    let cells = std::mem::take(&mut maze.cells);
    let random = Random::new(recipe.seed, Stream::Passages);
    with_grid!(maze.grid.clone(), |grid| {
        let mut board = Board { grid, cells, open_count, random, middle, width, height };
        let phase =
            if open_count > 1 { Phase::Carving(A::new(&mut board, &recipe)) } else { Phase::Done };
        Box::new(Generation { board, phase, maze, recipe })
    })
}

impl<A: Generator, G: Grid> Generation<A, G> {
    fn run<O: Observer>(&mut self, steps: u64, observer: &mut O) -> u64 {
        let mut taken = 0;
        if let Phase::Carving(generator) = &mut self.phase {
            let (left, flow) = carve(generator, &mut self.board, steps, observer);
            taken = steps - left;
            if flow == Flow::Done {
                // Dropped first, so that the two phases never hold their memory at once.
                self.phase = Phase::Done;
                self.phase = Loops::new(&mut self.board, &self.recipe)
                    .map_or(Phase::Done, Phase::OpeningLoops);
                self.show_all_placed(observer);
            }
        }
        while taken < steps
            && let Phase::OpeningLoops(loops) = &mut self.phase
        {
            taken += 1;
            if loops.step(&mut self.board, observer) == Flow::Done {
                self.phase = Phase::Done;
            }
        }
        taken
    }

    fn show_all_placed<O: Observer>(&self, observer: &mut O) {
        if O::WATCHING {
            for cell in (0..self.board.grid.cell_count()).filter(|&cell| !self.board.is_solid(cell))
            {
                observer.mark(cell, Mark::PLACED);
            }
        }
    }
}

/// The hot loop, which tells how many steps are left. As arguments, the generator and the board
/// are known not to overlap.
#[inline(never)]
fn carve<A: Generator, G: Grid, O: Observer>(
    generator: &mut A,
    board: &mut Board<G>,
    mut left: u64,
    observer: &mut O,
) -> (u64, Flow) {
    while left > 0 {
        left -= 1;
        if generator.step(board, observer) == Flow::Done {
            return (left, Flow::Done);
        }
        left -= generator.repeat(board, left, observer);
    }
    (0, Flow::Continue)
}

impl<A: Generator, G: Grid> Machine<Maze> for Generation<A, G> {
    fn first_scene(&self) -> Scene {
        let mut lines: Vec<&'static Line> = A::ABOUT.pseudocode.to_vec();
        if self.recipe.loops > 0 {
            lines.push(&loops::OPEN);
        }
        let mut scene = Scene::of_generator(
            A::ABOUT,
            lines,
            self.board.cells.len(),
            A::walls_to_change(&self.board),
        );
        if self.is_done() {
            self.show_all_placed(&mut scene);
        }
        scene
    }

    fn run_silent(&mut self, steps: u64) -> u64 {
        self.run(steps, &mut Silent)
    }

    fn run_watched(&mut self, steps: u64, scene: &mut Scene) {
        self.run(steps, scene);
    }

    fn is_done(&self) -> bool {
        matches!(self.phase, Phase::Done)
    }

    fn cells(&self) -> &[CellBits] {
        &self.board.cells
    }

    fn front(&self, count: usize) -> Vec<Cell> {
        match &self.phase {
            Phase::Carving(generator) => generator.front(&self.board, count),
            _ => Vec::new(),
        }
    }

    fn bytes(&self) -> usize {
        self.board.cells.len()
            + match &self.phase {
                Phase::Carving(generator) => generator.bytes(),
                Phase::OpeningLoops(loops) => loops.bytes(),
                Phase::Done => 0,
            }
    }

    fn duplicate(&self) -> Box<dyn Machine<Maze>> {
        Box::new(self.clone())
    }

    fn finish(self: Box<Self>) -> Maze {
        let Self { board, mut maze, recipe, .. } = *self;
        maze.cells = board.cells;
        terrain::lay(&mut maze, &recipe);
        ends::place(&mut maze, &recipe);
        maze.recipe = Some(recipe);
        maze
    }
}
