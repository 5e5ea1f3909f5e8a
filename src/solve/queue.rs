//! A first-in, first-out queue whose conditional push takes no branch. In a maze it is a toss-up
//! whether a neighbour is new, so a branch there would often be mispredicted.

use std::mem::take;
use std::ops::Range;

use crate::maze::Cell;

#[derive(Clone)]
pub(super) struct CellQueue {
    slots: Vec<Cell>,
    head: usize,
    tail: usize,
}

impl CellQueue {
    /// The most pushes between two pops.
    const MOST_PUSHES: usize = 8;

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
            let slots = with_room(take(&mut self.slots), self.head..self.tail);
            *self = Self { slots, head: 0, tail: self.tail - self.head };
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
}

/// Moves the `used` slots to the front, and leaves more room than that, so that a push takes
/// amortised constant time. A method would borrow the queue, and so keep it out of the registers.
#[cold]
#[inline(never)]
fn with_room(mut slots: Vec<Cell>, used: Range<usize>) -> Vec<Cell> {
    let length = slots.len().max(2 * used.len() + 1024);
    slots.copy_within(used, 0);
    slots.resize(length, 0);
    slots
}
