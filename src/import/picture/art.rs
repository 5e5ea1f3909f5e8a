//! Art of any kind, SVG too: as pixels, or without its empty margins for an end of the maze.

use image::{GenericImageView, Rgba, RgbaImage, imageops};
use kurbo::Rect;

use super::{decode, svg};
use crate::draw::{Art, SvgArt};
use crate::error::{Result, bail};

pub(crate) fn read_art(bytes: &[u8]) -> Result<Art> {
    let Some(mut art) = parse_svg(bytes)? else {
        return trimmed(&decode::decode(bytes)?).map(|pixels| Art::new(bytes, pixels));
    };
    art.view = svg::with_text(art.view, art.tree.root());
    // A pixel more keeps the faintest part of its edges.
    let ink = ink_bounds(&art.pixels()?)?.inflate(1.0, 1.0);
    let ink = ink.scale_from_origin(art.view.size().max_side() / Art::SIDE);
    art.view = art.view.intersect(ink + art.view.origin().to_vec2());
    Ok(Art::new(bytes, art))
}

pub(super) fn decode(bytes: &[u8]) -> Result<RgbaImage> {
    let Some(art) = parse_svg(bytes)? else { return decode::decode(bytes) };
    art.check()?;
    let pixels = art.pixels()?;
    if pixels.pixels().all(|pixel| pixel[3] == 0) {
        bail!("the SVG shows nothing");
    }
    Ok(pixels)
}

/// `None` for a picture in pixels.
fn parse_svg(bytes: &[u8]) -> Result<Option<SvgArt>> {
    match decode::format(bytes) {
        Some(_) => Ok(None),
        None if svg::is_svg(bytes) => svg::parse(bytes).map(Some),
        None => bail!("it is not a picture; use SVG, PNG or JPEG"),
    }
}

/// Of all that is neither clear nor white.
fn ink_bounds(picture: &RgbaImage) -> Result<Rect> {
    let (mut first, mut last) = ([u32::MAX; 2], [0; 2]);
    for (x, y, &Rgba([red, green, blue, alpha])) in picture.enumerate_pixels() {
        if alpha > 8 && red.min(green).min(blue) < 245 {
            (first, last) = ([first[0].min(x), first[1].min(y)], [last[0].max(x + 1), y + 1]);
        }
    }
    if first[0] == u32::MAX {
        bail!("the picture is blank");
    }
    Ok(Rect::new(first[0].into(), first[1].into(), last[0].into(), last[1].into()))
}

fn trimmed(all: &RgbaImage) -> Result<RgbaImage> {
    let ink = ink_bounds(all)?;
    let [x, y, width, height] = [ink.x0, ink.y0, ink.width(), ink.height()].map(|it| it as u32);
    let pixels = all.view(x, y, width, height).to_image();
    let excess = ink.size().max_side() / Art::SIDE;
    let size = (ink.size() / excess).ceil();
    Ok(if excess > 1.0 {
        imageops::thumbnail(&pixels, size.width as u32, size.height as u32)
    } else {
        pixels
    })
}
