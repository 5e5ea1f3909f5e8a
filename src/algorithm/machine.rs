//! An algorithm in mid-run, with its type and its grid's shape erased.

use super::{Place, RunState};
use crate::error::Result;
use crate::job::Progress;
use crate::maze::{Cell, CellBits};

/// Whether the step just taken was the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub(crate) enum Flow {
    Continue,
    Done,
}

impl Flow {
    pub(crate) fn done_if(done: bool) -> Self {
        if done { Self::Done } else { Self::Continue }
    }
}

/// A run that ends in a `T`: a maze, or a solution.
pub(crate) trait Machine<T>: Send + Sync {
    /// Starts a watched run, and gives what step 0 looks like.
    fn begin(&mut self) -> RunState;

    /// Takes up to `steps` steps, and tells how many it took.
    fn run_silent(&mut self, steps: u64) -> u64;

    fn run_watched(&mut self, steps: u64, state: &mut RunState);

    fn is_done(&self) -> bool;

    /// The cells in their present state.
    fn cells(&self) -> &[CellBits];

    /// Up to `count` entries of its stack or queue, the next one first.
    fn front(&self, _count: usize) -> Vec<Place> {
        Vec::new()
    }

    /// The cell from which a search has reached this one.
    fn parent(&self, _cell: Cell) -> Option<Cell> {
        None
    }

    /// Whether it is in a long stretch where little can be seen to change.
    fn is_stalled(&self) -> bool {
        false
    }

    /// The memory that a copy takes.
    fn bytes(&self) -> usize;

    fn duplicate(&self) -> Box<dyn Machine<T>>;

    /// The result of a run that is done.
    fn finish(self: Box<Self>) -> T;
}

/// Runs a machine silently to its end, and gives its count of steps with its result.
pub(crate) fn run_to_end<T>(machine: Box<dyn Machine<T>>, progress: &Progress) -> Result<(u64, T)> {
    run_sampled(machine, progress, |_, _| u64::MAX)
}

/// As [`run_to_end`]. `sample` sees the machine and its count of steps, and tells after how many
/// more steps it wants to look again.
pub(crate) fn run_sampled<T>(
    mut machine: Box<dyn Machine<T>>,
    progress: &Progress,
    mut sample: impl FnMut(&dyn Machine<T>, u64) -> u64,
) -> Result<(u64, T)> {
    const STEPS_BETWEEN_REPORTS: u64 = 1 << 18;
    let cells = machine.cells().len() as u64;
    let mut steps = 0;
    while !machine.is_done() {
        let stride = sample(&*machine, steps).min(STEPS_BETWEEN_REPORTS);
        steps += machine.run_silent(stride);
        // A run's length is not known until it ends, so the share only approaches 100%.
        progress.report(steps, steps + 2 * cells)?;
    }
    Ok((steps, machine.finish()))
}
