//! Art of any kind, SVG too: as pixels, or without its empty margins for an end of the maze.

use std::sync::Arc;

use image::{GenericImageView, Rgba, RgbaImage, imageops};

use super::decode;
use super::svg::{self, ART_SIDE};
use crate::draw::Art;
use crate::error::{Result, bail};

/// An SVG stays vector art if it is made of shapes in plain colours.
pub(crate) fn read_art(bytes: &[u8]) -> Result<Art> {
    if decode::format(bytes).is_some() || !svg::is_svg(bytes) {
        return trimmed(&decode(bytes)?);
    }
    let tree = svg::parse(bytes)?;
    svg::shapes(&tree).map_or_else(|| trimmed(&svg::draw(&tree)?), Ok)
}

pub(super) fn decode(bytes: &[u8]) -> Result<RgbaImage> {
    match (decode::format(bytes), svg::is_svg(bytes)) {
        (Some(_), _) => decode::decode(bytes),
        (_, true) => svg::draw(&svg::parse(bytes)?),
        _ => bail!("it is not a picture; use SVG, PNG or JPEG"),
    }
}

fn trimmed(all: &RgbaImage) -> Result<Art> {
    let (mut first, mut last) = ([u32::MAX; 2], [0; 2]);
    for (x, y, &Rgba([red, green, blue, alpha])) in all.enumerate_pixels() {
        if alpha > 8 && red.min(green).min(blue) < 245 {
            (first, last) = ([first[0].min(x), first[1].min(y)], [last[0].max(x), y]);
        }
    }
    if first[0] == u32::MAX {
        bail!("the picture is blank");
    }
    let view = all.view(first[0], first[1], last[0] + 1 - first[0], last[1] + 1 - first[1]);
    let mut pixels = view.to_image();
    let excess = f64::from(pixels.width().max(pixels.height())) / f64::from(ART_SIDE);
    if excess > 1.0 {
        let [width, height] =
            [pixels.width(), pixels.height()].map(|side| (f64::from(side) / excess).ceil() as u32);
        pixels = imageops::thumbnail(&pixels, width, height);
    }
    Ok(Art::Image(Arc::new(pixels)))
}
