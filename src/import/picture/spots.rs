//! Spots of ordinary colours, with which other programs mark the ends.

use crate::appearance::blocks::Block;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Hue {
    Green,
    Red,
    Blue,
    Yellow,
}

impl Hue {
    /// `None` for a dull colour, and for one such as orange that is between these.
    pub(super) fn of([red, green, blue]: [f32; 3]) -> Option<Self> {
        let (across, up) = (red - f32::midpoint(green, blue), (green - blue) * 0.866);
        let degrees = up.atan2(across).to_degrees();
        match degrees {
            _ if across.hypot(up) < 55.0 => None,
            -30.0..20.0 => Some(Self::Red),
            48.0..70.0 => Some(Self::Yellow),
            70.0..175.0 => Some(Self::Green),
            -170.0..-100.0 => Some(Self::Blue),
            _ => None,
        }
    }
}

/// The pixels of each hue, as far as they are few enough to be a spot.
#[derive(Default)]
pub(super) struct Spots([Vec<[u32; 2]>; 4]);

impl Spots {
    const MOST_PIXELS: usize = 1 << 20;

    pub(super) fn add(&mut self, hue: Hue, pixel: [u32; 2]) {
        let pixels = &mut self.0[hue as usize];
        pixels.extend((pixels.len() < Self::MOST_PIXELS).then_some(pixel));
    }

    pub(super) fn pixels(&self) -> impl Iterator<Item = [u32; 2]> + Clone {
        self.0.iter().flatten().copied()
    }

    /// The middles of the start and the goal, if two hues each lie in one place. `side` is a
    /// square's, and a drawn solution is no spot because it spreads over many.
    pub(super) fn ends(&self, side: f64) -> Option<[(Block, [f64; 2]); 2]> {
        let spot = |hue: Hue| {
            let pixels = &self.0[hue as usize];
            let count = pixels.len() as f64;
            let middle =
                [0, 1].map(|axis| pixels.iter().map(|at| f64::from(at[axis])).sum::<f64>() / count);
            let is_near = |at: &&[u32; 2]| {
                (0..2).all(|axis| (f64::from(at[axis]) - middle[axis]).abs() <= 0.95 * side)
            };
            let is_spot = count > 0.02 * side * side
                && 10 * pixels.iter().filter(is_near).count() >= 9 * pixels.len();
            is_spot.then(|| (hue, middle.map(|at| at + 0.5)))
        };
        let start = [Hue::Green, Hue::Blue, Hue::Yellow].into_iter().find_map(spot)?;
        let mut goals =
            [Hue::Red, Hue::Blue, Hue::Yellow].into_iter().filter(|&hue| hue != start.0);
        Some([(Block::Start, start.1), (Block::Goal, goals.find_map(spot)?.1)])
    }
}
