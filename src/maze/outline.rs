//! The built-in masks. They use only arithmetic that is exact on every platform.

use crate::names::named_enum;

named_enum! {
    pub(crate) enum Outline as "built-in mask" {
        Heart = "heart",
        Star = "star",
        Disc = "disc",
        Ring = "ring",
        Diamond = "diamond",
        Cross = "cross",
    }
}

/// The star's right half, from its top point down to the notch between its feet.
const STAR: [[f64; 2]; 6] =
    [[0.0, -1.05], [0.33, -0.36], [1.05, -0.25], [0.53, 0.28], [0.65, 1.05], [0.0, 0.68]];

impl Outline {
    /// `x` and `y` run from -1 to 1 across the maze, and `y` runs down.
    pub(crate) fn contains(self, x: f64, y: f64) -> bool {
        let x = x.abs();
        let square = |value: f64| value * value;
        let radius_squared = square(x) + square(y);
        match self {
            Self::Heart => {
                let in_lobe = square(x - 0.48) + square(y + 0.48) <= square(0.53);
                in_lobe || (y >= -0.48 && x <= 0.92 && x <= (1.04 - y) * 0.77)
            }
            Self::Star => {
                let crosses = |pair: &&[[f64; 2]]| {
                    let ([ax, ay], [bx, by]) = (pair[0], pair[1]);
                    (ay > y) != (by > y) && x < ax + (y - ay) / (by - ay) * (bx - ax)
                };
                STAR.windows(2).filter(crosses).count() % 2 == 1
            }
            Self::Disc => radius_squared <= 1.0,
            Self::Ring => (0.16..=1.0).contains(&radius_squared),
            Self::Diamond => x + y.abs() <= 1.02,
            Self::Cross => x.min(y.abs()) <= 0.4,
        }
    }
}
