//! A first-in, first-out queue whose conditional push takes no branch. In a maze it is a toss-up
//! whether a neighbour is new, so a branch there would often be mispredicted.

use crate::maze::{Cell, Sides};

#[derive(Clone)]
pub(super) struct CellQueue {
    slots: Vec<Cell>,
    head: usize,
    tail: usize,
}

impl CellQueue {
    /// The most pushes between two pops.
    const MOST_PUSHES: usize = Sides::ALL.0.count_ones() as usize;

    pub(super) fn new(first: Cell) -> Self {
        Self { slots: vec![first], head: 0, tail: 1 }
    }

    /// The oldest first.
    pub(super) fn cells(&self) -> &[Cell] {
        &self.slots[self.head..self.tail]
    }

    #[inline]
    pub(super) fn pop(&mut self) -> Option<Cell> {
        if self.tail + Self::MOST_PUSHES > self.slots.len() {
            self.make_room();
        }
        let cell = *self.cells().first()?;
        self.head += 1;
        Some(cell)
    }

    #[inline]
    pub(super) fn push_if(&mut self, condition: bool, cell: Cell) {
        self.slots[self.tail] = cell;
        self.tail += usize::from(condition);
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&*self.slots)
    }

    /// Leaves more room than it moves, so that a push takes amortised constant time.
    #[cold]
    fn make_room(&mut self) {
        self.slots.copy_within(self.head..self.tail, 0);
        (self.head, self.tail) = (0, self.tail - self.head);
        self.slots.resize(self.slots.len().max(2 * self.tail + 1024), 0);
    }
}
