//! A picture as a mask: its figure, its dark pixels, or all that its outline holds.

use image::{Rgba, RgbaImage};

use super::ink;
use crate::import::bounds::{Bounds, sides};

/// The most that a channel differs within one colour.
const TOLERANCE: u8 = 24;
/// Up to so many pixels a side, a picture in one colour was drawn cell by cell.
const LARGEST_PLAN: u32 = 64;
/// A figure is so many times as large as the widest stroke of a line drawing, and as a gap in it.
const STROKES_A_SIDE: usize = 11;
const GAPS_A_SIDE: usize = 14;

/// Which pixels of a picture the maze takes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::import) enum Filling {
    /// The whole figure. Only a silhouette keeps its holes.
    #[default]
    Figure,
    Dark,
    Whole,
}

/// Also tells whether the margins are to go.
pub(super) fn inside(picture: &RgbaImage, filling: Filling) -> (Vec<bool>, bool) {
    match filling {
        Filling::Dark => (dark(picture), false),
        Filling::Whole => (silhouette(picture), false),
        Filling::Figure => figure(picture),
    }
}

pub(super) fn dark(picture: &RgbaImage) -> Vec<bool> {
    picture.pixels().map(|pixel| ink::is_dark(pixel.0)).collect()
}

/// All that the backdrop does not reach from the picture's edges.
pub(super) fn silhouette(picture: &RgbaImage) -> Vec<bool> {
    filled(&painted(picture), picture.width() as usize)
}

fn figure(picture: &RgbaImage) -> (Vec<bool>, bool) {
    let (paint, width) = (painted(picture), picture.width() as usize);
    if !has_one_colour(picture, &paint) {
        return (filled(&paint, width), true);
    }
    let is_a_plan = picture.width().max(picture.height()) <= LARGEST_PLAN;
    let dark = dark(picture);
    if ink::is_dark(backdrop(picture).0) || is_a_plan && dark.contains(&true) {
        return (dark, false);
    }
    let (area, side) = (count(&paint), longer_side(&paint, width));
    let changes =
        |step: usize| paint.iter().zip(paint.iter().skip(step)).filter(|(a, b)| a != b).count();
    let is_thin = STROKES_A_SIDE * 2 * area < side * (changes(1) + changes(width));
    if !is_thin {
        return (paint, true);
    }
    let whole = filled_across_gaps(&paint, width, side / GAPS_A_SIDE / 2);
    let is_line_drawing =
        5 * area < 3 * count(&filled(&paint, width)) || 5 * area < 2 * count(&whole);
    (if is_line_drawing { whole } else { paint }, true)
}

fn count(flags: &[bool]) -> usize {
    flags.iter().filter(|&&is_set| is_set).count()
}

/// The rows that hold any of it, or the widest stretch of one.
fn longer_side(flags: &[bool], width: usize) -> usize {
    let span =
        |row: &[bool]| Some(row.iter().rposition(|&on| on)? + 1 - row.iter().position(|&on| on)?);
    let spans = flags.chunks(width).filter_map(span);
    spans.clone().max().unwrap_or(0).max(spans.count())
}

fn is_alike(one: Rgba<u8>, other: Rgba<u8>) -> bool {
    match [one, other].map(|pixel| pixel[3] < 128) {
        [false, false] => (0..3).all(|channel| one[channel].abs_diff(other[channel]) <= TOLERANCE),
        [one, other] => one && other,
    }
}

/// What most of the corners have.
fn backdrop(picture: &RgbaImage) -> Rgba<u8> {
    let (width, height) = picture.dimensions();
    let corners = [(0, 0), (width - 1, 0), (0, height - 1), (width - 1, height - 1)];
    let corners = corners.map(|corner| picture[corner]);
    let votes = |&one: &Rgba<u8>| corners.iter().filter(|&&other| is_alike(one, other)).count();
    corners.into_iter().max_by_key(votes).unwrap_or(corners[0])
}

fn painted(picture: &RgbaImage) -> Vec<bool> {
    let backdrop = backdrop(picture);
    picture.pixels().map(|&pixel| !is_alike(pixel, backdrop)).collect()
}

/// Smoothed edges do not count: a colour is that of two neighbours in a row.
fn has_one_colour(picture: &RgbaImage, paint: &[bool]) -> bool {
    let pixels = || picture.pixels().zip(paint);
    let pairs = pixels().zip(pixels().skip(picture.width() as usize + 1));
    let flat = pairs.filter(|((one, is_paint), (next, _))| **is_paint && is_alike(**one, **next));
    let mut colours: Vec<_> = flat.map(|((&colour, _), _)| colour).collect();
    let (middle, all) = (colours.len() / 2, colours.len());
    all == 0 || {
        let usual = *colours.select_nth_unstable_by_key(middle, |colour| colour.0).1;
        10 * colours.iter().filter(|&&colour| is_alike(colour, usual)).count() >= 9 * all
    }
}

/// With all that it encloses.
fn filled(paint: &[bool], width: usize) -> Vec<bool> {
    let (mut inside, height) = (vec![true; paint.len()], paint.len() / width);
    let mut reached =
        std::collections::VecDeque::from(Bounds::between((0, 0), (width - 1, height - 1)).edge());
    while let Some((x, y)) = reached.pop_front() {
        if x < width
            && y < height
            && !paint[y * width + x]
            && std::mem::take(&mut inside[y * width + x])
        {
            reached.extend(sides((x, y)));
        }
    }
    inside
}

/// Also what it would enclose, but for gaps of up to twice `reach`.
fn filled_across_gaps(paint: &[bool], width: usize, reach: usize) -> Vec<bool> {
    let outside: Vec<_> =
        filled(&spread(paint, width, reach), width).iter().map(|on| !on).collect();
    let outside = spread(&outside, width, reach);
    let joined: Vec<_> = paint.iter().zip(outside).map(|(&on, is_out)| on || !is_out).collect();
    filled(&joined, width)
}

/// All within `reach` steps of a set pixel.
fn spread(flags: &[bool], width: usize, reach: usize) -> Vec<bool> {
    let mut steps: Vec<_> = flags.iter().map(|&on| if on { 0 } else { u32::MAX / 2 }).collect();
    for _ in 0..2 {
        for at in 0..steps.len() {
            let before = [(at % width > 0).then(|| at - 1), at.checked_sub(width)];
            steps[at] =
                before.into_iter().flatten().fold(steps[at], |least, it| least.min(steps[it] + 1));
        }
        steps.reverse();
    }
    steps.iter().map(|&steps| steps as usize <= reach).collect()
}
