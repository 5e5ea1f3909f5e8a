//! Grids: which cells there are, and which touch. Algorithms see no more than [`Grid`].

mod circle;
mod geometry;
mod hex;
mod lattice;
mod sides;
mod square;
mod triangle;
mod weave;

pub(crate) use circle::Circle;
pub(crate) use geometry::{Edge, MazePos, distance};
use hex::Hex;
use lattice::{Lattice, LatticeCursor};
pub(crate) use sides::{Side, Sides};
pub(crate) use square::{EAST, NORTH, NORTH_EAST, SOUTH, Square, WEST};
use triangle::Triangle;
pub(crate) use weave::Crossing;
use weave::Weave;

use super::{CellBits, Point, Shape};
use crate::error::{Result, bail};
use crate::limits;

/// Cells are numbered from 0 in reading order, or ring by ring.
pub(crate) type Cell = u32;

pub(crate) trait Grid: Clone + Send + Sync + 'static {
    /// Every side's number is below this.
    const SIDE_COUNT: u8;

    fn cell_count(&self) -> u32;

    /// Every side of `cell`, on the border or not.
    fn outline(&self, cell: Cell) -> Sides;

    /// The sides of `cell` that have a neighbour.
    fn sides(&self, cell: Cell) -> Sides;

    /// The neighbour beyond one of [`Grid::sides`], and its side that leads back.
    fn across(&self, cell: Cell, side: Side) -> (Cell, Side);

    /// [`Grid::across`] if `condition` holds, and otherwise `cell` itself.
    #[inline]
    fn across_if(&self, condition: bool, cell: Cell, side: Side) -> (Cell, Side) {
        if condition { self.across(cell, side) } else { (cell, side) }
    }

    /// At most the moves between two cells, and changing by at most one a move, as A* needs.
    fn estimate(&self, from: Cell, to: Cell) -> u32;

    /// What to add to any cell to get its neighbours to the north, east, south and west, on a
    /// grid where that is all it takes.
    fn offsets(&self) -> Option<[i32; 4]> {
        None
    }

    /// Whether the `usable` sides of `cell` are just those of its lattice, and lead to cells that
    /// have the same lattice.
    fn is_regular(&self, cell: Cell, usable: Sides) -> bool;

    /// For a walk over regular cells that begins at this one.
    fn lattice_at(&self, cell: Cell) -> LatticeCursor<'_>;

    /// The sides of `cell` that lead to an earlier one, and perhaps some on the border.
    #[inline]
    fn backward_sides(&self, cell: Cell) -> Sides {
        self.sides_where(cell, |next| next < cell)
    }

    /// The [`Grid::sides`] of every cell.
    fn all_sides(&self) -> Vec<Sides> {
        (0..self.cell_count()).map(|cell| self.sides(cell)).collect()
    }

    /// Visits the neighbours of `cell`, each with the side that leads there and the one that leads back.
    #[inline]
    fn around(&self, cell: Cell, mut visit: impl FnMut(Side, Cell, Side)) {
        let sides = self.sides(cell);
        // Over every side, so that the loop is unrolled and its branches are predictable.
        for side in 0..Self::SIDE_COUNT {
            if sides.contains(side) {
                let (next, back) = self.across(cell, side);
                visit(side, next, back);
            }
        }
    }

    /// Takes the sides that lead to `cell` out of its neighbours' `sets`, of which each cell has
    /// one. None holds a side that its cell lacks.
    #[inline]
    fn cut_off(&self, cell: Cell, sets: &mut [Sides]) {
        self.around(cell, |_, next, back| sets[next as usize] = sets[next as usize].except(back));
    }

    /// The sides of `cell` whose neighbour passes `test`.
    #[inline]
    fn sides_where(&self, cell: Cell, test: impl Fn(Cell) -> bool) -> Sides {
        let mut passing = 0;
        self.around(cell, |side, next, _| passing |= u8::from(test(next)) << side);
        Sides(passing)
    }

    /// The cells that touch `cell`, clockwise.
    fn adjacent(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.sides(cell).map(move |side| self.across(cell, side).0)
    }

    /// Opens or closes a passage in both of its cells. Gives what [`Grid::across`] does.
    #[inline]
    fn set_passage(
        &self,
        cells: &mut [CellBits],
        cell: Cell,
        side: Side,
        open: bool,
    ) -> (Cell, Side) {
        let (next, back) = self.across(cell, side);
        cells[cell as usize].set_link(side, open);
        cells[next as usize].set_link(back, open);
        (next, back)
    }

    /// Like [`Grid::across`], for a side that may be on the border.
    #[inline]
    fn neighbour(&self, cell: Cell, side: Side) -> Option<(Cell, Side)> {
        self.sides(cell).contains(side).then(|| self.across(cell, side))
    }
}

/// A grid of any shape. Hot loops take the [`Square`] out of it, through [`with_grid`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum AnyGrid {
    Square(Square),
    Hex(Hex),
    Triangle(Triangle),
    Circle(Circle),
    Weave(Weave),
}

/// Compiles `$body` twice: for [`Square`], the fast path, and for all other shapes.
macro_rules! with_grid {
    ($any:expr, |$grid:ident| $body:expr) => {
        match $any {
            $crate::maze::AnyGrid::Square($grid) => $body,
            $grid => $body,
        }
    };
}
pub(crate) use with_grid;

macro_rules! for_each_shape {
    ($any:expr, |$grid:ident| $body:expr) => {
        match $any {
            AnyGrid::Square($grid) => $body,
            AnyGrid::Hex($grid) => $body,
            AnyGrid::Triangle($grid) => $body,
            AnyGrid::Circle($grid) => $body,
            AnyGrid::Weave($grid) => $body,
        }
    };
}
use for_each_shape;

impl AnyGrid {
    /// A circle has `height` rings, the centre among them, and takes no notice of `width`.
    pub(crate) fn new(shape: Shape, width: u32, height: u32) -> Result<Self> {
        let width = if shape == Shape::Circle { height } else { width };
        if width.min(height) == 0 {
            bail!("a maze is at least 1x1, and {width}x{height} has no cells");
        }
        limits::check_sides("a maze", limits::SIDE, "cells", [width, height])?;
        Ok(match shape {
            Shape::Square => Self::Square(Square::new(width, height)),
            Shape::Hex => Self::Hex(Hex::new(width, height)),
            Shape::Triangle if width < 2 => {
                bail!("a triangle maze is at least 2 wide, or its rows do not join");
            }
            Shape::Triangle => Self::Triangle(Triangle::new(width, height)),
            Shape::Circle => Self::Circle(Circle::new(height)?),
            Shape::Weave => Self::woven(width, height, Vec::new()),
        })
    }

    /// The crossings are in reading order. None is on the border, or beside another.
    pub(super) fn woven(width: u32, height: u32, crossings: Vec<Crossing>) -> Self {
        Self::Weave(Weave::new(width, height, crossings))
    }

    pub(crate) fn crossings(&self) -> &[Crossing] {
        if let Self::Weave(weave) = self { &weave.crossings } else { &[] }
    }

    /// The crossing that a cell is over or under, and the cell that is under it.
    #[inline]
    pub(crate) fn crossing_at(&self, cell: Cell) -> Option<(Crossing, Cell)> {
        let Self::Weave(weave) = self else { return None };
        weave.crossing_at(weave.square_of(cell))
    }

    /// Whether a cell lies under a crossing. It then has the point of the cell over it.
    #[inline]
    pub(crate) fn is_under(&self, cell: Cell) -> bool {
        matches!(self, Self::Weave(weave) if cell >= weave.squares.cell_count())
    }

    /// Whether the two are one but for their crossings.
    pub(crate) fn is_like(&self, other: &Self) -> bool {
        (self.shape(), self.width(), self.height())
            == (other.shape(), other.width(), other.height())
    }

    /// A square grid for a maze of tiles. It may have 2W+1 squares a side for the largest W.
    pub(crate) fn of_tiles(width: u32, height: u32) -> Result<Self> {
        if width.min(height) == 0 {
            return Self::new(Shape::Square, width, height);
        }
        limits::check_sides("a maze", limits::TILE_SIDE, "tiles", [width, height])?;
        limits::check("a maze", limits::FILE_BYTES, "tiles", u64::from(width) * u64::from(height))?;
        Ok(Self::Square(Square::new(width, height)))
    }

    /// Refuses a grid that is too large for the window or the terminal view.
    pub(crate) fn check_viewable(&self) -> Result<()> {
        if self.shape() != Shape::Square {
            let what = format!("a {} maze on screen", self.shape());
            limits::check(&what, limits::WINDOW_CELLS_NOT_SQUARE, "cells", self.cell_count())?;
        }
        let size = [self.width(), self.height()];
        limits::check_sides("a maze on screen", limits::WINDOW_SIDE, "cells", size)
    }

    pub(crate) fn shape(&self) -> Shape {
        match self {
            Self::Square(_) => Shape::Square,
            Self::Hex(_) => Shape::Hex,
            Self::Triangle(_) => Shape::Triangle,
            Self::Circle(_) => Shape::Circle,
            Self::Weave(_) => Shape::Weave,
        }
    }

    /// The cells in the longest row or ring.
    pub(crate) fn width(&self) -> u32 {
        for_each_shape!(self, |grid| grid.width)
    }

    /// The rows or rings.
    pub(crate) fn height(&self) -> u32 {
        for_each_shape!(self, |grid| grid.height)
    }

    /// The cells of one row or ring.
    pub(crate) fn row(&self, y: u32) -> std::ops::Range<Cell> {
        match self {
            Self::Circle(circle) => circle.ring(y),
            _ => y * self.width()..(y + 1) * self.width(),
        }
    }

    pub(crate) fn point(&self, cell: Cell) -> Point {
        match self {
            Self::Circle(circle) => circle.point(cell),
            Self::Weave(weave) => {
                let square = weave.square_of(cell);
                Point::new(square % weave.width, square / weave.width)
            }
            _ => Point::new(cell % self.width(), cell / self.width()),
        }
    }

    pub(crate) fn cell(&self, point: Point) -> Option<Cell> {
        let row = (point.y < self.height()).then(|| self.row(point.y))?;
        (point.x < row.end - row.start).then(|| row.start + point.x)
    }

    pub(crate) fn middle(&self) -> Cell {
        match self {
            Self::Circle(_) => 0,
            _ => self.height() / 2 * self.width() + self.width() / 2,
        }
    }

    /// `40x25`, or `12 rings`.
    pub(crate) fn size_label(&self) -> String {
        match self {
            Self::Circle(circle) => crate::names::counted(circle.height, "ring"),
            _ => format!("{}x{}", self.width(), self.height()),
        }
    }

    /// What files call a side, such as `N`, `SE` or `in`.
    pub(crate) fn side_name(&self, cell: Cell, side: Side) -> &'static str {
        let names: &[&str] = match self {
            Self::Square(_) | Self::Triangle(_) | Self::Weave(_) => &["N", "E", "S", "W"],
            Self::Hex(_) => &["NE", "E", "SE", "SW", "W", "NW"],
            Self::Circle(_) if cell == 0 => &["out", "out2", "out3", "out4", "out5", "out6"],
            Self::Circle(_) => &["out", "out2", "cw", "in", "ccw"],
        };
        names[usize::from(side)]
    }

    /// The side of `from` that touches `to`.
    pub(crate) fn side_towards(&self, from: Cell, to: Cell) -> Option<Side> {
        self.sides_where(from, |neighbour| neighbour == to).next()
    }
}

impl Grid for AnyGrid {
    const SIDE_COUNT: u8 = 6;

    #[inline]
    fn cell_count(&self) -> u32 {
        for_each_shape!(self, |grid| grid.cell_count())
    }

    fn outline(&self, cell: Cell) -> Sides {
        for_each_shape!(self, |grid| grid.outline(cell))
    }

    #[inline]
    fn sides(&self, cell: Cell) -> Sides {
        for_each_shape!(self, |grid| grid.sides(cell))
    }

    #[inline]
    fn across(&self, cell: Cell, side: Side) -> (Cell, Side) {
        for_each_shape!(self, |grid| grid.across(cell, side))
    }

    #[inline]
    fn is_regular(&self, cell: Cell, usable: Sides) -> bool {
        for_each_shape!(self, |grid| grid.is_regular(cell, usable))
    }

    #[inline]
    fn lattice_at(&self, cell: Cell) -> LatticeCursor<'_> {
        for_each_shape!(self, |grid| grid.lattice_at(cell))
    }

    fn all_sides(&self) -> Vec<Sides> {
        for_each_shape!(self, |grid| grid.all_sides())
    }

    fn cut_off(&self, cell: Cell, sets: &mut [Sides]) {
        for_each_shape!(self, |grid| grid.cut_off(cell, sets));
    }

    fn estimate(&self, from: Cell, to: Cell) -> u32 {
        for_each_shape!(self, |grid| grid.estimate(from, to))
    }
}

#[cfg(test)]
mod tests;
