//! Where the walls of a line drawing can stand: its outer frame and its pitch.

use std::ops::Range;

use super::page::{Page, no_maze};
use super::strokes::{LineKind, LineStyle};
use crate::error::Result;
use crate::import::gcd::gcd;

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

/// The columns and the lines that can hold walls.
pub(super) fn axes(page: &Page, rows: &[&str], style: &LineStyle) -> Result<[Axis; 2]> {
    let mut lines = lines(page, rows, style)?;
    let mut columns = columns(page, rows, style)?;
    if style.is_box && (lines.pitch % 2 == 0 || columns.pitch > 4) {
        // Its lines are closer than its columns, as characters are about twice as high as wide.
        let is_large = columns.cells() >= FEW_CELLS && columns.pitch > 4;
        columns.prefer(4);
        lines.prefer(if is_large { lines.pitch } else { 2 });
    } else if style.shares_rows {
        if rows.iter().any(|row| row.split(|c| c != '_').any(|run| run.len() == 1)) {
            columns.prefer(2);
        }
        lines.prefer(if columns.pitch <= 3 { 1 } else { lines.pitch });
    }
    Ok([columns, lines])
}

fn lines(page: &Page, rows: &[&str], style: &LineStyle) -> Result<Axis> {
    let is_wall =
        |y: usize| style.is_wall_row(rows[y]) || (style.shares_rows && y + 1 == rows.len());
    let walls: Vec<_> = (0..rows.len()).filter(|&y| is_wall(y)).collect();
    let is_unwalled =
        |&y: &usize| !is_wall(y) || style.shares_rows && y == 0 && rows[y].contains('|');
    if let Some(y) = [0, rows.len() - 1].into_iter().find(is_unwalled) {
        return Err(page.fault(rows[y], 0, "the drawing breaks off here, with no outer wall"));
    }
    let axis = Axis::through(&walls).ok_or_else(no_maze)?;
    // Box characters can tell the upright walls by themselves, with no line for the cells.
    let is_compact = style.is_box && 3 * walls.len() > 2 * rows.len() + 2;
    if axis.pitch == 1 && !style.shares_rows && !is_compact {
        let pitch = (walls[1] - walls[0]).max(2);
        let odd = walls.iter().find(|&y| (y - axis.first) % pitch != 0).unwrap_or(&walls[1]);
        return Err(page.fault(rows[*odd], 0, "this wall is out of step with those above it"));
    }
    Ok(axis)
}

fn columns(page: &Page, rows: &[&str], style: &LineStyle) -> Result<Axis> {
    let uprights = |row| uprights(row, style);
    // A real wall appears on at least two lines, so one misaligned line cannot set the pitch.
    let mut votes = vec![0u8; rows.iter().map(|row| row.len()).max().unwrap_or_default()];
    for (x, stroke) in rows.iter().copied().flat_map(uprights) {
        let is_sure = stroke == LineKind::Joint || style.shares_rows;
        votes[x] = votes[x].saturating_add(1 + u8::from(is_sure));
    }
    let walls: Vec<_> = (0..votes.len()).filter(|&x| votes[x] > 1).collect();
    let mut axis = Axis::through(&walls).ok_or_else(no_maze)?;
    let is_compact = style.is_box && 3 * walls.len() > 2 * (axis.last - axis.first) + 4;
    if axis.pitch == 1 && !is_compact {
        // The columns with the most walls set the pitch, so that the check below names the bad line.
        let most = votes.iter().copied().max().unwrap_or_default();
        let sure: Vec<_> = walls.into_iter().filter(|&x| votes[x] > most / 2).collect();
        let pitch = Axis::through(&sure).map_or(2, |sure| sure.pitch.max(2));
        axis = Axis { first: sure[0], pitch, ..axis };
    }
    for &row in rows {
        let is_inside =
            |&tab: &usize| !row[..tab].trim().is_empty() && !row[tab..].trim().is_empty();
        if let Some(x) = row.find('\t').filter(is_inside) {
            return Err(page.fault(&row[x..], 0, "a tab has no fixed width; use spaces"));
        }
        if let Some((x, _)) = uprights(row).find(|&(x, _)| !axis.holds(x)) {
            return Err(page.fault(row, x, "this wall is out of line with the others"));
        }
    }
    Ok(axis)
}

/// The columns in which a line shows that a wall can stand.
fn uprights<'a>(
    row: &'a str,
    style: &'a LineStyle,
) -> impl Iterator<Item = (usize, LineKind)> + 'a {
    let has_posts = style.is_wall_row(row);
    row.chars().map(|symbol| style.stroke(symbol)).enumerate().filter(move |&(_, stroke)| {
        matches!(stroke, LineKind::Down | LineKind::Joint)
            || (has_posts && stroke == LineKind::Post)
    })
}
