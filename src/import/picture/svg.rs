//! Reading SVG, with the built-in fonts and no other file.

use std::sync::Arc;

use image::RgbaImage;
use kurbo::Rect;
use resvg::usvg::fontdb::Source;
use resvg::usvg::{Group, Node, Options, Size, Tree};

use crate::draw::SvgArt;
use crate::error::{Result, bail, invalid, over_limit};
use crate::limits;
use crate::message::printable;
use crate::platform::IS_BROWSER;

/// Each is drawn on pixels of its own, which are held until the innermost is done.
const MOST_NESTED_LAYERS: u32 = 64;
/// How many times over all of them may cover the page, since drawing takes time by their area.
const MOST_LAYER_PAGES: f32 = 512.0;

pub(super) fn is_svg(bytes: &[u8]) -> bool {
    bytes.windows(4).any(|four| four == b"<svg")
}

/// With its whole page in view.
pub(super) fn parse(bytes: &[u8]) -> Result<SvgArt> {
    if IS_BROWSER {
        bail!("only the desktop program reads SVG; save it as PNG");
    }
    if bytes.len() as u64 > limits::SVG.bytes {
        return Err(limits::SVG.refusal("it"));
    }
    let mut options = Options::default();
    options.image_href_resolver.resolve_string = Box::new(|_, _| None);
    for font in [dejavu::sans::regular(), dejavu::sans::bold()] {
        options.fontdb_mut().load_font_source(Source::Binary(Arc::new(font)));
    }
    // Every family that is not found falls back to this one.
    options.fontdb_mut().set_serif_family("DejaVu Sans");
    let tree = Tree::from_data(bytes, &options)
        .map_err(|error| invalid!("the SVG is damaged: {}", printable(&error.to_string())))?;
    let view = Rect::new(0.0, 0.0, tree.size().width().into(), tree.size().height().into());
    let mut missing = String::new();
    inspect(tree.root(), 0, &mut missing)?;
    if layer_pages(tree.root(), tree.size()) > MOST_LAYER_PAGES {
        return Err(over_limit!(
            "an SVG's see-through, clipped or filtered groups can cover its page {MOST_LAYER_PAGES} times, and these cover more"
        ));
    }
    Ok(SvgArt { tree, view, missing })
}

/// Large enough for as many walls as the file could hold, and by a whole factor, to keep lines sharp.
pub(super) fn maze_pixels(bytes: &[u8]) -> Result<RgbaImage> {
    let art = parse(bytes)?;
    let wanted = (10.0 * (bytes.len() as f64).sqrt()).clamp(800.0, limits::SVG_MAZE_SIDE);
    let own = art.view.size().max_side();
    let side = Some(own * (wanted / own).ceil()).filter(|&side| side <= limits::SVG_MAZE_SIDE);
    art.pixels_along(side.unwrap_or(limits::SVG_MAZE_SIDE))
}

/// `view`, grown to hold the text that reaches into it. Our font is wider than most, and would be
/// cut off at the edge of the page.
pub(super) fn with_text(view: Rect, group: &Group) -> Rect {
    group.children().iter().fold(view, |view, node| match node {
        Node::Group(inner) => with_text(view, inner),
        Node::Text(text) => {
            let it = text.abs_bounding_box();
            let text =
                Rect::new(it.left().into(), it.top().into(), it.right().into(), it.bottom().into());
            if text.overlaps(view) { view.union(text) } else { view }
        }
        _ => view,
    })
}

/// Refuses what would take too much memory to draw, and gathers the letters that no font has.
fn inspect(group: &Group, layers: u32, missing: &mut String) -> Result<()> {
    let layers = layers + u32::from(group.should_isolate());
    if layers > MOST_NESTED_LAYERS {
        return Err(over_limit!(
            "an SVG can nest {MOST_NESTED_LAYERS} see-through, clipped or filtered groups, and this nests more"
        ));
    }
    for node in group.children() {
        match node {
            Node::Group(inner) => inspect(inner, layers, missing)?,
            Node::Image(image) => {
                let (width, height) = image.size().to_int_size().dimensions();
                if u64::from(width) * u64::from(height) > limits::PICTURE_PIXELS {
                    let most = limits::PICTURE_POWER;
                    return Err(over_limit!(
                        "a picture in an SVG can have 2^{most} pixels, and one is {width}x{height}"
                    ));
                }
            }
            Node::Text(text) => {
                let glyphs = text.layouted().iter().flat_map(|span| &span.positioned_glyphs);
                missing.extend(glyphs.filter(|glyph| glyph.id.0 == 0).map(|glyph| &*glyph.text));
            }
            Node::Path(_) => {}
        }
        let mut result = Ok(());
        node.subroots(|root| {
            if result.is_ok() {
                result = inspect(root, layers + 1, missing);
            }
        });
        result?;
    }
    Ok(())
}

fn layer_pages(group: &Group, page: Size) -> f32 {
    let bounds = group.abs_layer_bounding_box();
    let share =
        (bounds.width() / page.width()).min(1.0) * (bounds.height() / page.height()).min(1.0);
    let inner = group.children().iter().map(|node| match node {
        Node::Group(inner) => layer_pages(inner, page),
        _ => 0.0,
    });
    f32::from(group.should_isolate()) * share + inner.sum::<f32>()
}
