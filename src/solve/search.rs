//! What a solver is.

use super::Outcome;
use super::parents::Parents;
use crate::algorithm::{About, Estimator, Key, Mark, Observer};
use crate::maze::{Cell, Grid, Moves, Side};

/// What a solver sees of a maze. It can change nothing. In a dungeon, the ends are those of one leg.
pub(super) struct SearchInput<'a, M> {
    pub(super) moves: &'a M,
    pub(super) start: Cell,
    pub(super) goal: Cell,
    pub(super) estimator: &'a Estimator,
}

impl<M: Moves> SearchInput<'_, M> {
    #[inline]
    pub(super) fn grid(&self) -> &M::Grid {
        self.moves.grid()
    }

    pub(super) fn cell_count(&self) -> u32 {
        self.grid().cell_count()
    }

    /// Each neighbour of `cell`, clockwise, with its side that leads back. A wall gives `cell`
    /// itself, which a search has seen already: so the loop has a fixed length, and is unrolled.
    #[inline]
    pub(super) fn neighbours_or_self(&self, cell: Cell) -> impl Iterator<Item = (Cell, Side)> {
        let exits = self.moves.exits(cell);
        (0..M::Grid::SIDE_COUNT)
            .map(move |side| self.grid().across_if(exits.contains(side), cell, side))
    }
}

/// The outcome after a search's last step, and `None` after every other.
pub(super) type StepResult = Option<Outcome>;

/// A resumable state machine that looks for a way from the start to the goal.
pub(super) trait Search: Clone + Send + Sync + 'static {
    const ABOUT: &'static About;
    const KEY: Key = Key::Moves;
    /// The rule among equals, as a sentence.
    const TIES: &'static str;

    fn new(input: &SearchInput<impl Moves>) -> Self;

    /// Takes one step, and reports exactly one to `observer`.
    fn step(&mut self, input: &SearchInput<impl Moves>, observer: &mut impl Observer)
    -> StepResult;

    /// The tree of the cells that it has reached from the start.
    fn parents(&self) -> &Parents;

    /// The side of a cell that leads to the one that it was reached from.
    fn parent_side(&self, cell: Cell) -> Option<Side> {
        self.parents().known_parent_side(cell)
    }

    /// From the start to the goal, once it has solved the maze.
    fn path(&self, input: &SearchInput<impl Moves>) -> Vec<Cell> {
        self.parents().path_to(input.grid(), input.goal)
    }

    /// How many different cells it has reached.
    fn visited(&self) -> u32 {
        self.parents().reached
    }

    /// Sets `reached` for each of those cells.
    fn add_reached(&self, reached: &mut [bool]) {
        self.parents().add_reached(reached);
    }

    /// The memory that it holds on the heap.
    fn bytes(&self) -> usize {
        self.parents().bytes()
    }

    /// Up to `count` cells of its stack or queue, the next one first.
    fn front(&self, input: &SearchInput<impl Moves>, count: usize) -> Vec<Cell>;

    /// Shows the cells that it has reached before its first step.
    fn show_start(input: &SearchInput<impl Moves>, observer: &mut impl Observer) {
        observer.mark(input.start, Mark::FRONTIER);
        observer.reach(input.start, input.start, 0);
    }
}
