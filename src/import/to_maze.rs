//! The two readings of a drawing: as tiles, or as cells with walls between.

use super::drawing::Drawing;
use super::ends;
use super::options::ReadOptions;
use crate::appearance::blocks::Block;
use crate::error::{Result, bail, invalid};
use crate::maze::{AnyGrid, CellBits, EAST, GridKind, Maze, NORTH, SOUTH, Shape, Side, WEST};
use crate::message::{Control, Message};

impl Drawing {
    pub(super) fn maze(&self, options: &ReadOptions, notes: &mut Vec<Message>) -> Result<Maze> {
        if !self.squares.iter().any(|square| square.is_open()) {
            bail!("the maze is all wall");
        }
        let mut maze = match options.reading.unwrap_or(self.reading) {
            GridKind::Tiles => self.tiles()?,
            GridKind::Cells => self.cells()?,
        };
        ends::place(&mut maze, self, options, notes)?;
        Ok(maze)
    }

    fn tiles(&self) -> Result<Maze> {
        let grid = AnyGrid::of_tiles(self.width as u32, self.height as u32)?;
        let mut maze = Maze::of_cells(grid, self.squares.iter().copied().map(ground).collect());
        maze.reading = GridKind::Tiles;
        maze.open_all();
        Ok(maze)
    }

    fn cells(&self) -> Result<Maze> {
        if let Some(fault) = self.lattice_fault(true) {
            return Err(invalid!("it cannot be read as cells, because {fault}")
                .advise(Control::ReadAsTiles, "reads it"));
        }
        let (columns, rows) = (self.width / 2, self.height / 2);
        let grid = AnyGrid::new(Shape::Square, columns as u32, rows as u32)?;
        let mut cells = Vec::with_capacity(columns * rows);
        for y in (1..self.height).step_by(2) {
            cells.extend((1..self.width).step_by(2).map(|x| {
                let link = |side: Side, inner: bool, place| {
                    u8::from(inner & self.at(place).is_open()) << side
                };
                CellBits(
                    ground(self.at((x, y))).0
                        | link(NORTH, y > 1, (x, y - 1))
                        | link(EAST, x + 2 < self.width, (x + 1, y))
                        | link(SOUTH, y + 2 < self.height, (x, y + 1))
                        | link(WEST, x > 1, (x - 1, y)),
                )
            }));
        }
        Ok(Maze::of_cells(grid, cells))
    }
}

fn ground(square: Block) -> CellBits {
    if square.is_open() { CellBits::CLOSED } else { CellBits::SOLID }
}
