//! Every cell is an entity. Its components decide how it is drawn.
//!
//! A frame costs what changed in it: the cells that were touched come as a list, since a
//! `Changed` filter would visit all of them. Large changes are spread over frames.

mod entities;
mod refresh;
mod texels;

use bevy::prelude::*;

pub(crate) use entities::CellEntities;
pub(crate) use refresh::Stale;
pub(crate) use texels::{FIRST_HEAT, Layer, ROW, Texels};

use super::Stage;
use crate::maze::grid::Sides;
use crate::tiles::Tile;

/// The sides that are open: passages, and gaps in the outer wall.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Connections(pub(crate) Sides);

/// Whether the generator has made it part of the maze.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Placed(pub(crate) bool);

/// Whether it is on a generator's walk, or a solver or the player has been there.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Traversed(pub(crate) bool);

/// Its index into the strip, and its quarter turns.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct TileSprite(pub(crate) Tile);

#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Ground {
    #[default]
    Plain,
    Slow,
    Solid,
}

/// All of a cell's components.
pub(crate) type CellParts = (Connections, Placed, Traversed, TileSprite, Ground);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<CellEntities>()
        .init_resource::<Stale>()
        .init_resource::<Texels>()
        .add_systems(
            Update,
            (entities::match_count, refresh::collect_touched, refresh::refresh)
                .chain()
                .in_set(Stage::Cells),
        );
}
