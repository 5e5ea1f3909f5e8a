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
    pub(crate) fn description(self) -> &'static str {
        match self {
            Self::Lines => "Lines: clean dark lines on paper",
            Self::Hedges => "Hedges: leafy hedges along gravel walks",
            Self::Dungeon => "Dungeon: stone walls in pixel art, lit from the top left",
            Self::Pipes => "Pipes: the passages as steel pipes",
            Self::Bricks => "Bricks: brick walls as thick as the passages",
        }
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
        Strip::decode(png, &name, None).expect("a test loads every look")
    }
}
