//! Rings around a centre cell. Each ring keeps or doubles the count of the one inside it.

use std::f64::consts::TAU;
use std::ops::Range;
use std::sync::Arc;

use super::geometry::{Edge, Geometry, MazePos, index_below, polar};
use super::{Cell, Grid, Lattice, LatticeCursor, Side, Sides};
use crate::error::Result;
use crate::limits;
use crate::maze::Point;

/// The centre's six sides all lead out. These are the sides of every other cell.
const OUT: Side = 0;
/// Only where the next ring doubles.
const SECOND_OUT: Side = 1;
const CLOCKWISE: Side = 2;
const IN: Side = 3;
const ANTICLOCKWISE: Side = 4;

/// No cell's inner side is longer than this, in ring widths.
const WIDEST: f64 = 1.5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Circle {
    pub(super) width: u32,
    pub(super) height: u32,
    /// Each ring's first cell, and then the count of cells.
    starts: Arc<[Cell]>,
    /// The outermost first, since it has the most cells.
    bands: Arc<[Band]>,
}

/// Rings with one count of cells. Away from its first and last ring and from the ray where each
/// ring begins, it is a plain grid, in which no ring has to be looked up.
#[derive(Debug, PartialEq, Eq)]
struct Band {
    cells: Range<Cell>,
    count: u32,
    lattice: Lattice,
}

impl Band {
    const SIDES: Sides = Sides(1 << OUT | 1 << CLOCKWISE | 1 << IN | 1 << ANTICLOCKWISE);

    /// From the cells of each of its rings.
    fn new(rings: &[Range<Cell>]) -> Self {
        let count = rings[0].len() as i32;
        let lattice = Lattice::new([[count, 0, 1, -count, -1]; 2], Sides::default());
        Self { cells: rings[0].start..rings[rings.len() - 1].end, count: count as u32, lattice }
    }

    #[inline]
    fn is_plain_at(&self, cell: Cell) -> bool {
        (self.cells.start + self.count..self.cells.end - self.count).contains(&cell)
            && (cell - self.cells.start + 1) % self.count > 1
    }
}

impl Circle {
    pub(super) fn new(rings: u32) -> Result<Self> {
        let mut starts = vec![0, 1];
        let mut count = 1;
        for ring in 1..rings {
            // 2π ring / count >= WIDEST, with 22/7 for π. The window's shader repeats this rule.
            count = if ring == 1 {
                6
            } else if 88 * ring >= 21 * count {
                2 * count
            } else {
                count
            };
            starts.push(starts[ring as usize] + count);
        }
        limits::check("a circle", limits::CELLS, "cells", starts[rings as usize].into())?;
        let all: Vec<_> = starts.array_windows().map(|&[start, end]| start..end).collect();
        let bands = all.chunk_by(|one, next| one.len() == next.len()).rev().map(Band::new);
        Ok(Self { width: count, height: rings, starts: starts.into(), bands: bands.collect() })
    }

    #[inline]
    fn band(&self, cell: Cell) -> &Band {
        self.bands.iter().find(|band| band.cells.start <= cell).unwrap_or(&self.bands[0])
    }

    pub(super) fn ring(&self, ring: u32) -> Range<Cell> {
        self.starts[ring as usize]..self.starts[ring as usize + 1]
    }

    fn count(&self, ring: u32) -> u32 {
        self.ring(ring).len() as u32
    }

    pub(super) fn point(&self, cell: Cell) -> Point {
        let ring = self.starts.partition_point(|&start| start <= cell) - 1;
        Point::new(cell - self.starts[ring], ring as u32)
    }

    /// How many cells lie just outside each cell of a ring; 0 for the last ring.
    fn fan(&self, ring: u32) -> u32 {
        if ring + 1 < self.height { self.count(ring + 1) / self.count(ring) } else { 0 }
    }

    #[inline(never)]
    fn sides_by_ring(&self, cell: Cell) -> Sides {
        let outward = (1 << self.fan(self.point(cell).y)) - 1;
        let others = if cell == 0 { 0 } else { 1 << CLOCKWISE | 1 << IN | 1 << ANTICLOCKWISE };
        Sides(outward | others)
    }

    #[inline(never)]
    fn across_by_ring(&self, cell: Cell, side: Side) -> (Cell, Side) {
        let Point { x, y } = self.point(cell);
        let (ring, count) = (self.ring(y), self.count(y));
        match side {
            _ if cell == 0 || side <= SECOND_OUT => {
                (ring.end + x * self.fan(y) + u32::from(side), IN)
            }
            CLOCKWISE => (ring.start + (x + 1) % count, ANTICLOCKWISE),
            ANTICLOCKWISE => (ring.start + (x + count - 1) % count, CLOCKWISE),
            _ => {
                let fan = self.fan(y - 1);
                (self.ring(y - 1).start + x / fan, (x % fan) as Side)
            }
        }
    }

    fn middle(&self) -> MazePos {
        [f64::from(self.height); 2]
    }

    /// Where the middle of a cell is, clockwise from north, in whole turns.
    fn turn(&self, point: Point) -> f64 {
        (f64::from(point.x) + 0.5) / f64::from(self.count(point.y))
    }
}

impl Grid for Circle {
    const SIDE_COUNT: u8 = 6;

    fn cell_count(&self) -> u32 {
        self.starts[self.height as usize]
    }

    fn outline(&self, cell: Cell) -> Sides {
        if cell == 0 { Sides::ALL } else { Sides(self.sides(cell).0 | 1 << OUT) }
    }

    #[inline]
    fn sides(&self, cell: Cell) -> Sides {
        if self.band(cell).is_plain_at(cell) { Band::SIDES } else { self.sides_by_ring(cell) }
    }

    #[inline]
    fn across(&self, cell: Cell, side: Side) -> (Cell, Side) {
        const BACK: [Side; 8] = [IN, IN, ANTICLOCKWISE, OUT, CLOCKWISE, 0, 0, 0];
        let band = self.band(cell);
        if !band.is_plain_at(cell) {
            return self.across_by_ring(cell, side);
        }
        (cell.wrapping_add_signed(band.lattice.at(false).cross(side)), BACK[usize::from(side % 8)])
    }

    #[inline]
    fn is_regular(&self, cell: Cell, usable: Sides) -> bool {
        usable == Band::SIDES && self.band(cell).is_plain_at(cell)
    }

    #[inline]
    fn lattice_at(&self, cell: Cell) -> LatticeCursor<'_> {
        self.band(cell).lattice.at(false)
    }

    /// The shortest way along rays and arcs, over the most that one move covers of it.
    fn estimate(&self, from: Cell, to: Cell) -> u32 {
        let (from, to) = (self.point(from), self.point(to));
        let rings = from.y.abs_diff(to.y);
        let turn = (self.turn(from) - self.turn(to)).abs();
        // Past two radians, the way through the centre is shorter than the arc.
        let around = f64::from(from.y.min(to.y)) * (turn.min(1.0 - turn) * TAU).min(2.0);
        rings.max(((f64::from(rings) + around) / WIDEST) as u32)
    }
}

impl Geometry for Circle {
    /// The longest move is along ring 11, the last with 48 cells.
    fn longest_move(&self) -> f64 {
        1.505
    }

    fn extent(&self) -> MazePos {
        [2.0 * f64::from(self.height); 2]
    }

    fn centre(&self, cell: Cell) -> MazePos {
        let point = self.point(cell);
        let radius = f64::from(point.y) + 0.5;
        if cell == 0 { self.middle() } else { polar(self.middle(), radius, self.turn(point) * TAU) }
    }

    fn nearest(&self, [x, y]: MazePos) -> Cell {
        let [dx, dy] = [x - self.middle()[0], y - self.middle()[1]];
        let ring = index_below(dx.hypot(dy), self.height);
        let turn = (dx.atan2(-dy) / TAU).rem_euclid(1.0);
        self.ring(ring).start + index_below(turn * f64::from(self.count(ring)), self.count(ring))
    }

    /// The line follows the ring, and crosses a ring's wall squarely.
    fn bend(&self, from: Cell, to: Cell, spots: &mut Vec<MazePos>) {
        if from.min(to) == 0 {
            return;
        }
        let (a, b) = (self.point(from), self.point(to));
        let sweep = (self.turn(b) - self.turn(a) + 0.5).rem_euclid(1.0) - 0.5;
        let radius = f64::from(a.y.min(b.y)) + 0.5;
        let pieces = (sweep.abs() * TAU * radius.sqrt() * 4.0).ceil() as u32;
        // An inward move ends with its arc, so the arc's first spot is a corner as well.
        let first = u32::from(b.y >= a.y);
        for piece in first..pieces + u32::from(b.y > a.y) {
            let turn = self.turn(a) + sweep * f64::from(piece) / f64::from(pieces);
            spots.push(polar(self.middle(), radius, turn * TAU));
        }
    }

    fn edge(&self, cell: Cell, side: Side) -> Edge {
        let Point { x, y } = self.point(cell);
        let (centre, inner) = (self.middle(), f64::from(y));
        let angle = |share: f64| (f64::from(x) + share) / f64::from(self.count(y)) * TAU;
        let ray =
            |angle: f64| Edge::Line(polar(centre, inner, angle), polar(centre, inner + 1.0, angle));
        let outer = |parts: u32| {
            let [from, to] = [side, side + 1].map(|part| angle(f64::from(part) / f64::from(parts)));
            Edge::Arc { centre, radius: inner + 1.0, from, to }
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
