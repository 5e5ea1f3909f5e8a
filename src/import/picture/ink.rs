//! From colours to how much wall each pixel shows.

use image::RgbaImage;

use super::spots::{Hue, Spots};
use crate::appearance::blocks::Block;
use crate::appearance::palette::{self, Rgb};
use crate::error::Result;
use crate::import::drawing::Drawing;
use crate::job::Progress;
use crate::message::Message;

/// The level of a pixel that is all wall. Floor is 0.
pub(super) const FULL: u8 = 200;
/// Values above the wall levels mark floor pixels of another colour.
const PALE_PAINT: u8 = 250;
const PAINT: u8 = 251;
const START: u8 = 252;
const GOAL: u8 = 253;
const UNSEEN: u8 = 255;
/// Of colours, by the first six bits of each part.
const BINS: usize = 1 << 18;

/// Colours nearer than this are the same, as far as JPEG keeps them.
const SAME: f32 = 30.0;
/// How much more colourful than wall and floor a pixel must be to be paint, whatever its hue.
const VIVID: f32 = 90.0;
/// The cosine of the angle, seen from the floor's colour, within which a colour is thin wall.
const ALIGNED: f32 = 0.95;

type Colour = [f32; 3];

/// The two main colours of a picture.
#[derive(Clone, Copy)]
pub(super) struct Inks {
    wall: Colour,
    floor: Colour,
    /// A bright colour that there is much of: a solution, or more walls.
    paint: Option<Colour>,
    paint_is_wall: bool,
    /// Light lines on a transparent background are walls too.
    pub(super) is_light_on_nothing: bool,
}

impl Inks {
    /// With the darker for wall.
    pub(super) fn of(picture: &RgbaImage) -> Self {
        let is_bare = |pixel: &image::Rgba<u8>| pixel[3] < 128;
        let is_light = |pixel: &image::Rgba<u8>| pixel.0[..3].iter().all(|&part| part > 200);
        let is_light_on_nothing = picture.pixels().any(is_bare)
            && picture.pixels().all(|pixel| is_bare(pixel) || is_light(pixel));
        let backdrop = if is_light_on_nothing { 0 } else { 255 };
        let colours = tally(picture.pixels().map(|pixel| flatten(pixel.0, backdrop)));
        let [wall, floor] = main_colours(&colours);
        let inks = Self { wall, floor, paint: None, paint_is_wall: false, is_light_on_nothing };
        let total: f32 = colours.iter().map(|(count, _)| count).sum();
        let paints = colours.iter().filter(|&&(count, colour)| {
            100.0 * count > total && matches!(classify(colour, inks), PAINT | PALE_PAINT)
        });
        Self { paint: paints.max_by(|a, b| a.0.total_cmp(&b.0)).map(|most| most.1), ..inks }
    }

    pub(super) fn exactly(wall: Rgb, floor: Rgb) -> Self {
        let [wall, floor] = [wall, floor].map(|colour| colour.map(f32::from));
        Self { wall, floor, paint: None, paint_is_wall: false, is_light_on_nothing: false }
    }

    pub(super) fn with_painted_walls(self) -> Option<Self> {
        self.paint.map(|_| Self { paint_is_wall: true, ..self })
    }

    pub(super) fn with_walls(self, light: bool) -> Self {
        if light { Self { wall: self.floor, floor: self.wall, ..self } } else { self }
    }

    pub(super) fn are_alike(self) -> bool {
        length(minus(self.wall, self.floor)) < SAME
    }
}

pub(super) struct WallCoverage {
    pub(super) size: [usize; 2],
    levels: Vec<u8>,
    /// The pixels in the colours of our own markers: column, row and which end.
    pub(super) marks: Vec<(u32, u32, Block)>,
    pub(super) spots: Spots,
    /// The pixels that are dark enough to be wall, and were taken for floor by their colour.
    painted: usize,
}

impl WallCoverage {
    pub(super) fn of(picture: &RgbaImage, inks: Inks, progress: &Progress) -> Result<Self> {
        let size = [picture.width() as usize, picture.height() as usize];
        let mut reader = CoverageReader::new(size, inks);
        let backdrop = if inks.is_light_on_nothing { 0 } else { 255 };
        for row in picture.as_raw().as_chunks().0.chunks(size[0]) {
            reader.add_row(row.iter().map(|&pixel| flatten(pixel, backdrop)), progress)?;
        }
        Ok(reader.ink)
    }

    /// What became of colours other than wall, floor and our own.
    pub(super) fn colour_note(&self, drawing: &Drawing) -> Option<Message> {
        let is_spotted =
            self.marks.is_empty() && drawing.squares.iter().any(|square| square.is_mark());
        if is_spotted {
            return Some(
                "two spots of colour are read as the ends, and other colours as floor".into(),
            );
        }
        // The blurred rim of a marker passes through other colours.
        (self.painted > self.marks.len())
            .then(|| "colours other than those of the walls are read as floor".into())
    }

    #[inline]
    pub(super) fn row(&self, y: usize) -> &[u8] {
        &self.levels[y * self.size[0]..][..self.size[0]]
    }
}

/// Takes a picture a row at a time, so that it need not be held.
pub(super) struct CoverageReader {
    pub(super) ink: WallCoverage,
    inks: Inks,
    /// For each bin of colours, the code and the hue of the first that was met.
    codes: Box<[u8; BINS]>,
    hues: Vec<Option<Hue>>,
}

impl CoverageReader {
    pub(super) fn new(size: [usize; 2], inks: Inks) -> Self {
        let levels = Vec::with_capacity(size[0] * size[1]);
        let ink =
            WallCoverage { size, levels, marks: Vec::new(), spots: Spots::default(), painted: 0 };
        let codes = vec![UNSEEN; BINS].try_into().expect("it has that length");
        Self { ink, inks, codes, hues: vec![None; BINS] }
    }

    pub(super) fn add_row(
        &mut self,
        row: impl Iterator<Item = Rgb>,
        progress: &Progress,
    ) -> Result<()> {
        let ([width, height], mut levels) = (self.ink.size, std::mem::take(&mut self.ink.levels));
        let y = levels.len() / width;
        levels.extend(row.enumerate().map(|(x, colour)| match self.codes[bin::<6>(colour)] {
            level @ ..=FULL => level,
            _ => self.add_other(colour, [x as u32, y as u32]),
        }));
        self.ink.levels = levels;
        progress.report(y as u64, height as u64)
    }

    /// Gives the level of a pixel whose colour is new, or is neither wall nor floor.
    #[cold]
    fn add_other(&mut self, colour: Rgb, [x, y]: [u32; 2]) -> u8 {
        let (code, hue) = (&mut self.codes[bin::<6>(colour)], &mut self.hues[bin::<6>(colour)]);
        if *code == UNSEEN {
            let colour = colour.map(f32::from);
            *code = classify(colour, self.inks);
            if let Some(wall) = self.inks.paint.filter(|_| self.inks.paint_is_wall && *code > FULL)
            {
                *code = classify(colour, Inks { wall, ..self.inks });
            }
            let paint = Hue::of(colour).filter(|_| *code > FULL);
            *hue = if *code == GOAL { Some(Hue::Red) } else { paint };
        }
        self.ink.painted += usize::from(*code == PAINT);
        if matches!(*code, START | GOAL) {
            self.ink.marks.push((x, y, if *code == START { Block::Start } else { Block::Goal }));
        }
        if let Some(hue) = *hue {
            self.ink.spots.add(hue, [x, y]);
        }
        if *code <= FULL { *code } else { 0 }
    }
}

pub(super) fn is_dark(pixel: [u8; 4]) -> bool {
    brightness(flatten(pixel, 255).map(f32::from)) < 128.0
}

fn flatten([red, green, blue, alpha]: [u8; 4], backdrop: u8) -> Rgb {
    if alpha == u8::MAX {
        return [red, green, blue];
    }
    let (alpha, backdrop) = (u16::from(alpha), u16::from(backdrop));
    [red, green, blue]
        .map(|part| ((u16::from(part) * alpha + backdrop * (255 - alpha)) / 255) as u8)
}

fn bin<const BITS: usize>(colour: Rgb) -> usize {
    colour.iter().fold(0, |bin, &part| bin << BITS | usize::from(part) >> (8 - BITS))
}

/// Each group of like colours: how many pixels it has, and their mean.
fn tally(colours: impl Iterator<Item = Rgb>) -> Vec<(f32, Colour)> {
    let mut bins = vec![(0u32, [0; 3]); 1 << 9];
    for colour in colours {
        let (count, sums) = &mut bins[bin::<3>(colour)];
        *count += 1;
        for (sum, part) in sums.iter_mut().zip(colour) {
            *sum += u64::from(part);
        }
    }
    let used = bins.iter().filter(|(count, _)| *count > 0);
    used.map(|&(count, sums)| (count as f32, sums.map(|sum| sum as f32 / count as f32))).collect()
}

/// The commonest colour and the one that stands out most against it, the darker first.
fn main_colours(colours: &[(f32, Colour)]) -> [Colour; 2] {
    let best = |score: &dyn Fn(f32, Colour) -> f32| {
        let scored = colours.iter().map(|&(count, colour)| (score(count, colour), colour));
        scored.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default().1
    };
    // A drawn solution can cover more than the floor does.
    let common = best(&|count, colour| if chroma(colour) > VIVID { count / 4.0 } else { count });
    let contrast = |colour| (brightness(colour) - brightness(common)).abs();
    let other = best(&|count, colour| count * contrast(colour).powi(3));
    if brightness(common) < brightness(other) { [common, other] } else { [other, common] }
}

fn classify(colour: Colour, inks @ Inks { wall, floor, .. }: Inks) -> u8 {
    let (towards_wall, from_floor) = (minus(wall, floor), minus(colour, floor));
    if inks.are_alike() {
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
    let off_line = length(minus(from_floor, towards_wall.map(|part| part * share)));
    let is_paint = extra_colour > VIVID
        || off_line > VIVID && chroma(colour) > VIVID
        || (extra_colour > SAME && along < ALIGNED * length(from_floor));
    match is_paint {
        true if share > 0.5 && !is(colour, palette::PATH) => PAINT,
        true => PALE_PAINT,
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
