//! A weave, and the plain squares that it lies on.

use super::{AnyGrid, Cell, CellBits, Crossing, Grid, Maze, Shape, Side};
use crate::error::{Result, bail};

impl Maze {
    /// The same on plain squares, where each crossing is a junction.
    pub(crate) fn flattened(&self) -> Self {
        let (width, height) = (self.width(), self.height());
        let squares = (width * height) as usize;
        let mut cells = self.cells[..squares].to_vec();
        for (crossing, under) in self.grid.crossings().iter().zip(&self.cells[squares..]) {
            cells[crossing.square as usize].0 |= under.links().0;
        }
        let grid = AnyGrid::new(Shape::Square, width, height).expect("the weave is of that size");
        Self { grid, cells, ..self.clone() }
    }

    /// Parts the two passages at each of these squares of a plain maze.
    pub(crate) fn weave(&mut self, mut crossings: Vec<Crossing>) -> Result<()> {
        crossings.sort_unstable();
        let is_crossing =
            |cell: Cell| crossings.binary_search_by_key(&cell, |it| it.square).is_ok();
        for (index, crossing) in crossings.iter().enumerate() {
            let around = self.grid.sides_where(crossing.square, |next| {
                !self.bits(next).is_solid() && !is_crossing(next)
            });
            let is_repeated =
                crossings[..index].last().is_some_and(|it| it.square == crossing.square);
            if around.len() < 4 || self.bits(crossing.square).is_solid() || is_repeated {
                let point = self.grid.point(crossing.square);
                bail!("the crossing at {point} needs a plain cell on each side, and one to itself");
            }
        }
        let grounds: Vec<_> = self.open_cells().map(|cell| (cell, self.ground(cell))).collect();
        for crossing in &crossings {
            let upper = &mut self.cells[crossing.square as usize];
            let lower = upper.0 & crossing.lower_sides().0;
            upper.0 &= !lower;
            self.cells.push(CellBits(lower));
        }
        self.grid = AnyGrid::woven(self.width(), self.height(), crossings);
        // The costs are kept for as many cells as there are.
        self.hills = super::Hills::default();
        for (cell, cost) in grounds {
            self.set_ground(cell, cost);
        }
        Ok(())
    }

    /// The cell that a move by this side comes to. One under a crossing goes on to the far side, and
    /// gives `None` if a wall stops it there.
    pub(crate) fn beyond(&self, cell: Cell, side: Side) -> Option<Cell> {
        let (next, _) = self.grid.across(cell, side);
        if !self.grid.is_under(next) {
            return Some(next);
        }
        self.bits(next).links().contains(side).then(|| self.grid.across(next, side).0)
    }

    /// The cells that have a point of their own.
    pub(crate) fn surface_cells(&self) -> impl DoubleEndedIterator<Item = Cell> {
        self.open_cells().filter(|&cell| !self.grid.is_under(cell))
    }

    /// The cells that passages from `cell` lead to, over or under any crossing.
    pub(crate) fn joined(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.bits(cell).links().filter_map(move |side| self.beyond(cell, side))
    }
}
