//! Text that shrinks and wraps to fit its room, and so is never clipped.

use kurbo::Point;

use super::area::Area;
use super::limits::SMALLEST_TYPE;
use crate::draw::{Align, BLACK, Canvas, Fonts, Millimetres, Paragraph, Rgb, TextStyle, Typeface};

/// The line spacing, in multiples of the font size.
pub(crate) const LEADING: f64 = 1.3;

pub(crate) struct Text {
    typeface: Typeface,
    size: f64,
    lines: Vec<String>,
    colour: Rgb,
}

impl Text {
    /// At `size`, or as much less as it takes to fit `room`. It shrinks a little before it wraps,
    /// and goes below [`SMALLEST_TYPE`] only if nothing else helps.
    pub(crate) fn fitted(
        fonts: Fonts,
        typeface: Typeface,
        text: &str,
        size: f64,
        room: Area,
    ) -> Self {
        const SHRINKS_TO: f64 = 0.75;
        let words: Vec<_> = text.split_whitespace().collect();
        let filling = |text: &str| room.width / fonts.width(typeface, text) * 0.999;
        let one_line = filling(&words.join(" "));
        let longest_word = words.iter().map(|word| filling(word)).fold(size, f64::min);
        let size = if one_line > size * SHRINKS_TO {
            size.min(one_line)
        } else {
            longest_word.max(size * SHRINKS_TO / 2.0)
        };
        Self::wrapped(fonts, typeface, text, size.max(SMALLEST_TYPE), room)
    }

    /// At `size` on as many lines as it takes. It shrinks only if `room` is too low for them.
    pub(crate) fn wrapped(
        fonts: Fonts,
        typeface: Typeface,
        text: &str,
        mut size: f64,
        room: Area,
    ) -> Self {
        let mut paragraph = Paragraph::new(fonts, typeface, text);
        loop {
            let text =
                Self { typeface, size, lines: paragraph.lines(room.width / size), colour: BLACK };
            if text.height() <= room.height {
                return text;
            }
            size =
                if size > SMALLEST_TYPE { (0.95 * size).max(SMALLEST_TYPE) } else { 0.95 * size };
        }
    }

    pub(crate) fn coloured(self, colour: Rgb) -> Self {
        Self { colour, ..self }
    }

    pub(crate) fn size(&self) -> f64 {
        self.size
    }

    pub(crate) fn height(&self) -> f64 {
        self.lines.len() as f64 * self.size * LEADING
    }

    /// Sets it at the bottom of `area`.
    pub(crate) fn draw(&self, canvas: &mut Canvas<Millimetres>, area: Area, align: Align) {
        let style =
            TextStyle { size: self.size, colour: self.colour, align, typeface: self.typeface };
        let x = area.left + area.width * f64::from(align as u8) / 2.0;
        let first = area.bottom() - self.height() + self.size;
        for (index, line) in self.lines.iter().enumerate() {
            canvas.text(line, Point::new(x, first + index as f64 * self.size * LEADING), style);
        }
    }
}
