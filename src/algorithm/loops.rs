//! The loops that an algorithm has found lately. They go by steps and not by time, so that a
//! step looks the same however it was reached.

use std::collections::VecDeque;

use crate::maze::Cell;

#[derive(Clone, Debug)]
struct Loop {
    cells: Vec<Cell>,
    /// The first step at which it no longer shows.
    gone_at: u64,
    lifetime: u8,
}

#[derive(Clone, Debug, Default)]
pub(super) struct RecentLoops(VecDeque<Loop>);

impl RecentLoops {
    pub(super) fn add(&mut self, cells: impl Iterator<Item = Cell>, step: u64, lifetime: u8) {
        // Wilson's erases a loop every few steps, so the memory of a faded one is used again.
        let faded = self.0.pop_front_if(|oldest| oldest.gone_at < step);
        let mut list = faded.map(|faded| faded.cells).unwrap_or_default();
        list.clear();
        list.extend(cells);
        self.0.push_back(Loop { cells: list, gone_at: step + u64::from(lifetime), lifetime });
    }

    /// Oldest first, each with the share of it that is left. That is 1 at the step that found it,
    /// and more on the way to that step.
    pub(super) fn at(&self, step: f64) -> impl Iterator<Item = (&[Cell], f32)> {
        let left = move |found: &Loop| (found.gone_at as f64 - step) / f64::from(found.lifetime);
        self.0.iter().map(move |found| (&*found.cells, left(found) as f32)).filter(|it| it.1 > 0.0)
    }
}
