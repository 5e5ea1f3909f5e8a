//! What a solver is.

use super::Outcome;
use super::parents::Parents;
use crate::algorithm::{About, Estimator, Key, Mark, Observer};
use crate::maze::{Cell, Grid, Moves, Side};

/// A search problem: all that a solver sees of a maze. In a dungeon, the ends are those of one leg.
pub(super) struct Problem<'a, M> {
    pub(super) moves: &'a M,
    pub(super) start: Cell,
    pub(super) goal: Cell,
    pub(super) estimator: &'a Estimator,
}

impl<M: Moves> Problem<'_, M> {
    #[inline]
    pub(super) fn grid(&self) -> &M::Grid {
        self.moves.grid()
    }

    pub(super) fn cell_count(&self) -> u32 {
        self.grid().cell_count()
    }

    /// Each neighbour of `cell`, in order, with its side that leads back. A wall gives `cell`
    /// itself, which a search has seen already: so the loop has a fixed length, and is unrolled.
    #[inline]
    pub(super) fn neighbours_or_self(&self, cell: Cell) -> impl Iterator<Item = (Cell, Side)> {
        let exits = self.moves.exits(cell);
        (0..M::SIDE_COUNT).map(move |side| self.grid().across_if(exits.contains(side), cell, side))
    }
}

/// The outcome after a search's last step, and `None` after every other.
pub(super) type StepResult = Option<Outcome>;

/// A resumable state machine that looks for a way from the start to the goal.
pub(super) trait Search: Clone + Send + Sync + 'static {
    const ABOUT: &'static About;
    const KEY: Key = Key::Moves;
    /// How it breaks ties, as a sentence.
    const TIES: &'static str;
    const TAKES_DIAGONALS: bool = true;

    fn new(problem: &Problem<impl Moves>) -> Self;

    /// Begins again, for other ends among the same moves.
    fn restart(&mut self, problem: &Problem<impl Moves>) {
        *self = Self::new(problem);
    }

    /// Takes one step, and reports exactly one to `observer`.
    fn step(&mut self, problem: &Problem<impl Moves>, observer: &mut impl Observer) -> StepResult;

    /// Every cell that it has reached, with the way back.
    fn parents(&self) -> &Parents;

    /// The cell from which it has reached this one.
    fn parent(&self, grid: &impl Grid, cell: Cell) -> Option<Cell> {
        self.parents().parent(grid, cell)
    }

    /// From the start to the goal, once it has solved the maze.
    fn path(&self, problem: &Problem<impl Moves>) -> Vec<Cell> {
        self.parents().path_to(problem.grid(), problem.goal)
    }

    /// The memory that it holds on the heap, apart from its parents.
    fn bytes(&self) -> usize {
        0
    }

    /// Up to `count` cells of its stack or queue, the next one first.
    fn front(&self, problem: &Problem<impl Moves>, count: usize) -> Vec<Cell>;

    /// Shows the cells that it has reached before its first step.
    fn show_start(problem: &Problem<impl Moves>, observer: &mut impl Observer) {
        observer.mark(problem.start, Mark::FRONTIER);
        observer.reach(problem.start, problem.start, 0);
    }
}
