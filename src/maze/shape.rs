//! The shapes of grid.

use crate::names::named_enum;

named_enum! {
    /// The shape of a maze's cells.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Shape as "shape" {
        /// Squares.
        #[default]
        Square = "square",
        /// Hexagons that point up, with odd rows shifted right.
        Hex = "hex",
        /// Triangles; the one at 0,0 points up.
        Triangle = "triangle",
        /// Rings around a centre cell. The height is the number of rings, and the width is not used.
        Circle = "circle",
        ;
        /// Squares whose passages cross, as [`Recipe::weave`](crate::Recipe::weave) makes them.
        Weave = "woven",
    }
}

impl Shape {
    /// The shape of each cell alone.
    pub(crate) fn of_cells(self) -> Self {
        if self == Self::Weave { Self::Square } else { self }
    }

    /// The width that a column takes, over the height that a row takes.
    pub(crate) fn cell_proportion(self) -> f64 {
        match self {
            Self::Square | Self::Circle | Self::Weave => 1.0,
            Self::Hex => 2.0 / 3f64.sqrt(),
            Self::Triangle => 1.0 / 3f64.sqrt(),
        }
    }

    /// A size of about `cells` cells in all whose drawing is `proportion` times as wide as high.
    pub(crate) fn fitting_size(self, proportion: f64, cells: f64) -> (u32, u32) {
        /// A circle has about this many cells for the square of its rings.
        const CIRCLE_DENSITY: f64 = 2.9;
        if self == Self::Circle {
            let rings = (cells / CIRCLE_DENSITY).sqrt().round() as u32;
            return (rings, rings);
        }
        let proportion = proportion / self.cell_proportion();
        let height = (cells / proportion).sqrt();
        (((height * proportion).round() as u32).max(2), (height.round() as u32).max(1))
    }
}
