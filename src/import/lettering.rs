//! Words as a mask: bold, tall letters, in as many lines as they are given.

use kurbo::{Affine, BezPath};
use tiny_skia::{FillRule, LineJoin, Mask as Coverage, PathBuilder, Stroke, Transform};
use unicode_bidi::{BidiClass, bidi_class};

use crate::draw::text::Glyph;
use crate::draw::{Fonts, Typeface, skia_path};
use crate::error::{Result, invalid};

/// In pixels, as are the next four.
const EM: f32 = 100.0;
/// What is added to each stroke of a letter.
const BOLDNESS: f32 = 11.0;
const LETTER_GAP: f32 = 13.0;
const WORD_GAP: f32 = 24.0;
const LINE_GAP: f32 = 20.0;
/// Level strokes gain this many times less, which keeps the dot off an i and the holes open.
const PEN_FLATNESS: f32 = 3.0;
/// Letters are stretched up to this much, towards the proportion of a page on its side.
const MOST_STRETCH: f32 = 2.2;
const PAGE_PROPORTION: f32 = 1.6;

/// The width, and whether each pixel is inside a letter.
pub(super) fn draw(words: &str) -> Result<(usize, Vec<bool>)> {
    let (mut block, mut top) = (PathBuilder::new(), None);
    for text in words.lines() {
        let Some(line) = line_of(text)? else { continue };
        let ink = line.bounds();
        // Each is centred under the first, which stays where it is.
        let (middle, y) = top.unwrap_or((ink.left() + ink.width() / 2.0, ink.top()));
        let shift =
            Transform::from_translate(middle - (ink.left() + ink.width() / 2.0), y - ink.top());
        line.transform(shift).iter().for_each(|line| block.push_path(line));
        top = Some((middle, y + ink.height() + LINE_GAP));
    }
    let nothing = || invalid!("there are no letters to make a maze of");
    let line = block.finish().ok_or_else(nothing)?;
    let (ink, rim) = (line.bounds(), BOLDNESS / 2.0);
    let stretch = (ink.width() / ink.height() / PAGE_PROPORTION).clamp(1.0, MOST_STRETCH);
    let height = stretch * PEN_FLATNESS;
    let tall = Transform::from_row(1.0, 0.0, 0.0, height, rim, rim - height * ink.top());
    let line = line.transform(tall.pre_translate(-ink.left(), 0.0)).ok_or_else(nothing)?;
    let size = [ink.width() + BOLDNESS, (height * ink.height() + BOLDNESS) / PEN_FLATNESS];
    let size = size.map(|side| side as u32);
    let mut pixels = Coverage::new(size[0], size[1]).ok_or_else(nothing)?;
    let stroke = Stroke { width: BOLDNESS, line_join: LineJoin::Round, ..Stroke::default() };
    for path in line.stroke(&stroke, 1.0).iter().chain([&line]) {
        pixels.fill_path(
            path,
            FillRule::Winding,
            false,
            Transform::from_scale(1.0, 1.0 / PEN_FLATNESS),
        );
    }
    Ok((size[0] as usize, pixels.data().iter().map(|&coverage| coverage > 0).collect()))
}

/// `None` if it has no ink.
fn line_of(words: &str) -> Result<Option<tiny_skia::Path>> {
    let shaped = Fonts::default().shape(Typeface::Letters, words);
    shaped
        .check()
        .map_err(|error| invalid!("{error}; draw the word as a picture, and use that"))?;
    // Arabic letters join, so a word of them stays in one piece.
    let is_joining = |glyph: &Glyph| {
        words[glyph.cluster.clone()].starts_with(|it| bidi_class(it) == BidiClass::AL)
    };
    let hang_together = |one: &Glyph, next: &Glyph| {
        one.cluster == next.cluster || is_joining(one) && is_joining(next)
    };
    let (mut line, mut left) = (PathBuilder::new(), 0.0);
    for piece in shaped.glyphs.chunk_by(hang_together) {
        let scale = EM / piece[0].font.units_per_em() as f32;
        let Some(glyph) = skia_path(outline(piece)) else {
            left += WORD_GAP;
            continue;
        };
        // By their ink and not their advance, so that no letter overhangs the next.
        let ink = glyph.bounds();
        let placed = Transform::from_row(scale, 0.0, 0.0, -scale, left - scale * ink.left(), 0.0);
        glyph.transform(placed).iter().for_each(|glyph| line.push_path(glyph));
        left += scale * ink.width() + BOLDNESS + LETTER_GAP;
    }
    Ok(line.finish())
}

/// In their font's own units, with y up and the first at x = 0.
fn outline(glyphs: &[Glyph]) -> BezPath {
    let placed = |glyph: &Glyph| {
        let shift = (glyph.position.x - glyphs[0].position.x, -glyph.position.y);
        Affine::translate(glyph.font.units_per_em() * kurbo::Vec2::from(shift))
            * glyph.font.outline(glyph.id)
    };
    glyphs.iter().flat_map(placed).collect()
}
