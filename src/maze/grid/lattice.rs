//! The regular part of a grid, where a neighbour is a fixed offset away.

use super::{Side, Sides};

/// Where a cell's parity lies in an index of the tables.
const ODD: u8 = 8;

/// Cells are even or odd, and each parity has its own offsets.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Lattice {
    /// By parity and side, and 0 for a side that the cell lacks.
    offsets: [i32; 16],
    /// Shifted right by the same index, this has [`ODD`] set if the move changes the parity.
    flips: u32,
}

impl Lattice {
    /// From the offsets of an even cell and an odd one, and the sides that lead to the other parity.
    pub(super) fn new<const N: usize>(by_parity: [[i32; N]; 2], flipping: Sides) -> Self {
        let mut lattice = Self { offsets: [0; 16], flips: 0 };
        for (first, offsets) in [0, ODD].into_iter().zip(by_parity) {
            for (side, offset) in (0..).zip(offsets) {
                lattice.offsets[usize::from(first + side)] = offset;
                let flips = offset != 0 && flipping.contains(side);
                lattice.flips |= u32::from(u8::from(flips) * ODD) << (first + side);
            }
        }
        lattice
    }

    #[inline]
    pub(super) fn at(&self, is_odd: bool) -> LatticeCursor<'_> {
        LatticeCursor { lattice: self, parity: u32::from(is_odd) * u32::from(ODD) }
    }
}

/// Follows a walk from cell to cell with no division and no branch.
pub(crate) struct LatticeCursor<'a> {
    lattice: &'a Lattice,
    parity: u32,
}

impl LatticeCursor<'_> {
    /// Crosses a side below 8, and gives what that adds to the cell: 0 if it has no such side.
    #[inline]
    pub(crate) fn cross(&mut self, side: Side) -> i32 {
        let index = (self.parity | u32::from(side)) % 16;
        self.parity ^= self.lattice.flips >> index & u32::from(ODD);
        self.lattice.offsets[index as usize]
    }
}
