//! Text: its style, its fonts, shaping a line, and breaking a paragraph into lines.

mod font;
mod shaping;

use std::collections::HashMap;

pub(crate) use font::{Font, OwnFont};
use kurbo::Point;
pub(crate) use shaping::{Fonts, Glyph, ShapedLine, Typeface, refuse_missing};

use super::{INK, Rgb};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct TextStyle {
    pub(crate) size: f64,
    pub(crate) colour: Rgb,
    pub(crate) align: Align,
    pub(crate) typeface: Typeface,
}

impl TextStyle {
    /// Half the height of a digit, at a size of 1.
    pub(crate) const HALF_DIGIT: f64 = 0.365;
    pub(crate) const PALE: Rgb = [0x5A, 0x5F, 0x68];

    pub(crate) fn new(size: f64) -> Self {
        Self { size, colour: INK, align: Align::Left, typeface: Typeface::Plain }
    }

    pub(crate) fn centred(size: f64, colour: Rgb) -> Self {
        Self { colour, ..Self::new(size).aligned(Align::Centre) }
    }

    pub(crate) fn pale(self) -> Self {
        Self { colour: Self::PALE, ..self }
    }

    pub(crate) fn aligned(self, align: Align) -> Self {
        Self { align, ..self }
    }

    /// The left end of the line's baseline.
    pub(super) fn start(self, line: &ShapedLine, anchor: Point) -> Point {
        anchor - (line.width * self.size * f64::from(self.align as u8) / 2.0, 0.0)
    }
}

/// Text to be broken into lines. It shapes each word once, however many widths are tried.
pub(crate) struct Paragraph<'a> {
    fonts: Fonts<'a>,
    typeface: Typeface,
    text: &'a str,
    widths: HashMap<&'a str, f64>,
}

impl<'a> Paragraph<'a> {
    pub(crate) fn new(fonts: Fonts<'a>, typeface: Typeface, text: &'a str) -> Self {
        Self { fonts, typeface, text, widths: HashMap::new() }
    }

    /// Breaks between words, and within a word only if it is wider than a line. `width` is at a size
    /// of 1.
    pub(crate) fn lines(&mut self, width: f64) -> Vec<String> {
        let mut measure = |piece| {
            *self.widths.entry(piece).or_insert_with(|| self.fonts.width(self.typeface, piece))
        };
        let (mut lines, mut used) = (Vec::<String>::new(), f64::INFINITY);
        for word in self.text.split_whitespace() {
            let is_too_wide = measure(word) > width;
            for (index, piece) in word.split_inclusive(|_| is_too_wide).enumerate() {
                let gap = if index == 0 { " " } else { "" };
                used += measure(gap) + measure(piece);
                if let Some(line) = lines.last_mut().filter(|_| used <= width) {
                    line.extend([gap, piece]);
                } else {
                    lines.push(piece.to_owned());
                    used = measure(piece);
                }
            }
        }
        lines
    }
}

#[cfg(test)]
mod tests;
