//! Hexagons that point up, with odd rows shifted right. Sides run NE, E, SE, SW, W, NW.

use super::geometry::{Edge, Geometry, MazePos, ROOT_3, index_below, polygon_edge};
use super::{Cell, Grid, Lattice, LatticeCursor, Side, Sides};

/// A hexagon is 1 wide. This is its side, and its rows are one and a half sides apart.
const SIDE: f64 = 1.0 / ROOT_3;
const ROW: f64 = 1.5 * SIDE;
/// The sides that lead to another row.
const SLANTED: Sides = Sides(0b10_1101);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Hex {
    pub(super) width: u32,
    pub(super) height: u32,
    /// A cell has the parity of its row.
    lattice: Lattice,
}

impl Hex {
    pub(super) fn new(width: u32, height: u32) -> Self {
        let row = width as i32;
        let offsets = [0, 1].map(|odd| [odd - row, 1, odd + row, odd + row - 1, -1, odd - row - 1]);
        Self { width, height, lattice: Lattice::new(offsets, SLANTED) }
    }
}

impl Grid for Hex {
    const SIDE_COUNT: u8 = 6;

    fn cell_count(&self) -> u32 {
        self.width * self.height
    }

    fn outline(&self, _: Cell) -> Sides {
        Sides::ALL
    }

    #[inline]
    fn sides(&self, cell: Cell) -> Sides {
        let (x, y) = (cell % self.width, cell / self.width);
        let lacking = [
            (y == 0, 0b10_0001),
            (y + 1 == self.height, 0b00_1100),
            (x == 0, if y % 2 == 0 { 0b11_1000 } else { 0b01_0000 }),
            (x + 1 == self.width, if y % 2 == 0 { 0b00_0010 } else { 0b00_0111 }),
        ];
        let without =
            |sides: Sides, (is_there, set)| sides.without(Sides(u8::from(is_there) * set));
        lacking.into_iter().fold(Sides::ALL, without)
    }

    #[inline]
    fn across(&self, cell: Cell, side: Side) -> (Cell, Side) {
        let back = if side < 3 { side + 3 } else { side - 3 };
        (cell.wrapping_add_signed(self.lattice_at(cell).cross(side)), back)
    }

    #[inline]
    fn is_regular(&self, _: Cell, usable: Sides) -> bool {
        usable == Sides::ALL
    }

    #[inline]
    fn lattice_at(&self, cell: Cell) -> LatticeCursor<'_> {
        self.lattice.at(cell / self.width % 2 == 1)
    }

    /// The distance in cube coordinates.
    fn estimate(&self, from: Cell, to: Cell) -> u32 {
        let axial = |cell: Cell| {
            let (x, y) = ((cell % self.width) as i32, (cell / self.width) as i32);
            (x - y / 2, y)
        };
        let (from, to) = (axial(from), axial(to));
        let (dq, dr) = (from.0 - to.0, from.1 - to.1);
        dq.abs().max(dr.abs()).max((dq + dr).abs()) as u32
    }
}

impl Geometry for Hex {
    fn extent(&self) -> MazePos {
        let shift = if self.height > 1 { 0.5 } else { 0.0 };
        [f64::from(self.width) + shift, f64::from(self.height) * ROW + SIDE / 2.0]
    }

    fn centre(&self, cell: Cell) -> MazePos {
        let (x, y) = (cell % self.width, cell / self.width);
        [f64::from(x) + 0.5 + f64::from(y & 1) / 2.0, f64::from(y) * ROW + SIDE]
    }

    fn edge(&self, cell: Cell, side: Side) -> Edge {
        let (tip, low) = (SIDE, SIDE / 2.0);
        let corners = [[0.0, -tip], [0.5, -low], [0.5, low], [0.0, tip], [-0.5, low], [-0.5, -low]];
        polygon_edge(self.centre(cell), &corners, side.into())
    }

    fn nearest(&self, [x, y]: MazePos) -> Cell {
        let row = index_below(y / ROW, self.height);
        let column = index_below(x - f64::from(row & 1) / 2.0, self.width);
        self.closest_around(row * self.width + column, [x, y])
    }
}
