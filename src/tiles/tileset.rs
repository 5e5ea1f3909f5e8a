//! How the tiles of a strip stand in the Tiled tileset that it was taken from.

use std::path::PathBuf;

use super::terrain::{TerrainKind, describe_places};
use crate::maze::Point;
use crate::names::counted;

pub(crate) const MIRRORED: u8 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TilesetEntry {
    /// Its id, and its pose: its quarter turns clockwise, plus [`MIRRORED`] if it is mirrored first.
    Tile(u32, u8),
    /// The set has no terrain for this, so the square stays empty.
    Empty,
    Missing,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Tileset {
    pub(crate) path: PathBuf,
    /// The pictures that it is drawn from.
    pub(crate) pictures: Vec<PathBuf>,
    pub(crate) kind: TerrainKind,
    pub(crate) set_name: String,
    /// The floor's and the wall's, each with its number in the set. 0 is none.
    pub(crate) terrains: [(u8, String); 2],
    /// For each tile of the strip, with its pattern.
    pub(crate) entries: Vec<(u8, TilesetEntry)>,
    /// For each pattern, the tiles of the strip that show it, each with its weight.
    pub(crate) variants: Vec<Vec<(u8, u32)>>,
}

impl Tileset {
    /// One of a tile's variants, which is the same for one seed and square.
    pub(super) fn scattered(&self, index: u8, seed: u64, Point { x, y }: Point) -> u8 {
        let Some(variants @ [_, _, ..]) = self.variants.get(usize::from(index)).map(Vec::as_slice)
        else {
            return index;
        };
        let total: u64 = variants.iter().map(|it| u64::from(it.1)).sum();
        let square = u64::from(x) << 32 | u64::from(y);
        let mut left = twox_hash::XxHash64::oneshot(seed, &square.to_le_bytes()) % total;
        let is_drawn =
            |it: &&(u8, u32)| left.checked_sub(it.1.into()).map(|rest| left = rest).is_none();
        variants.iter().find(is_drawn).map_or(index, |it| it.0)
    }

    /// The indexes in the strip.
    pub(crate) fn missing(&self) -> impl Iterator<Item = usize> {
        (0..self.entries.len()).filter(|&index| self.entries[index].1 == TilesetEntry::Missing)
    }

    /// As in `Stone at the top, right`.
    pub(crate) fn tile_name(&self, index: usize) -> String {
        let (walls, [(_, floor), (wall_number, wall)]) = (self.entries[index].0, &self.terrains);
        let floors = self.kind.places() & !walls;
        match (floors, walls) {
            (0, _) => format!("{wall} all over"),
            (_, 0) => format!("{floor} all over"),
            _ if *wall_number == 0 => format!("{floor} at the {}", describe_places(floors)),
            _ => format!("{wall} at the {}", describe_places(walls)),
        }
    }

    /// Names the missing tiles that are wanted, if there are any.
    pub(crate) fn describe_missing(&self, is_wanted: impl Fn(usize) -> bool) -> Option<String> {
        const MOST_NAMED: usize = 6;
        let wanted = self.missing().filter(|&index| is_wanted(index));
        let names: Vec<_> = wanted.map(|index| self.tile_name(index)).collect();
        let (count, set) = (counted(names.len() as u64, "tile"), &self.set_name);
        let some = names[..names.len().min(MOST_NAMED)].join("; ");
        let more = if names.len() > MOST_NAMED { "; and more" } else { "" };
        (!names.is_empty())
            .then(|| format!("{count} that the terrain set {set:?} lacks: {some}{more}"))
    }

    /// The tile order that takes the floor for the wall.
    pub(crate) fn swapped_order(&self) -> String {
        format!("{},{}", self.terrains[1].0, self.terrains[0].0)
    }
}
