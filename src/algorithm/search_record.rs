//! What a watched search keeps beside its marks: each cell's g, and the details of its last steps.

use std::collections::VecDeque;
use std::sync::Arc;

use super::{CellCosts, Detail, Estimator, Key, LogEntry, Mark, Values};
use crate::maze::{Cell, Grid, Movement};

/// A sweep or a user's program can queue any number of cells in a step.
const MOST_DETAILS: u8 = 48;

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
    walked_length: u64,
    estimator: Estimator,
    costs: CellCosts,
    /// What a straight move on plain ground adds to those.
    unit: f64,
    /// One for each entry of the log.
    steps: VecDeque<StepRecord>,
    this_step: StepRecord,
    /// Of those steps, in order, with each g as it was then.
    details: VecDeque<Detail<u64>>,
    details_dropped: usize,
}

#[derive(Clone, Copy, Debug, Default)]
struct StepRecord {
    target: Target,
    /// Of the step's own cell.
    g: Option<u64>,
    /// Counted from the run's first.
    first_detail: usize,
    details: u8,
}

impl SearchRecord {
    pub(crate) fn new(key: Key, ties: &'static str, estimator: Estimator, target: Target) -> Self {
        let counted_as = if key == Key::Moves { Movement::Four } else { estimator.movement };
        Self {
            key,
            ties,
            walked: Arc::default(),
            walked_length: 0,
            costs: CellCosts::new(estimator.grid.cell_count(), counted_as),
            unit: counted_as.lengths()[0].into(),
            estimator,
            steps: VecDeque::new(),
            this_step: StepRecord { target, ..StepRecord::default() },
            details: VecDeque::new(),
            details_dropped: 0,
        }
    }

    /// Of the present leg.
    pub(crate) fn target(&self) -> Cell {
        self.this_step.target.cell
    }

    /// `None` until the cell is reached.
    pub(crate) fn values(&self, cell: Cell) -> Option<Values> {
        Some(self.with_g(cell, self.costs.get(cell)?, self.target()))
    }

    /// `None` for a search that has no estimate.
    pub(crate) fn h(&self, cell: Cell) -> Option<f64> {
        self.key.has_estimate().then(|| self.with_g(cell, 0, self.target()).h)
    }

    /// What the last step did, beside taking its own cell.
    pub(crate) fn last_details(&self) -> impl Iterator<Item = Detail<Values>> {
        self.steps.back().into_iter().flat_map(|step| self.details_of(step))
    }

    /// The forced neighbours that the last step found, and the cells that it improved.
    pub(crate) fn ringed_cells(&self) -> impl Iterator<Item = (Cell, Mark)> {
        self.last_details().filter_map(|detail| match detail {
            Detail::Forced(cell) => Some((cell, Mark::FORCED)),
            Detail::Queued { cell, old: Some(_), .. } => Some((cell, Mark::IMPROVED)),
            _ => None,
        })
    }

    /// With four moves a cell costs the same from every side, so Dijkstra's first way to it is the best.
    pub(super) fn can_improve(&self) -> bool {
        self.key.has_estimate() || self.estimator.movement.has_diagonals()
    }

    pub(super) fn cell_count(&self) -> usize {
        self.estimator.grid.cell_count() as usize
    }

    fn with_g(&self, cell: Cell, g: u64, target: Cell) -> Values {
        let h = if self.key.has_estimate() { self.estimator.between(cell, target) } else { 0.0 };
        Values { key: self.key, g: g as f64 / self.unit, h: h / self.unit }
    }

    fn details_of(&self, step: &StepRecord) -> impl Iterator<Item = Detail<Values>> {
        let first = step.first_detail - self.details_dropped;
        let details = self.details.range(first..first + usize::from(step.details));
        details.map(|detail| detail.map(|cell, g| self.with_g(cell, g, step.target.cell)))
    }

    pub(super) fn start_leg(&mut self, path: &[Cell], length: u64, target: Target) {
        let walked = Arc::make_mut(&mut self.walked);
        walked.pop();
        walked.extend(path);
        self.walked_length += length;
        self.this_step.target = target;
        self.costs.forget(0..self.cell_count());
        if let Some(&start) = path.last() {
            self.costs.set(start, self.walked_length);
        }
    }

    #[inline]
    pub(super) fn reach(&mut self, cell: Cell, from: Cell, cost: u32) {
        let (old, new) =
            (self.costs.get(cell), self.costs.get(from).unwrap_or(0) + u64::from(cost));
        self.costs.set(cell, new);
        if cell != from {
            self.add(Detail::Queued { cell, new, old: old.filter(|&old| new < old) });
        }
    }

    #[inline]
    pub(super) fn add(&mut self, detail: Detail<u64>) {
        if self.this_step.details < MOST_DETAILS {
            self.details.push_back(detail);
            self.this_step.details += 1;
        }
    }

    /// `kept` is the length of the log with this step in it.
    #[inline]
    pub(super) fn end_step(&mut self, cell: Cell, kept: usize) {
        let is_full = self.steps.len() == kept;
        for _ in 0..self.steps.pop_front_if(|_| is_full).map_or(0, |oldest| oldest.details) {
            self.details.pop_front();
            self.details_dropped += 1;
        }
        self.steps.push_back(StepRecord { g: self.costs.get(cell), ..self.this_step });
        self.this_step.first_detail += usize::from(std::mem::take(&mut self.this_step.details));
    }

    /// Adds the search's numbers to the entry with this index in the log, which is at `cell`.
    pub(super) fn annotate(&self, entry: &mut LogEntry, index: usize, cell: Cell) {
        let step = &self.steps[index];
        let is_own =
            |detail: &Detail<_>| matches!(detail, Detail::Queued { cell: it, .. } if *it == cell);
        entry.values = step.g.map(|g| self.with_g(cell, g, step.target.cell));
        entry.details = self.details_of(step).filter(|detail| !is_own(detail)).collect();
        entry.key = step.target.key;
    }

    pub(super) fn bytes(&self) -> usize {
        self.costs.bytes()
            + size_of_val(&**self.walked)
            + self.steps.len() * size_of::<StepRecord>()
            + self.details.len() * size_of::<Detail<u64>>()
    }
}
