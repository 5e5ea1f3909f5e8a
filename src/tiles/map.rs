//! A maze laid out in a strip's tiles. The window, `png` and `tmx` all draw this.

use super::{Strip, Tile};
use crate::error::{Result, invalid};
use crate::maze::{AnyGrid, Cell, EAST, Maze, NORTH, Point, Reading, SOUTH, Shape, Side, WEST};

/// A rectangle of squares, each with a tile or empty. Tiles are worked out on demand.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TileMap<'a> {
    maze: &'a Maze,
    strip: &'a Strip,
}

impl Strip {
    /// Refuses a grid that square tiles cannot draw.
    pub(crate) fn check_shape(grid: &AnyGrid) -> Result<()> {
        match grid.shape() {
            Shape::Square => Ok(()),
            shape => {
                Err(invalid!("tile strips draw only square mazes, and this is a {shape} maze"))
            }
        }
    }

    /// Whether walls get squares of their own, so that W by H cells take 2W+1 by 2H+1.
    pub(crate) fn spreads(&self, reading: Reading) -> bool {
        self.is_floor_and_wall() && reading == Reading::Cells
    }

    /// The columns and rows of squares that a maze takes.
    pub(crate) fn map_size(&self, grid: &AnyGrid, reading: Reading) -> [u32; 2] {
        [grid.width(), grid.height()]
            .map(|cells| if self.spreads(reading) { 2 * cells + 1 } else { cells })
    }
}

impl<'a> TileMap<'a> {
    pub(crate) fn new(maze: &'a Maze, strip: &'a Strip) -> Result<Self> {
        Strip::check_shape(&maze.grid).map(|()| Self { maze, strip })
    }

    /// The columns and rows.
    pub(crate) fn size(self) -> [u32; 2] {
        self.strip.map_size(&self.maze.grid, self.maze.reading)
    }

    /// The square in the middle of a cell.
    pub(crate) fn square_of(self, cell: Cell) -> Point {
        let Point { x, y } = self.maze.grid.point(cell);
        if self.is_spread() { Point::new(2 * x + 1, 2 * y + 1) } else { Point::new(x, y) }
    }

    /// The tile on a square. `None` is an empty one, outside the mask.
    pub(crate) fn tile(self, square: Point) -> Option<Tile> {
        if self.is_spread() {
            let floor = self.is_floor(square)?;
            return Some(if floor { self.strip.floor() } else { self.strip.wall() });
        }
        match self.maze.open_cell(square) {
            Some(_) if self.strip.is_floor_and_wall() => Some(self.strip.floor()),
            Some(cell) => Some(self.strip.tile_for(self.maze.openings(cell))),
            None => (self.maze.reading == Reading::Tiles).then(|| self.strip.wall()),
        }
    }

    /// Whether a square is floor, and every cell that it belongs to is slow ground.
    pub(crate) fn is_slow(self, square: Point) -> bool {
        let slow = |cell| self.maze.bits(cell).is_slow();
        if self.is_spread() {
            self.is_floor(square) == Some(true)
                && self.around(square).into_iter().flatten().all(slow)
        } else {
            self.maze.open_cell(square).is_some_and(slow)
        }
    }

    /// The cells that a square belongs to: more than one if it lies between them.
    pub(crate) fn cells_at(self, square: Point) -> impl Iterator<Item = Cell> {
        let cells = if self.is_spread() {
            self.around(square)
        } else {
            [self.maze.open_cell(square), None, None, None]
        };
        cells.into_iter().flatten()
    }

    fn is_spread(self) -> bool {
        self.strip.spreads(self.maze.reading)
    }

    /// The cells to the north-west, north-east, south-west and south-east of a spread square's
    /// middle. A wall has two of them twice, and a cell's own square has that cell four times.
    fn around(self, Point { x, y }: Point) -> [Option<Cell>; 4] {
        let [[west, east], [north, south]] = [x, y].map(|at| [at.wrapping_sub(1) / 2, at / 2]);
        [(west, north), (east, north), (west, south), (east, south)]
            .map(|(x, y)| self.maze.open_cell(Point::new(x, y)))
    }

    /// Whether a spread square is floor or wall. `None` if it touches no cell.
    fn is_floor(self, square: Point) -> Option<bool> {
        let around @ [before, _, _, after] = self.around(square);
        if around == [None; 4] {
            return None;
        }
        let open = |cell: Option<Cell>, side: Side| {
            cell.is_some_and(|cell| self.maze.openings(cell).contains(side))
        };
        let linked = |cell: Option<Cell>, sides: [Side; 2]| {
            let links = cell.map(|cell| self.maze.bits(cell).links()).unwrap_or_default();
            sides.into_iter().all(|side| links.contains(side))
        };
        Some(match (square.x % 2, square.y % 2) {
            (1, 1) => true,
            (0, 1) => open(before, EAST) || open(after, WEST),
            (1, 0) => open(before, SOUTH) || open(after, NORTH),
            _ => linked(before, [EAST, SOUTH]) && linked(after, [WEST, NORTH]),
        })
    }
}
