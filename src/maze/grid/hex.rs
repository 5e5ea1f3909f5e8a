//! Hexagons that point up, with odd rows shifted right. Sides run NE, E, SE, SW, W, NW.

use super::geometry::{Edge, Geometry, MazePos, ROOT_3, index_below, polygon_edge};
use super::{Cell, Grid, Side, Sides};

/// A hexagon is 1 wide. This is its side, and its rows are one and a half sides apart.
const SIDE: f64 = 1.0 / ROOT_3;
const ROW: f64 = 1.5 * SIDE;
/// Where each side leads from an even row. From an odd row, the slanted ones lead one further east.
const OFFSETS: [(i32, i32); 6] = [(0, -1), (1, 0), (0, 1), (-1, 1), (-1, 0), (-1, -1)];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Hex {
    pub(super) width: u32,
    pub(super) height: u32,
}

impl Hex {
    fn beyond(&self, cell: Cell, side: Side) -> (u32, u32) {
        let (x, y) = (cell % self.width, cell / self.width);
        let (dx, dy) = OFFSETS[usize::from(side)];
        let shift = if dy == 0 { 0 } else { y & 1 };
        ((x + shift).wrapping_add_signed(dx), y.wrapping_add_signed(dy))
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

    fn sides(&self, cell: Cell) -> Sides {
        let is_inside = |(x, y)| x < self.width && y < self.height;
        (0..6).filter(|&side| is_inside(self.beyond(cell, side))).collect()
    }

    fn across(&self, cell: Cell, side: Side) -> (Cell, Side) {
        let (x, y) = self.beyond(cell, side);
        (y * self.width + x, (side + 3) % 6)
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
