//! Which terrain set of a tileset draws the maze, and which of its terrains are floor and wall.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use tiled::WangSet;

use super::source::Source;
use crate::error::{Result, bail, invalid};
use crate::message::printable;
use crate::tiles::MIRRORED;
use crate::tiles::terrain::{CORNERS, EDGES, TerrainKind};

const WALL_WORDS: [&str; 11] =
    ["wall", "solid", "rock", "hedge", "fence", "cliff", "water", "lava", "block", "brick", "void"];
const FLOOR_WORDS: [&str; 10] =
    ["floor", "path", "road", "ground", "corridor", "passage", "room", "walk", "open", "pipe"];

pub(super) struct TerrainChoice<'a> {
    pub(super) set: &'a WangSet,
    pub(super) kind: TerrainKind,
    /// The floor's and the wall's, counted from 1. 0 is where no terrain is set.
    pub(super) terrains: [u8; 2],
    /// Whether nothing told which of the two is the wall.
    pub(super) is_a_guess: bool,
    /// For each pattern, the ids and poses that show it, the best first.
    tiles: BTreeMap<u8, Vec<(u32, u8)>>,
}

impl<'a> TerrainChoice<'a> {
    /// The most complete one. Names and collision shapes tell the wall, unless `order` does.
    pub(super) fn best(file: &'a Source, order: Option<&str>) -> Result<Self> {
        let source = &file.tileset;
        let mut choices: Vec<_> =
            source.wang_sets.iter().flat_map(|set| Self::all_of(file, set)).collect();
        if choices.is_empty() {
            bail!(
                "it has no terrain set with tiles in it; in Tiled, open the tileset and add one under Terrain Sets. If it is from Tiled before 1.5, open it and save it again"
            );
        }
        if let Some(order) = order {
            choices.retain(|choice| choice.is_named(order));
        }
        let rank = |choice: &Self| {
            let [floor, wall] =
                choice.terrains.map(|terrain| choice.wall_likeness(source, terrain));
            let is_usual =
                matches!(choice.kind, TerrainKind::Paths | TerrainKind::Blob { of_wall: true });
            // The first terrain is then the path of an edge set, and the wall of any other.
            let first =
                choice.terrains[usize::from(choice.kind != TerrainKind::Paths)].wrapping_sub(1);
            (choice.missing_count(), Reverse(wall - floor), !is_usual, first)
        };
        let best = choices.into_iter().min_by_key(rank).ok_or_else(|| {
            let terrains = source.wang_sets.iter().flat_map(|set| &set.wang_colors);
            let names: Vec<_> = terrains.map(|terrain| printable(&terrain.name)).collect();
            invalid!(
                "for a tileset, the tile order names two terrains that meet, the floor and then the wall, with \
                 nothing for one that is not set; its terrains are {}. It can also name a terrain set: {}",
                names.join(", "),
                source.wang_sets.iter().map(|set| printable(&set.name)).collect::<Vec<_>>().join(", ")
            )
        })?;
        Ok(Self {
            is_a_guess: order.is_none_or(|it| !it.contains(',')) && rank(&best).1 == Reverse(0),
            ..best
        })
    }

    /// Each way to read each two terrains that meet on some tile.
    fn all_of(source: &Source, set: &'a WangSet) -> Vec<Self> {
        // The tiles tell the kind, since Tiled calls any set mixed unless told otherwise.
        let tiles = || set.wang_tiles.values().map(|tile| tile.wang_id.0);
        let is_used = |&places: &u8| tiles().flat_map(|tile| at(tile, places)).any(|it| it.1 > 0);
        let places: u8 = [EDGES, CORNERS].into_iter().filter(is_used).sum();
        let mut pairs = BTreeSet::new();
        for tile in tiles() {
            let terrains: BTreeSet<_> = at(tile, places).map(|(_, terrain)| terrain).collect();
            if let [one, other] = Vec::from_iter(terrains)[..] {
                pairs.extend([[one, other], [other, one]]);
            }
        }
        let kinds = |[floor, _]: [u8; 2]| match places {
            EDGES => vec![if floor == 0 { TerrainKind::Fence } else { TerrainKind::Paths }],
            CORNERS => vec![TerrainKind::Corners],
            _ => [true, false].map(|of_wall| TerrainKind::Blob { of_wall }).to_vec(),
        };
        let choices =
            |pair| kinds(pair).into_iter().map(move |kind| Self::new(source, set, kind, pair));
        pairs.into_iter().flat_map(choices).collect()
    }

    fn new(source: &Source, set: &'a WangSet, kind: TerrainKind, terrains: [u8; 2]) -> Self {
        let mut tiles = BTreeMap::<u8, Vec<_>>::new();
        let allowed = source.tileset.transformations;
        let is_allowed = |pose: &u8| match (*pose, allowed.hflip, allowed.vflip) {
            _ if allowed.rotate => *pose < MIRRORED || allowed.hflip || allowed.vflip,
            (0, ..) | (2, true, true) | (4, true, _) | (6, _, true) => true,
            _ => false,
        };
        for (&id, tile) in set.wang_tiles.iter().filter(|it| source.weight(*it.0) > 0) {
            let shown = || at(tile.wang_id.0, kind.places());
            if shown().all(|(_, terrain)| terrains.contains(&terrain)) {
                let pattern: u8 =
                    shown().filter(|place| place.1 == terrains[1]).map(|place| place.0).sum();
                for pose in (0..2 * MIRRORED).filter(is_allowed) {
                    let first = if pose < MIRRORED {
                        pattern
                    } else {
                        pattern.reverse_bits().rotate_left(1)
                    };
                    tiles
                        .entry(first.rotate_left(2 * u32::from(pose)))
                        .or_default()
                        .push((id, pose));
                }
            }
        }
        // Art is often lit from one side, so a tile is turned only if none fits as it is.
        for fitting in tiles.values_mut() {
            fitting.sort_by_key(|&(id, pose)| (pose, Reverse(source.weight(id)), id));
            let least = fitting[0].1;
            fitting.retain(|&(_, pose)| pose == least);
        }
        Self { set, kind, terrains, is_a_guess: false, tiles }
    }

    pub(super) fn tiles_with(&self, pattern: u8) -> Vec<(u32, u8)> {
        self.tiles.get(&pattern).cloned().unwrap_or_default()
    }

    /// Whether a pattern has no terrain anywhere. Tiled lists no tile for that.
    pub(super) fn is_unset(&self, pattern: u8) -> bool {
        [0, self.kind.places()].into_iter().zip(self.terrains).any(|plain| plain == (pattern, 0))
    }

    pub(super) fn name_of(&self, terrain: u8) -> String {
        match usize::from(terrain).checked_sub(1).map(|index| self.set.wang_colors.get(index)) {
            None => "no terrain".to_owned(),
            Some(Some(colour)) if !colour.name.is_empty() => printable(&colour.name),
            Some(_) => format!("terrain {terrain}"),
        }
    }

    fn missing_count(&self) -> usize {
        let is_missing =
            |pattern: &u8| !self.tiles.contains_key(pattern) && !self.is_unset(*pattern);
        self.kind.patterns().into_iter().filter(is_missing).count()
    }

    /// As in `Grass,Stone`, `1,2`, `Caves` or `Caves:Grass,Stone`.
    fn is_named(&self, order: &str) -> bool {
        let names = |word: &str, terrain: u8| match word.trim().to_lowercase() {
            word if word.is_empty() => terrain == 0,
            word => word == terrain.to_string() || word == self.name_of(terrain).to_lowercase(),
        };
        let is_set = |name: &str| name.trim().to_lowercase() == self.set.name.to_lowercase();
        let order = order.split_once(':').filter(|it| is_set(it.0)).map_or(order, |it| it.1);
        let Some((floor, wall)) = order.split_once(',') else { return is_set(order) };
        names(floor, self.terrains[0]) && names(wall, self.terrains[1])
    }

    /// Above 0 for a terrain that seems to be a wall, and below it for a floor.
    fn wall_likeness(&self, source: &tiled::Tileset, terrain: u8) -> i32 {
        let mut name = self.name_of(terrain).to_lowercase();
        // A set with one terrain is often named for it.
        if terrain > 0 && self.set.wang_colors.len() == 1 {
            name = format!("{name} {}", self.set.name.to_lowercase());
        }
        let has_any = |words: &[&str]| i32::from(words.iter().any(|word| name.contains(word)));
        let plain =
            self.tiles_with(if terrain == self.terrains[0] { 0 } else { self.kind.places() });
        let tile = plain.first().and_then(|&(id, _)| source.get_tile(id));
        let collides = tile.is_some_and(|tile| tile.collision.is_some());
        // "Brick floor" is a floor.
        2 * has_any(&WALL_WORDS) - 3 * has_any(&FLOOR_WORDS) + i32::from(collides)
    }
}

/// The terrains of a tile at these places, each with its place's bit.
fn at(terrains: [u8; 8], places: u8) -> impl Iterator<Item = (u8, u8)> {
    (0..8).map(|place| 1 << place).zip(terrains).filter(move |(bit, _)| places & bit != 0)
}
