//! From colours to how much wall each pixel shows.

use image::RgbaImage;

use crate::appearance::palette::{self, Rgb};
use crate::formats::text::Block;

/// The level of a pixel that is all wall. Floor is 0.
pub(super) const FULL: u8 = 200;
/// Values above the wall levels mark floor pixels of another colour.
const PAINT: u8 = 251;
const START: u8 = 252;
const GOAL: u8 = 253;
const UNSEEN: u8 = 255;

/// Colours nearer than this are the same, as far as JPEG keeps them.
const SAME: f32 = 30.0;
/// How much more colourful than wall and floor a pixel must be to be paint, whatever its hue.
const VIVID: f32 = 90.0;
/// The cosine of the angle, seen from the floor's colour, within which a colour is thin wall.
const ALIGNED: f32 = 0.95;

type Colour = [f32; 3];

pub(super) struct WallCoverage {
    pub(super) size: [usize; 2],
    levels: Vec<u8>,
    /// The pixels in the colours of our own markers: column, row and which end.
    pub(super) marks: Vec<(u32, u32, Block)>,
    /// Whether something dark enough to be wall was taken for floor by its colour.
    pub(super) has_paint: bool,
}

impl WallCoverage {
    pub(super) fn of(picture: &RgbaImage, invert: bool) -> Self {
        // Light lines on a transparent background are also walls.
        let is_bare = |pixel: &image::Rgba<u8>| pixel[3] < 128;
        let light_on_nothing = picture.pixels().any(is_bare)
            && picture
                .pixels()
                .all(|pixel| is_bare(pixel) || pixel.0[..3].iter().all(|&part| part > 200));
        let backdrop = if light_on_nothing { 0 } else { 255 };
        let colours = || picture.pixels().map(|pixel| flatten(pixel.0, backdrop));
        let [dark, light] = main_colours(colours());
        let (wall, floor) = if invert == light_on_nothing { (dark, light) } else { (light, dark) };

        let width = picture.width() as usize;
        let size = [width, picture.height() as usize];
        let mut ink = Self {
            size,
            levels: Vec::with_capacity(width * size[1]),
            marks: Vec::new(),
            has_paint: false,
        };
        let mut known = vec![UNSEEN; 1 << 18];
        let mut painted = 0;
        for (index, colour) in colours().enumerate() {
            let code = &mut known[bin::<6>(colour)];
            if *code == UNSEEN {
                *code = classify(colour.map(f32::from), wall, floor);
            }
            ink.levels.push(if *code <= FULL { *code } else { 0 });
            painted += usize::from(*code == PAINT);
            if matches!(*code, START | GOAL) {
                let end = if *code == START { Block::Start } else { Block::Goal };
                ink.marks.push(((index % width) as u32, (index / width) as u32, end));
            }
        }
        // The blurred rim of a marker passes through other colours.
        ink.has_paint = painted > ink.marks.len();
        ink
    }

    #[inline]
    pub(super) fn row(&self, y: usize) -> &[u8] {
        &self.levels[y * self.size[0]..][..self.size[0]]
    }
}

pub(super) fn is_dark(pixel: [u8; 4]) -> bool {
    brightness(flatten(pixel, 255).map(f32::from)) < 128.0
}

fn flatten([red, green, blue, alpha]: [u8; 4], backdrop: u8) -> Rgb {
    let (alpha, backdrop) = (u16::from(alpha), u16::from(backdrop));
    [red, green, blue]
        .map(|part| ((u16::from(part) * alpha + backdrop * (255 - alpha)) / 255) as u8)
}

fn bin<const BITS: usize>(colour: Rgb) -> usize {
    colour.iter().fold(0, |bin, &part| bin << BITS | usize::from(part) >> (8 - BITS))
}

/// The commonest colour and the one that stands out most against it, the darker first.
fn main_colours(colours: impl Iterator<Item = Rgb>) -> [Colour; 2] {
    let mut bins = vec![(0u32, [0; 3]); 1 << 9];
    for colour in colours {
        let (count, sums) = &mut bins[bin::<3>(colour)];
        *count += 1;
        for (sum, part) in sums.iter_mut().zip(colour) {
            *sum += u64::from(part);
        }
    }
    let used = bins.iter().filter(|(count, _)| *count > 0);
    let means =
        used.map(|&(count, sums)| (count as f32, sums.map(|sum| sum as f32 / count as f32)));
    let best = |score: &dyn Fn(f32, Colour) -> f32| {
        let scored = means.clone().map(|(count, colour)| (score(count, colour), colour));
        scored.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default().1
    };
    let common = best(&|count, _| count);
    let contrast = |colour| (brightness(colour) - brightness(common)).abs();
    let other = best(&|count, colour| count * contrast(colour).powi(3));
    if brightness(common) < brightness(other) { [common, other] } else { [other, common] }
}

fn classify(colour: Colour, wall: Colour, floor: Colour) -> u8 {
    let (towards_wall, from_floor) = (minus(wall, floor), minus(colour, floor));
    if length(towards_wall) < SAME {
        return 0;
    }
    let is = |colour, other: Rgb| length(minus(colour, other.map(f32::from))) < SAME;
    for (marker, code) in [(palette::START, START), (palette::GOAL, GOAL)] {
        if is(colour, marker) && !is(wall, marker) && !is(floor, marker) {
            return code;
        }
    }
    // Where one marker lies over the other, their rims mix to a dull colour that is no wall.
    let mixes = [0.3, 0.5, 0.7].map(|share| palette::mix(palette::START, palette::GOAL, share));
    if chroma(colour) > chroma(wall) + SAME && mixes.into_iter().any(|mix| is(colour, mix)) {
        return 0;
    }
    let along = dot(from_floor, towards_wall) / length(towards_wall);
    let share = (along / length(towards_wall)).clamp(0.0, 1.0);
    let extra_colour = chroma(colour) - chroma(wall).max(chroma(floor));
    let is_paint =
        extra_colour > VIVID || (extra_colour > SAME && along < ALIGNED * length(from_floor));
    match is_paint {
        true if share > 0.5 && !is(colour, palette::PATH) => PAINT,
        true => 0,
        false => (share * f32::from(FULL)).round() as u8,
    }
}

fn brightness(colour: Colour) -> f32 {
    dot(colour, [0.299, 0.587, 0.114])
}

fn chroma([red, green, blue]: Colour) -> f32 {
    red.max(green).max(blue) - red.min(green).min(blue)
}

fn minus(a: Colour, b: Colour) -> Colour {
    [0, 1, 2].map(|part| a[part] - b[part])
}

fn dot(a: Colour, b: Colour) -> f32 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

fn length(a: Colour) -> f32 {
    dot(a, a).sqrt()
}
