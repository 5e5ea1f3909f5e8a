//! The built-in strips. `scripts/paint_looks.py` paints them.

use super::Strip;
use crate::names::{Named, spelled_by_name};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Look {
    #[default]
    Lines,
    Hedges,
    Dungeon,
    Pipes,
    Bricks,
}

struct Entry {
    name: &'static str,
    title: &'static str,
    description: &'static str,
    png: &'static [u8],
}

impl Look {
    fn entry(self) -> Entry {
        macro_rules! entry {
            ($name:literal, $title:literal, $description:literal) => {
                Entry {
                    name: $name,
                    title: $title,
                    description: $description,
                    png: include_bytes!(concat!("../../assets/looks/", $name, ".png")),
                }
            };
        }
        match self {
            Self::Lines => entry!("lines", "Lines", "Clean dark lines on paper"),
            Self::Hedges => entry!("hedges", "Hedges", "Leafy hedges along gravel walks"),
            Self::Dungeon => {
                entry!("dungeon", "Dungeon", "Stone walls in pixel art, lit from the top left")
            }
            Self::Pipes => entry!("pipes", "Pipes", "The passages as steel pipes"),
            Self::Bricks => entry!("bricks", "Bricks", "Brick walls as thick as the passages"),
        }
    }

    pub(crate) fn title(self) -> &'static str {
        self.entry().title
    }

    /// One line, for a tooltip.
    pub(crate) fn description(self) -> &'static str {
        self.entry().description
    }

    pub(crate) fn strip(self) -> Strip {
        // Not plain `hedges`, which a user may well call a picture of the maze.
        let name = format!("{self}-tiles");
        Strip::decode(self.entry().png, &name, None).expect("a test loads every look")
    }
}

impl Named for Look {
    const KIND: &'static str = "look";
    const ALL: &'static [Self] =
        &[Self::Lines, Self::Hedges, Self::Dungeon, Self::Pipes, Self::Bricks];

    fn name(self) -> &'static str {
        self.entry().name
    }
}

spelled_by_name!(Look);
