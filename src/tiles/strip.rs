//! A strip's tiles, decoded from a picture.

use std::io::Cursor;
use std::sync::Arc;

use image::{DynamicImage, ImageDecoder, ImageError, ImageReader};

use super::scheme::{self, CLOSED, DEAD_END, Scheme};
use super::{Tile, art};
use crate::error::{Error, Result, bail, invalid, over_limit};
use crate::limits;
use crate::maze::Sides;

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
    pub(super) scheme: Scheme,
    /// The tile for each set of open sides.
    choices: [Tile; 16],
}

impl Strip {
    /// Takes the tiles as they are, with or without a closed one.
    pub(super) fn new(name: &str, tile_size: u32, tiles: Vec<Vec<u8>>, scheme: Scheme) -> Self {
        let choices = std::array::from_fn(|open| match &scheme {
            Scheme::FloorAndWall { wall } => {
                Tile::upright(if open == 0 { *wall } else { 1 - wall })
            }
            Scheme::Cells(openings) => scheme::fit(openings, Sides(open as u8)).unwrap_or_default(),
        });
        Self { name: name.to_owned(), tile_size, tiles: tiles.into(), scheme, choices }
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
            && let Some(Tile { index, quarter_turns }) = scheme::fit(openings, DEAD_END)
        {
            let dead_end = art::turned(&tiles[usize::from(index)], size, quarter_turns);
            tiles.push(art::south_half_mirrored(&dead_end, size));
            openings.push(CLOSED);
        }
        Ok(Self::new(name, size, tiles, scheme))
    }

    /// Whether it is a floor and a wall, for a maze drawn as whole squares.
    pub(crate) fn is_floor_and_wall(&self) -> bool {
        matches!(self.scheme, Scheme::FloorAndWall { .. })
    }

    /// The tile for a square cell with these sides open. Of a floor and a wall, it is the wall
    /// when none is.
    pub(crate) fn tile_for(&self, open: Sides) -> Tile {
        self.choices[usize::from(open.0 & 15)]
    }

    /// The closed tile, or the wall of a floor and a wall.
    pub(crate) fn wall(&self) -> Tile {
        self.tile_for(CLOSED)
    }

    /// The crossing, or the floor of a floor and a wall.
    pub(crate) fn floor(&self) -> Tile {
        self.tile_for(Sides(0b1111))
    }

    /// As in `corner, open N and E`.
    pub(crate) fn tile_name(&self, index: usize) -> String {
        self.scheme.tile_name(index)
    }

    /// A tile's pixels, turned, and shrunk to `size`, which is at most [`Strip::tile_size`].
    pub(crate) fn pixels(&self, tile: Tile, size: u32) -> Vec<u8> {
        let upright = &self.tiles[usize::from(tile.index)];
        art::turned(&art::shrunk(upright, self.tile_size, size), size, tile.quarter_turns)
    }

    /// Whether a picture holds just these tiles, in one row.
    pub(crate) fn is_pictured_in(&self, picture: &[u8]) -> bool {
        let size = ImageReader::new(Cursor::new(picture)).with_guessed_format();
        size.is_ok_and(|size| size.into_dimensions().ok() == Some((self.width(), self.tile_size)))
            && Self::decode(picture, &self.name, Some(self.scheme.clone()))
                .is_ok_and(|other| other.tiles == self.tiles)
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
    if size > limits::TILE_PIXELS {
        return Err(over_limit!(
            "a tile can have {} pixels a side, and these have {size}",
            limits::TILE_PIXELS
        ));
    }
    Ok((size, scheme))
}

fn misfit(width: u32, height: u32) -> Error {
    let size = height.clamp(1, limits::TILE_PIXELS);
    let rows = Scheme::USUAL_COUNTS.map(|count| format!("{}x{size} ({count} tiles)", count * size));
    invalid!(
        "{width}x{height} is not a strip of square tiles; with tiles of {size} pixels it would be \
         {} or {sheet}x{sheet} (a 4x4 sheet)",
        rows.join(", "),
        sheet = SHEET_SIDE * size
    )
}
