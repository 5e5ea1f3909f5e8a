//! Pixels on which any one cell, of any shape, can be painted again.
//!
//! Each pixel belongs to one cell, which paints its own half of each wall. So a frame costs only
//! the cells that changed in it.

use std::f64::consts::{PI, TAU};

use kurbo::{Line, ParamCurveNearest};

use super::encoder::PixelRect;
use super::metrics::GifMetrics;
use crate::appearance::palette::{self, Rgb};
use crate::draw::{Stamp, point};
use crate::error::Result;
use crate::job::Progress;
use crate::maze::{AnyGrid, Cell, Edge, Grid, MazePos, Shape, Side, Sides};

/// Edges are smoothed in so few shades that a frame's colours fit its palette.
const FULL: u8 = 3;
const NO_CELL: Cell = Cell::MAX;

/// How much of a pixel each wall of its cell would cover, up to [`FULL`].
#[derive(Clone, Copy, Default)]
struct Cover {
    sides: [u8; 6],
    /// By a corner post, and on a square the number of that corner.
    post: u8,
    corner: u8,
}

pub(super) struct GifCanvas {
    size: [u32; 2],
    /// Of the walls, and of all that is not maze.
    wall: Rgb,
    pub(super) pixels: Vec<Rgb>,
    owners: Vec<(Cell, Cover)>,
    /// For each cell, a patch that holds its pixels.
    patches: Vec<PixelRect>,
    /// Holds all that was painted since it was last taken.
    pub(super) painted: PixelRect,
}

impl GifCanvas {
    pub(super) fn new(
        grid: &AnyGrid,
        metrics: GifMetrics,
        wall: Rgb,
        progress: &Progress,
    ) -> Result<Self> {
        let [width, height] = metrics.size;
        let mut owners = Vec::with_capacity(metrics.pixel_count() as usize);
        let mut patches = vec![PixelRect::EMPTY; grid.cell_count() as usize];
        let mut outline = CellOutline::of(grid, 0);
        for y in 0..height {
            progress.check()?;
            for x in 0..width {
                let spot = metrics.spot_at(x, y);
                let cell = grid.nearest(spot);
                if cell != outline.cell {
                    outline = CellOutline::of(grid, cell);
                }
                let cover = outline.cover(spot, metrics);
                if cover.is_some() {
                    patches[cell as usize].add(x, y);
                }
                owners.push(cover.map_or((NO_CELL, Cover::default()), |cover| (cell, cover)));
            }
        }
        Ok(Self { owners, patches, ..Self::blank(metrics.size, wall) })
    }

    /// For tiles, which need to know no pixel's cell.
    pub(super) fn blank(size: [u32; 2], wall: Rgb) -> Self {
        let (pixels, painted) = (vec![wall; (size[0] * size[1]) as usize], PixelRect::all(size));
        Self { size, wall, pixels, owners: Vec::new(), patches: Vec::new(), painted }
    }

    /// `colour` takes the index of a pixel of the square.
    pub(super) fn paint_square(
        &mut self,
        [column, row]: [u32; 2],
        side: u32,
        colour: impl Fn(usize) -> Rgb,
    ) {
        for index in 0..side * side {
            let (x, y) = (column * side + index % side, row * side + index / side);
            self.pixels[(y * self.size[0] + x) as usize] = colour(index as usize);
            self.painted.add(x, y);
        }
    }

    pub(super) fn paint_cell(&mut self, cell: Cell, floor: Rgb, open: Sides, bare: Sides) {
        let shades = [0, 1, 2, FULL].map(|shade| mix_in_shades(floor, self.wall, shade));
        let patch = self.patches[cell as usize];
        self.painted.join(patch);
        for (x, y) in patch.pixels() {
            let index = (y * self.size[0] + x) as usize;
            let (owner, cover) = self.owners[index];
            if owner == cell {
                let closed = Sides(0b11_1111).without(open);
                let post = if bare.contains(cover.corner) { 0 } else { cover.post };
                let shade = closed.map(|side| cover.sides[usize::from(side)]).fold(post, u8::max);
                self.pixels[index] = shades[usize::from(shade)];
            }
        }
    }

    /// Lays stamps on those pixels of a cell that show its `floor`.
    pub(super) fn stamp_floor(&mut self, cell: Cell, floor: Rgb, stamps: &[Stamp]) {
        for (x, y) in self.patches[cell as usize].pixels() {
            let index = (y * self.size[0] + x) as usize;
            if self.owners[index].0 == cell
                && self.pixels[index] == floor
                && let Some(stamp) = stamps.iter().find(|stamp| stamp.coverage(x, y) > 0.4)
            {
                self.pixels[index] = palette::mix(floor, stamp.paint.colour, stamp.paint.opacity);
            }
        }
    }

    /// Tells `covered` the index and the old colour of each pixel that it paints.
    pub(super) fn stamp(&mut self, stamp: &Stamp, mut covered: impl FnMut(usize, Rgb)) {
        let [columns, rows] = stamp.span(self.size);
        for y in rows {
            for x in columns.clone() {
                let shade = shade_of(stamp.coverage(x, y).into());
                if shade > 0 {
                    let index = (y * self.size[0] + x) as usize;
                    covered(index, self.pixels[index]);
                    let under = self.pixels[index];
                    let colour = palette::mix(under, stamp.paint.colour, stamp.paint.opacity);
                    self.pixels[index] = mix_in_shades(under, colour, shade);
                    self.painted.add(x, y);
                }
            }
        }
    }
}

fn shade_of(coverage: f64) -> u8 {
    (coverage.clamp(0.0, 1.0) * f64::from(FULL) + 0.5) as u8
}

fn mix_in_shades(under: Rgb, over: Rgb, shade: u8) -> Rgb {
    palette::mix(under, over, f32::from(shade) / f32::from(FULL))
}

/// A cell's place on the plane.
struct CellOutline {
    cell: Cell,
    centre: MazePos,
    /// Each with its two ends.
    edges: Vec<(Side, Edge, [MazePos; 2])>,
    square: bool,
}

impl CellOutline {
    fn of(grid: &AnyGrid, cell: Cell) -> Self {
        let edges = grid.outline(cell).map(|side| (side, grid.edge(cell, side)));
        let edges = edges.map(|(side, edge)| (side, edge, edge.ends()));
        let square = grid.shape() == Shape::Square;
        Self { cell, centre: grid.centre(cell), edges: edges.collect(), square }
    }

    /// `None` if the spot is outside the cell.
    fn cover(&self, spot: MazePos, metrics: GifMetrics) -> Option<Cover> {
        const ROUNDING: f64 = 1e-9;
        let shade_from = |other: MazePos| {
            let [dx, dy] = [spot[0] - other[0], spot[1] - other[1]];
            // Squares get square posts, which lie on whole pixels.
            let units =
                if self.square { dx.abs().max(dy.abs()) } else { (dx * dx + dy * dy).sqrt() };
            if metrics.wall > 0.0 {
                shade_of(metrics.wall / 2.0 + 0.5 - units * metrics.cell)
            } else {
                0
            }
        };
        let [is_east, is_south] = [0, 1].map(|axis| usize::from(spot[axis] > self.centre[axis]));
        let mut cover = Cover { corner: [[3, 2], [0, 1]][is_east][is_south], ..Cover::default() };
        for &(side, edge, [from, to]) in &self.edges {
            let near = nearest_on(edge, spot);
            let inwards =
                |axis: usize| (spot[axis] - near[axis]) * (self.centre[axis] - near[axis]);
            if inwards(0) + inwards(1) < -ROUNDING {
                return None;
            }
            cover.sides[usize::from(side)] = shade_from(near);
            cover.post = cover.post.max(shade_from(from)).max(shade_from(to));
        }
        Some(cover)
    }
}

fn nearest_on(edge: Edge, spot: MazePos) -> MazePos {
    match edge {
        Edge::Line(from, to) => {
            edge.at(Line::new(point(from), point(to)).nearest(point(spot), 0.0).t)
        }
        Edge::Arc { centre, from, to, .. } => {
            let angle = (spot[0] - centre[0]).atan2(centre[1] - spot[1]);
            let past_middle = (angle - from.midpoint(to) + PI).rem_euclid(TAU) - PI;
            edge.at((0.5 + past_middle / (to - from)).clamp(0.0, 1.0))
        }
    }
}
