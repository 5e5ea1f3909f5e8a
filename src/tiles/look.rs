//! The built-in strips. `scripts/paint_looks.py` paints them.

use super::Strip;
use crate::names::named_enum;

named_enum! {
    #[derive(Default)]
    pub(crate) enum Look as "look" {
        #[default]
        Lines = "lines",
        Hedges = "hedges",
        Dungeon = "dungeon",
        Pipes = "pipes",
        Bricks = "bricks",
    }
}

impl Look {
    /// One line, for a tooltip.
    #[cfg_attr(not(feature = "app"), allow(dead_code))]
    pub(crate) fn description(self) -> &'static str {
        match self {
            Self::Lines => "Lines: clean dark lines on paper",
            Self::Hedges => "Hedges: leafy hedges along gravel walks",
            Self::Dungeon => "Dungeon: stone walls in pixel art, lit from the top left",
            Self::Pipes => "Pipes: the passages as steel pipes",
            Self::Bricks => "Bricks: brick walls as thick as the passages",
        }
    }

    /// How far a closed side reaches into a tile, for a look with one tile a cell.
    pub(super) fn wall_pixels(self) -> Option<u32> {
        match self {
            Self::Lines | Self::Dungeon => Some(4),
            Self::Hedges => Some(10),
            Self::Pipes => Some(17),
            Self::Bricks => None,
        }
    }

    /// Where the middle of the crossing would not do for a room's floor.
    pub(super) fn room_colour(self) -> Option<[u8; 4]> {
        (self == Self::Pipes).then_some([0xE3, 0xE9, 0xEF, 0xFF])
    }

    /// Where the closed tile would look like floor.
    pub(super) fn rock_colour(self) -> Option<[u8; 4]> {
        (self == Self::Lines).then_some([0x23, 0x27, 0x2F, 0xFF])
    }

    pub(crate) fn strip(self) -> Strip {
        // Not plain `hedges`, which a user may well call a picture of the maze.
        let name = format!("{self}-tiles");
        let png: &[u8] = match self {
            Self::Lines => include_bytes!("../../assets/looks/lines.png"),
            Self::Hedges => include_bytes!("../../assets/looks/hedges.png"),
            Self::Dungeon => include_bytes!("../../assets/looks/dungeon.png"),
            Self::Pipes => include_bytes!("../../assets/looks/pipes.png"),
            Self::Bricks => include_bytes!("../../assets/looks/bricks.png"),
        };
        let strip = Strip::decode(png, &name, None).expect("a test loads every look");
        Strip { look: Some(self), ..strip }
    }
}
