//! A page of coloured paths and text that `svg`, `png` and `pdf` all draw alike.

mod png;
mod svg;
mod type_face;

pub(crate) use png::write_png;
pub(crate) use svg::write_svg;
pub(crate) use type_face::{FACE, text_outline, text_width, wrap};

use crate::appearance::palette::Rgb;
use crate::export::picture::PathStep;
use crate::maze::{Edge, MazePos};

pub(crate) const PAPER: Rgb = [0xFF; 3];
pub(crate) const INK: Rgb = [0x1B, 0x1D, 0x22];
pub(crate) const PALE_INK: Rgb = [0x5A, 0x5F, 0x68];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Paint {
    Fill(Rgb),
    /// Of this width, with round ends and corners.
    Line(Rgb, f64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Anchor {
    Start,
    Middle,
    End,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Type {
    pub(crate) size: f64,
    pub(crate) colour: Rgb,
    pub(crate) anchor: Anchor,
}

impl Type {
    pub(crate) fn new(size: f64) -> Self {
        Self { size, colour: INK, anchor: Anchor::Start }
    }

    pub(crate) fn pale(self) -> Self {
        Self { colour: PALE_INK, ..self }
    }

    pub(crate) fn at(self, anchor: Anchor) -> Self {
        Self { anchor, ..self }
    }

    /// Made smaller if `text` is wider than `room`.
    pub(crate) fn fitting(self, text: &str, room: f64) -> Self {
        Self { size: self.size.min(room / text_width(text)), ..self }
    }

    /// Where the baseline of `text` begins, if its anchor is at `spot`.
    pub(crate) fn start(self, text: &str, [x, y]: MazePos) -> MazePos {
        [x - text_width(text) * self.size * f64::from(self.anchor as u8) / 2.0, y]
    }
}

#[derive(Debug)]
pub(crate) enum SheetItem {
    Path(Vec<PathStep>, Paint),
    /// With its anchor on the baseline.
    Text(String, MazePos, Type),
}

#[derive(Debug, Default)]
pub(crate) struct Sheet {
    pub(crate) size: MazePos,
    /// From the bottom up.
    pub(crate) items: Vec<SheetItem>,
}

impl Sheet {
    pub(crate) fn path(&mut self, steps: Vec<PathStep>, paint: Paint) {
        self.items.extend((!steps.is_empty()).then_some(SheetItem::Path(steps, paint)));
    }

    /// `spot` is half way up its digits.
    pub(crate) fn text(&mut self, text: &str, [x, y]: MazePos, style: Type) {
        let text = crate::message::printable(text);
        self.items.extend((!text.is_empty()).then_some(SheetItem::Text(
            text,
            [x, y + 0.365 * style.size],
            style,
        )));
    }

    /// Sets text in lines from `top_left` down, and gives the height that it takes.
    pub(crate) fn paragraph(
        &mut self,
        text: &str,
        [x, top]: MazePos,
        width: f64,
        style: Type,
    ) -> f64 {
        let words: Vec<_> = text.split_whitespace().collect();
        let (lines, pitch) = (wrap(&words, width / style.size, text_width), 1.35 * style.size);
        for (index, line) in lines.iter().enumerate() {
            self.text(line, [x, top + (index as f64 + 0.5) * pitch], style);
        }
        lines.len() as f64 * pitch
    }

    /// Lays another sheet on this one, enlarged, with its origin at `corner`.
    pub(crate) fn place(&mut self, other: Self, corner: MazePos, scale: f64) {
        let moved = |spot: MazePos| [0, 1].map(|axis| corner[axis] + spot[axis] * scale);
        let step = |step| match step {
            PathStep::Move(to) => PathStep::Move(moved(to)),
            PathStep::Line(to) | PathStep::Arc(Edge::Line(_, to)) => PathStep::Line(moved(to)),
            PathStep::Rectangle(from, to) => PathStep::Rectangle(moved(from), moved(to)),
            PathStep::Arc(Edge::Arc { centre, radius, from, to }) => {
                PathStep::Arc(Edge::Arc { centre: moved(centre), radius: radius * scale, from, to })
            }
        };
        self.items.extend(other.items.into_iter().map(|item| match item {
            SheetItem::Path(steps, paint) => {
                let paint = if let Paint::Line(colour, width) = paint {
                    Paint::Line(colour, width * scale)
                } else {
                    paint
                };
                SheetItem::Path(steps.into_iter().map(step).collect(), paint)
            }
            SheetItem::Text(text, spot, style) => {
                SheetItem::Text(text, moved(spot), Type { size: style.size * scale, ..style })
            }
        }));
    }
}

pub(crate) fn polyline(spots: impl IntoIterator<Item = MazePos>) -> Vec<PathStep> {
    let step = |(index, spot)| if index == 0 { PathStep::Move(spot) } else { PathStep::Line(spot) };
    spots.into_iter().enumerate().map(step).collect()
}

pub(crate) fn circle(centre: MazePos, radius: f64) -> Vec<PathStep> {
    let arc = Edge::Arc { centre, radius, from: 0.0, to: std::f64::consts::TAU };
    vec![PathStep::Move(arc.at(0.0)), PathStep::Arc(arc)]
}

pub(crate) fn square([x, y]: MazePos, side: f64) -> PathStep {
    PathStep::Rectangle([x - side / 2.0, y - side / 2.0], [x + side / 2.0, y + side / 2.0])
}
