//! One machine, and the state built from its reports. A race has a lane for each solver.

use crate::algorithm::{Machine, Place, RunState};
use crate::maze::{Cell, CellBits};

pub(crate) struct Lane<T> {
    machine: Box<dyn Machine<T>>,
    pub(crate) state: RunState,
    /// The cells at the end, if it has skipped there and left its machine behind.
    skipped_to: Option<Vec<CellBits>>,
}

impl<T> Lane<T> {
    pub(crate) fn new(mut machine: Box<dyn Machine<T>>) -> Self {
        let state = machine.begin();
        Self { machine, state, skipped_to: None }
    }

    /// Plays on to `step`, or to the end if that comes first.
    pub(crate) fn run_to(&mut self, step: u64) {
        if self.skipped_to.is_none() {
            self.machine.run_watched(step.saturating_sub(self.state.steps), &mut self.state);
        }
    }

    /// Goes to the end that a silent run has found.
    pub(super) fn skip_to(&mut self, steps: u64, cells: &[CellBits]) {
        self.state.skip_to(steps);
        self.skipped_to = Some(cells.to_vec());
    }

    pub(crate) fn is_done(&self) -> bool {
        self.skipped_to.is_some() || self.machine.is_done()
    }

    /// The cells in their present state.
    pub(crate) fn cells(&self) -> &[CellBits] {
        self.skipped_to.as_deref().unwrap_or(self.machine.cells())
    }

    /// Up to `count` entries of the algorithm's stack or queue, the next one first.
    pub(crate) fn front(&self, count: usize) -> Vec<Place> {
        if self.skipped_to.is_some() { Vec::new() } else { self.machine.front(count) }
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
        let (state, skipped_to) = (self.state.clone(), self.skipped_to.clone());
        Self { machine: self.machine.duplicate(), state, skipped_to }
    }
}

/// The step that lanes in step are at. One that has ended stays behind.
pub(super) fn position<T>(lanes: &[Lane<T>]) -> u64 {
    lanes.iter().map(|lane| lane.state.steps).max().unwrap_or(0)
}
