//! SVG art as shapes or as pixels, so that nothing but its look gets into a file that we write.

use image::RgbaImage;
use kurbo::{BezPath, Point, Rect, Shape};
use resvg::usvg::{self, FillRule, Group, Node, Options, PaintOrder, Resolvers, Tree};
use tiny_skia::{PathSegment, Pixmap, Transform};

use crate::draw::{Art, Mode, Paint, WHITE};
use crate::error::{Result, bail, invalid};
use crate::message::printable;
use crate::platform::IS_BROWSER;

/// In pixels: 300 to the inch at 10 cm.
pub(super) const ART_SIDE: u32 = 1200;

pub(super) fn is_svg(bytes: &[u8]) -> bool {
    bytes.windows(4).any(|four| four == b"<svg")
}

pub(super) fn parse(bytes: &[u8]) -> Result<Tree> {
    if IS_BROWSER {
        bail!("only the desktop program reads SVG; save it as PNG");
    }
    let mut resolvers = Resolvers::default();
    // A drawing gets no other file to read.
    resolvers.image_href.resolve_string = Box::new(|_, _, _| None);
    Tree::from_data(bytes, &Options::default(), &resolvers)
        .map_err(|error| invalid!("the SVG is damaged: {}", printable(&error.to_string())))
}

pub(super) fn draw(tree: &Tree) -> Result<RgbaImage> {
    let size = tree.size();
    let scale = ART_SIDE as f32 / size.width().max(size.height());
    let [width, height] = [size.width(), size.height()].map(|side| (side * scale).ceil() as u32);
    let mut pixels = Pixmap::new(width, height).ok_or_else(|| invalid!("the SVG has no size"))?;
    resvg::render(tree, Transform::from_scale(scale, scale), &mut pixels.as_mut());
    if pixels.pixels().iter().all(|pixel| pixel.alpha() == 0) {
        bail!("the SVG shows nothing; turn its text into paths");
    }
    Ok(RgbaImage::from_vec(width, height, pixels.take_demultiplied()).unwrap_or_default())
}

/// `None` if it needs more than plain shapes within its page: a gradient, a clip, a picture and so on.
pub(super) fn shapes(tree: &Tree) -> Option<Art> {
    let mut shapes = Vec::new();
    add_shapes(tree.root(), &mut shapes)?;
    let page = Rect::new(0.0, 0.0, tree.size().width().into(), tree.size().height().into());
    let slack = page.size().max_side() / 100.0;
    let is_backdrop = |(path, paint): &(BezPath, Paint)| {
        paint.colour == WHITE && path.bounding_box().contains_rect(page.inset(-slack))
    };
    let backdrops = shapes.iter().take_while(|shape| is_backdrop(shape)).count();
    let has_ink = shapes.iter().any(|shape| shape.1.colour != WHITE);
    let art = Art::Shapes(shapes.split_off(backdrops).into());
    let is_on_page = page.inset(slack).contains_rect(art.bounds());
    (has_ink && is_on_page && !art.bounds().is_zero_area()).then_some(art)
}

fn add_shapes(group: &Group, shapes: &mut Vec<(BezPath, Paint)>) -> Option<()> {
    if group.should_isolate() {
        return None;
    }
    for node in group.children() {
        match node {
            Node::Group(inner) => add_shapes(inner, shapes)?,
            Node::Path(path) if path.is_visible() => add_path(path, shapes)?,
            Node::Path(_) => {}
            Node::Image(_) | Node::Text(_) => return None,
        }
    }
    Some(())
}

/// Its stroke becomes a fill, which is as wide in every direction as the SVG has it.
fn add_path(path: &usvg::Path, shapes: &mut Vec<(BezPath, Paint)>) -> Option<()> {
    // Printers want no transparency.
    let plain = |paint: &usvg::Paint, opacity: usvg::Opacity| match paint {
        usvg::Paint::Color(colour) if opacity == usvg::Opacity::ONE => {
            Some(Paint::fill([colour.red, colour.green, colour.blue]))
        }
        _ => None,
    };
    let (place, first) = (path.abs_transform(), shapes.len());
    if let Some(fill) = path.fill() {
        let mode = if fill.rule() == FillRule::EvenOdd { Mode::FillEvenOdd } else { Mode::Fill };
        let paint = Paint { mode, ..plain(fill.paint(), fill.opacity())? };
        shapes.push((bezier_path(&path.data().clone().transform(place)?), paint));
    }
    if let Some(stroke) = path.stroke() {
        let style = Some(stroke.to_tiny_skia()).filter(|style| style.dash.is_none())?;
        let detail = ART_SIDE as f32 / path.data().bounds().width().max(style.width);
        let outline = path.data().stroke(&style, detail)?.transform(place)?;
        shapes.push((bezier_path(&outline), plain(stroke.paint(), stroke.opacity())?));
    }
    if path.paint_order() == PaintOrder::StrokeAndFill {
        shapes[first..].reverse();
    }
    Some(())
}

fn bezier_path(path: &tiny_skia::Path) -> BezPath {
    let at = |point: tiny_skia::Point| Point::new(point.x.into(), point.y.into());
    let mut bezier = BezPath::new();
    for segment in path.segments() {
        match segment {
            PathSegment::MoveTo(to) => bezier.move_to(at(to)),
            PathSegment::LineTo(to) => bezier.line_to(at(to)),
            PathSegment::QuadTo(control, to) => bezier.quad_to(at(control), at(to)),
            PathSegment::CubicTo(one, other, to) => bezier.curve_to(at(one), at(other), at(to)),
            PathSegment::Close => bezier.close_path(),
        }
    }
    bezier
}
