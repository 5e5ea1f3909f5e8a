//! The colours that every view shares. The named ones are from the Okabe-Ito set, which
//! colour-blind people can tell apart.

use crate::algorithm::Mark;

pub(crate) type Rgb = [u8; 3];

pub(crate) const START: Rgb = [0x00, 0x9E, 0x73];
pub(crate) const GOAL: Rgb = [0xD5, 0x5E, 0x00];
pub(crate) const PATH: Rgb = [0xE6, 0x9F, 0x00];
pub(crate) const VISITED: Rgb = [0x56, 0xB4, 0xE9];
pub(crate) const FRONTIER: Rgb = [0xCC, 0x79, 0xA7];
/// The cell that an algorithm is at.
pub(crate) const HEAD: Rgb = [0xF0, 0xE4, 0x42];
pub(crate) const FROM_GOAL: Rgb = [0x00, 0x72, 0xB2];
pub(crate) const FILLED: Rgb = [0x9E, 0x9E, 0x9E];
pub(crate) const SLOW: Rgb = [0xA8, 0x8B, 0x62];

/// Pale, so that none is taken for the start or the goal.
const SETS: [Rgb; Mark::SET_COLOURS as usize] = [
    [0x8E, 0xC9, 0xF0],
    [0xF3, 0xC9, 0x6B],
    [0xDD, 0xA0, 0xC4],
    [0xB7, 0xDD, 0x8F],
    [0xA9, 0xA4, 0xEB],
    [0xF2, 0xA9, 0x9B],
    [0x8F, 0xDC, 0xD8],
    [0xF1, 0xEA, 0x8C],
    [0x6F, 0x9F, 0xD8],
    [0xC9, 0xB2, 0x94],
    [0xC8, 0x8F, 0xE0],
    [0xF7, 0xC4, 0xD8],
    [0x9F, 0xB9, 0x7C],
    [0xC5, 0xD5, 0xF7],
    [0xE0, 0x86, 0x98],
    [0xFA, 0xD9, 0xB0],
];

/// The colour laid over a cell with this mark, if any.
pub(crate) fn of_mark(mark: Mark) -> Option<Rgb> {
    match mark {
        Mark::VISITED | Mark::WALK => Some(VISITED),
        Mark::FRONTIER => Some(FRONTIER),
        Mark::FROM_GOAL => Some(FROM_GOAL),
        Mark::FILLED => Some(FILLED),
        _ => mark.set_colour().map(|colour| SETS[colour]),
    }
}

/// From pale yellow at 0 to deep violet at 1. It darkens all the way, so it reads without hue.
pub(crate) fn heat(share: f32) -> Rgb {
    const STOPS: [Rgb; 4] =
        [[0xFC, 0xF4, 0xB6], [0xF0, 0x9A, 0xA0], [0xA0, 0x5C, 0xB8], [0x3A, 0x3A, 0x9A]];
    let along = share.clamp(0.0, 1.0) * (STOPS.len() - 1) as f32;
    let stop = (along as usize).min(STOPS.len() - 2);
    mix(STOPS[stop], STOPS[stop + 1], along - stop as f32)
}

pub(crate) fn mix(from: Rgb, to: Rgb, share: f32) -> Rgb {
    std::array::from_fn(|i| {
        (f32::from(from[i]) * (1.0 - share) + f32::from(to[i]) * share).round() as u8
    })
}
