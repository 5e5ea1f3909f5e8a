//! Where straight scans stop, as two bits for each cell and direction, so that a word is scanned at once.

use super::compass::Direction;
use crate::maze::Cell;

/// So many bits fit in a word that is read from any byte.
const BITS_AT_ONCE: usize = 56;
/// A cell's two bits tell what is ahead of it.
const WALL: u8 = 0b01;
const JUMP_POINT: u8 = 0b10;

/// A cell by its number, and by the one that it would have if columns were rows.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Spot {
    pub(super) cell: Cell,
    pub(super) transposed: u32,
}

/// Of a cell's bits for one direction. The next cell that way has the next two.
pub(super) type Place = usize;

#[derive(Clone)]
pub(super) struct Stops {
    bytes: Vec<u8>,
    /// For each straight direction, the place of cell 0 and what each number of a [`Spot`] adds.
    layout: [[usize; 3]; 4],
}

impl Stops {
    pub(super) fn new(cells: u32) -> Self {
        let (bits, back) = (2 * cells as usize, 2_usize.wrapping_neg());
        let layout = [[bits - 2, 0, back], [bits, 2, 0], [2 * bits, 0, 2], [4 * bits - 2, back, 0]];
        Self { bytes: vec![0; cells as usize + size_of::<u64>()], layout }
    }

    #[inline(always)]
    pub(super) fn place(&self, spot: Spot, direction: Direction) -> Place {
        self.layout[direction.index() / 2][0]
            .wrapping_add(self.stride([spot.cell, spot.transposed].map(|it| it as i32), direction))
    }

    /// What a move that adds this to a [`Spot`] adds to its place.
    #[inline(always)]
    pub(super) fn stride(&self, [along, across]: [i32; 2], direction: Direction) -> usize {
        let [_, per_cell, per_transposed] = self.layout[direction.index() / 2];
        per_cell
            .wrapping_mul(along as usize)
            .wrapping_add(per_transposed.wrapping_mul(across as usize))
    }

    pub(super) fn add_wall(&mut self, place: Place) {
        self.bytes[place / 8] |= WALL << (place % 8);
    }

    /// Makes the cell ahead a jump point, or no longer one.
    pub(super) fn toggle_jump_point(&mut self, place: Place) {
        self.bytes[place / 8] ^= JUMP_POINT << (place % 8);
    }

    pub(super) fn has_stop(&self, place: Place) -> bool {
        self.word(place) as u8 & (WALL | JUMP_POINT) != 0
    }

    /// How many moves a scan makes, and whether it ends on a jump point and not at a wall.
    #[inline(always)]
    pub(super) fn scan(&self, first: Place) -> (u32, bool) {
        let mut place = first;
        while self.word(place) == 0 {
            place += BITS_AT_ONCE;
        }
        let bit = self.word(place).trailing_zeros();
        (((place - first) as u32 + bit).div_ceil(2), bit % 2 == 1)
    }

    #[inline(always)]
    fn word(&self, place: Place) -> u64 {
        let bytes = &self.bytes[place / 8..place / 8 + 8];
        u64::from_le_bytes(bytes.try_into().unwrap_or_default()) >> (place % 8)
    }
}
