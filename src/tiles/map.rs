//! A maze laid out in a strip's tiles. The window, `png` and `tmx` all draw this.

use super::{Scheme, Strip, Tile, terrain};
use crate::error::{Result, bail};
use crate::job::Progress;
use crate::maze::{AnyGrid, Cell, GridKind, Maze, MazePos, Point, Shape, SquareGrid};

/// A rectangle of squares, each with a tile or empty. Tiles are worked out on demand.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TileMap<'a> {
    pub(crate) squares: SquareGrid<'a>,
    strip: &'a Strip,
}

impl Strip {
    /// Refuses a grid that square tiles cannot draw.
    pub(crate) fn check_shape(grid: &AnyGrid) -> Result<()> {
        match grid.shape() {
            Shape::Square => Ok(()),
            shape => bail!("tile strips draw only square mazes, and this is a {shape} maze"),
        }
    }

    /// The squares from one cell to the next: 1, unless walls get squares of their own.
    pub(crate) fn period(&self, reading: GridKind, corridor: u8) -> u32 {
        if self.is_floor_and_wall() && reading == GridKind::Cells {
            u32::from(corridor) + 1
        } else {
            1
        }
    }

    /// In tiles, how far the squares lie inside the map. A corner set has a tile where four meet.
    pub(crate) fn offset(&self) -> f64 {
        if self.scheme.is_on_corners() { 0.5 } else { 0.0 }
    }

    /// The columns and rows of tiles that a maze takes.
    pub(crate) fn map_size(&self, grid: &AnyGrid, period: u32) -> [u32; 2] {
        grid.squares(period).map(|count| count + u32::from(self.scheme.is_on_corners()))
    }
}

impl<'a> TileMap<'a> {
    pub(crate) fn new(maze: &'a Maze, strip: &'a Strip) -> Result<Self> {
        let squares = SquareGrid { maze, period: strip.period(maze.reading, maze.corridor) };
        Strip::check_shape(&maze.grid).map(|()| Self { squares, strip })
    }

    /// The columns and rows.
    pub(crate) fn size(self) -> [u32; 2] {
        self.strip.map_size(&self.squares.maze.grid, self.squares.period)
    }

    /// The middle of a cell, in tiles.
    pub(crate) fn centre(self, point: Point) -> MazePos {
        self.squares.centre(point).map(|along| along + self.strip.offset())
    }

    /// The tile on a square. `None` is an empty one, outside the mask.
    pub(crate) fn tile(self, square: Point) -> Option<Tile> {
        let tile = self.usual_tile(square)?;
        let seed = self.squares.maze.recipe.as_ref().map_or(0, |recipe| recipe.seed);
        let index = self.strip.tileset.as_ref().map(|it| it.scattered(tile.index, seed, square));
        Some(Tile { index: index.unwrap_or(tile.index), ..tile })
    }

    fn usual_tile(self, square: Point) -> Option<Tile> {
        let (maze, strip) = (self.squares.maze, self.strip);
        match &strip.scheme {
            Scheme::FloorAndWall { .. } if self.squares.is_floor(square)? => Some(strip.floor()),
            Scheme::FloorAndWall { .. } => Some(strip.wall()),
            Scheme::Terrain(table) => table.tile(terrain::surroundings(self.squares, square)),
            Scheme::Cells(_) => match maze.grid.cell(square)? {
                cell if maze.bits(cell).is_rock() => Some(strip.rock()),
                cell if maze.bits(cell).is_solid() => {
                    (maze.reading == GridKind::Tiles).then(|| strip.wall())
                }
                cell => Some(strip.tile_with(maze.openings(cell), maze.bare_corners(cell))),
            },
        }
    }

    /// The squares whose tiles can change with a cell.
    pub(crate) fn squares_near(self, cell: Cell) -> impl Iterator<Item = Point> {
        let (point, size) = (self.squares.maze.grid.point(cell), self.size());
        let is_terrain = matches!(self.strip.scheme, Scheme::Terrain(_));
        let reach = u32::from(self.squares.period > 1)
            + u32::from(is_terrain || self.squares.maze.has_rooms());
        let [columns, rows] = [0, 1].map(|axis| {
            let span = self.squares.span([point.x, point.y][axis]);
            span.start.saturating_sub(reach)..size[axis].min(span.end + reach)
        });
        rows.flat_map(move |y| columns.clone().map(move |x| Point::new(x, y)))
    }

    /// Refuses a map that needs a tile which its tileset lacks.
    pub(crate) fn check_is_complete(self, progress: &Progress) -> Result<()> {
        let incomplete = self.strip.tileset.as_ref().filter(|set| set.missing().next().is_some());
        let Some(tileset) = incomplete else { return Ok(()) };
        let ([columns, rows], mut is_used) = (self.size(), vec![false; self.strip.tiles.len()]);
        for y in 0..rows {
            progress.check()?;
            for tile in (0..columns).filter_map(|x| self.tile(Point::new(x, y))) {
                is_used[usize::from(tile.index)] = true;
            }
        }
        match tileset.describe_missing(|index| is_used[index]) {
            Some(missing) => bail!("this maze needs {missing}"),
            None => Ok(()),
        }
    }
}
