//! Work on one tile's pixels, which are a square of RGBA bytes.

use crate::maze::Sides;

/// Makes a tile from the colour at each x and y.
pub(crate) fn paint(size: u32, colour_at: impl Fn(u32, u32) -> [u8; 4]) -> Vec<u8> {
    (0..size * size).flat_map(|pixel| colour_at(pixel % size, pixel / size)).collect()
}

pub(super) fn pixel(tile: &[u8], size: u32, x: u32, y: u32) -> [u8; 4] {
    tile.as_chunks().0[(y * size + x) as usize]
}

/// Turns clockwise.
pub(crate) fn turned(tile: &[u8], size: u32, quarter_turns: u8) -> Vec<u8> {
    paint(size, |x, y| {
        let (x, y) = (0..quarter_turns).fold((x, y), |(x, y), _| (y, size - 1 - x));
        pixel(tile, size, x, y)
    })
}

/// From left to right.
pub(crate) fn mirrored(tile: &[u8], size: u32) -> Vec<u8> {
    paint(size, |x, y| pixel(tile, size, size - 1 - x, y))
}

/// The south half, and its mirror image in place of the north half.
pub(super) fn south_half_mirrored(tile: &[u8], size: u32) -> Vec<u8> {
    paint(size, |x, y| pixel(tile, size, x, y.max(size - 1 - y)))
}

/// `tile`, with `other` in the quarters at these corners. Corner 0 is the north-east.
pub(super) fn with_quarters(tile: &[u8], other: &[u8], size: u32, corners: Sides) -> Vec<u8> {
    paint(size, |x, y| {
        let corner = [[3, 2], [0, 1]][usize::from(2 * x >= size)][usize::from(2 * y >= size)];
        pixel(if corners.contains(corner) { other } else { tile }, size, x, y)
    })
}

/// The mean colour of the middle of one side, with its opacity.
pub(super) fn side_colour(tile: &[u8], size: u32, which: u8) -> [f32; 4] {
    let (upright, middle) =
        (turned(tile, size, (4 - which) % 4), 3 * size / 8..size - 3 * size / 8);
    let sum = |channel: usize| {
        middle.clone().map(|x| f32::from(pixel(&upright, size, x, 0)[channel])).sum::<f32>()
    };
    std::array::from_fn(|channel| sum(channel) / middle.len() as f32)
}

/// Averages areas, so that thin walls fade and do not vanish. Clear pixels lend no colour.
pub(super) fn shrunk(tile: &[u8], size: u32, smaller: u32) -> Vec<u8> {
    // Each old pixel under a new one, with the length that they share.
    let under = |new: u32| {
        let (from, to) = (new * size, (new + 1) * size);
        (from / smaller..to.div_ceil(smaller))
            .map(move |old| (old, u64::from(to.min((old + 1) * smaller) - from.max(old * smaller))))
    };
    paint(smaller, |x, y| {
        let (mut sums, mut coverage) = ([0; 3], 0);
        for (old_y, height) in under(y) {
            for (old_x, width) in under(x) {
                let [colour @ .., alpha] = pixel(tile, size, old_x, old_y);
                let weight = width * height * u64::from(alpha);
                coverage += weight;
                for (sum, channel) in sums.iter_mut().zip(colour) {
                    *sum += weight * u64::from(channel);
                }
            }
        }
        let [red, green, blue] = sums.map(|sum| ((sum + coverage / 2) / coverage.max(1)) as u8);
        [red, green, blue, (coverage / u64::from(size * size)) as u8]
    })
}
