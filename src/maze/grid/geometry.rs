//! Where cells and walls lie on the plane. A corridor is about one unit wide, the origin is the
//! top left of the drawing, and y runs down.

use std::f64::consts::TAU;

use super::circle::{ANTICLOCKWISE, CLOCKWISE, IN, OUT};
use super::{AnyGrid, Cell, Circle, EAST, Grid, Side, WEST};
use crate::maze::Point;

const ROOT_3: f64 = 1.732_050_807_568_877_2;
/// A hexagon is 1 wide. This is its side, and its rows are one and a half sides apart.
const HEX_SIDE: f64 = 1.0 / ROOT_3;
const HEX_ROW: f64 = 1.5 * HEX_SIDE;
/// Half of a triangle's side, and so the pitch along a row.
const TRIANGLE_PITCH: f64 = 0.75;
const TRIANGLE_ROW: f64 = TRIANGLE_PITCH * ROOT_3;

/// A place on the plane, as x and y.
pub(crate) type MazePos = [f64; 2];

pub(crate) fn distance(one: MazePos, other: MazePos) -> f64 {
    (one[0] - other[0]).hypot(one[1] - other[1])
}

/// One side of a cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Edge {
    Line(MazePos, MazePos),
    /// Clockwise between two angles, which are radians from north.
    Arc {
        centre: MazePos,
        radius: f64,
        from: f64,
        to: f64,
    },
}

impl Edge {
    /// The spot at `share` of the way along.
    pub(crate) fn at(self, share: f64) -> MazePos {
        match self {
            Self::Line(a, b) => [a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share],
            Self::Arc { centre, radius, from, to } => {
                polar(centre, radius, from + (to - from) * share)
            }
        }
    }
}

fn polar(centre: MazePos, radius: f64, angle: f64) -> MazePos {
    [centre[0] + radius * angle.sin(), centre[1] - radius * angle.cos()]
}

impl AnyGrid {
    /// The width and height of the drawing.
    pub(crate) fn extent(&self) -> MazePos {
        let (width, height) = (f64::from(self.width()), f64::from(self.height()));
        match self {
            Self::Square(_) => [width, height],
            Self::Hex(_) => [
                width + if self.height() > 1 { 0.5 } else { 0.0 },
                height * HEX_ROW + HEX_SIDE / 2.0,
            ],
            Self::Triangle(_) => [(width + 1.0) * TRIANGLE_PITCH, height * TRIANGLE_ROW],
            Self::Circle(_) => [2.0 * height; 2],
        }
    }

    pub(crate) fn centre(&self, cell: Cell) -> MazePos {
        let point = self.point(cell);
        let (x, y) = (f64::from(point.x), f64::from(point.y));
        match self {
            Self::Square(_) => [x + 0.5, y + 0.5],
            Self::Hex(_) => [x + 0.5 + f64::from(point.y & 1) / 2.0, y * HEX_ROW + HEX_SIDE],
            Self::Triangle(triangle) => {
                let depth = if triangle.points_up(cell) { 2.0 } else { 1.0 } / 3.0;
                [(x + 1.0) * TRIANGLE_PITCH, (y + depth) * TRIANGLE_ROW]
            }
            Self::Circle(circle) if cell == 0 => circle.middle(),
            Self::Circle(circle) => polar(circle.middle(), y + 0.5, circle.turn(point) * TAU),
        }
    }

    /// No two neighbours have their centres further apart.
    pub(crate) fn longest_move(&self) -> f64 {
        match self {
            Self::Square(_) | Self::Hex(_) => 1.0,
            Self::Triangle(_) => TRIANGLE_ROW * 2.0 / 3.0,
            // Along ring 11, the last with 48 cells.
            Self::Circle(_) => 1.505,
        }
    }

    /// One of the sides in [`AnyGrid::outline`].
    pub(crate) fn edge(&self, cell: Cell, side: Side) -> Edge {
        let [x, y] = self.centre(cell);
        let between = |corners: &[MazePos], index: usize| {
            let corner = |index: usize| corners[index % corners.len()];
            let ([ax, ay], [bx, by]) = (corner(index), corner(index + 1));
            Edge::Line([x + ax, y + ay], [x + bx, y + by])
        };
        match self {
            Self::Square(_) => {
                between(&[[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]], side.into())
            }
            Self::Hex(_) => {
                let (tip, low) = (HEX_SIDE, HEX_SIDE / 2.0);
                between(
                    &[[0.0, -tip], [0.5, -low], [0.5, low], [0.0, tip], [-0.5, low], [-0.5, -low]],
                    side.into(),
                )
            }
            Self::Triangle(triangle) => {
                let base = TRIANGLE_ROW / if triangle.points_up(cell) { 3.0 } else { -3.0 };
                let index = match side {
                    EAST => 0,
                    WEST => 2,
                    _ => 1,
                };
                between(
                    &[[0.0, -2.0 * base], [TRIANGLE_PITCH, base], [-TRIANGLE_PITCH, base]],
                    index,
                )
            }
            Self::Circle(circle) => circle.edge(cell, side),
        }
    }

    /// The cell under a spot, or the nearest one if the spot is outside the grid.
    pub(crate) fn nearest(&self, [x, y]: MazePos) -> Cell {
        let within = |value: f64, count: u32| (value as u32).min(count - 1);
        let at = |x: f64, y: f64| within(y, self.height()) * self.width() + within(x, self.width());
        let closest_around = |cell: Cell| {
            let away = |&cell: &Cell| distance(self.centre(cell), [x, y]);
            let around = self.sides(cell).map(|side| self.across(cell, side).0);
            around.chain([cell]).min_by(|a, b| away(a).total_cmp(&away(b))).unwrap_or(cell)
        };
        match self {
            Self::Square(_) => at(x, y),
            Self::Hex(_) => {
                let row = within(y / HEX_ROW, self.height());
                closest_around(at(x - f64::from(row & 1) / 2.0, f64::from(row)))
            }
            Self::Triangle(_) => closest_around(at(x / TRIANGLE_PITCH - 0.5, y / TRIANGLE_ROW)),
            Self::Circle(circle) => {
                let [dx, dy] = [x - circle.middle()[0], y - circle.middle()[1]];
                let ring = within(dx.hypot(dy), self.height());
                let turn = (dx.atan2(-dy) / TAU).rem_euclid(1.0);
                circle.ring(ring).start
                    + within(turn * f64::from(circle.count(ring)), circle.count(ring))
            }
        }
    }

    /// The cell under a spot, unless the spot is clearly outside the grid.
    pub(crate) fn cell_under(&self, [x, y]: MazePos) -> Option<Cell> {
        const FARTHEST_CORNER: f64 = 1.1;
        let ([width, height], cell) = (self.extent(), self.nearest([x, y]));
        let within = (0.0..=width).contains(&x) && (0.0..=height).contains(&y);
        (within && distance(self.centre(cell), [x, y]) <= FARTHEST_CORNER).then_some(cell)
    }

    /// Adds the spots that a line passes after the centre of `from`, up to the centre of its
    /// neighbour `to`. On a circle it follows the ring, and crosses a ring's wall squarely.
    pub(crate) fn trace(&self, from: Cell, to: Cell, spots: &mut Vec<MazePos>) {
        if let Self::Circle(circle) = self
            && from.min(to) > 0
        {
            let (a, b) = (circle.point(from), circle.point(to));
            let sweep = (circle.turn(b) - circle.turn(a) + 0.5).rem_euclid(1.0) - 0.5;
            let radius = f64::from(a.y.min(b.y)) + 0.5;
            let pieces = (sweep.abs() * TAU * radius.sqrt() * 4.0).ceil() as u32;
            // An inward move ends with its arc, so the arc's first spot is a corner as well.
            let first = u32::from(b.y >= a.y);
            for piece in first..pieces + u32::from(b.y > a.y) {
                let turn = circle.turn(a) + sweep * f64::from(piece) / f64::from(pieces);
                spots.push(polar(circle.middle(), radius, turn * TAU));
            }
        }
        spots.push(self.centre(to));
    }

    /// The line through a path's cells.
    pub(crate) fn line_through(&self, path: &[Cell]) -> Vec<MazePos> {
        let mut spots: Vec<_> = path.first().map(|&cell| self.centre(cell)).into_iter().collect();
        for pair in path.windows(2) {
            self.trace(pair[0], pair[1], &mut spots);
        }
        spots
    }
}

impl Circle {
    fn middle(&self) -> MazePos {
        [f64::from(self.height); 2]
    }

    fn edge(&self, cell: Cell, side: Side) -> Edge {
        let Point { x, y } = self.point(cell);
        let (centre, inner) = (self.middle(), f64::from(y));
        let angle = |share: f64| (f64::from(x) + share) / f64::from(self.count(y)) * TAU;
        let ray =
            |angle: f64| Edge::Line(polar(centre, inner, angle), polar(centre, inner + 1.0, angle));
        let outer = |parts: u32| {
            let part = |index: u8| angle(f64::from(index) / f64::from(parts));
            Edge::Arc {
                centre,
                radius: inner + 1.0,
                from: part(side - OUT),
                to: part(side - OUT + 1),
            }
        };
        match side {
            _ if cell == 0 => outer(6),
            CLOCKWISE => ray(angle(1.0)),
            ANTICLOCKWISE => ray(angle(0.0)),
            IN => Edge::Arc { centre, radius: inner, from: angle(0.0), to: angle(1.0) },
            _ => outer(self.fan(y).max(1)),
        }
    }
}
