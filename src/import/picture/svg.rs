//! SVG art as pixels, so that nothing but its look gets into a file that we write.

use image::RgbaImage;
use resvg::usvg::{Options, Resolvers, Tree};
use tiny_skia::{Pixmap, Transform};

use crate::error::{Result, bail, invalid};
use crate::message::printable;
use crate::platform::IS_BROWSER;

/// In pixels: 300 to the inch at 10 cm.
pub(crate) const ART_SIDE: u32 = 1200;

pub(super) fn is_svg(bytes: &[u8]) -> bool {
    bytes.windows(4).any(|four| four == b"<svg")
}

pub(super) fn draw(bytes: &[u8]) -> Result<RgbaImage> {
    if IS_BROWSER {
        bail!("only the desktop program reads SVG; save it as PNG");
    }
    let mut resolvers = Resolvers::default();
    // A drawing gets no other file to read.
    resolvers.image_href.resolve_string = Box::new(|_, _, _| None);
    let tree = Tree::from_data(bytes, &Options::default(), &resolvers)
        .map_err(|error| invalid!("the SVG is damaged: {}", printable(&error.to_string())))?;
    let size = tree.size();
    let scale = ART_SIDE as f32 / size.width().max(size.height());
    let [width, height] = [size.width(), size.height()].map(|side| (side * scale).ceil() as u32);
    let mut pixels = Pixmap::new(width, height).ok_or_else(|| invalid!("the SVG has no size"))?;
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixels.as_mut());
    if pixels.pixels().iter().all(|pixel| pixel.alpha() == 0) {
        bail!("the SVG shows nothing; turn its text and its embedded pictures into paths");
    }
    Ok(RgbaImage::from_vec(width, height, pixels.take_demultiplied()).unwrap_or_default())
}
