//! The tiles that a dungeon needs and that no strip has: those without a pillar at some corners,
//! and rock. They are put together from the strip's own art.

use super::{Look, Scheme, Strip, Tile, art};
use crate::maze::{Maze, Sides};

impl Strip {
    /// With the tiles for this maze's rooms and filled dead ends after its own.
    pub(crate) fn fitted_to(&self, maze: &Maze) -> Self {
        if maze.has_rooms() || maze.has_rock() { self.for_dungeons() } else { self.clone() }
    }

    /// Unchanged where walls are whole squares, and for a tileset, whose tiles are all that a map can use.
    fn for_dungeons(&self) -> Self {
        let (Scheme::Cells(_), None) = (&self.scheme, &self.tileset) else { return self.clone() };
        let (size, floor) = (self.tile_size, self.open_floor());
        let mut strip = Self { name: format!("{}-rooms", self.name), ..self.clone() };
        let mut tiles = self.tiles.to_vec();
        for (open, bare) in (0..16u8).flat_map(|open| (1..16u8).map(move |bare| (open, bare))) {
            if bare & !(open & (open >> 1 | open << 3)) != 0 {
                continue;
            }
            let Tile { index, quarter_turns } = self.tile_for(Sides(open));
            let variant =
                (index, Sides((bare >> quarter_turns | bare << (4 - quarter_turns)) & 15));
            let known = strip.variants.iter().position(|&other| other == variant);
            let known = known.unwrap_or(strip.variants.len());
            if known == strip.variants.len() {
                let own = &self.tiles[usize::from(index)];
                tiles.push(art::with_quarters(own, &floor, size, variant.1));
                strip.variants.push(variant);
            }
            strip.choices[usize::from(open | bare << 4)] =
                Tile { index: (self.tiles.len() + known) as u8, quarter_turns };
        }
        if let Some(rock) = self.plain_rock(size) {
            strip.rock = Some(Tile::upright(tiles.len() as u8));
            tiles.push(rock);
        }
        Self { tiles: tiles.into(), ..strip }
    }

    /// What a shader needs to do the same, shrunk to `size`.
    #[cfg_attr(not(feature = "app"), allow(dead_code))]
    pub(crate) fn room_floor_and_rock(&self, size: u32) -> [Vec<u8>; 2] {
        let rock = self.plain_rock(size).unwrap_or_else(|| self.pixels(self.wall(), size));
        [art::shrunk(&self.open_floor(), self.tile_size, size), rock]
    }

    /// A tile in the look's own colour for rock, if it has one.
    fn plain_rock(&self, size: u32) -> Option<Vec<u8>> {
        self.look?.rock_colour().map(|colour| art::paint(size, |_, _| colour))
    }

    /// The middle of the crossing, where art has no pillar, in each of the four quarters.
    fn open_floor(&self) -> Vec<u8> {
        let (size, crossing) = (self.tile_size, &self.tiles[usize::from(self.floor().index)]);
        let middle = |at: u32| size / 4 + at % size.div_ceil(2);
        let colour = self.look.and_then(Look::room_colour);
        art::paint(size, |x, y| {
            colour.unwrap_or_else(|| art::pixel(crossing, size, middle(x), middle(y)))
        })
    }

    /// The open sides of a tile that draws a cell, and its corners that have no pillar.
    pub(super) fn shape_of(&self, index: usize) -> Option<(Sides, Sides)> {
        let Scheme::Cells(openings) = &self.scheme else { return None };
        let variant = index.checked_sub(openings.len()).map(|index| self.variants.get(index));
        Some(match variant {
            None => (openings[index], Sides::default()),
            Some(Some(&(own, bare))) => (openings[usize::from(own)], bare),
            Some(None) => Default::default(),
        })
    }

    pub(crate) fn has_collision_boxes(&self) -> bool {
        (0..self.tiles.len()).any(|index| !self.collision_boxes(index).is_empty())
    }

    /// What blocks a walker on a tile, as x, y, width and height. Only the built-in looks, and a
    /// wall that is a whole square, tell where their walls are.
    pub(crate) fn collision_boxes(&self, index: usize) -> Vec<[u32; 4]> {
        let size = self.tile_size;
        let band = self.look.and_then(Look::wall_pixels);
        let Some((band, (open, bare))) = band.zip(self.shape_of(index)) else {
            let is_wall = matches!(self.scheme, Scheme::FloorAndWall { .. })
                && index == usize::from(self.wall().index);
            return Vec::from_iter(is_wall.then_some([0, 0, size, size]));
        };
        if open.is_empty() {
            return vec![[0, 0, size, size]];
        }
        let far = size - band;
        let walls =
            [[0, 0, size, band], [far, 0, band, size], [0, far, size, band], [0, 0, band, size]];
        let pillars = [[far, 0], [far, far], [0, far], [0, 0]].map(|[x, y]| [x, y, band, band]);
        let has_pillar = |&corner: &u8| {
            open.contains(corner) && open.contains((corner + 1) % 4) && !bare.contains(corner)
        };
        let walls = Sides(15).without(open).map(|side| walls[usize::from(side)]);
        walls.chain((0..4).filter(has_pillar).map(|corner| pillars[usize::from(corner)])).collect()
    }
}
