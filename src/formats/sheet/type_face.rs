//! The one face that sheets are set in. Widths are at a size of 1.

use std::sync::LazyLock;

use ttf_parser::{Face, GlyphId};

pub(super) static FACE: LazyLock<Face> =
    LazyLock::new(|| Face::parse(dejavu::sans::regular(), 0).expect("the built-in font is tested"));

/// A character's glyph or a stand-in, and how far it advances in the font's own units.
pub(super) fn glyph(character: char) -> (GlyphId, f64) {
    let glyph = FACE.glyph_index(character).or(FACE.glyph_index(char::REPLACEMENT_CHARACTER));
    let glyph = glyph.unwrap_or_default();
    (glyph, FACE.glyph_hor_advance(glyph).unwrap_or_default().into())
}

pub(crate) fn text_width(text: &str) -> f64 {
    text.chars().map(|character| glyph(character).1).sum::<f64>() / f64::from(FACE.units_per_em())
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
