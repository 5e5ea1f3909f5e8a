//! Fitting words to their place: on one line or several, upright or on their side.

use super::fit::Place;
use crate::error::Result;
use crate::import::capitals::legible_mask;
use crate::import::open_mask;
use crate::maze::{Recipe, Shape};

const MOST_LINES: usize = 4;
/// In pixels of lettering, the side of a cell at which a stroke is three cells wide, and the most at
/// which letters stay apart.
const FINE_CELL: f64 = 6.8;
const COARSEST_CELL: f64 = 13.5;
/// How much larger letters have to be to make up for a turn, and for a break within a word.
const TURN_COST: f64 = 1.45;
const BREAK_COST: f64 = 2.2;
/// Letters are made up to so much taller, to fill the page.
const MOST_STRETCH: f64 = 1.45;

/// `kind`, with the mask and the size at which its words are largest. Also tells whether it is turned.
pub(super) fn fitted(kind: &Recipe, words: &str, place: Place) -> Result<(Recipe, bool)> {
    let mut best = (f64::NEG_INFINITY, kind.clone(), false);
    for (text, breaks) in layouts(words) {
        let mask = open_mask(legible_mask(&text, place.is_for_children()).as_ref())?;
        let pixels = mask.pixels().map_or(1.0, |(width, _)| width.into());
        for is_turned in [false, true] {
            let place = place.for_words(is_turned);
            let ((width, height), coarseness) =
                match mask.blocks().filter(|_| kind.shape == Shape::Square) {
                    Some(blocks) => size_of_blocks(kind, blocks, place),
                    None => size_of_lettering(kind, pixels, mask.proportion(), place),
                };
            let scale = place.room.width.min(place.room.height * mask.proportion()) / pixels;
            let cost =
                TURN_COST.powi(is_turned.into()) * BREAK_COST.powi(breaks) * coarseness.powi(12);
            if scale / cost > best.0 {
                let recipe = Recipe { width, height, mask: Some(mask.clone()), ..kind.clone() };
                best = (scale / cost, recipe, is_turned);
            }
        }
    }
    Ok((best.1, best.2))
}

/// With how many times too coarse it has to be, which is at least 1.
fn size_of_lettering(kind: &Recipe, pixels: f64, own: f64, place: Place) -> ((u32, u32), f64) {
    let proportion = (place.room.width / place.room.height).clamp(own / MOST_STRETCH, own);
    let size = |columns: f64| kind.shape.fitting_size(proportion, columns * columns / proportion);
    let mut columns = pixels / FINE_CELL;
    while columns > 6.0 && !place.is_roomy(kind, size(columns)) {
        columns -= 0.5;
    }
    (size(columns), (pixels / columns / COARSEST_CELL).max(1.0))
}

/// A block has whole cells across, and at least one. With how many times too narrow they are then.
fn size_of_blocks(kind: &Recipe, [columns, rows]: [u32; 2], place: Place) -> ((u32, u32), f64) {
    let fits = |size: &(u32, u32)| place.is_roomy(kind, *size);
    let Some((width, height)) =
        [3, 2, 1].map(|it| (it * columns, it * rows)).into_iter().find(fits)
    else {
        let shrunk = |percent: &u32| (columns * percent / 100, rows * percent / 100);
        let percent = (10..100).rev().find(|it| fits(&shrunk(it))).unwrap_or(10);
        return ((columns, rows), 1.1 * 100.0 / f64::from(percent));
    };
    let room = f64::from(width) * place.room.height / place.room.width;
    let taller = Some(3 * height / 2).filter(|&it| f64::from(it) <= room);
    ((width, taller.unwrap_or(height)), 1.0)
}

/// The words on more and more lines, each with its count of breaks within a word.
fn layouts(words: &str) -> Vec<(String, i32)> {
    let mut layouts = vec![(words.to_owned(), 0)];
    let letters: Vec<_> = words.trim().chars().collect();
    // Only there does each character stand by itself.
    let can_break = letters
        .iter()
        .all(|&letter| letter < '\u{300}' || ('\u{370}'..'\u{483}').contains(&letter));
    for lines in (2..=MOST_LINES).filter(|_| !words.contains('\n')) {
        let longest = letters.len().div_ceil(lines);
        let mut by_words: Vec<String> = Vec::new();
        for word in words.split_inclusive([' ', '-']) {
            match by_words.last_mut() {
                Some(line) if line.chars().count() + word.chars().count() / 2 < longest => {
                    *line += word;
                }
                _ => by_words.push(word.to_owned()),
            }
        }
        layouts.push((by_words.iter().map(|line| line.trim()).collect::<Vec<_>>().join("\n"), 0));
        if can_break && longest > 1 {
            let even: Vec<String> = letters.chunks(longest).map(String::from_iter).collect();
            layouts.push((even.join("\n"), even.len() as i32 - 1));
        }
    }
    layouts.sort();
    layouts.dedup_by(|one, other| one.0 == other.0);
    layouts
}
