//! A cell's components, and the systems that write them.

use bevy::ecs::component::Mutable;
use bevy::prelude::*;

use crate::app::model::look::Tiles;
use crate::appearance::{CellAppearance, GroundKind};
use crate::maze::{Cell, Sides};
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

/// A component takes eight bytes more than its value, so the ground has none of its own.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct TileSprite {
    /// Its index into the strip, and its quarter turns.
    pub(crate) tile: Tile,
    pub(crate) ground: GroundKind,
}

pub(super) type CellBundle = (Connections, Placed, Traversed, TileSprite);

/// The stale cells that are being updated, with how they should appear.
#[derive(Resource, Default)]
pub(crate) struct CellBatch(pub(super) Vec<(Cell, Entity, CellAppearance)>);

/// The cells whose tile and texel are out of date. Code that changes a component lists it here.
#[derive(Resource, Default)]
pub(crate) struct ChangedCells(pub(crate) Vec<(Cell, Entity)>);

macro_rules! from_appearance {
    ($($component:ident: |$cell:ident| $value:expr;)*) => {$(
        impl From<CellAppearance> for $component {
            fn from($cell: CellAppearance) -> Self {
                Self($value)
            }
        }
    )*};
}

from_appearance! {
    Connections: |cell| cell.open;
    Placed: |cell| cell.placed;
    Traversed: |cell| cell.is_traversed();
}

pub(super) fn write_component<C>(batch: Res<CellBatch>, mut cells: Query<&mut C>)
where
    C: Component<Mutability = Mutable> + PartialEq + From<CellAppearance>,
{
    for &(_, entity, appearance) in &batch.0 {
        if let Ok(mut component) = cells.get_mut(entity) {
            component.set_if_neq(appearance.into());
        }
    }
}

pub(super) fn write_ground(batch: Res<CellBatch>, mut cells: Query<&mut TileSprite>) {
    for &(_, entity, appearance) in &batch.0 {
        if let Ok(sprite) = cells.get_mut(entity) {
            sprite.map_unchanged(|sprite| &mut sprite.ground).set_if_neq(appearance.ground);
        }
    }
}

pub(super) fn choose_tiles(
    changed: Res<ChangedCells>,
    tiles: Res<Tiles>,
    mut cells: Query<(&Connections, &mut TileSprite)>,
) {
    let strip = &tiles.strip;
    for &(_, entity) in &changed.0 {
        if let Ok((connections, sprite)) = cells.get_mut(entity) {
            let tile = match sprite.ground {
                GroundKind::Solid | GroundKind::Rock => strip.wall(),
                _ if strip.is_floor_and_wall() => strip.floor(),
                _ => strip.tile_for(connections.0),
            };
            sprite.map_unchanged(|sprite| &mut sprite.tile).set_if_neq(tile);
        }
    }
}
