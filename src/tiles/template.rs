//! Strips to paint over.

use super::scheme::Scheme;
use super::{Strip, art};
use crate::error::{Result, invalid, over_limit};
use crate::limits;
use crate::maze::Sides;

/// Smaller tiles have no room for both wall and floor.
const LEAST_TILE_PIXELS: u32 = 4;
/// Tiles take turns with two shades, so that the artist sees where each ends.
const WALLS: [[u8; 4]; 2] = [[0x3C, 0x42, 0x50, 0xFF], [0x4E, 0x56, 0x68, 0xFF]];
const FLOORS: [[u8; 4]; 2] = [[0xF7, 0xF5, 0xF0, 0xFF], [0xE9, 0xE6, 0xDE, 0xFF]];
/// The line that a walk takes through a tile.
const GUIDE: [u8; 4] = [0xB9, 0xC4, 0xD4, 0xFF];

impl Strip {
    /// Whether a picture is a template that nobody has painted on.
    pub(crate) fn is_template(picture: &[u8]) -> bool {
        let Ok(strip) = Self::decode(picture, "", None) else { return false };
        let templates = Scheme::USUAL_COUNTS.map(|count| Self::template(count, strip.tile_size));
        // Decoding adds a closed tile to a strip of five.
        templates.into_iter().flatten().any(|Self { tiles, .. }| {
            tiles.len() + 1 >= strip.tiles.len() && strip.tiles.starts_with(&tiles)
        })
    }

    /// A strip to paint over, of 2, 5, 6 or 16 tiles.
    pub(crate) fn template(tiles: u32, tile_size: u32) -> Result<Self> {
        let scheme = Scheme::usual(tiles)
            .ok_or_else(|| invalid!("a strip has 2, 5, 6 or 16 tiles, not {tiles}"))?;
        if !(LEAST_TILE_PIXELS..=limits::TILE_PIXELS).contains(&tile_size) {
            return Err(over_limit!(
                "a template's tile can have {LEAST_TILE_PIXELS} to {} pixels a side, not {tile_size}",
                limits::TILE_PIXELS
            ));
        }
        let tiles = match &scheme {
            Scheme::FloorAndWall { .. } | Scheme::Terrain(_) => {
                [FLOORS[0], WALLS[0]].map(|colour| art::paint(tile_size, |_, _| colour)).to_vec()
            }
            Scheme::Cells(openings) => (0..)
                .zip(openings)
                .map(|(index, &open)| cell_tile(open, tile_size, index % 2))
                .collect(),
        };
        Ok(Self::new("template", tile_size, tiles, scheme))
    }
}

fn cell_tile(open: Sides, size: u32, shade: usize) -> Vec<u8> {
    let band = (size / 8).max(1);
    // A tile under 16 pixels gets no guide, which would fill its floor.
    let guide_margin = if size < 16 { size } else { size / 2 - size.div_ceil(64) };
    art::paint(size, |x, y| {
        let to_sides = [y, size - 1 - x, size - 1 - y, x];
        let within = |reach| (0..4).filter(|&at| to_sides[at as usize] < reach).collect::<Sides>();
        // Between the open sides and the middle, and nowhere near two sides at once.
        let in_passage = |reach| within(reach).len() < 2 && within(reach).without(open).is_empty();
        match (in_passage(band), in_passage(guide_margin)) {
            (false, _) => WALLS[shade],
            (true, true) if !open.is_empty() => GUIDE,
            (true, _) => FLOORS[shade],
        }
    })
}
