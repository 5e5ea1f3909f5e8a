//! A slide's legend. Lengths are in the size of its text.

use super::panel::{MazePanel, UNPLACED};
use super::symbols;
use crate::algorithm::Mark;
use crate::appearance::Tints;
use crate::appearance::annotations::ROOM_FOR_ARROWS;
use crate::appearance::palette::{self, Rgb};
use crate::draw::sheet::{INK, Paint, Sheet, Type, polyline, square, text_width};
use crate::maze::End;

const SAMPLE: f64 = 1.4;
const LINE_HEIGHT: f64 = 1.9;

#[derive(Clone, Copy, PartialEq)]
enum Sample {
    Cell(Rgb),
    Frontier,
    Slow,
    Head,
    Line(Rgb),
    Arrow,
    Marker(End),
}

/// Of all that these panels show in cells of so many pixels, in lines of at most `width`.
pub(crate) fn legend<'a>(
    panels: impl Iterator<Item = &'a MazePanel<'a>>,
    pixels: f64,
    width: f64,
) -> Sheet {
    let mut entries: Vec<(Sample, &str)> = Vec::new();
    for (sample, meaning) in panels.flat_map(|panel| entries_of(panel, pixels)) {
        match entries.iter_mut().find(|entry| entry.0 == sample) {
            // Solvers say more about one colour in different ways, after a colon.
            Some(entry) if entry.1 != meaning => {
                entry.1 = meaning.split(':').next().unwrap_or(meaning);
            }
            Some(_) => {}
            None => entries.push((sample, meaning)),
        }
    }
    let (mut sheet, [mut x, mut y]) = (Sheet::default(), [0.0, SAMPLE / 2.0]);
    for (sample, meaning) in entries {
        let length = SAMPLE + 0.4 + text_width(meaning);
        if x > 0.0 && x + length > width {
            (x, y) = (0.0, y + LINE_HEIGHT);
        }
        sheet.place(draw(sample), [x + SAMPLE / 2.0, y], SAMPLE);
        sheet.text(meaning, [x + SAMPLE + 0.4, y], Type::new(1.0));
        x += length + 1.4;
    }
    Sheet { size: [width, y + SAMPLE], ..sheet }
}

fn entries_of(panel: &MazePanel, pixels: f64) -> Vec<(Sample, &'static str)> {
    let (picture, is_search) = (panel.picture, panel.search.is_some());
    let ends = End::BOTH.into_iter().filter(|&end| picture.end(end).is_some());
    let mut entries: Vec<_> = ends.map(|end| (Sample::Marker(end), end.name())).collect();
    if let Tints::Run(state) = picture.tints {
        let shown =
            state.legend.iter().filter(|(mark, _)| *mark != Mark::HEAD || picture.head.is_some());
        entries.extend(shown.map(|&(mark, meaning)| {
            let colour = palette::of_mark(mark).unwrap_or(if mark == Mark::NONE {
                UNPLACED
            } else {
                panel.floor()
            });
            let sample = match mark {
                Mark::HEAD => Sample::Head,
                Mark::FRONTIER if is_search => Sample::Frontier,
                Mark::LOOP | Mark::OPENED_WALL | Mark::STANDING_WALL => Sample::Line(colour),
                _ => Sample::Cell(colour),
            };
            (sample, meaning)
        }));
    }
    entries.extend(
        (is_search && panel.marks.mouse.is_none() && pixels >= ROOM_FOR_ARROWS)
            .then_some((Sample::Arrow, "points to the parent")),
    );
    entries.extend((!panel.path.is_empty()).then_some((Sample::Line(panel.style.path), "path")));
    entries.extend(
        panel.marks.legend().into_iter().map(|(colour, meaning)| (Sample::Line(colour), meaning)),
    );
    entries.extend(picture.maze.has_terrain().then_some((Sample::Slow, "slow ground: costs 5")));
    entries
}

/// One cell wide, around the origin.
fn draw(sample: Sample) -> Sheet {
    let (mut sheet, middle) = (Sheet::default(), [0.0; 2]);
    let mut cell = |colour, pattern| {
        sheet.path(vec![square(middle, 1.0)], Paint::Fill(colour));
        sheet.path(vec![square(middle, 1.0)], Paint::Line(INK, 0.02));
        sheet.path(pattern, Paint::Line(INK, 0.05));
    };
    match sample {
        Sample::Cell(colour) => cell(colour, Vec::new()),
        Sample::Frontier => cell(palette::FRONTIER, symbols::frontier(middle, 0.9)),
        Sample::Slow => cell(palette::SLOW, symbols::slow([0.0, -0.5], 2.0)),
        Sample::Head => symbols::head(&mut sheet, middle, 0.45),
        Sample::Marker(end) => symbols::marker(&mut sheet, end, middle, 0.42),
        Sample::Arrow => {
            sheet.path(polyline([[-0.3, 0.0], [0.3, -0.3], [0.3, 0.3]]), Paint::Fill(INK));
        }
        Sample::Line(colour) => {
            for paint in [Paint::Line(INK, 0.4), Paint::Line(colour, 0.3)] {
                sheet.path(polyline([[-0.3, 0.0], [0.3, 0.0]]), paint);
            }
        }
    }
    sheet
}
