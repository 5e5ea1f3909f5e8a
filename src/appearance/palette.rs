//! The colours that every view shares. The ends, the path and the head are from the Okabe-Ito set,
//! which colour-blind people can tell apart.

use crate::algorithm::{Mark, SHADES};
use crate::maze::End;

pub(crate) type Rgb = [u8; 3];

/// Those of the default look.
pub(crate) const WALL: Rgb = [0x23, 0x27, 0x2F];
pub(crate) const FLOOR: Rgb = [0xF7, 0xF5, 0xF0];
pub(crate) const START: Rgb = [0x00, 0x9E, 0x73];
pub(crate) const GOAL: Rgb = [0xD5, 0x5E, 0x00];
pub(crate) const PATH: Rgb = [0xE6, 0x9F, 0x00];
pub(crate) const VISITED: Rgb = [0x56, 0xB4, 0xE9];
/// The strongest colour of a search, and in grey its darkest.
pub(crate) const FRONTIER: Rgb = [0x14, 0x68, 0xF0];
pub(crate) const ROOT: Rgb = [0xCC, 0x79, 0xA7];
/// The cell that an algorithm is at.
pub(crate) const HEAD: Rgb = [0xF0, 0xE4, 0x42];
pub(crate) const FILLED: Rgb = [0xC8, 0xCB, 0xD1];
/// Slow ground is hatched in this colour, which shows on every mark. Bare, it also has some of it.
pub(crate) const SLOW: Rgb = [0x8F, 0x6E, 0x3E];
pub(crate) const HATCH_OPACITY: f32 = 0.6;

/// No marker shows while a maze grows, so their colours are free for this and for opened walls.
pub(crate) const LOOP: Rgb = GOAL;
/// The line along a walk.
pub(crate) const WALK_LINE: Rgb = [0x00, 0x5C, 0xB0];
/// An answer that cannot be walked, and the path that should have been found.
pub(crate) const WRONG: Rgb = [0xC8, 0x10, 0x2E];
pub(crate) const RIGHT: Rgb = [0x9B, 0x30, 0xE0];
pub(crate) const FORCED: Rgb = [0xD0, 0x20, 0xA8];
pub(crate) const KNOWN_WALL: Rgb = WRONG;
/// Around a figure, so that it shows on the path and on any art.
pub(crate) const RIM: Rgb = [0xFF; 3];
/// The control points of a curve from near to far. It is cool, so that the path stands out.
#[cfg(feature = "app")]
pub(crate) const RELIEF: [Rgb; 4] =
    [[0xE8, 0xF8, 0xDC], [0x10, 0xC8, 0xC0], [0x30, 0x30, 0xD8], [0x48, 0x14, 0x60]];

/// Eight pale hues, so that none is taken for a marker, and then each of them darker.
const SETS: [Rgb; Mark::SET_COLOURS as usize] = [
    [0x8E, 0xC1, 0xF5],
    [0xF7, 0xC0, 0x78],
    [0xEE, 0xAE, 0xDC],
    [0xB2, 0xDD, 0x8A],
    [0xB4, 0xA2, 0xEE],
    [0xF2, 0x98, 0x90],
    [0x8A, 0xE2, 0xD6],
    [0xF5, 0xF0, 0xA8],
    [0x5F, 0x8F, 0xCC],
    [0xC4, 0x90, 0x58],
    [0xBC, 0x74, 0xA8],
    [0x7E, 0xA8, 0x5E],
    [0x84, 0x70, 0xC4],
    [0xC0, 0x68, 0x68],
    [0x54, 0xAC, 0xA8],
    [0xBC, 0xB6, 0x6C],
];

/// For [`Mark::PAINTS`]. Even black is lighter than a wall, and white darker than the floor.
const PAINTS: [Rgb; Mark::PAINTS.len()] = [
    [0x5C, 0x60, 0x68],
    [0x86, 0xB0, 0xF8],
    [0xC8, 0xC8, 0xC8],
    [0x8C, 0xE4, 0xE4],
    [0x96, 0xDE, 0x8C],
    [0xFA, 0xC0, 0x80],
    [0xF8, 0xA0, 0x98],
    [0xDC, 0xE4, 0xF4],
    [0xF8, 0xF0, 0x90],
    [0x4C, 0x70, 0xC4],
    [0x40, 0x9C, 0xA0],
    [0x8C, 0x8C, 0x8C],
    [0x50, 0xA0, 0x58],
    [0xC0, 0x84, 0x48],
    [0xC4, 0x68, 0x64],
    [0x9C, 0x6C, 0xC0],
    [0xBC, 0xB0, 0x50],
];

/// How much of [`SLOW`] bare ground of this cost has.
pub(crate) fn slow_share(cost: u8) -> f32 {
    f32::from(cost) * 3.0 / 50.0
}

pub(crate) fn of_end(end: End) -> Rgb {
    [START, GOAL][end as usize]
}

/// The colour laid over a cell with this mark, if any.
pub(crate) fn of_mark(mark: Mark) -> Option<Rgb> {
    match mark {
        Mark::VISITED | Mark::WALK => Some(VISITED),
        Mark::FRONTIER => Some(FRONTIER),
        Mark::ROOT => Some(ROOT),
        Mark::HEAD | Mark::STANDING_WALL => Some(HEAD),
        Mark::LOOP => Some(LOOP),
        Mark::OPENED_WALL => Some(START),
        Mark::FILLED => Some(FILLED),
        Mark::SCAN => Some(WALK_LINE),
        Mark::FORCED => Some(FORCED),
        Mark::IMPROVED | Mark::SOLUTION => Some(PATH),
        _ if let Some(paint) = mark.paint() => Some(PAINTS[paint]),
        _ => mark.set_colour().map(|colour| SETS[colour]),
    }
}

/// What is laid over a cell of this age, and how strongly. Each scale fades all the way, so it reads
/// without hue, and on a dark floor too.
pub(crate) fn aged(mark: Mark, shade: u8) -> (Rgb, f32) {
    let ([new, old], [strong, faint]) = match mark {
        Mark::PLACED => ([[0x2C, 0xC8, 0xB4], [0x9C, 0xE0, 0x84]], [0.72, 0.04]),
        Mark::FROM_GOAL => ([[0xF8, 0x78, 0xB0], [0xC8, 0x70, 0x98]], [0.8, 0.22]),
        _ => ([[0x2C, 0xAC, 0xF8], [0x30, 0xB0, 0xB4]], [0.82, 0.2]),
    };
    let age = f32::from(shade) / f32::from(SHADES - 1);
    (mix(new, old, age), faint + (strong - faint) * (1.0 - age) * (1.0 - 0.75 * age))
}

/// From pale yellow at 0 to deep violet at 1. It darkens all the way, so it reads without hue.
pub(crate) fn heat(share: f32) -> Rgb {
    const STOPS: [Rgb; 4] =
        [[0xFC, 0xF4, 0xB6], [0xF0, 0x9A, 0xA0], [0xA0, 0x5C, 0xB8], [0x3A, 0x3A, 0x9A]];
    let along = share.clamp(0.0, 1.0) * (STOPS.len() - 1) as f32;
    let stop = (along as usize).min(STOPS.len() - 2);
    mix(STOPS[stop], STOPS[stop + 1], along - stop as f32)
}

/// The shader's `relief_of` does the same.
#[cfg(feature = "app")]
pub(crate) fn relief(share: f32) -> Rgb {
    let [a, b, c] = [0, 1, 2].map(|index| mix(RELIEF[index], RELIEF[index + 1], share));
    mix(mix(a, b, share), mix(b, c, share), share)
}

/// As grey print shows it.
pub(crate) fn brightness([red, green, blue]: Rgb) -> u8 {
    (0.299 * f32::from(red) + 0.587 * f32::from(green) + 0.114 * f32::from(blue)) as u8
}

pub(crate) fn mix(from: Rgb, to: Rgb, share: f32) -> Rgb {
    std::array::from_fn(|i| {
        (f32::from(from[i]) * (1.0 - share) + f32::from(to[i]) * share).round() as u8
    })
}
