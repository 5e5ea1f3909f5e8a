//! Where cells and walls lie on the plane. A corridor is about one unit wide, the origin is the
//! top left of the drawing, and y runs down.

use super::{AnyGrid, Cell, Grid, Side, for_each_shape};

pub(super) const ROOT_3: f64 = 1.732_050_807_568_877_2;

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
    pub(crate) fn ends(self) -> [MazePos; 2] {
        [self.at(0.0), self.at(1.0)]
    }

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

pub(super) fn polar(centre: MazePos, radius: f64, angle: f64) -> MazePos {
    [centre[0] + radius * angle.sin(), centre[1] - radius * angle.cos()]
}

/// How one shape of grid lies on the plane.
pub(super) trait Geometry: Grid {
    /// No two neighbours have their centres further apart.
    fn longest_move(&self) -> f64 {
        1.0
    }

    /// The width and height of the drawing.
    fn extent(&self) -> MazePos;

    fn centre(&self, cell: Cell) -> MazePos;

    /// One of the sides in [`Grid::outline`].
    fn edge(&self, cell: Cell, side: Side) -> Edge;

    /// The cell under a spot, or the nearest one if the spot is outside the grid.
    fn nearest(&self, spot: MazePos) -> Cell;

    /// Adds the spots that a line passes between the centres of two neighbours.
    fn bend(&self, _from: Cell, _to: Cell, _spots: &mut Vec<MazePos>) {}

    /// Whichever of `cell` and its neighbours has its centre closest to `spot`.
    fn closest_around(&self, cell: Cell, spot: MazePos) -> Cell {
        let away = |&cell: &Cell| distance(self.centre(cell), spot);
        self.adjacent(cell).chain([cell]).min_by(|a, b| away(a).total_cmp(&away(b))).unwrap_or(cell)
    }
}

/// The side that follows corner `index` of a polygon, whose corners are given from its centre.
pub(super) fn polygon_edge([x, y]: MazePos, corners: &[MazePos], index: usize) -> Edge {
    let [[ax, ay], [bx, by]] = [index, index + 1].map(|index| corners[index % corners.len()]);
    Edge::Line([x + ax, y + ay], [x + bx, y + by])
}

/// `value` rounded down, and kept below `count`.
pub(super) fn index_below(value: f64, count: u32) -> u32 {
    (value as u32).min(count - 1)
}

impl AnyGrid {
    pub(crate) fn extent(&self) -> MazePos {
        for_each_shape!(self, |grid| grid.extent())
    }

    pub(crate) fn centre(&self, cell: Cell) -> MazePos {
        for_each_shape!(self, |grid| grid.centre(cell))
    }

    pub(crate) fn longest_move(&self) -> f64 {
        for_each_shape!(self, |grid| grid.longest_move())
    }

    pub(crate) fn edge(&self, cell: Cell, side: Side) -> Edge {
        for_each_shape!(self, |grid| grid.edge(cell, side))
    }

    pub(crate) fn nearest(&self, spot: MazePos) -> Cell {
        for_each_shape!(self, |grid| grid.nearest(spot))
    }

    /// Clockwise. In a circle, some of the sides between them are arcs.
    pub(crate) fn corners(&self, cell: Cell) -> Vec<MazePos> {
        let ([x, y], mut corners) = (self.centre(cell), Vec::new());
        for end in self.outline(cell).flat_map(|side| self.edge(cell, side).ends()) {
            if corners.iter().all(|&known| distance(known, end) > 1e-6) {
                corners.push(end);
            }
        }
        let angle = |corner: &MazePos| (corner[1] - y).atan2(corner[0] - x);
        corners.sort_by(|a, b| angle(a).total_cmp(&angle(b)));
        corners
    }

    /// The cell under a spot, unless the spot is clearly outside the grid.
    pub(crate) fn cell_under(&self, [x, y]: MazePos) -> Option<Cell> {
        const FARTHEST_CORNER: f64 = 1.1;
        let ([width, height], cell) = (self.extent(), self.nearest([x, y]));
        let within = (0.0..=width).contains(&x) && (0.0..=height).contains(&y);
        (within && distance(self.centre(cell), [x, y]) <= FARTHEST_CORNER).then_some(cell)
    }

    /// Adds the spots that a line passes after the centre of `from`, up to the centre of its
    /// neighbour `to`.
    pub(crate) fn trace(&self, from: Cell, to: Cell, spots: &mut Vec<MazePos>) {
        for_each_shape!(self, |grid| grid.bend(from, to, spots));
        spots.push(self.centre(to));
    }

    /// The line through a path's cells, in pieces that end where it passes under a bridge.
    pub(crate) fn stretches(&self, path: &[Cell]) -> Vec<Vec<MazePos>> {
        /// How far into the move a piece goes. Its round end then just meets the bridge.
        const REACH: f64 = 0.44;
        let mut pieces = vec![self.line_through(path.get(..1).unwrap_or_default())];
        for &[from, to] in path.array_windows() {
            let towards = |from, to| Edge::Line(self.centre(from), self.centre(to)).at(REACH);
            if self.is_under(from) {
                pieces.push(vec![towards(to, from)]);
            }
            match pieces.last_mut() {
                Some(piece) if self.is_under(to) => piece.push(towards(from, to)),
                Some(piece) => self.trace(from, to, piece),
                None => {}
            }
        }
        pieces.retain(|piece| piece.len() > 1 || path.len() == 1);
        pieces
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
