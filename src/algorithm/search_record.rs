//! What a watched search keeps beside its marks: each cell's g, and what its last steps queued.

use std::collections::VecDeque;
use std::sync::Arc;

use super::{Estimator, Key, LogEntry, Values};
use crate::maze::{Cell, Grid, UNREACHED};

/// Where a leg of a search ends: at the key with this id, or else at the goal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Target {
    pub(crate) cell: Cell,
    pub(crate) key: Option<u32>,
}

#[derive(Clone, Debug)]
pub(crate) struct SearchRecord {
    pub(crate) key: Key,
    /// How the search breaks ties, as a sentence.
    pub(crate) ties: &'static str,
    /// The path of the legs before this one, and its length. A leg's g goes on from there.
    pub(crate) walked: Arc<Vec<Cell>>,
    walked_length: u32,
    estimator: Estimator,
    pub(super) distances: Vec<u32>,
    /// One for each entry of the log.
    expansions: VecDeque<Expansion>,
    this_step: Expansion,
}

/// The g of a step's own cell, and the cells that it reached with theirs, as they were then.
#[derive(Clone, Copy, Debug, Default)]
struct Expansion {
    target: Target,
    g: Option<u32>,
    reached: [(Cell, u32); 6],
    count: u8,
}

impl SearchRecord {
    pub(crate) fn new(key: Key, ties: &'static str, estimator: Estimator, target: Target) -> Self {
        let (walked, walked_length, expansions) = Default::default();
        let this_step = Expansion { target, ..Expansion::default() };
        let distances = vec![UNREACHED; estimator.grid.cell_count() as usize];
        Self { key, ties, walked, walked_length, estimator, distances, expansions, this_step }
    }

    /// `None` until the cell is reached.
    pub(crate) fn values(&self, cell: Cell) -> Option<Values> {
        Some(self.with_g(cell, self.g(cell)?, self.this_step.target))
    }

    /// `None` for a search that has no estimate.
    pub(crate) fn h(&self, cell: Cell) -> Option<f64> {
        self.key.has_estimate().then(|| self.estimator.between(cell, self.this_step.target.cell))
    }

    fn g(&self, cell: Cell) -> Option<u32> {
        Some(self.distances[cell as usize]).filter(|&g| g != UNREACHED)
    }

    fn with_g(&self, cell: Cell, g: u32, target: Target) -> Values {
        let h = self.key.has_estimate().then(|| self.estimator.between(cell, target.cell));
        Values { key: self.key, g, h: h.unwrap_or_default() }
    }

    pub(super) fn start_leg(&mut self, path: &[Cell], length: u32, target: Target) {
        let walked = Arc::make_mut(&mut self.walked);
        walked.pop();
        walked.extend(path);
        self.walked_length = self.walked_length.saturating_add(length);
        self.this_step.target = target;
        self.distances.fill(UNREACHED);
        if let Some(&start) = path.last() {
            self.distances[start as usize] = self.walked_length;
        }
    }

    #[inline]
    pub(super) fn reach(&mut self, cell: Cell, from: Cell, cost: u32) {
        let g = self.g(from).unwrap_or(0).saturating_add(cost);
        self.distances[cell as usize] = g;
        // A user's program can queue more in a step than a cell has neighbours.
        let slot = self.this_step.reached.get_mut(usize::from(self.this_step.count));
        if let Some(slot) = slot.filter(|_| cell != from) {
            *slot = (cell, g);
            self.this_step.count += 1;
        }
    }

    /// `kept` is the length of the log with this step in it.
    #[inline]
    pub(super) fn end_step(&mut self, cell: Cell, kept: usize) {
        if self.expansions.len() == kept {
            self.expansions.pop_front();
        }
        self.expansions.push_back(Expansion { g: self.g(cell), ..self.this_step });
        self.this_step.count = 0;
    }

    /// Adds the search's numbers to the entry with this index in the log, which is at `cell`.
    pub(super) fn annotate(&self, entry: &mut LogEntry, index: usize, cell: Cell) {
        let Expansion { target, g, reached, count } = self.expansions[index];
        let queued = reached.into_iter().take(count.into()).filter(|other| other.0 != cell);
        entry.values = g.map(|g| self.with_g(cell, g, target));
        entry.queued = queued.map(|(cell, g)| (cell, self.with_g(cell, g, target))).collect();
        entry.key = target.key;
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&*self.distances)
            + size_of_val(&**self.walked)
            + self.expansions.len() * size_of::<Expansion>()
    }
}
