//! The cost of the best way found to each cell, in a search's whole units.

use std::ops::Range;

use crate::maze::{Cell, Movement};

/// Each is kept with its bits inverted, so that new memory, which is zero, means no way yet.
#[derive(Clone, Debug)]
pub(crate) enum CellCosts {
    Narrow(Vec<u32>),
    /// With diagonals the unit is small, and 32 bits are too few.
    Wide(Vec<u64>),
}

impl CellCosts {
    pub(crate) fn new(cells: u32, movement: Movement) -> Self {
        match movement {
            Movement::Four => Self::Narrow(vec![0; cells as usize]),
            _ => Self::Wide(vec![0; cells as usize]),
        }
    }

    /// Higher than any real cost, for a cell that has none.
    #[inline]
    pub(crate) fn or_highest(&self, cell: Cell) -> u64 {
        match self {
            Self::Narrow(costs) => (!costs[cell as usize]).into(),
            Self::Wide(costs) => !costs[cell as usize],
        }
    }

    #[inline]
    pub(crate) fn get(&self, cell: Cell) -> Option<u64> {
        let highest = if matches!(self, Self::Narrow(_)) { u32::MAX.into() } else { u64::MAX };
        Some(self.or_highest(cell)).filter(|&cost| cost != highest)
    }

    #[inline]
    pub(crate) fn set(&mut self, cell: Cell, cost: u64) {
        match self {
            Self::Narrow(costs) => costs[cell as usize] = !(cost as u32),
            Self::Wide(costs) => costs[cell as usize] = !cost,
        }
    }

    pub(crate) fn forget(&mut self, cells: Range<usize>) {
        match self {
            Self::Narrow(costs) => costs[cells].fill(0),
            Self::Wide(costs) => costs[cells].fill(0),
        }
    }

    pub(crate) fn bytes(&self) -> usize {
        match self {
            Self::Narrow(costs) => size_of_val(&**costs),
            Self::Wide(costs) => size_of_val(&**costs),
        }
    }
}
