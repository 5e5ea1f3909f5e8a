//! The one face that sheets are set in. Widths are at a size of 1.

use std::sync::LazyLock;

use tiny_skia::{Path, PathBuilder};
use ttf_parser::{Face, GlyphId, OutlineBuilder};

pub(crate) static FACE: LazyLock<Face> =
    LazyLock::new(|| Face::parse(dejavu::sans::regular(), 0).expect("the built-in font is tested"));

/// A character's glyph or a stand-in, and how far it advances in the font's own units.
fn glyph(face: &Face, character: char) -> (GlyphId, f64) {
    let glyph = face.glyph_index(character).or(face.glyph_index(char::REPLACEMENT_CHARACTER));
    let glyph = glyph.unwrap_or_default();
    (glyph, face.glyph_hor_advance(glyph).unwrap_or_default().into())
}

pub(crate) fn text_width(text: &str) -> f64 {
    text.chars().map(|character| glyph(&FACE, character).1).sum::<f64>()
        / f64::from(FACE.units_per_em())
}

/// Breaks between words, and within a word only if it is wider than a line.
pub(crate) fn wrap(words: &[&str], width: f64, measure: impl Fn(&str) -> f64) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    let mut used = f64::INFINITY;
    for word in words {
        let pieces: Vec<_> = if measure(word) > width {
            word.split_inclusive(|_| true).collect()
        } else {
            vec![word]
        };
        for (index, piece) in pieces.into_iter().enumerate() {
            let joined = format!("{}{piece}", if index == 0 { " " } else { "" });
            used += measure(&joined);
            if let Some(line) = lines.last_mut().filter(|_| used <= width) {
                line.push_str(&joined);
            } else {
                lines.push(piece.to_owned());
                used = measure(piece);
            }
        }
    }
    lines
}

/// In the font's own units, with y up. `None` if it has no ink.
pub(crate) fn text_outline(face: &Face, text: &str) -> Option<Path> {
    let mut glyphs = Glyphs { path: PathBuilder::new(), advance: 0.0 };
    for (id, advance) in text.chars().map(|character| glyph(face, character)) {
        face.outline_glyph(id, &mut glyphs);
        glyphs.advance += advance as f32;
    }
    glyphs.path.finish()
}

/// A line of text, in the font's own units.
struct Glyphs {
    path: PathBuilder,
    advance: f32,
}

impl OutlineBuilder for Glyphs {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.move_to(self.advance + x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to(self.advance + x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.path.quad_to(self.advance + x1, y1, self.advance + x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.path.cubic_to(self.advance + x1, y1, self.advance + x2, y2, self.advance + x, y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}
