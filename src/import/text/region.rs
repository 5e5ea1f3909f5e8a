//! Finds a maze's lines among titles, remarks and other mazes. Every notation goes through here.

use std::ops::Range;

use super::page::width;
use super::symbols::{self, BySymbol};
use crate::appearance::blocks::Block;

/// The heaviest run of rows. What breaks a maze in two stays in it, to be read or reported.
pub(super) fn find(rows: &[&str], is_row: impl Fn(usize) -> bool) -> Option<Range<usize>> {
    let indices: Vec<_> = (0..rows.len()).filter(|&y| is_row(y)).collect();
    let runs = indices.chunk_by(|above, y| above + 1 == *y);
    let runs: Vec<_> = runs.map(|run| run[0]..run[run.len() - 1] + 1).collect();
    let mazes = runs.chunk_by(|upper, lower| {
        is_one_maze(&rows[upper.clone()], &rows[upper.end..lower.start], &rows[lower.clone()])
    });
    let weight = |maze: &Range<usize>| {
        let widths = rows[maze.clone()].iter().map(|row| width(row));
        (maze.len() > 1, widths.sum::<usize>())
    };
    // Of equals, the first is taken.
    mazes.map(|parts| parts[0].start..parts[parts.len() - 1].end).rev().max_by_key(weight)
}

fn is_one_maze(upper: &[&str], between: &[&str], lower: &[&str]) -> bool {
    let [above, below] = [upper, lower].map(RowRun::of);
    // As wide as its neighbours and with walls in it, a line is a row whatever else it holds.
    if between.iter().all(|row| width(row) == above.width && row.contains(above.wall)) {
        return true;
    }
    // A corridor from side to side has no wall, but it has the ends.
    if let [row] = between
        && width(row).abs_diff(above.width) <= 1
        && row.contains(|symbol| symbols::mark(symbol).is_some())
        && row.chars().all(|symbol| symbols::mark(symbol).is_some() || symbols::is_open(symbol))
        && !symbols::has_word(row, |_| false)
    {
        return true;
    }
    let is_outer_wall = |row: &str| {
        let walls = |row: &str| row.matches(above.wall).count();
        walls(row) >= 3 && upper.iter().chain(lower).all(|other| 4 * walls(row) >= 3 * walls(other))
    };
    let is_closed = |rows: &[&str]| {
        rows.len() > 2 && is_outer_wall(rows[0]) && is_outer_wall(rows[rows.len() - 1])
    };
    let walls_face = is_outer_wall(upper[upper.len() - 1]) && is_outer_wall(lower[0]);
    if walls_face && (is_closed(upper) || is_closed(lower)) {
        return false;
    }
    let is_remark = |row: &&str| symbols::has_word(row, |_| false) && width(row) != above.width;
    let is_gap = |row: &&str| row.trim().is_empty() && row.len() < above.reach.min(below.reach);
    let is_as_wide = above.reach.abs_diff(below.reach) <= 2;
    if between.iter().any(is_remark) {
        return between.len() == 1 && is_as_wide && above.is_even && is_outer_wall(upper[0]);
    }
    if !between.iter().any(is_gap) {
        return true;
    }
    let is_twin = upper.len() == lower.len() && upper.len() > 2 && above.starts == below.starts;
    let is_field = [&above, &below].iter().all(|part| !part.is_even && !part.spells_floor);
    let is_second = (above.starts, below.starts) == (1, 1) || is_twin && !is_outer_wall(upper[0]);
    (is_as_wide || is_field) && !is_second && between.iter().all(|row| row.trim().is_empty())
}

struct RowRun {
    /// The commonest symbol of the top row that may be wall.
    wall: char,
    /// Of the widest row, with its indent and without.
    reach: usize,
    width: usize,
    /// Whether most rows reach equally far, as they do with a wall on the right.
    is_even: bool,
    spells_floor: bool,
    starts: usize,
}

impl RowRun {
    fn of(rows: &[&str]) -> Self {
        let top = BySymbol::tally(rows[0].chars().filter(|symbol| !" \t.0".contains(*symbol)));
        let counts = BySymbol::tally(rows.iter().flat_map(|row| row.chars()));
        let is_start = |symbol| symbol == '2' || symbols::mark(symbol) == Some(Block::Start);
        Self {
            wall: top.commonest(|_| true).unwrap_or('#'),
            reach: rows.iter().map(|row| reach(row)).max().unwrap_or_default(),
            width: rows.iter().map(|row| width(row)).max().unwrap_or_default(),
            is_even: is_even(rows.iter().copied()),
            spells_floor: counts.get('0') + counts.get('.') > 0,
            starts: counts.sum(is_start),
        }
    }
}

pub(super) fn is_even<'a>(rows: impl Iterator<Item = &'a str>) -> bool {
    let reaches: Vec<_> = rows.map(reach).collect();
    let widest = reaches.iter().copied().max().unwrap_or_default();
    let full = reaches.iter().filter(|&&reach| reach == widest).count();
    reaches.len() > 2 && widest > 2 && 3 * full >= 2 * reaches.len()
}

fn reach(row: &str) -> usize {
    row.trim_end().chars().count()
}
