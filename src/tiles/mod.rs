//! Tile strips, and which tile a cell gets.

#[cfg(feature = "pictures")]
mod scheme;
#[cfg(feature = "pictures")]
pub(crate) mod terrain;

#[cfg(feature = "pictures")]
pub(crate) mod art;
#[cfg(feature = "pictures")]
mod look;
#[cfg(feature = "pictures")]
mod map;
#[cfg(feature = "pictures")]
mod rooms;
#[cfg(feature = "pictures")]
mod strip;
#[cfg(feature = "cli")]
mod template;
#[cfg(feature = "pictures")]
mod tileset;

#[cfg(feature = "pictures")]
pub(crate) use {
    look::Look, map::TileMap, scheme::Scheme, strip::Strip, tileset::MIRRORED, tileset::Tileset,
    tileset::TilesetEntry,
};

use crate::maze::{Maze, Point, Shape, Sides};

const CLOSED: Sides = Sides(0);
/// A dead end that is open to the north.
const DEAD_END: Sides = Sides(0b0001);
const SIX: [Sides; 6] =
    [CLOSED, DEAD_END, Sides(0b0101), Sides(0b0011), Sides(0b0111), Sides(0b1111)];

/// The tile that shows `open` with the fewest turns, among tiles with these openings.
fn fit(openings: &[Sides], open: Sides) -> Option<Tile> {
    (0..4).find_map(|quarter_turns| {
        let turned = |tile: &Sides| (tile.0 << quarter_turns | tile.0 >> (4 - quarter_turns)) & 15;
        let index = openings.iter().position(|tile| turned(tile) == open.0)?;
        Some(Tile { index: index as u8, quarter_turns })
    })
}

/// A tile of a strip, and how it is turned.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Tile {
    /// Its place in the strip, from 0.
    pub index: u8,
    /// Clockwise, from 0 to 3.
    pub quarter_turns: u8,
}

impl Tile {
    pub(crate) const fn upright(index: u8) -> Self {
        Self { index, quarter_turns: 0 }
    }
}

/// Which tiles a strip has, and in what order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum TileLayout {
    /// Six tiles that are turned to fit: 0 closed; 1 dead end, open north; 2 straight, north and
    /// south; 3 corner, north and east; 4 tee, closed to the west; 5 crossing.
    #[default]
    Six,
    /// Sixteen tiles that are never turned. The index adds up the open sides: north 1, east 2,
    /// south 4, west 8.
    Sixteen,
}

impl Maze {
    /// The tile that draws the cell at `point`. A gap in the outer wall counts as an open side.
    /// `None` outside the maze, or if its cells are not squares.
    ///
    /// ```
    /// use mazewright::{Ends, Point, Recipe, TileLayout};
    ///
    /// // A corridor from west to east, which begins with a dead end that is open to the east.
    /// let maze = Recipe::new(3, 1).ends(Ends::Corners).generate()?;
    /// let tile = maze.tile(Point::new(0, 0), TileLayout::Six).unwrap();
    /// assert_eq!((tile.index, tile.quarter_turns), (1, 1));
    /// # Ok::<(), mazewright::Error>(())
    /// ```
    pub fn tile(&self, point: Point, layout: TileLayout) -> Option<Tile> {
        let cell = self.open_cell(point).filter(|_| self.shape() == Shape::Square)?;
        match layout {
            TileLayout::Six => fit(&SIX, self.openings(cell)),
            TileLayout::Sixteen => Some(Tile::upright(self.openings(cell).0)),
        }
    }
}

#[cfg(all(test, feature = "pictures"))]
mod tests;
