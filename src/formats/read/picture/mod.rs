//! Pictures of mazes: a pixel a tile, equal squares, or thin walls.
//!
//! Each reading is fitted to where the ink is, and then checked against all of the picture. What
//! passes no check is refused, never guessed.

mod crop;
mod ink;
mod outside;
mod ruling;
mod thin;
mod tiles;

use std::io::Cursor;

use crop::CroppedView;
use image::{ImageFormat, ImageReader, Limits, RgbaImage};
use ink::WallCoverage;

use super::{Drawing, Reader};
use crate::error::{Result, bail, invalid, over_limit};
use crate::limits;
use crate::maze::Reading;
use crate::message::{Control, Message, printable};

/// Up to this size, a sharp picture almost surely has one pixel per tile.
const SMALL: usize = 64;

fn format(bytes: &[u8]) -> Option<ImageFormat> {
    use ImageFormat::{Bmp, Gif, Jpeg, Png};
    // Text can begin with the two letters that a BMP does.
    let is_read =
        |&format: &_| matches!(format, Png | Jpeg | Gif) || (format == Bmp && bytes.contains(&0));
    image::guess_format(bytes).ok().filter(is_read)
}

pub(super) fn is_picture(bytes: &[u8]) -> bool {
    format(bytes).is_some()
}

fn decode(bytes: &[u8]) -> Result<RgbaImage> {
    let damaged = |error: image::ImageError| {
        invalid!("the picture is damaged: {}", printable(&error.to_string()))
    };
    let opened = || {
        let format = format(bytes).unwrap_or(ImageFormat::Png);
        let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
        let mut allowed = Limits::no_limits();
        // Four channels of 16 bits, and as much again for the decoder's own use.
        allowed.max_alloc = Some(16 * limits::PICTURE_PIXELS);
        reader.limits(allowed);
        reader
    };
    let (width, height) = opened().into_dimensions().map_err(damaged)?;
    if u64::from(width) * u64::from(height) > limits::PICTURE_PIXELS {
        return Err(over_limit!("a picture can have 2^28 pixels, and {width}x{height} has more"));
    }
    Ok(opened().decode().map_err(damaged)?.into_rgba8())
}

/// For a mask: the width, and whether each pixel is dark.
pub(super) fn dark_pixels(bytes: &[u8]) -> Result<(usize, Vec<bool>)> {
    let picture = decode(bytes)?;
    limits::check_mask(picture.width() as usize, picture.height() as usize)?;
    Ok((picture.width() as usize, picture.pixels().map(|pixel| ink::is_dark(pixel.0)).collect()))
}

pub(super) fn read(bytes: &[u8], reader: &mut Reader) -> Result<Drawing> {
    let ink = WallCoverage::of(&decode(bytes)?, reader.options.invert);
    reader.progress.report(1, 3)?;
    let Some(whole) = CroppedView::inked(&ink) else {
        bail!("the picture is all one colour, so it shows no maze");
    };
    if reader.options.wall.is_some() {
        reader.note(
            Message::new("walls can be named only in text, and in a picture dark is wall")
                .advise(Control::Invert, "takes light for wall"),
        );
    }
    if ink.has_paint {
        reader.note("colours other than those of the walls are read as floor");
    }
    let is_sharp = whole.is_sharp();
    if is_sharp && whole.has_single_pixels() {
        return tiles::a_pixel_each(whole);
    }
    if let Some(drawing) = best_crop(whole, reader)? {
        let is_thin = drawing.reading == Reading::Cells;
        if is_thin && (drawing.width, drawing.height) == (3, 3) {
            reader.note("no inner wall shows the size of a cell, so the picture is read as one");
        }
        return Ok(if is_thin { outside::fill(drawing, reader) } else { drawing });
    }
    let is_small = whole.size[0].max(whole.size[1]) <= SMALL;
    if reader.options.reading == Some(Reading::Tiles) || (is_sharp && is_small) {
        return tiles::a_pixel_each(whole);
    }
    Err(invalid!(
        "the picture shows no even grid of squares: photographs, and mazes of other shapes, \
         cannot be read"
    )
    .advise(Control::Invert, "takes light for wall")
    .advise(Control::ReadAsTiles, "takes a pixel for a tile"))
}

/// A grid that is fine enough fits anything, the arrows beside a maze too. So a reading with an
/// open side gives way to a coarser one of most of the same area.
fn best_crop(whole: CroppedView, reader: &Reader) -> Result<Option<Drawing>> {
    let area = |view: CroppedView| view.size[0] * view.size[1];
    let grain =
        |view: CroppedView, drawing: &Drawing| area(view) as f64 / drawing.squares.len() as f64;
    let mut best: Option<(CroppedView, Drawing)> = None;
    for view in whole.crops() {
        reader.progress.report(2, 3)?;
        let is_most_of = |wider: CroppedView| (area(wider) / 2..area(wider)).contains(&area(view));
        if best.as_ref().is_some_and(|(wider, _)| !is_most_of(*wider)) {
            continue;
        }
        let drawing = match thin::read(view)? {
            Some(drawing) if drawing.reading == Reading::Cells => Some(drawing),
            walled => tiles::read(view)?.or(walled),
        };
        let is_coarser = |drawing: &Drawing| {
            best.as_ref()
                .is_none_or(|(wider, fine)| grain(view, drawing) > 1.5 * grain(*wider, fine))
        };
        match drawing.filter(is_coarser) {
            Some(drawing) if is_walled(&drawing) => return Ok(Some(drawing)),
            Some(drawing) => best = Some((view, drawing)),
            None => {}
        }
    }
    Ok(best.map(|(_, drawing)| drawing))
}

/// Whether each of the four sides is nearly all wall.
fn is_walled(drawing: &Drawing) -> bool {
    let is_wall = |length: usize, place: &dyn Fn(usize) -> (usize, usize)| {
        4 * (0..length).filter(|&along| drawing.at(place(along)).is_open()).count() < length
    };
    let (width, height) = (drawing.width, drawing.height);
    [0, height - 1].into_iter().all(|y| is_wall(width, &|x| (x, y)))
        && [0, width - 1].into_iter().all(|x| is_wall(height, &|y| (x, y)))
}
