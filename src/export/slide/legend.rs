//! A slide's legend, laid out in lines.

use super::panel::{MazePanel, UNPLACED};
use crate::appearance::legend::Symbol;
use crate::draw::{Canvas, Fonts, TextStyle, Typeface, Unit};

const SYMBOL: f64 = 1.4;
const LINE_HEIGHT: f64 = 1.9;
/// About the size at which a symbol is seen.
const SYMBOL_PIXELS: f64 = 25.0;

/// Lengths in the size of the text.
pub(crate) enum Ems {}

impl Unit for Ems {
    type Position = (f64, f64);

    fn point(position: (f64, f64)) -> kurbo::Point {
        position.into()
    }
}

pub(crate) struct Legend {
    /// Each with its left edge and its middle.
    entries: Vec<(Symbol, String, (f64, f64))>,
    pub(super) height: f64,
}

impl Legend {
    /// Of all that these panels show, in lines of at most `width`.
    pub(crate) fn new<'a>(panels: impl Iterator<Item = &'a MazePanel<'a>>, width: f64) -> Self {
        let mut entries: Vec<(Symbol, String, _)> = Vec::new();
        for (symbol, meaning) in panels.flat_map(entries_of) {
            match entries.iter_mut().find(|entry| entry.0 == symbol) {
                // Solvers say more about one colour in different ways, after a colon.
                Some(entry) if entry.1 != meaning => {
                    entry.1.truncate(entry.1.find([':', ',']).unwrap_or(entry.1.len()));
                }
                Some(_) => {}
                None => entries.push((symbol, meaning, (0.0, 0.0))),
            }
        }
        let (mut x, mut y) = (0.0, SYMBOL / 2.0);
        for (_, meaning, place) in &mut entries {
            let length = SYMBOL + 0.4 + Fonts::default().width(Typeface::Plain, meaning);
            if x > 0.0 && x + length > width {
                (x, y) = (0.0, y + LINE_HEIGHT);
            }
            *place = (x, y);
            x += length + 1.4;
        }
        Self { entries, height: y + SYMBOL }
    }

    pub(crate) fn draw(&self, canvas: &mut Canvas<Ems>) {
        for &(ref symbol, ref meaning, (x, y)) in &self.entries {
            symbol.draw(&mut canvas.inset((x + SYMBOL / 2.0, y), SYMBOL), SYMBOL_PIXELS);
            canvas.label(meaning, (x + SYMBOL + 0.4, y), TextStyle::new(1.0));
        }
    }
}

fn entries_of(panel: &MazePanel) -> Vec<(Symbol, String)> {
    let mut entries = panel.marks.legend(panel.zoom, [UNPLACED, panel.floor()]);
    if panel.marks.picture.maze.has_terrain() {
        entries.extend(Symbol::of_slow_ground(panel.marks.picture.maze, panel.floor()));
    }
    entries
}
