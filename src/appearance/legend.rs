//! The symbols of a legend, for the window and for slides. They are drawn as the marks themselves are.

use kurbo::{PathEl, Rect};

use super::palette::{self, Rgb};
use super::step_marks::draw_decided_wall;
use super::{Cells, items, markers};
use crate::algorithm::Mark;
use crate::draw::{Canvas, INK, Paint, point, polygon, polyline};
use crate::maze::{End, Item, ItemKind, MazePos, Point};

/// In grey print the frontier and slow ground look like other cells, so on paper each has a pattern.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Pattern {
    Frontier,
    Slow,
}

impl Pattern {
    pub(crate) const PAINT: Paint = Paint::stroke(INK, 0.025);

    /// For a cell of this size: four corners of a frame, or a ripple along its foot.
    pub(crate) fn path(self, [x, y]: MazePos, size: f64) -> Vec<PathEl> {
        let at = move |across: f64, down: f64| point([x + across * size, y + down * size]);
        let corner = |(dx, dy): (f64, f64)| {
            let corners = [(0.24, 0.39), (0.39, 0.39), (0.39, 0.24)];
            polyline(corners.map(|(across, down)| at(dx * across, dy * down)))
        };
        let ripple = |step: i32| at(0.06 * f64::from(step), 0.32 + 0.05 * f64::from(step & 1));
        match self {
            Self::Frontier => [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)]
                .into_iter()
                .flat_map(corner)
                .collect(),
            Self::Slow => polyline((-3..=3).map(ripple)).collect(),
        }
    }
}

#[derive(Clone, PartialEq)]
pub(crate) enum Symbol {
    /// In stripes of these colours.
    Cell(Vec<Rgb>),
    Patterned(Pattern),
    Walk,
    Head,
    Line(Rgb),
    DecidedWall(Mark),
    Arrow,
    Marker(End),
    Item(ItemKind),
}

impl Symbol {
    /// `unplaced` and `floor` are the colours of cells without a tint.
    pub(crate) fn of_mark(mark: Mark, [unplaced, floor]: [Rgb; 2]) -> Self {
        match mark {
            Mark::NONE => Self::Cell(vec![unplaced]),
            Mark::WALK => Self::Walk,
            Mark::HEAD => Self::Head,
            Mark::LOOP => Self::Line(palette::LOOP),
            Mark::OPENED_WALL | Mark::STANDING_WALL => Self::DecidedWall(mark),
            _ if mark.set_colour().is_some() => {
                Self::Cell((0..4).map(Mark::of_set_colour).filter_map(palette::of_mark).collect())
            }
            _ => Self::Cell(vec![palette::of_mark(mark).unwrap_or(floor)]),
        }
    }

    /// One cell wide, around the origin. It is seen at about so many `pixels`.
    pub(crate) fn draw(&self, canvas: &mut Canvas<Cells>, pixels: f64) {
        let (middle, pixel) = ([0.0; 2], 1.0 / pixels);
        match *self {
            Self::Cell(ref colours) => draw_cell(canvas, colours),
            Self::Patterned(pattern) => {
                let (colour, centre, size) = match pattern {
                    Pattern::Frontier => (palette::FRONTIER, middle, 0.9),
                    Pattern::Slow => (palette::SLOW, [0.0, -0.5], 2.0),
                };
                draw_cell(canvas, &[colour]);
                canvas.path(&pattern.path(centre, size), Pattern::PAINT.with_width(0.05));
            }
            Self::Walk => {
                draw_cell(canvas, &[palette::VISITED]);
                canvas.line([[-0.4, 0.0], [0.4, 0.0]], Paint::stroke(palette::WALK_LINE, 0.18));
            }
            Self::Head => markers::draw_head(canvas, middle, 0.42, pixel),
            Self::Line(colour) => {
                for paint in [Paint::stroke(INK, 0.4), Paint::stroke(colour, 0.3)] {
                    canvas.line([[-0.3, 0.0], [0.3, 0.0]], paint);
                }
            }
            Self::DecidedWall(mark) => {
                draw_decided_wall(canvas, [-0.35, 0.0, 0.35].map(|x| [x, 0.0]), mark, pixels);
            }
            Self::Arrow => {
                let corners = [[-0.3, 0.0], [0.3, -0.3], [0.3, 0.3]].map(point);
                canvas.path(&polygon(corners).collect::<Vec<_>>(), Paint::fill(INK));
            }
            Self::Marker(end) => markers::draw_end(canvas, end, middle, 0.38, pixel),
            Self::Item(kind) => {
                items::draw(canvas, Item { kind, id: 1, point: Point::new(0, 0) }, middle, 1.2);
            }
        }
    }
}

fn draw_cell(canvas: &mut Canvas<Cells>, colours: &[Rgb]) {
    let cell = Rect::new(-0.5, -0.5, 0.5, 0.5);
    for (index, &colour) in colours.iter().enumerate() {
        let left = cell.x0 + index as f64 / colours.len() as f64;
        canvas.shape(&Rect { x0: left, ..cell }, Paint::fill(colour));
    }
    canvas.shape(&cell, Paint::stroke(INK, 0.02));
}
