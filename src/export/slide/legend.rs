//! A slide's legend, laid out in lines.

use super::panel::{MazePanel, UNPLACED};
use crate::algorithm::Mark;
use crate::appearance::Tints;
use crate::appearance::annotations::ROOM_FOR_ARROWS;
use crate::appearance::legend::{Pattern, Symbol};
use crate::draw::{Canvas, Fonts, TextStyle, Typeface, Unit};
use crate::maze::End;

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
    entries: Vec<(Symbol, &'static str, (f64, f64))>,
    pub(super) height: f64,
}

impl Legend {
    /// Of all that these panels show, in lines of at most `width`.
    pub(crate) fn new<'a>(panels: impl Iterator<Item = &'a MazePanel<'a>>, width: f64) -> Self {
        let mut entries: Vec<(Symbol, &str, _)> = Vec::new();
        for (symbol, meaning) in panels.flat_map(entries_of) {
            match entries.iter_mut().find(|entry| entry.0 == symbol) {
                // Solvers say more about one colour in different ways, after a colon.
                Some(entry) if entry.1 != meaning => {
                    entry.1 = meaning.split(':').next().unwrap_or(meaning);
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
        for &(ref symbol, meaning, (x, y)) in &self.entries {
            symbol.draw(&mut canvas.inset((x + SYMBOL / 2.0, y), SYMBOL), SYMBOL_PIXELS);
            canvas.label(meaning, (x + SYMBOL + 0.4, y), TextStyle::new(1.0));
        }
    }
}

fn entries_of(panel: &MazePanel) -> Vec<(Symbol, &'static str)> {
    let (marks, picture) = (&panel.marks, panel.marks.picture);
    let ends = End::BOTH.into_iter().filter(|&end| picture.end(end).is_some());
    let mut entries: Vec<_> = ends.map(|end| (Symbol::Marker(end), end.name())).collect();
    if let Tints::Run(state) = picture.tints {
        let shown =
            state.legend.iter().filter(|(mark, _)| *mark != Mark::HEAD || picture.head.is_some());
        entries.extend(shown.map(|&(mark, meaning)| match mark {
            Mark::FRONTIER if marks.search.is_some() => {
                (Symbol::Patterned(Pattern::Frontier), meaning)
            }
            _ => (Symbol::of_mark(mark, [UNPLACED, panel.floor()]), meaning),
        }));
    }
    let has_arrows = marks.search.is_some()
        && marks.program.mouse.is_none()
        && panel.zoom.pixels >= ROOM_FOR_ARROWS;
    entries.extend(has_arrows.then_some((Symbol::Arrow, "points to the parent")));
    entries.extend((!marks.path.is_empty()).then_some((Symbol::Line(marks.path_colour), "path")));
    let lines = marks.program.legend().into_iter();
    entries.extend(lines.map(|(colour, meaning)| (Symbol::Line(colour), meaning)));
    let slow = (Symbol::Patterned(Pattern::Slow), "slow ground: costs 5");
    entries.extend(picture.maze.has_terrain().then_some(slow));
    entries
}
