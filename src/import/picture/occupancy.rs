//! A robot's occupancy map, as ROS saves it: a PGM in three set shades, with a pixel a tile.

use image::RgbaImage;

use crate::appearance::blocks::Block;
use crate::import::arbiter::Candidate;
use crate::import::drawing::Drawing;

const OCCUPIED: u8 = 0;
const UNKNOWN: u8 = 205;
const FREE: u8 = 254;

/// Nothing is cropped, since a map's users count in its pixels.
pub(super) fn read(bytes: &[u8], picture: &RgbaImage) -> Option<Candidate> {
    let shades = || picture.pixels().map(|pixel| pixel[0]);
    let is_map = (bytes.starts_with(b"P5") || bytes.starts_with(b"P2"))
        && shades().all(|shade| matches!(shade, OCCUPIED | UNKNOWN | FREE | u8::MAX))
        && shades().any(|shade| matches!(shade, UNKNOWN | FREE));
    let size =
        is_map.then(|| Drawing::of_tiles(picture.width() as usize, picture.height() as usize));
    let squares = shades().map(|shade| if shade >= FREE { Block::Floor } else { Block::Wall });
    let drawing = size?.ok().map(|blank| Drawing { squares: squares.collect(), ..blank })?;
    let note = "it is read as an occupancy map: a pixel is a tile, and unknown ground is wall";
    Some(Candidate { drawing, assumptions: vec![note.into()] })
}
