//! The maze itself: a grid, one byte per cell, and two ends.

mod cells;
mod cost;
mod diagonals;
mod drawn_room;
mod dungeon;
mod ends;
mod flood;
mod flood_queue;
mod grid;
mod ground;
mod keys;
mod level;
mod mask;
mod micromouse;
mod moves;
pub(crate) mod options;
mod outline;
mod point;
mod recipe;
#[cfg(feature = "pictures")]
mod roles;
mod shape;
mod sparse;
mod squares;
mod stats;
mod weave;

pub(crate) use cells::CellBits;
pub(crate) use cost::Cost;
pub use diagonals::Movement;
pub use drawn_room::DrawnRoom;
pub(crate) use dungeon::{DungeonRecipe, SOUTH_EAST, bare_corners};
pub use dungeon::{Item, ItemKind, Layout, Room};
pub(crate) use ends::{End, Gap};
pub(crate) use flood::Flood;
pub(crate) use flood_queue::{Entrance, FloodQueue};
pub(crate) use grid::*;
use ground::Hills;
pub(crate) use keys::KeyRing;
pub use level::Difficulty;
pub(crate) use level::Level;
pub(crate) use mask::Mask;
pub(crate) use moves::{AnyMoves, ClosedSides, Moves, with_moves};
pub(crate) use outline::Outline;
pub use point::Point;
pub use recipe::{Algorithm, Ends, Recipe, Starts};
#[cfg(feature = "pictures")]
pub(crate) use roles::RoomRole;
pub use shape::Shape;
pub(crate) use sparse::SparseCells;
pub(crate) use squares::SquareGrid;
pub(crate) use stats::{Stats, UNREACHED};

use crate::names::named_enum;

/// A maze, made by a [`Recipe`] or read by [`Maze::from_bytes`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze {
    pub(crate) grid: AnyGrid,
    /// A passage is set in both of its cells, and never leads off the grid or into a solid cell.
    pub(crate) cells: Vec<CellBits>,
    /// Only for cells that are slow ground.
    pub(crate) hills: Hills,
    pub(crate) movement: Movement,
    /// The start and the goal, neither on a solid cell. A file may not tell them.
    pub(crate) ends: [Option<Cell>; 2],
    /// Where a file marks several goals, in reading order. A mouse may arrive at any.
    pub(crate) goal_area: Vec<Cell>,
    /// Openings in the outer wall.
    pub(crate) gaps: Vec<Gap>,
    pub(crate) reading: GridKind,
    /// Only square cells have these two. The items are in reading order, one to a cell.
    pub(crate) rooms: Vec<Room>,
    pub(crate) items: Vec<Item>,
    /// The squares across a passage, where walls are whole squares.
    pub(crate) corridor: u8,
    /// What makes this maze again. An edited maze has none, nor one that was read from a drawing.
    pub(crate) recipe: Option<Recipe>,
}

named_enum! {
    /// What a square of the grid stands for.
    #[derive(Default)]
    pub(crate) enum GridKind as "reading" {
        /// A cell, with walls between it and the next.
        #[default]
        Cells = "cells",
        /// A tile: a wall tile is solid, and floor tiles that touch are all joined.
        Tiles = "tiles",
    }
}

impl Maze {
    /// The shape of its cells.
    pub fn shape(&self) -> Shape {
        self.grid.shape()
    }

    /// The cells in a row. On a circle, the cells in the outer ring.
    pub fn width(&self) -> u32 {
        self.grid.width()
    }

    /// The rows. On a circle, the rings.
    pub fn height(&self) -> u32 {
        self.grid.height()
    }

    /// Every cell, in reading order.
    pub fn points(&self) -> impl Iterator<Item = Point> {
        self.surface_cells().map(|cell| self.grid.point(cell))
    }

    /// The cells that passages from `point` lead to, clockwise, be they doors or not. None if it is
    /// outside the maze. Diagonals are not among them. A passage under a crossing leads to the cell
    /// beyond it, in two moves.
    pub fn neighbours(&self, point: Point) -> impl Iterator<Item = Point> {
        let cell = self.grid.cell(point);
        cell.into_iter().flat_map(|cell| self.joined(cell)).map(|next| self.grid.point(next))
    }

    /// Every cell walled in, and no ends.
    pub(crate) fn closed(grid: AnyGrid) -> Self {
        let cells = vec![CellBits::CLOSED; grid.cell_count() as usize];
        Self::of_cells(grid, cells)
    }

    pub(crate) fn of_cells(grid: AnyGrid, cells: Vec<CellBits>) -> Self {
        let (hills, movement, ends, gaps, rooms, items) = Default::default();
        Self {
            grid,
            cells,
            hills,
            movement,
            ends,
            goal_area: Vec::new(),
            gaps,
            reading: GridKind::Cells,
            rooms,
            items,
            corridor: 1,
            recipe: None,
        }
    }

    /// A maze of tiles, from rows of `#` wall, `.` floor, `~` slow ground, costs, `S` and `E`.
    #[cfg(test)]
    pub(crate) fn of_rows(rows: &[&str]) -> crate::error::Result<Self> {
        let text = rows.concat();
        let cells = text.chars().map(|tile| {
            let mut bits = if tile == '#' { CellBits::SOLID } else { CellBits::CLOSED };
            bits.set_slow(tile == '~');
            bits
        });
        let grid = AnyGrid::of_tiles(rows[0].len() as u32, rows.len() as u32)?;
        let mut maze = Self::of_cells(grid, cells.collect());
        maze.open_all();
        for (cell, cost) in (0..).zip(text.bytes()).filter(|tile| tile.1.is_ascii_digit()) {
            maze.set_ground(cell, cost - b'0');
        }
        maze.reading = GridKind::Tiles;
        maze.ends = ['S', 'E'].map(|mark| text.find(mark).map(|cell| cell as Cell));
        Ok(maze)
    }

    /// Takes down every wall between two cells that are not solid.
    pub(crate) fn open_all(&mut self) {
        with_grid!(&self.grid, |grid| {
            for cell in 0..grid.cell_count() {
                if !self.cells[cell as usize].is_solid() {
                    let sides =
                        grid.sides_where(cell, |next| !self.cells[next as usize].is_solid());
                    self.cells[cell as usize].0 |= sides.0;
                }
            }
        });
    }

    #[inline]
    pub(crate) fn bits(&self, cell: Cell) -> CellBits {
        self.cells[cell as usize]
    }

    /// The cell at `point`, unless it is outside the grid or solid.
    pub(crate) fn open_cell(&self, point: Point) -> Option<Cell> {
        self.grid.cell(point).filter(|&cell| !self.bits(cell).is_solid())
    }

    pub(crate) fn open_cells(&self) -> impl DoubleEndedIterator<Item = Cell> {
        (0..self.grid.cell_count()).filter(|&cell| !self.bits(cell).is_solid())
    }

    /// The cells that passages from `cell` lead to.
    pub(crate) fn linked(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.bits(cell).links().map(move |side| self.grid.across(cell, side).0)
    }

    /// The sides of `cell` that are drawn open: its passages, and its gaps in the outer wall.
    pub(crate) fn openings(&self, cell: Cell) -> Sides {
        let first = self.gaps.partition_point(|gap| gap.cell < cell);
        let gaps = self.gaps[first..].iter().take_while(|gap| gap.cell == cell);
        Sides(gaps.fold(self.bits(cell).links().0, |sides, gap| sides | 1 << gap.side))
    }

    /// The sides of `cell` that face the outside, or a solid cell.
    pub(crate) fn outer_sides(&self, cell: Cell) -> Sides {
        let inner = self.grid.sides_where(cell, |next| !self.bits(next).is_solid());
        self.grid.outline(cell).without(inner)
    }

    /// Opens or closes a passage. Both of its cells exist and are not solid.
    pub(crate) fn set_passage(&mut self, cell: Cell, side: Side, open: bool) {
        self.grid.set_passage(&mut self.cells, cell, side, open);
    }

    /// It tests whole blocks of cells, which vectorises.
    pub(crate) fn has_cell(&self, test: impl Fn(CellBits) -> bool) -> bool {
        self.cells.chunks(4096).any(|block| block.iter().fold(false, |any, &bits| any | test(bits)))
    }
}
