//! Paths, as every format takes them: a few steps at a time, so that none holds a whole drawing.

use std::f64::consts::FRAC_PI_4;

use super::DrawingLayer;
use crate::error::Result;
use crate::maze::{Edge, MazePos};

/// Few enough for any SVG or PDF viewer, some of which give up on a long path.
const STEPS_IN_A_PATH: usize = 2048;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum PathStep {
    Move(MazePos),
    Line(MazePos),
    /// An [`Edge::Arc`] that starts where the last step ended. It may run anticlockwise.
    Arc(Edge),
    /// A figure of its own, by its top left and bottom right corners.
    Rectangle(MazePos, MazePos),
}

/// Strokes or fills one path of a layer.
pub(super) type Painter<'a> = dyn FnMut(DrawingLayer, &[PathStep]) -> Result<()> + 'a;

/// Gathers figures into paths.
pub(super) struct Pen<'a> {
    layer: DrawingLayer,
    steps: Vec<PathStep>,
    painter: &'a mut Painter<'a>,
}

impl<'a> Pen<'a> {
    pub(super) fn new(painter: &'a mut Painter<'a>) -> Self {
        Self { layer: DrawingLayer::Walls, steps: Vec::new(), painter }
    }

    /// Draws edges that each start where the one before ends.
    pub(super) fn figure(&mut self, layer: DrawingLayer, edges: &[Edge]) -> Result<()> {
        // A long figure is always a line, so it can be cut anywhere.
        for edges in edges.chunks(STEPS_IN_A_PATH) {
            self.make_room(layer)?;
            self.steps.extend(steps_along(edges));
        }
        Ok(())
    }

    pub(super) fn rectangle(
        &mut self,
        layer: DrawingLayer,
        from: MazePos,
        to: MazePos,
    ) -> Result<()> {
        self.make_room(layer)?;
        self.steps.push(PathStep::Rectangle(from, to));
        Ok(())
    }

    /// Paints what has been gathered.
    pub(super) fn lift(&mut self) -> Result<()> {
        if !self.steps.is_empty() {
            (self.painter)(self.layer, &self.steps)?;
            self.steps.clear();
        }
        Ok(())
    }

    fn make_room(&mut self, layer: DrawingLayer) -> Result<()> {
        if layer != self.layer || self.steps.len() >= STEPS_IN_A_PATH {
            self.lift()?;
            self.layer = layer;
        }
        Ok(())
    }
}

/// Of edges that each start where the one before ends.
pub(super) fn steps_along(edges: &[Edge]) -> impl Iterator<Item = PathStep> {
    let step = |&edge: &Edge| match edge {
        Edge::Line(_, to) => PathStep::Line(to),
        Edge::Arc { .. } => PathStep::Arc(edge),
    };
    [PathStep::Move(edges[0].at(0.0))].into_iter().chain(edges.iter().map(step))
}

/// An arc's radius, and the angle that it turns through clockwise.
pub(super) fn radius_and_sweep(edge: Edge) -> (f64, f64) {
    match edge {
        Edge::Arc { radius, from, to, .. } => (radius, to - from),
        Edge::Line(..) => (0.0, 0.0),
    }
}

/// An arc as cubic curves, for formats that have no arcs: two control points and an end each.
pub(crate) fn curves(arc: Edge) -> impl Iterator<Item = [MazePos; 3]> {
    let (_, sweep) = radius_and_sweep(arc);
    let pieces = (sweep.abs() / FRAC_PI_4).ceil();
    let reach = 4.0 / 3.0 * (sweep / pieces / 4.0).tan();
    let control = move |[x, y]: MazePos, reach: f64| match arc {
        Edge::Arc { centre, .. } => [x - (y - centre[1]) * reach, y + (x - centre[0]) * reach],
        Edge::Line(..) => [x, y],
    };
    (0..pieces as u32).map(move |piece| {
        let [from, to] = [piece, piece + 1].map(|piece| arc.at(f64::from(piece) / pieces));
        [control(from, reach), control(to, -reach), to]
    })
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
