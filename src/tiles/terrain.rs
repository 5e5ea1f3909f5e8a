//! Choosing tiles by a terrain set of the Tiled editor.
//!
//! A tile's pattern has a bit for each of its edges and corners, clockwise from the top, which is
//! set where it shows wall. A square's surroundings have the same bits for its eight neighbours,
//! and a ninth for itself. So each kind of set comes down to a table from one to the other.

use std::collections::BTreeSet;

use super::Tile;
use crate::maze::{Point, Sides, SquareGrid};

pub(crate) const EDGES: u8 = 0x55;
pub(crate) const CORNERS: u8 = 0xAA;
pub(crate) const SURROUNDINGS: usize = 512;
const AROUND: [[i32; 2]; 9] =
    [[0, -1], [1, -1], [1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1], [0, 0]];
const PLACES: [&str; 8] =
    ["top", "top right", "right", "bottom right", "bottom", "bottom left", "left", "top left"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TerrainKind {
    /// An edge set with a floor: one tile a cell, with floor on its open sides.
    Paths,
    /// An edge set with only a wall, which joins up like a fence.
    Fence,
    /// Each tile lies where four squares meet.
    Corners,
    /// The 47 shapes are those of the wall, or else of the floor.
    Blob { of_wall: bool },
}

impl TerrainKind {
    /// The bits of a pattern that count.
    pub(crate) fn places(self) -> u8 {
        match self {
            Self::Paths | Self::Fence => EDGES,
            Self::Corners => CORNERS,
            Self::Blob { .. } => u8::MAX,
        }
    }

    /// Those that a whole set has, in the order of its strip: for paths by their open sides, and
    /// otherwise floor, wall and then the rest.
    pub(crate) fn patterns(self) -> Vec<u8> {
        if self == Self::Paths {
            let walls = |open: u8| Sides(!open & 15).map(|side| 1_u8 << (2 * side)).sum::<u8>();
            return (0..16).map(walls).collect();
        }
        let all: BTreeSet<_> = (0..SURROUNDINGS).map(|walls| self.pattern(walls)).collect();
        let plain = [0, self.places()];
        let rest = all.into_iter().filter(|pattern| !plain.contains(pattern));
        plain.into_iter().chain(rest).collect()
    }

    fn pattern(self, walls: usize) -> u8 {
        let (around, is_wall) = (walls as u8, walls >> 8 == 1);
        // A corner counts only between two edges of its own kind.
        let blob = |same: u8| same & (EDGES | same.rotate_left(1) & same.rotate_right(1));
        match (self, is_wall) {
            (Self::Corners, _) => {
                let [top, left, top_left] = [0, 6, 7].map(|place| around >> place & 1);
                top << 1 | u8::from(is_wall) << 3 | left << 5 | top_left << 7
            }
            (Self::Paths | Self::Fence, true) => around & EDGES,
            (Self::Blob { of_wall: true }, true) => blob(around),
            (Self::Blob { of_wall: false }, true) => u8::MAX,
            (Self::Blob { of_wall: false }, false) => !blob(!around),
            (_, false) => 0,
        }
    }
}

/// Where a pattern has its bits, in words.
pub(crate) fn describe_places(pattern: u8) -> String {
    let names: Vec<_> =
        (0..8).filter(|place| pattern >> place & 1 == 1).map(|place| PLACES[place]).collect();
    names.join(", ")
}

/// The index in the strip for all surroundings.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct TerrainTable {
    pub(crate) kind: TerrainKind,
    pub(crate) indexes: Vec<u8>,
}

impl TerrainTable {
    pub(crate) fn new(kind: TerrainKind) -> Self {
        let patterns = kind.patterns();
        let index = |walls| patterns.iter().position(|&pattern| pattern == kind.pattern(walls));
        let indexes = (0..SURROUNDINGS).map(|walls| index(walls).unwrap_or_default() as u8);
        Self { kind, indexes: indexes.collect() }
    }

    pub(super) fn tile(&self, around: [Option<bool>; 9]) -> Option<Tile> {
        let under: &[usize] = if self.kind == TerrainKind::Corners { &[0, 6, 7, 8] } else { &[8] };
        under.iter().find_map(|&place| around[place])?;
        let walls = (0..9).filter(|&place| around[place] != Some(true)).map(|place| 1 << place);
        Some(Tile::upright(self.indexes[walls.sum::<usize>()]))
    }
}

/// Whether each is floor. Past the border, the map goes on as it is there. The shader does the same.
pub(super) fn surroundings(squares: SquareGrid, Point { x, y }: Point) -> [Option<bool>; 9] {
    let [columns, rows] = squares.size();
    AROUND.map(|[dx, dy]| {
        squares.is_floor(Point::new(
            x.saturating_add_signed(dx).min(columns - 1),
            y.saturating_add_signed(dy).min(rows - 1),
        ))
    })
}
