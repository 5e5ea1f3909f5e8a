//! One machine with the scene that it has drawn. A race has a lane for each solver.

use super::{Machine, Mark, Scene};
use crate::maze::CellBits;
use crate::maze::grid::Cell;

pub(crate) struct Lane<T> {
    machine: Box<dyn Machine<T>>,
    pub(crate) scene: Scene,
}

impl<T> Lane<T> {
    pub(crate) fn new(machine: Box<dyn Machine<T>>) -> Self {
        Self { scene: machine.first_scene(), machine }
    }

    /// Plays on to `step`, or to the end if that comes first.
    pub(crate) fn run_to(&mut self, step: u64) {
        self.machine.run_watched(step.saturating_sub(self.scene.steps), &mut self.scene);
    }

    pub(crate) fn is_done(&self) -> bool {
        self.machine.is_done()
    }

    /// The maze as it stands.
    pub(crate) fn cells(&self) -> &[CellBits] {
        self.machine.cells()
    }

    /// Whether a generator has made `cell` part of the maze.
    pub(crate) fn is_placed(&self, cell: Cell) -> bool {
        !self.cells()[cell as usize].links().is_empty()
            || self.scene.marks[cell as usize] == Mark::PLACED
    }

    /// Up to `count` cells of the algorithm's stack or queue, the next one first.
    pub(crate) fn front(&self, count: usize) -> Vec<Cell> {
        self.machine.front(count)
    }

    pub(super) fn bytes(&self) -> usize {
        self.machine.bytes() + self.scene.bytes()
    }

    /// The result of a lane that is done.
    #[cfg(test)]
    pub(crate) fn finish(self) -> T {
        self.machine.finish()
    }
}

impl<T> Clone for Lane<T> {
    fn clone(&self) -> Self {
        Self { machine: self.machine.duplicate(), scene: self.scene.clone() }
    }
}

/// The step that lanes in step are at. One that has ended stays behind.
pub(super) fn position<T>(lanes: &[Lane<T>]) -> u64 {
    lanes.iter().map(|lane| lane.scene.steps).max().unwrap_or(0)
}
