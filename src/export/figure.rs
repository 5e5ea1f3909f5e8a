//! The path and the markers as figures that are laid over pixels, in `gif` and a tiled `png`.

use std::f64::consts::FRAC_1_SQRT_2;
use std::ops::Range;

use crate::appearance::Polyline;
use crate::appearance::palette::{self, Rgb};
use crate::maze::{End, MazePos};

/// A patch of one colour. Its lengths are in pixels.
#[derive(Clone, Copy, Debug)]
pub(super) struct Figure {
    from: MazePos,
    to: MazePos,
    radius: f64,
    diamond: bool,
    pub(super) colour: Rgb,
}

impl Figure {
    /// A line with round ends.
    pub(super) fn stroke(from: MazePos, to: MazePos, width: f64, colour: Rgb) -> Self {
        Self { from, to, radius: width / 2.0, diamond: false, colour }
    }

    /// The pieces of a line. `place` enlarges by `scale`.
    pub(super) fn along(
        line: &Polyline,
        place: impl Fn(MazePos) -> MazePos,
        scale: f64,
    ) -> Vec<Self> {
        let piece = |&[from, to]: &[MazePos; 2]| {
            Self::stroke(place(from), place(to), scale * line.width, line.colour)
        };
        line.positions.array_windows().map(piece).collect()
    }

    /// A disc for the start or a diamond for the goal, about `width` across, after its rim.
    pub(super) fn marker(end: End, centre: MazePos, width: f64) -> [Self; 2] {
        let (diamond, colour, share) = match end {
            End::Start => (false, palette::START, 0.5),
            End::Goal => (true, palette::GOAL, 0.44),
        };
        let radius = (width * share).max(1.0);
        let figure = |(radius, colour)| Self { from: centre, to: centre, radius, diamond, colour };
        [(radius, palette::RIM), ((radius * 0.82).max(1.0), colour)].map(figure)
    }

    /// The columns (axis 0) or rows (axis 1) that it may cover, of `count`.
    pub(super) fn span(&self, axis: usize, count: u32) -> Range<u32> {
        let (a, b, reach) = (self.from[axis], self.to[axis], 1.5 * self.radius + 1.0);
        (a.min(b) - reach) as u32..((a.max(b) + reach).ceil() as u32).min(count)
    }

    /// How much of a pixel it covers, from 0 to 1.
    pub(super) fn coverage(&self, x: u32, y: u32) -> f32 {
        let spot = [x, y].map(|pixel| f64::from(pixel) + 0.5);
        let nearest = nearest_on_line(self.from, self.to, spot);
        let [dx, dy] = [spot[0] - nearest[0], spot[1] - nearest[1]];
        let distance = if self.diamond {
            (dx.abs() + dy.abs()) * FRAC_1_SQRT_2
        } else {
            (dx * dx + dy * dy).sqrt()
        };
        (self.radius + 0.5 - distance).clamp(0.0, 1.0) as f32
    }
}

/// The spot between `from` and `to` that is nearest to `spot`.
pub(super) fn nearest_on_line(from: MazePos, to: MazePos, spot: MazePos) -> MazePos {
    let [dx, dy] = [to[0] - from[0], to[1] - from[1]];
    let along = (spot[0] - from[0]) * dx + (spot[1] - from[1]) * dy;
    let share = (along / (dx * dx + dy * dy).max(f64::MIN_POSITIVE)).clamp(0.0, 1.0);
    [from[0] + dx * share, from[1] + dy * share]
}
