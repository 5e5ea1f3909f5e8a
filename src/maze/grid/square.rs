//! Squares, the fast path: finding a neighbour takes no division and no branch.

use super::geometry::{Edge, Geometry, MazePos, index_below, polygon_edge};
use super::{Cell, Grid, Lattice, LatticeCursor, Side, Sides};

pub(crate) const NORTH: Side = 0;
pub(crate) const EAST: Side = 1;
pub(crate) const SOUTH: Side = 2;
pub(crate) const WEST: Side = 3;
/// As a move, a corner is numbered like a side. The other three follow this one clockwise.
pub(crate) const NORTH_EAST: Side = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Square {
    pub(super) width: u32,
    pub(super) height: u32,
    last_row: Cell,
    /// For the sides, and then the corners.
    offsets: [i32; 8],
    lattice: Lattice,
    /// 2^64 / width, rounded up. A cell times this wraps to less than it only in column 0.
    reciprocal: u64,
}

impl Square {
    pub(super) fn new(width: u32, height: u32) -> Self {
        let offsets @ [north, east, south, west] = [-(width as i32), 1, width as i32, -1];
        Self {
            width,
            height,
            last_row: width * (height - 1),
            offsets: [
                north,
                east,
                south,
                west,
                north + east,
                south + east,
                south + west,
                north + west,
            ],
            lattice: Lattice::new([offsets; 2], Sides::default()),
            reciprocal: (u64::MAX / u64::from(width)).wrapping_add(1),
        }
    }

    /// The corner of `from` that touches `to`.
    pub(crate) fn corner_towards(&self, from: Cell, to: Cell) -> Option<Side> {
        let [from, to] =
            [from, to].map(|cell| [cell % self.width, cell / self.width].map(i64::from));
        let way = [to[0] - from[0], to[1] - from[1]];
        let corner = [[1, -1], [1, 1], [-1, 1], [-1, -1]].iter().position(|&it| it == way)?;
        Some(NORTH_EAST + corner as Side)
    }

    #[inline]
    fn starts_a_row(&self, cell: Cell) -> bool {
        u64::from(cell).wrapping_mul(self.reciprocal) <= self.reciprocal.wrapping_sub(1)
    }
}

impl Grid for Square {
    const SIDE_COUNT: u8 = 4;

    #[inline]
    fn cell_count(&self) -> u32 {
        self.last_row + self.width
    }

    fn outline(&self, _: Cell) -> Sides {
        Sides(0b1111)
    }

    #[inline]
    fn sides(&self, cell: Cell) -> Sides {
        Sides(
            u8::from(cell >= self.width) << NORTH
                | u8::from(!self.starts_a_row(cell + 1)) << EAST
                | u8::from(cell < self.last_row) << SOUTH
                | u8::from(!self.starts_a_row(cell)) << WEST,
        )
    }

    #[inline]
    fn across(&self, cell: Cell, side: Side) -> (Cell, Side) {
        (cell.wrapping_add_signed(self.offsets[usize::from(side & 7)]), side ^ 2)
    }

    #[inline]
    fn across_if(&self, condition: bool, cell: Cell, side: Side) -> (Cell, Side) {
        let (next, back) = self.across(cell, side);
        (std::hint::select_unpredictable(condition, next, cell), back)
    }

    #[inline]
    fn offsets(&self) -> Option<[i32; 4]> {
        self.offsets.first_chunk().copied()
    }

    #[inline]
    fn is_regular(&self, _: Cell, usable: Sides) -> bool {
        usable == Sides(0b1111)
    }

    #[inline]
    fn lattice_at(&self, _: Cell) -> LatticeCursor<'_> {
        self.lattice.at(false)
    }

    #[inline]
    fn backward_sides(&self, _: Cell) -> Sides {
        Sides(1 << NORTH | 1 << WEST)
    }

    /// Every row but the first and the last is a copy of the one above.
    fn all_sides(&self) -> Vec<Sides> {
        let mut all = Vec::with_capacity(self.cell_count() as usize);
        for y in 0..self.height {
            if y < 2 || y + 1 == self.height {
                all.extend((y * self.width..(y + 1) * self.width).map(|cell| self.sides(cell)));
            } else {
                all.extend_from_within(all.len() - self.width as usize..);
            }
        }
        all
    }

    /// With no test for the border: past the end of a row is a cell that lacks that side anyway.
    #[inline]
    fn cut_off(&self, cell: Cell, sets: &mut [Sides]) {
        let (at, width) = (cell as usize, self.width as usize);
        let around = [at.wrapping_sub(width), at + 1, at + width, at.wrapping_sub(1)];
        for (next, back) in around.into_iter().zip([SOUTH, WEST, NORTH, EAST]) {
            if let Some(set) = sets.get_mut(next) {
                *set = set.except(back);
            }
        }
    }

    /// The Manhattan distance.
    #[inline]
    fn estimate(&self, from: Cell, to: Cell) -> u32 {
        (from % self.width).abs_diff(to % self.width)
            + (from / self.width).abs_diff(to / self.width)
    }
}

impl Geometry for Square {
    fn extent(&self) -> MazePos {
        [self.width, self.height].map(f64::from)
    }

    fn centre(&self, cell: Cell) -> MazePos {
        [f64::from(cell % self.width) + 0.5, f64::from(cell / self.width) + 0.5]
    }

    fn edge(&self, cell: Cell, side: Side) -> Edge {
        let corners = [[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]];
        polygon_edge(self.centre(cell), &corners, side.into())
    }

    fn nearest(&self, [x, y]: MazePos) -> Cell {
        index_below(y, self.height) * self.width + index_below(x, self.width)
    }
}
