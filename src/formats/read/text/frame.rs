//! Where the walls of a line drawing can stand: its outer frame and its pitch.

use std::ops::Range;

use super::source::SourceText;
use super::strokes::{Hand, LineKind};
use super::{gcd, no_maze, symbols};
use crate::error::Result;
use crate::message::Control;

const AS_TILES: &str = "names the walls, if each character is a tile";

/// With fewer cells than this, a wall need not stand at every place where one could.
const FEW_CELLS: usize = 4;

/// Evenly spaced columns, or lines, that can hold walls.
#[derive(Clone, Copy)]
pub(super) struct Axis {
    pub(super) first: usize,
    pub(super) last: usize,
    pub(super) pitch: usize,
}

impl Axis {
    /// `places` is in order.
    fn through(places: &[usize]) -> Option<Self> {
        let (&first, &last) = (places.first()?, places.last()?);
        let pitch = places.iter().fold(0, |pitch, place| gcd(pitch, place - first));
        (pitch > 0).then_some(Self { first, last, pitch })
    }

    pub(super) fn cells(self) -> usize {
        (self.last - self.first) / self.pitch
    }

    pub(super) fn wall(self, index: usize) -> usize {
        self.first + index * self.pitch
    }

    /// Between two walls.
    pub(super) fn inside(self, index: usize) -> Range<usize> {
        self.wall(index) + 1..self.wall(index + 1)
    }

    fn holds(self, place: usize) -> bool {
        (self.first..=self.last).contains(&place) && (place - self.first).is_multiple_of(self.pitch)
    }

    /// Assumes the usual pitch if there are too few walls to measure it, and none contradicts it.
    fn prefer(&mut self, usual: usize) {
        if self.cells() < FEW_CELLS && self.pitch.is_multiple_of(usual) {
            self.pitch = usual;
        }
    }
}

pub(super) struct LineFrame {
    pub(super) columns: Axis,
    pub(super) lines: Axis,
}

impl LineFrame {
    pub(super) fn of(source: SourceText, rows: &[&str], hand: &Hand) -> Result<Self> {
        let drawn = without_captions(rows, hand);
        let mut lines = lines(source, rows, drawn.clone(), hand)?;
        let drawn = &rows[drawn];
        let mut columns = columns(source, drawn, hand)?;
        if hand.is_box && (lines.pitch % 2 == 0 || columns.pitch > 4) {
            // Its lines are closer than its columns, as characters are about twice as high as wide.
            let is_large = columns.cells() >= FEW_CELLS && columns.pitch > 4;
            columns.prefer(4);
            lines.prefer(if is_large { lines.pitch } else { 2 });
        } else if hand.shares_rows {
            if drawn.iter().any(|row| row.split(|c| c != '_').any(|run| run.len() == 1)) {
                columns.prefer(2);
            }
            lines.prefer(if columns.pitch <= 3 { 1 } else { lines.pitch });
        }
        Ok(Self { columns, lines })
    }
}

/// The lines from the top wall to the bottom one.
fn without_captions(rows: &[&str], hand: &Hand) -> Range<usize> {
    let count = |row: &str, wanted: &[LineKind]| {
        row.chars().filter(|&symbol| wanted.contains(&hand.stroke(symbol))).count()
    };
    let is_drawn = |row: &str| {
        let strokes =
            count(row, &[LineKind::Across, LineKind::Down, LineKind::Joint, LineKind::Post]);
        let letters =
            row.chars().filter(|&c| c.is_alphanumeric() && hand.stroke(c) == LineKind::None);
        let is_worded = symbols::has_word(row, |c| hand.stroke(c) != LineKind::None);
        strokes > 1 && (!is_worded || strokes > 2 * letters.count())
    };
    // A rule has only level strokes. Unlike an outer wall with no posts, it has no cells next to it.
    let is_caption = |y: usize, inward: usize| {
        let is_level = count(rows[y], &[LineKind::Down, LineKind::Joint]) == 0;
        let is_closed = inward < y && (hand.shares_rows || hand.is_wall_row(rows[inward]));
        let closes_cells = !is_closed && count(rows[inward], &[LineKind::Down]) > 0;
        let is_rule = count(rows[y], &[LineKind::Post]) == 0 && !closes_cells;
        !is_drawn(rows[y]) || (is_level && is_rule)
    };
    let mut drawn = 0..rows.len();
    // The top of a `_|` maze can be a single underscore.
    let is_top = |y: usize| hand.shares_rows && rows[y].trim() == "_";
    while drawn.len() > 1 && is_caption(drawn.start, drawn.start + 1) && !is_top(drawn.start) {
        drawn.start += 1;
    }
    while drawn.len() > 1 && is_caption(drawn.end - 1, drawn.end - 2) {
        drawn.end -= 1;
    }
    drawn
}

fn lines(source: SourceText, rows: &[&str], drawn: Range<usize>, hand: &Hand) -> Result<Axis> {
    let is_wall = |y: usize| hand.is_wall_row(rows[y]) || (hand.shares_rows && y + 1 == drawn.end);
    let walls: Vec<_> = drawn.clone().filter(|&y| is_wall(y)).collect();
    let is_unwalled = |&y: &usize| {
        drawn.contains(&y)
            && (!is_wall(y) || hand.shares_rows && y == drawn.start && rows[y].contains('|'))
    };
    if let Some(y) = [drawn.start, drawn.end.wrapping_sub(1)].into_iter().find(is_unwalled) {
        let error = source.fault(rows[y], 0, "the drawing breaks off here, with no outer wall");
        return Err(error.advise(Control::Walls(None), AS_TILES));
    }
    let axis = Axis::through(&walls).ok_or_else(no_maze)?;
    // Box characters can tell the upright walls by themselves, with no line for the cells.
    let is_compact = hand.is_box && 3 * walls.len() > 2 * drawn.len() + 2;
    if axis.pitch == 1 && !hand.shares_rows && !is_compact {
        let pitch = (walls[1] - walls[0]).max(2);
        let odd = walls.iter().find(|&y| (y - axis.first) % pitch != 0).unwrap_or(&walls[1]);
        let error = source.fault(rows[*odd], 0, "this wall is out of step with those above it");
        return Err(error.advise(Control::Walls(None), AS_TILES));
    }
    Ok(axis)
}

fn columns(source: SourceText, rows: &[&str], hand: &Hand) -> Result<Axis> {
    let uprights = |row| uprights(row, hand);
    // A real wall appears on at least two lines, so one misaligned line cannot set the pitch.
    let mut votes = vec![0u8; rows.iter().map(|row| row.len()).max().unwrap_or_default()];
    for (x, stroke) in rows.iter().copied().flat_map(uprights) {
        let is_sure = stroke == LineKind::Joint || hand.shares_rows;
        votes[x] = votes[x].saturating_add(1 + u8::from(is_sure));
    }
    let walls: Vec<_> = (0..votes.len()).filter(|&x| votes[x] > 1).collect();
    let mut axis = Axis::through(&walls).ok_or_else(no_maze)?;
    let is_compact = hand.is_box && 3 * walls.len() > 2 * (axis.last - axis.first) + 4;
    if axis.pitch == 1 && !is_compact {
        // The columns with the most walls set the pitch, so that the check below names the bad line.
        let most = votes.iter().copied().max().unwrap_or_default();
        let sure: Vec<_> = walls.into_iter().filter(|&x| votes[x] > most / 2).collect();
        let pitch = Axis::through(&sure).map_or(2, |sure| sure.pitch.max(2));
        axis = Axis { first: sure[0], pitch, ..axis };
    }
    for &row in rows {
        if let Some(x) = row
            .find('\t')
            .filter(|&tab| !row[..tab].trim().is_empty() && !row[tab..].trim().is_empty())
        {
            return Err(source.fault(&row[x..], 0, "a tab has no fixed width; use spaces"));
        }
        if let Some((x, _)) = uprights(row).find(|&(x, _)| !axis.holds(x)) {
            let error = source.fault(row, x, "this wall is out of line with the others");
            return Err(error.advise(Control::Walls(None), AS_TILES));
        }
    }
    Ok(axis)
}

/// The columns in which a line shows that a wall can stand.
fn uprights<'a>(row: &'a str, hand: &'a Hand) -> impl Iterator<Item = (usize, LineKind)> + 'a {
    let has_posts = hand.is_wall_row(row);
    row.chars().map(|symbol| hand.stroke(symbol)).enumerate().filter(move |&(_, stroke)| {
        matches!(stroke, LineKind::Down | LineKind::Joint)
            || (has_posts && stroke == LineKind::Post)
    })
}
