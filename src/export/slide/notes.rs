//! What stands beside the maze in a deck: the pseudocode, and the queue.

use kurbo::{Rect, Size};

use super::legend::Ems;
use crate::appearance::facts::QueueTable;
use crate::draw::{Align, Canvas, Fonts, Paint, Paragraph, Rgb, TextStyle, Typeface};
use crate::maze::Maze;
use crate::playback::Lane;
use crate::solve::Solution;

/// In the size of the text.
pub(super) const WIDTH: f64 = 24.0;
const LINE: f64 = 1.45;
/// Of a generator's list.
const IN_A_ROW: usize = 4;
const LIT: Paint = Paint::fill([0xCF, 0xE8, 0xFA]);
const GROUND: Rgb = [0xF1, 0xF3, 0xF6];

pub(super) struct Notes {
    /// Each piece with its indent, and whether the last step ran its line.
    code: Vec<(String, f64, bool)>,
    title: &'static str,
    /// The headings, if there are any, and then the entries.
    table: Vec<Vec<String>>,
    has_headings: bool,
    shows_next: bool,
}

impl Notes {
    /// The most entries of a queue that a slide has room for.
    pub(super) const ENTRIES: usize = 12;

    pub(super) fn of_search(maze: &Maze, lane: &Lane<Solution>) -> Self {
        let Some(queue) = QueueTable::of(maze, lane, Self::ENTRIES + 1) else {
            return Self::of_generator(maze, lane);
        };
        let headings = queue.headings.iter().map(|&heading| heading.to_owned()).collect();
        let table = [headings].into_iter().chain(queue.rows.into_iter().map(|row| row.1)).collect();
        Self {
            table,
            has_headings: true,
            shows_next: queue.shows_next,
            ..Self::of_generator(maze, lane)
        }
    }

    pub(super) fn of_generator<T>(maze: &Maze, lane: &Lane<T>) -> Self {
        let mut code = Vec::new();
        for (index, line) in lane.state.lines.iter().enumerate() {
            let indent = 0.45 * (line.code.len() - line.code.trim_start().len()) as f64;
            let mut paragraph = Paragraph::new(Fonts::default(), Typeface::Plain, line.code);
            for (piece, text) in paragraph.lines(WIDTH - 1.5 - indent).into_iter().enumerate() {
                code.push((text, indent + piece.min(1) as f64 * 0.45, lane.state.is_lit(index)));
            }
        }
        let front = lane.front(IN_A_ROW * (Self::ENTRIES + 1));
        let front: Vec<_> = front.into_iter().map(|place| place.describe(&maze.grid)).collect();
        let table = front.chunks(IN_A_ROW).map(<[String]>::to_vec).collect();
        Self { code, title: lane.state.about.front, table, has_headings: false, shows_next: false }
    }

    pub(super) fn code_height(&self) -> f64 {
        LINE * self.code.len() as f64 + 0.6
    }

    pub(super) fn draw_code(&self, canvas: &mut Canvas<Ems>) {
        let whole = Size::new(WIDTH, self.code_height()).to_rect();
        canvas.shape(&whole.to_rounded_rect(0.3), Paint::fill(GROUND));
        for (index, (text, indent, is_lit)) in self.code.iter().enumerate() {
            let top = 0.3 + LINE * index as f64;
            if *is_lit {
                canvas.shape(&Rect::new(0.0, top, WIDTH, top + LINE), LIT);
                // A bar too, for print without colour.
                canvas.shape(&Rect::new(0.0, top, 0.2, top + LINE), Paint::fill(TextStyle::PALE));
            }
            canvas.label(text, (0.6 + indent, top + LINE / 2.0), TextStyle::new(1.0));
        }
    }

    /// As many entries as fit this height.
    pub(super) fn draw_queue(&self, canvas: &mut Canvas<Ems>, height: f64) {
        canvas.label(self.title, (0.0, LINE / 2.0), TextStyle::new(1.0));
        let first_entry = usize::from(self.has_headings);
        let room = ((height / LINE) as usize).saturating_sub(1).min(Self::ENTRIES + first_entry);
        for (index, texts) in self.table.iter().take(room).enumerate() {
            let top = LINE * (index + 1) as f64;
            let (middle, plain) = (top + LINE / 2.0, TextStyle::new(1.0));
            if index + 1 == room && self.table.len() > room {
                return canvas.label("and more", (0.6, middle), plain.pale());
            }
            if index == first_entry && self.shows_next {
                canvas.shape(&Rect::new(0.0, top, WIDTH, top + LINE), LIT);
                canvas.label("next", (0.6, middle), plain);
            }
            let style = if index < first_entry { plain.pale() } else { plain };
            let left = 3.0 * first_entry as f64;
            let pitch = (WIDTH - left - 0.6)
                / if self.has_headings { self.table[0].len() } else { IN_A_ROW } as f64;
            for (column, text) in texts.iter().enumerate() {
                let right = left + pitch * (column + 1) as f64;
                canvas.label_within(
                    text,
                    (right, middle),
                    style.aligned(Align::Right),
                    pitch - 0.4,
                );
            }
        }
    }
}
