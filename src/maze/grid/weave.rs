//! Squares with crossings. At each, the square's own cell is the bridge and has only its two ends
//! for sides. An extra cell under it has the other two. Those follow all the squares in number.

use std::sync::Arc;

use super::geometry::{Edge, Geometry, MazePos};
use super::{Cell, EAST, Grid, LatticeCursor, NORTH, SOUTH, Side, Sides, Square, WEST};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Crossing {
    pub(crate) square: Cell,
    /// Whether the upper passage runs from west to east.
    pub(crate) is_across: bool,
}

impl Crossing {
    pub(crate) fn upper_sides(self) -> Sides {
        if self.is_across { [EAST, WEST] } else { [NORTH, SOUTH] }.into_iter().collect()
    }

    pub(crate) fn lower_sides(self) -> Sides {
        Self { is_across: !self.is_across, ..self }.upper_sides()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Weave {
    pub(super) width: u32,
    pub(super) height: u32,
    pub(super) squares: Square,
    /// In reading order. None is on the border, or beside another.
    pub(super) crossings: Arc<[Crossing]>,
    /// For each square the cell under it, or 0. Empty without any crossing.
    under: Arc<[Cell]>,
}

impl Weave {
    pub(super) fn new(width: u32, height: u32, crossings: Vec<Crossing>) -> Self {
        let squares = Square::new(width, height);
        let mut under =
            vec![0; if crossings.is_empty() { 0 } else { squares.cell_count() as usize }];
        for (crossing, cell) in crossings.iter().zip(squares.cell_count()..) {
            under[crossing.square as usize] = cell;
        }
        Self { width, height, squares, crossings: crossings.into(), under: under.into() }
    }

    /// The square that a cell is, or lies under.
    #[inline]
    pub(super) fn square_of(&self, cell: Cell) -> Cell {
        let extra = cell.checked_sub(self.squares.cell_count());
        extra.map_or(cell, |index| self.crossings[index as usize].square)
    }

    /// The crossing at a square, and the cell under it.
    #[inline]
    pub(super) fn crossing_at(&self, square: Cell) -> Option<(Crossing, Cell)> {
        let under = *self.under.get(square as usize).filter(|&&under| under != 0)?;
        Some((self.crossings[(under - self.squares.cell_count()) as usize], under))
    }

    #[inline]
    fn sides_at_crossing(&self, cell: Cell) -> Option<Sides> {
        let (crossing, under) = self.crossing_at(self.square_of(cell))?;
        Some(if cell == under { crossing.lower_sides() } else { crossing.upper_sides() })
    }
}

impl Grid for Weave {
    const SIDE_COUNT: u8 = 4;

    #[inline]
    fn cell_count(&self) -> u32 {
        self.squares.cell_count() + self.crossings.len() as u32
    }

    fn outline(&self, cell: Cell) -> Sides {
        self.sides_at_crossing(cell).unwrap_or(self.squares.outline(cell))
    }

    #[inline]
    fn sides(&self, cell: Cell) -> Sides {
        self.sides_at_crossing(cell).unwrap_or_else(|| self.squares.sides(cell))
    }

    #[inline]
    fn across(&self, cell: Cell, side: Side) -> (Cell, Side) {
        let (next, back) = self.squares.across(self.square_of(cell), side);
        let below = self.crossing_at(next).filter(|it| it.0.lower_sides().contains(back));
        (below.map_or(next, |(_, under)| under), back)
    }

    fn estimate(&self, from: Cell, to: Cell) -> u32 {
        self.squares.estimate(self.square_of(from), self.square_of(to))
    }

    fn is_regular(&self, _: Cell, _: Sides) -> bool {
        false
    }

    fn lattice_at(&self, cell: Cell) -> LatticeCursor<'_> {
        self.squares.lattice_at(cell)
    }
}

impl Geometry for Weave {
    fn extent(&self) -> MazePos {
        self.squares.extent()
    }

    fn centre(&self, cell: Cell) -> MazePos {
        self.squares.centre(self.square_of(cell))
    }

    fn edge(&self, cell: Cell, side: Side) -> Edge {
        self.squares.edge(self.square_of(cell), side)
    }

    fn nearest(&self, spot: MazePos) -> Cell {
        self.squares.nearest(spot)
    }
}
