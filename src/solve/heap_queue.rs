//! A priority queue for any ranks that are not negative.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::maze::Cell;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Entry {
    /// The bits of two floats, which sort as the floats do.
    rank: u64,
    tie: u32,
    order: u32,
    cell: Cell,
    /// The caller's own.
    tag: u32,
}

/// The lowest rank goes first, then the lowest tie, and then the oldest.
#[derive(Clone, Default)]
pub(super) struct HeapQueue {
    heap: BinaryHeap<Reverse<Entry>>,
    pushes: u32,
}

impl HeapQueue {
    pub(super) fn clear(&mut self) {
        self.heap.clear();
    }

    #[inline(never)]
    pub(super) fn push(&mut self, (rank, tie): (f64, f64), cell: Cell, tag: u32) {
        let (rank, tie) = (rank.to_bits(), (tie as f32).to_bits());
        self.heap.push(Reverse(Entry { rank, tie, order: self.pushes, cell, tag }));
        self.pushes = self.pushes.wrapping_add(1);
    }

    /// The next cell that `is_wanted` with its tag. Those before it are dropped.
    #[inline(never)]
    pub(super) fn pop(&mut self, is_wanted: impl Fn(Cell, u32) -> bool) -> Option<Cell> {
        let mut entries = std::iter::from_fn(|| self.heap.pop());
        entries.find_map(|Reverse(entry)| is_wanted(entry.cell, entry.tag).then_some(entry.cell))
    }

    /// The next `count` such cells, in order.
    pub(super) fn front(&self, count: usize, is_wanted: impl Fn(Cell, u32) -> bool) -> Vec<Cell> {
        let mut best = BinaryHeap::new();
        for Reverse(entry) in self.heap.iter().filter(|entry| is_wanted(entry.0.cell, entry.0.tag))
        {
            best.push(entry);
            if best.len() > count {
                best.pop();
            }
        }
        best.into_sorted_vec().into_iter().map(|entry| entry.cell).collect()
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(self.heap.as_slice())
    }
}
