//! Making paths, and taking them apart for the back ends.

use kurbo::{PathEl, Point, Rect, TranslateScale};
use tiny_skia::PathBuilder;

pub(crate) fn point([x, y]: [f64; 2]) -> Point {
    Point::new(x, y)
}

pub(crate) fn polyline(corners: impl IntoIterator<Item = Point>) -> impl Iterator<Item = PathEl> {
    let element = |(index, to)| if index == 0 { PathEl::MoveTo(to) } else { PathEl::LineTo(to) };
    corners.into_iter().enumerate().map(element)
}

pub(crate) fn polygon(corners: impl IntoIterator<Item = Point>) -> impl Iterator<Item = PathEl> {
    polyline(corners).chain([PathEl::ClosePath])
}

/// Each subpath as its corners, placed, with curves flattened. A closed one ends where it began.
pub(crate) fn polylines(path: &[PathEl], place: TranslateScale) -> Vec<Vec<Point>> {
    let mut lines: Vec<Vec<Point>> = Vec::new();
    let placed = path.iter().map(|&element| place * element);
    kurbo::flatten(placed, 0.1, |element| match (element, lines.last_mut()) {
        (PathEl::MoveTo(to), _) => lines.push(vec![to]),
        (PathEl::LineTo(to), Some(line)) => line.push(to),
        (PathEl::ClosePath, Some(line)) => line.push(line[0]),
        _ => {}
    });
    lines
}

/// Every format has a shorter or a quicker way to draw a rectangle, of which a maze has many.
pub(super) enum Piece {
    /// From its first corner to its third, so that it keeps its direction.
    Rectangle(Rect),
    Element(PathEl),
}

pub(super) fn pieces(mut path: &[PathEl], place: TranslateScale) -> impl Iterator<Item = Piece> {
    use PathEl::{ClosePath, LineTo, MoveTo};
    std::iter::from_fn(move || {
        if let [MoveTo(a), LineTo(b), LineTo(c), LineTo(d), ClosePath, rest @ ..] = path
            && [*b, *d] == [Point::new(c.x, a.y), Point::new(a.x, c.y)]
        {
            path = rest;
            let [a, c] = [place * *a, place * *c];
            return Some(Piece::Rectangle(Rect::new(a.x, a.y, c.x, c.y)));
        }
        path.split_off_first().map(|&element| Piece::Element(place * element))
    })
}

/// `None` if it is empty.
pub(crate) fn skia_path(path: impl IntoIterator<Item = PathEl>) -> Option<tiny_skia::Path> {
    let mut builder = PathBuilder::new();
    for element in path {
        match element {
            PathEl::MoveTo(to) => builder.move_to(to.x as f32, to.y as f32),
            PathEl::LineTo(to) => builder.line_to(to.x as f32, to.y as f32),
            PathEl::QuadTo(a, to) => {
                builder.quad_to(a.x as f32, a.y as f32, to.x as f32, to.y as f32);
            }
            PathEl::CurveTo(a, b, to) => {
                let [ax, ay, bx, by, x, y] = [a.x, a.y, b.x, b.y, to.x, to.y].map(|it| it as f32);
                builder.cubic_to(ax, ay, bx, by, x, y);
            }
            PathEl::ClosePath => builder.close(),
        }
    }
    builder.finish()
}
