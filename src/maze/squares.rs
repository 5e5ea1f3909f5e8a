//! A square maze laid out on a grid of squares, as a tile map has it.

use std::ops::Range;

use super::{AnyGrid, Cell, EAST, GridKind, Maze, MazePos, NORTH, Point, SOUTH, Shape, Side, WEST};
use crate::error::{Result, bail, over_limit};
use crate::limits;

#[derive(Clone, Copy, Debug)]
pub(crate) struct SquareGrid<'a> {
    pub(crate) maze: &'a Maze,
    /// The squares from one cell to the next. Above 1, walls have squares of their own.
    pub(crate) period: u32,
}

impl Maze {
    /// The [`SquareGrid::period`] where walls are whole squares.
    pub(crate) fn period(&self) -> u32 {
        if self.reading == GridKind::Tiles { 1 } else { u32::from(self.corridor) + 1 }
    }

    pub(crate) fn set_corridor(&mut self, corridor: u8) -> Result<()> {
        if corridor != 1 && self.reading == GridKind::Tiles {
            bail!("a maze that is read as tiles has no corridors to widen");
        }
        self.grid.check_corridor(corridor)?;
        self.corridor = corridor;
        self.recipe.iter_mut().for_each(|recipe| recipe.corridor = corridor);
        Ok(())
    }
}

impl AnyGrid {
    /// The columns and rows of squares at a period.
    pub(crate) fn squares(&self, period: u32) -> [u32; 2] {
        [self.width(), self.height()].map(|cells| period * cells + u32::from(period > 1))
    }

    pub(crate) fn check_corridor(&self, corridor: u8) -> Result<()> {
        let [columns, rows] = self.squares(u32::from(corridor) + 1);
        match corridor {
            1 => Ok(()),
            _ if !(1..=limits::CORRIDOR).contains(&corridor) => {
                bail!("a corridor is from 1 to {} tiles wide, not {corridor}", limits::CORRIDOR)
            }
            _ if self.shape() != Shape::Square => {
                bail!("wide corridors need square cells, and not the {} shape", self.shape())
            }
            _ if columns.max(rows) > limits::TILE_SIDE
                || u64::from(columns) * u64::from(rows) > limits::CELLS =>
            {
                Err(over_limit!(
                    "with wide corridors a maze can have {} squares a side and 2^28 in all, and this has {columns}x{rows}",
                    limits::TILE_SIDE
                ))
            }
            _ => Ok(()),
        }
    }
}

impl<'a> SquareGrid<'a> {
    /// With walls as whole squares.
    pub(crate) fn of(maze: &'a Maze) -> Self {
        Self { maze, period: maze.period() }
    }

    pub(crate) fn size(self) -> [u32; 2] {
        self.maze.grid.squares(self.period)
    }

    /// The columns or rows of squares that the floor of one column or row of cells takes.
    pub(crate) fn span(self, index: u32) -> Range<u32> {
        self.period * index + u32::from(self.period > 1)..self.period * (index + 1)
    }

    /// The square in the middle of a cell. Of two, the earlier.
    pub(crate) fn square_of(self, Point { x, y }: Point) -> Point {
        let [x, y] =
            [x, y].map(|index| self.span(index)).map(|span| span.start.midpoint(span.end - 1));
        Point::new(x, y)
    }

    /// The middle of a cell, in squares.
    pub(crate) fn centre(self, Point { x, y }: Point) -> MazePos {
        [x, y].map(|index| f64::from(self.span(index).start + self.span(index).end) / 2.0)
    }

    /// Whether a square is floor or wall. `None` if it is outside the maze.
    pub(crate) fn is_floor(self, square: Point) -> Option<bool> {
        let around @ [before, _, _, after] = self.around(square);
        let is_drawn = |&cell: &Cell| {
            let bits = self.maze.bits(cell);
            !bits.is_solid() || bits.is_rock() || self.maze.reading == GridKind::Tiles
        };
        around.into_iter().flatten().find(is_drawn)?;
        let open = |cell: Option<Cell>, side: Side| {
            cell.is_some_and(|cell| self.maze.openings(cell).contains(side))
        };
        let linked = |cell: Option<Cell>, sides: [Side; 2]| {
            let links = cell.map(|cell| self.maze.bits(cell).links()).unwrap_or_default();
            sides.into_iter().all(|side| links.contains(side))
        };
        Some(match [square.x, square.y].map(|at| self.is_between_cells(at)) {
            [false, false] => !self.maze.bits(before?).is_solid(),
            [true, false] => open(before, EAST) || open(after, WEST),
            [false, true] => open(before, SOUTH) || open(after, NORTH),
            [true, true] => linked(before, [EAST, SOUTH]) && linked(after, [WEST, NORTH]),
        })
    }

    /// The cells, not solid, that a square belongs to: more than one if it lies between them.
    pub(crate) fn cells_at(self, square: Point) -> impl Iterator<Item = Cell> {
        let cells = self.around(square).into_iter().flatten();
        cells.filter(move |&cell| !self.maze.bits(cell).is_solid())
    }

    /// The runs of a row whose squares are floor, and belong only to slow ground, each with its
    /// cost. A square between cells has the least of theirs.
    pub(crate) fn slow_runs(self, y: u32) -> Vec<(Range<u32>, u8)> {
        let slow = |x: u32| {
            let square = Point::new(x, y);
            let cost = self.cells_at(square).map(|cell| self.maze.ground(cell)).min()?;
            (cost > 1 && self.is_floor(square) == Some(true)).then_some((x, cost))
        };
        let mut runs: Vec<(Range<u32>, u8)> = Vec::new();
        for (x, cost) in (0..self.size()[0]).filter_map(slow) {
            match runs.last_mut() {
                Some((run, same)) if (run.end, *same) == (x, cost) => run.end += 1,
                _ => runs.push((x..x + 1, cost)),
            }
        }
        runs
    }

    fn is_between_cells(self, at: u32) -> bool {
        self.period > 1 && at.is_multiple_of(self.period)
    }

    /// The cells to the north-west, north-east, south-west and south-east of a square's middle. A
    /// wall has two of them twice, and a cell's own square has that cell four times.
    fn around(self, Point { x, y }: Point) -> [Option<Cell>; 4] {
        let [[west, east], [north, south]] = [x, y].map(|at| {
            [(at / self.period).wrapping_sub(self.is_between_cells(at).into()), at / self.period]
        });
        [(west, north), (east, north), (west, south), (east, south)]
            .map(|(x, y)| self.maze.grid.cell(Point::new(x, y)))
    }
}
