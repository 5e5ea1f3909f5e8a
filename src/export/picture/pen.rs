//! Gathers many small figures into a few paths, and passes each on before the next begins.

use std::f64::consts::FRAC_PI_2;

use kurbo::{Arc, PathEl, Rect, Shape};

use crate::appearance::Cells;
use crate::draw::{Canvas, Paint, point};
use crate::maze::{Edge, MazePos, distance};

/// Few enough for any SVG or PDF viewer, some of which give up on a long path.
const ELEMENTS_IN_A_PATH: usize = 2048;
/// In cells: the most that a curve strays from its arc.
const TOLERANCE: f64 = 0.0004;

pub(crate) struct Pen<'a, 'canvas> {
    pub(crate) canvas: &'a mut Canvas<'canvas, Cells>,
    paint: Paint,
    path: Vec<PathEl>,
}

impl<'a, 'canvas> Pen<'a, 'canvas> {
    pub(crate) fn new(canvas: &'a mut Canvas<'canvas, Cells>, paint: Paint) -> Self {
        Self { canvas, paint, path: Vec::new() }
    }

    /// Draws edges that each start where the one before ends.
    pub(crate) fn figure(&mut self, edges: &[Edge]) {
        // A long figure is always a line, so it can be cut anywhere.
        for edges in edges.chunks(ELEMENTS_IN_A_PATH) {
            self.make_room();
            trace(edges, &mut self.path);
        }
    }

    /// A line whose corners are cut by curves, each of which begins up to `curve` before its corner.
    pub(crate) fn rounded_line(&mut self, corners: &[MazePos], curve: f64) {
        let (Some(&first), Some(&last)) = (corners.first(), corners.last()) else { return };
        self.make_room();
        self.path.push(PathEl::MoveTo(point(first)));
        for (index, &[before, corner, after]) in corners.array_windows().enumerate() {
            // A stretch at an end has one curve only, and any other shares its length with a second.
            let towards = |other, is_end: bool| {
                let share = (curve / distance(corner, other)).min(if is_end { 1.0 } else { 0.5 });
                point(Edge::Line(corner, other).at(share))
            };
            if goes_straight(before, corner, after) {
                continue;
            }
            let (from, to) =
                (towards(before, index == 0), towards(after, index + 3 == corners.len()));
            self.path.push(PathEl::LineTo(from));
            self.path.extend((curve > 0.0).then_some(PathEl::QuadTo(point(corner), to)));
            if self.path.len() >= 2 * ELEMENTS_IN_A_PATH {
                self.make_room();
                self.path.push(PathEl::MoveTo(to));
            }
        }
        self.path.push(PathEl::LineTo(point(last)));
    }

    pub(crate) fn rectangle(&mut self, rectangle: Rect) {
        self.make_room();
        self.path.extend(rectangle.path_elements(0.0));
    }

    /// Paints what is left.
    pub(crate) fn lift(self) {
        self.canvas.path(&self.path, self.paint);
    }

    fn make_room(&mut self) {
        if self.path.len() >= ELEMENTS_IN_A_PATH {
            self.canvas.path(&self.path, self.paint);
            self.path.clear();
        }
    }
}

/// Adds edges that each start where the one before ends.
pub(super) fn trace(edges: &[Edge], path: &mut Vec<PathEl>) {
    path.push(PathEl::MoveTo(point(edges[0].at(0.0))));
    for &edge in edges {
        match edge {
            Edge::Line(_, to) => path.push(PathEl::LineTo(point(to))),
            Edge::Arc { centre, radius, from, to } => {
                // An edge's angles are from north, and kurbo's from east.
                let arc =
                    Arc::new(point(centre), (radius, radius), from - FRAC_PI_2, to - from, 0.0);
                path.extend(arc.append_iter(TOLERANCE));
            }
        }
    }
}

/// Whether two spots are one, but for rounding.
pub(super) fn same(a: MazePos, b: MazePos) -> bool {
    (a[0] - b[0]).abs() + (a[1] - b[1]).abs() < 1e-6
}

pub(super) fn reversed(edge: Edge) -> Edge {
    match edge {
        Edge::Line(from, to) => Edge::Line(to, from),
        Edge::Arc { centre, radius, from, to } => Edge::Arc { centre, radius, from: to, to: from },
    }
}

/// Adds an edge that starts where `run` ends. One that goes straight on lengthens the last.
pub(super) fn extend(run: &mut Vec<Edge>, edge: Edge) {
    match (run.last_mut(), edge) {
        (Some(Edge::Arc { to, .. }), Edge::Arc { to: further, .. }) => *to = further,
        (Some(Edge::Line(a, b)), Edge::Line(_, c)) if goes_straight(*a, *b, c) => *b = c,
        _ => run.push(edge),
    }
}

fn goes_straight(a: MazePos, b: MazePos, c: MazePos) -> bool {
    let (first, second) = ([b[0] - a[0], b[1] - a[1]], [c[0] - b[0], c[1] - b[1]]);
    let along = first[0] * second[0] + first[1] * second[1];
    (first[0] * second[1] - first[1] * second[0]).abs() < along * 1e-6
}
