//! Undo and redo, which never drop unsaved work.

use std::collections::VecDeque;

/// It holds the other state, and is swapped with the present one to undo and to redo alike.
pub(crate) trait HistoryEntry {
    /// Whether it holds work that exists nowhere else.
    fn is_unsaved(&self) -> bool;

    /// What it counts towards the history's limit.
    fn cost(&self) -> usize;
}

pub(crate) struct History<E> {
    pub(crate) past: VecDeque<E>,
    pub(crate) future: Vec<E>,
}

impl<E> Default for History<E> {
    fn default() -> Self {
        Self { past: VecDeque::new(), future: Vec::new() }
    }
}

impl<E: HistoryEntry> History<E> {
    pub(crate) fn iter(&self) -> impl Iterator<Item = &E> {
        self.past.iter().chain(&self.future)
    }

    pub(crate) fn iter_mut(&mut self) -> impl Iterator<Item = &mut E> {
        self.past.iter_mut().chain(&mut self.future)
    }

    /// Records a new change, after which there is nothing to redo.
    pub(crate) fn push(&mut self, entry: E, limit: usize) {
        self.clear_future();
        self.past.push_back(entry);
        self.trim(limit);
    }

    /// Unsaved work moves to the far end of the past.
    pub(crate) fn clear_future(&mut self) {
        for entry in self.future.drain(..).filter(E::is_unsaved) {
            self.past.push_front(entry);
        }
    }

    /// Drops the oldest entries until the rest fit, but never unsaved work.
    pub(super) fn trim(&mut self, limit: usize) {
        let mut total: usize = self.past.iter().map(E::cost).sum();
        self.past.retain(|entry| {
            let is_dropped = total > limit && !entry.is_unsaved();
            total -= if is_dropped { entry.cost() } else { 0 };
            !is_dropped
        });
    }
}
