//! Triangles: 0,0 points up, and they alternate. Each has three of a square's four sides.

use super::geometry::{Edge, Geometry, MazePos, ROOT_3, index_below, polygon_edge};
use super::{Cell, EAST, Grid, Lattice, LatticeCursor, NORTH, SOUTH, Side, Sides, Square, WEST};

/// Half of a triangle's side, and so the pitch along a row.
const PITCH: f64 = 0.75;
const ROW: f64 = PITCH * ROOT_3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Triangle {
    pub(super) width: u32,
    pub(super) height: u32,
    /// Triangles are numbered, and touch, as these do.
    squares: Square,
    /// Those that point down are odd.
    lattice: Lattice,
}

impl Triangle {
    pub(super) fn new(width: u32, height: u32) -> Self {
        let row = width as i32;
        let lattice = Lattice::new([[0, 1, row, -1], [-row, 1, 0, -1]], Sides::ALL);
        Self { width, height, squares: Square::new(width, height), lattice }
    }

    #[inline]
    fn points_up(&self, cell: Cell) -> bool {
        (cell % self.width + cell / self.width).is_multiple_of(2)
    }
}

impl Grid for Triangle {
    const SIDE_COUNT: u8 = 4;

    fn cell_count(&self) -> u32 {
        self.width * self.height
    }

    #[inline]
    fn outline(&self, cell: Cell) -> Sides {
        Sides(0b1111).except(if self.points_up(cell) { NORTH } else { SOUTH })
    }

    #[inline]
    fn sides(&self, cell: Cell) -> Sides {
        Sides(self.outline(cell).0 & self.squares.sides(cell).0)
    }

    #[inline]
    fn across(&self, cell: Cell, side: Side) -> (Cell, Side) {
        self.squares.across(cell, side)
    }

    #[inline]
    fn is_regular(&self, _: Cell, usable: Sides) -> bool {
        usable.len() == 3
    }

    #[inline]
    fn lattice_at(&self, cell: Cell) -> LatticeCursor<'_> {
        self.lattice.at(!self.points_up(cell))
    }

    /// The grid's lines, in their three directions, that lie between the cells: a move crosses one.
    fn estimate(&self, from: Cell, to: Cell) -> u32 {
        let bands = |cell: Cell| {
            let (x, y) = ((cell % self.width) as i32, (cell / self.width) as i32);
            [y, (x + y).div_euclid(2), (x - y + 1).div_euclid(2)]
        };
        bands(from).into_iter().zip(bands(to)).map(|(a, b)| a.abs_diff(b)).sum()
    }
}

impl Geometry for Triangle {
    fn longest_move(&self) -> f64 {
        ROW * 2.0 / 3.0
    }

    fn extent(&self) -> MazePos {
        [(f64::from(self.width) + 1.0) * PITCH, f64::from(self.height) * ROW]
    }

    fn centre(&self, cell: Cell) -> MazePos {
        let [x, y] = [cell % self.width, cell / self.width].map(f64::from);
        let depth = if self.points_up(cell) { 2.0 } else { 1.0 } / 3.0;
        [(x + 1.0) * PITCH, (y + depth) * ROW]
    }

    fn edge(&self, cell: Cell, side: Side) -> Edge {
        let base = ROW / if self.points_up(cell) { 3.0 } else { -3.0 };
        let index = match side {
            EAST => 0,
            WEST => 2,
            _ => 1,
        };
        polygon_edge(self.centre(cell), &[[0.0, -2.0 * base], [PITCH, base], [-PITCH, base]], index)
    }

    fn nearest(&self, [x, y]: MazePos) -> Cell {
        let row = index_below(y / ROW, self.height);
        self.closest_around(row * self.width + index_below(x / PITCH - 0.5, self.width), [x, y])
    }
}
