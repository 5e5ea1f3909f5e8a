//! The table that a student fills in, and the blanks under it. Lengths are about millimetres.

use std::ops::Range;

use kurbo::{Point, Rect};

use crate::draw::{Canvas, Fonts, Millimetres, Paint, TextStyle, Typeface};
use crate::lesson::trace::{ROWS, Trace};

pub(super) const WIDTH: f64 = 182.0;
pub(super) const HEADING_HEIGHT: f64 = 8.0;
/// The left edges of the columns, and the right edge.
const COLUMNS: [f64; 5] = [0.0, 10.0, 26.0, 92.0, WIDTH];
const PADDING: f64 = 1.3;
const TEXT: f64 = 2.9;
const LINE: f64 = 3.5;
const PATH_WIDTH: f64 = 135.0;
const RULE: Paint = Paint::stroke(TextStyle::PALE, 0.2);

pub(super) struct Table {
    /// The lines of each column of each row.
    rows: Vec<Vec<Vec<String>>>,
    first_step: u64,
    /// The same for all rows, so that an empty one tells nothing of what goes into it.
    pub(super) row_height: f64,
    /// The lines of the path, its measure's name and its value, if the run ends within the table.
    answer: Option<(Vec<String>, &'static str, String)>,
}

impl Table {
    /// The student's has the room of the key's, and none of its text.
    pub(super) fn new(trace: &Trace, fonts: Fonts, is_key: bool) -> Self {
        let cell = |(text, edges): (&String, &[f64])| {
            wrap(text, "; ", fonts, (edges[1] - edges[0] - 2.0 * PADDING) / TEXT)
        };
        let row =
            |texts: &[String; 3]| texts.iter().zip(COLUMNS[1..].windows(2)).map(cell).collect();
        let mut rows: Vec<Vec<_>> = trace.rows.iter().map(row).collect();
        let lines = rows.iter().flatten().map(Vec::len).fold(2, usize::max);
        rows.retain(|_| is_key);
        let answer = trace.solution.as_ref().map(|solution| {
            let path: Vec<_> = solution.path().map(|point| point.to_string()).collect();
            let path = if path.is_empty() { "none".to_owned() } else { path.join(" → ") };
            let mut path = wrap(&path, " → ", fonts, PATH_WIDTH / TEXT);
            path.iter_mut().filter(|_| !is_key).for_each(String::clear);
            let cost = solution.path_cost().filter(|_| is_key).map(|cost| cost.to_string());
            (
                path,
                if trace.maze.is_weighted() { "Cost" } else { "Moves" },
                cost.unwrap_or_default(),
            )
        });
        let first_step = trace.given.as_ref().map_or(0, |given| given.lane.state.steps) + 1;
        Self { rows, first_step, row_height: 1.0 + LINE * lines as f64, answer }
    }

    /// What the blanks take under the last row.
    pub(super) fn answer_height(&self) -> f64 {
        self.answer.as_ref().map_or(0.0, |answer| 4.0 + 7.0 * answer.0.len() as f64)
    }

    pub(super) fn draw(
        &self,
        canvas: &mut Canvas<Millimetres>,
        headings: [&str; 3],
        rows: Range<usize>,
        top: f64,
    ) {
        let level = |row: usize| top + HEADING_HEIGHT + (row - rows.start) as f64 * self.row_height;
        canvas.shape(&Rect::new(0.0, top, WIDTH, level(rows.start)), Paint::fill([0xEC; 3]));
        for y in (rows.start..=rows.end).map(level).chain([top]) {
            canvas.line([0.0, WIDTH].map(|x| Point::new(x, y)), RULE);
        }
        for x in COLUMNS {
            canvas.line([top, level(rows.end)].map(|y| Point::new(x, y)), RULE);
        }
        let mut write = |lines: &[String], column: usize, middle: f64| {
            for (index, line) in lines.iter().enumerate() {
                let y = middle + LINE * (index as f64 - (lines.len() - 1) as f64 / 2.0);
                canvas.label(line, Point::new(COLUMNS[column] + PADDING, y), TextStyle::new(TEXT));
            }
        };
        for (column, heading) in ["Step"].into_iter().chain(headings).enumerate() {
            write(&[heading.to_owned()], column, top + HEADING_HEIGHT / 2.0);
        }
        for row in rows.clone() {
            let middle = level(row) + self.row_height / 2.0;
            write(&[(self.first_step + row as u64).to_string()], 0, middle);
            for (lines, column) in self.rows.get(row).into_iter().flatten().zip(1..) {
                write(lines, column, middle);
            }
        }
        if let Some((path, measure, cost)) = self.answer.as_ref().filter(|_| rows.end == ROWS) {
            let y = level(ROWS) + 8.0;
            blank(canvas, measure, cost, Point::new(154.0, y), WIDTH);
            for (index, line) in path.iter().enumerate() {
                let at = Point::new(0.0, y + 7.0 * index as f64);
                blank(canvas, if index == 0 { "Path" } else { "" }, line, at, 148.0);
            }
        }
    }
}

/// A line to write on, after its label.
pub(super) fn blank(
    canvas: &mut Canvas<Millimetres>,
    label: &str,
    filling: &str,
    at: Point,
    right: f64,
) {
    canvas.label(label, at, TextStyle::new(3.2));
    canvas.label(filling, at + (12.0, 0.0), TextStyle::new(TEXT));
    canvas.line([at + (11.0, 1.6), Point::new(right, at.y + 1.6)], RULE);
}

/// Breaks a list only between its entries. `width` is at a size of 1.
pub(super) fn wrap(list: &str, separator: &str, fonts: Fonts, width: f64) -> Vec<String> {
    let (mut lines, mut used) = (Vec::<String>::new(), f64::INFINITY);
    for entry in list.split_inclusive(separator) {
        let length = fonts.width(Typeface::Plain, entry);
        used += length;
        if let Some(line) = lines.last_mut().filter(|_| used <= width) {
            line.push_str(entry);
        } else {
            lines.push(entry.to_owned());
            used = length;
        }
    }
    lines
}
