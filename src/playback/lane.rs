//! One machine, and the state built from its reports. A race has a lane for each solver.

use crate::algorithm::{Machine, Place, RunState};
use crate::maze::{Cell, CellBits};

pub(crate) struct Lane<T> {
    machine: Box<dyn Machine<T>>,
    pub(crate) state: RunState,
}

impl<T> Lane<T> {
    pub(crate) fn new(mut machine: Box<dyn Machine<T>>) -> Self {
        let state = machine.begin();
        Self { machine, state }
    }

    /// Plays on to `step`, or to the end if that comes first.
    pub(crate) fn run_to(&mut self, step: u64) {
        self.machine.run_watched(step.saturating_sub(self.state.steps), &mut self.state);
    }

    pub(crate) fn is_done(&self) -> bool {
        self.machine.is_done()
    }

    /// The cells in their present state.
    pub(crate) fn cells(&self) -> &[CellBits] {
        self.machine.cells()
    }

    /// Up to `count` entries of the algorithm's stack or queue, the next one first.
    pub(crate) fn front(&self, count: usize) -> Vec<Place> {
        self.machine.front(count)
    }

    /// The cell from which a search has reached this one.
    pub(crate) fn parent(&self, cell: Cell) -> Option<Cell> {
        self.machine.parent(cell)
    }

    pub(super) fn bytes(&self) -> usize {
        self.machine.bytes() + self.state.bytes()
    }

    /// Runs to the end unwatched, and gives the result.
    pub(crate) fn finish(mut self) -> T {
        self.machine.run_silent(u64::MAX);
        self.machine.finish()
    }
}

impl<T> Clone for Lane<T> {
    fn clone(&self) -> Self {
        Self { machine: self.machine.duplicate(), state: self.state.clone() }
    }
}

/// The step that lanes in step are at. One that has ended stays behind.
pub(super) fn position<T>(lanes: &[Lane<T>]) -> u64 {
    lanes.iter().map(|lane| lane.state.steps).max().unwrap_or(0)
}
