//! A strip's tiles, decoded from a picture.

use std::io::Cursor;
use std::iter::zip;
use std::sync::Arc;

use image::{DynamicImage, ImageDecoder, ImageError, ImageReader};

use super::{CLOSED, DEAD_END, Look, Scheme, Tile, Tileset, TilesetEntry, art, fit};
use crate::error::{Error, Result, bail, invalid};
use crate::limits;
use crate::maze::Sides;
use crate::message::Message;

/// The tiles in each row and column of a sheet.
const SHEET_SIDE: u32 = 4;

/// Cheap to clone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Strip {
    /// What its file is called, without the extension.
    pub(crate) name: String,
    pub(crate) tile_size: u32,
    /// Each is `tile_size` squared RGBA pixels, sRGB with straight alpha, row by row.
    pub(crate) tiles: Arc<[Vec<u8>]>,
    pub(crate) scheme: Scheme,
    /// The tile for each set of open sides, plus 16 times each set of corners with no pillar.
    pub(super) choices: Vec<Tile>,
    /// The tiles after the scheme's own: which of those each is, and its corners with no pillar.
    pub(super) variants: Vec<(u8, Sides)>,
    pub(super) rock: Option<Tile>,
    pub(super) look: Option<Look>,
    pub(crate) tileset: Option<Arc<Tileset>>,
    /// What the user should be told about how it was read.
    pub(crate) warnings: Vec<Message>,
}

impl Strip {
    /// Takes the tiles as they are, with or without a closed one.
    pub(crate) fn new(name: &str, tile_size: u32, tiles: Vec<Vec<u8>>, scheme: Scheme) -> Self {
        let choice = |open: u8| match &scheme {
            Scheme::FloorAndWall { wall } => {
                Tile::upright(if open == 0 { *wall } else { 1 - wall })
            }
            Scheme::Terrain(_) => Tile::upright((open == 0).into()),
            Scheme::Cells(openings) => fit(openings, Sides(open)).unwrap_or_default(),
        };
        Self {
            name: name.to_owned(),
            tile_size,
            tiles: tiles.into(),
            choices: (0..=u8::MAX).map(|index| choice(index & 15)).collect(),
            scheme,
            variants: Vec::new(),
            rock: None,
            look: None,
            tileset: None,
            warnings: Vec::new(),
        }
    }

    /// Reads a picture. Without a scheme, its proportions tell one.
    pub(crate) fn decode(picture: &[u8], name: &str, scheme: Option<Scheme>) -> Result<Self> {
        let reader = ImageReader::new(Cursor::new(picture)).with_guessed_format()?;
        let decoder = reader.into_decoder().map_err(unreadable)?;
        let (width, height) = decoder.dimensions();
        let (size, mut scheme) = measure(width, height, scheme)?;
        let pixels = DynamicImage::from_decoder(decoder).map_err(unreadable)?.into_rgba8();
        let columns = width / size;
        let cut = |index: u32| {
            let (left, top) = (index % columns * size, index / columns * size);
            art::paint(size, |x, y| pixels.get_pixel(left + x, top + y).0)
        };
        let mut tiles: Vec<_> = (0..scheme.count()).map(cut).collect();
        if let Scheme::Cells(openings) = &mut scheme
            && !openings.contains(&CLOSED)
            && let Some(Tile { index, quarter_turns }) = fit(openings, DEAD_END)
        {
            let dead_end = art::turned(&tiles[usize::from(index)], size, quarter_turns);
            tiles.push(art::south_half_mirrored(&dead_end, size));
            openings.push(CLOSED);
        }
        let mut strip = Self::new(name, size, tiles, scheme);
        if width == height && !strip.has_matching_sides() {
            strip.warnings.push(Message::new(format!(
                "{name} is taken for a 4x4 sheet, but the edges of its tiles do not fit that. For another \
                 layout, or a margin or spacing, give it a terrain set in Tiled and use the .tsx file"
            )));
        }
        Ok(strip)
    }

    /// Whether, on each side, the tiles that are open there look more like one another than like
    /// those that are closed.
    fn has_matching_sides(&self) -> bool {
        const MOST_MISFITS: usize = 4;
        let Scheme::Cells(openings) = &self.scheme else { return true };
        let misfits = |side: u8| {
            let colours =
                self.tiles.iter().map(|tile| art::side_colour(tile, self.tile_size, side));
            let samples: Vec<_> =
                colours.zip(openings.iter().map(|open| open.contains(side))).collect();
            let distance = |colour: [f32; 4], is_open: bool| -> f32 {
                let group = samples.iter().filter(|sample| sample.1 == is_open);
                group.flat_map(|sample| zip(sample.0, colour)).map(|(a, b)| (a - b).abs()).sum()
            };
            let is_misfit =
                |&&(colour, open): &&_| distance(colour, open) >= distance(colour, !open);
            samples.iter().filter(is_misfit).count()
        };
        (0..4).map(misfits).sum::<usize>() <= MOST_MISFITS
    }

    /// Whether it draws a maze as whole squares of floor and wall.
    pub(crate) fn is_floor_and_wall(&self) -> bool {
        !matches!(self.scheme, Scheme::Cells(_))
    }

    /// The tile for a square cell with these sides open. Of a floor and a wall, it is the wall
    /// when none is.
    pub(crate) fn tile_for(&self, open: Sides) -> Tile {
        self.choices[usize::from(open.0 & 15)]
    }

    /// The same with no pillar at these corners, if the strip has such tiles.
    pub(crate) fn tile_with(&self, open: Sides, bare: Sides) -> Tile {
        self.choices[usize::from(open.0 & 15 | bare.0 << 4)]
    }

    /// For a dead end that has been filled in.
    pub(crate) fn rock(&self) -> Tile {
        self.rock.unwrap_or(self.wall())
    }

    /// The closed tile, or the wall of a floor and a wall.
    pub(crate) fn wall(&self) -> Tile {
        self.tile_for(CLOSED)
    }

    /// The crossing, or the floor of a floor and a wall.
    pub(crate) fn floor(&self) -> Tile {
        self.tile_for(Sides(0b1111))
    }

    /// A tile's number in an export, and its pose. `None` if it stands for an empty square.
    pub(crate) fn exported(&self, tile: Tile) -> Option<(u32, u8)> {
        match self.tileset.as_ref().map(|tileset| tileset.entries[usize::from(tile.index)].1) {
            None => Some((tile.index.into(), tile.quarter_turns)),
            Some(TilesetEntry::Tile(id, quarter_turns)) => Some((id, quarter_turns)),
            Some(TilesetEntry::Empty | TilesetEntry::Missing) => None,
        }
    }

    /// As in `corner, open N and E`.
    pub(crate) fn tile_name(&self, index: usize) -> String {
        let tileset = self.tileset.as_ref();
        tileset.map_or_else(|| self.scheme.tile_name(index), |set| set.tile_name(index))
    }

    /// A tile's pixels, turned, and shrunk to `size`, which is at most [`Strip::tile_size`].
    pub(crate) fn pixels(&self, tile: Tile, size: u32) -> Vec<u8> {
        let upright = &self.tiles[usize::from(tile.index)];
        art::turned(&art::shrunk(upright, self.tile_size, size), size, tile.quarter_turns)
    }

    /// [`Self::pixels`] of each tile in each turn.
    pub(crate) fn sprites(&self, size: u32) -> Vec<[Vec<u8>; 4]> {
        let sprite = |index, quarter_turns| self.pixels(Tile { index, quarter_turns }, size);
        (0..self.tiles.len() as u8).map(|it| [0, 1, 2, 3].map(|turns| sprite(it, turns))).collect()
    }

    /// Whether a picture holds just these tiles, in one row.
    pub(crate) fn is_pictured_in(&self, picture: &[u8]) -> bool {
        let size = ImageReader::new(Cursor::new(picture)).with_guessed_format();
        size.is_ok_and(|size| size.into_dimensions().ok() == Some((self.width(), self.tile_size)))
            && image::load_from_memory(picture)
                .is_ok_and(|other| other.into_rgba8().iter().eq(self.lines().flatten()))
    }

    /// The bytes of its tiles in a row, from the top down, a line of one tile at a time.
    pub(crate) fn lines(&self) -> impl Iterator<Item = &[u8]> {
        let line = 4 * self.tile_size as usize;
        (0..self.tile_size as usize)
            .flat_map(move |y| self.tiles.iter().map(move |tile| &tile[y * line..][..line]))
    }

    /// The width in pixels of its tiles in a row.
    pub(crate) fn width(&self) -> u32 {
        self.tile_size * self.tiles.len() as u32
    }
}

fn unreadable(error: ImageError) -> Error {
    Error::invalid(match error {
        ImageError::Unsupported(_) => "a strip is a PNG picture, and this is not one".to_owned(),
        other => format!("the picture is damaged or half written ({other})"),
    })
}

/// The tile size and the scheme of a picture this large, or the sizes that would fit.
fn measure(width: u32, height: u32, ordered: Option<Scheme>) -> Result<(u32, Scheme)> {
    let rows = if width == height { SHEET_SIDE } else { 1 };
    let size = height / rows;
    let count = (size > 0 && width.is_multiple_of(size) && height.is_multiple_of(rows))
        .then(|| width / size * rows);
    let scheme = match ordered {
        Some(scheme) if count == Some(scheme.count()) => scheme,
        Some(scheme) => {
            let (count, size) = (scheme.count(), height.min(limits::TILE_PIXELS));
            bail!(
                "the tile order names {count} tiles, and the picture is {width}x{height}; \
                 {count} square tiles in a row would be {}x{size}",
                count * size
            );
        }
        None => count.and_then(Scheme::usual).ok_or_else(|| misfit(width, height))?,
    };
    limits::check("a tile", limits::TILE_PIXELS, "pixels a side", size)?;
    Ok((size, scheme))
}

fn misfit(width: u32, height: u32) -> Error {
    let size = height.clamp(1, limits::TILE_PIXELS);
    let rows = Scheme::USUAL_COUNTS.map(|count| format!("{}x{size} ({count} tiles)", count * size));
    invalid!(
        "{width}x{height} is not a strip of square tiles; with tiles of {size} pixels it would be \
         {} or {sheet}x{sheet} (a 4x4 sheet). Any other layout needs a Tiled .tsx file",
        rows.join(", "),
        sheet = SHEET_SIDE * size
    )
}
