//! The largest block of lines that is not prose.

use super::no_maze;
use super::source::SourceText;
use super::symbols::{self, BySymbol};
use crate::error::{Error, Result};
use crate::formats::text::Block;

/// A limit far above any real maze's, which bounds the memory of the list.
pub(super) const MOST_LINES: usize = 1 << 22;

/// A grid has at most a wall, a floor, a path and two ends.
const MOST_LETTERS: u32 = 5;

pub(super) struct TextRegion<'a> {
    /// Never empty. Titles may still stand at either end.
    pub(super) rows: Vec<&'a str>,
    /// The first line of another block that could be a maze too.
    pub(super) rival: Option<&'a str>,
    /// The first empty line that is taken for a row of floor.
    pub(super) empty_row: Option<&'a str>,
}

impl<'a> TextRegion<'a> {
    pub(super) fn of(rows: Vec<&'a str>) -> Self {
        Self { rows, rival: None, empty_row: None }
    }

    pub(super) fn largest(source: SourceText<'a>) -> Result<Self> {
        let lines: Vec<_> = source.0.split('\n').take(MOST_LINES + 1).collect();
        if lines.len() > MOST_LINES {
            return Err(Error::Limit("a text file can have 2^22 lines, and this has more".into()));
        }
        let lines = without_stray_blanks(source, &lines)?;
        let mut blocks: Vec<_> = paragraphs(&lines).map(|rows| (weight(rows), rows)).collect();
        if let Some(rows) = open_field(&lines, &blocks) {
            let empty_row = rows.iter().copied().find(|row| row.trim().is_empty());
            return Ok(Self { empty_row, ..Self::of(rows.to_vec()) });
        }
        // The sort is stable, so the first of equals wins.
        blocks.sort_by_key(|&(weight, _)| std::cmp::Reverse(weight));
        let &(heaviest, rows) = blocks.first().ok_or_else(no_maze)?;
        let total: usize = blocks.iter().map(|(weight, _)| weight).sum();
        let is_double_spaced = rows.len() <= 2 && 2 * heaviest < total;
        if is_double_spaced {
            let rows = lines.iter().copied().filter(|line| !line.trim().is_empty()).collect();
            return Ok(Self::of(rows));
        }
        let separators = |row: &str| row.matches([',', ';', '\t']).count();
        let as_wide = |other: &[&str]| {
            other[0].chars().count() == rows[0].chars().count()
                || (separators(other[0]) == separators(rows[0]) && separators(rows[0]) > 1)
        };
        let rival =
            blocks.get(1).filter(|(weight, other)| 8 * weight >= heaviest || as_wide(other));
        let rival = rival.filter(|(_, other)| other.len() > 2 || as_wide(other));
        Ok(Self { rival: rival.map(|(_, other)| other[0]), ..Self::of(rows.to_vec()) })
    }
}

/// Runs of lines between blank ones, less the prose at their ends.
fn paragraphs<'b, 'a>(lines: &'b [&'a str]) -> impl Iterator<Item = &'b [&'a str]> {
    // Spaces that reach as far as the line above are a row of floor, and so are as many tabs.
    let joins = |above: &&str, line: &&str| {
        let tabs = |row: &str| row.matches('\t').count();
        let is_empty_record = || tabs(line) > 1 && tabs(line) == tabs(above);
        !above.is_empty()
            && (!line.trim().is_empty() || line.len() >= reach(above).max(1) || is_empty_record())
    };
    lines.chunk_by(joins).filter_map(|rows| {
        let is_remark = |row: &&str| row.starts_with("# ") && symbols::has_word(row, |_| false);
        let counts = |&y: &usize| {
            let mut beside = [y.wrapping_sub(1), y + 1].into_iter().filter_map(|y| rows.get(y));
            let is_empty_remark = rows[y].trim_end() == "#" && beside.any(is_remark);
            !rows[y].trim().is_empty() && !is_prose(rows[y]) && !is_empty_remark
        };
        Some(&rows[(0..rows.len()).find(counts)?..=(0..rows.len()).rfind(counts)?])
    })
}

/// All the paragraphs as one, if they are parts of a grid that has no border and blanks for its
/// floor. There a row of floor, stripped of its trailing blanks, is an empty line.
fn open_field<'b, 'a>(
    lines: &'b [&'a str],
    paragraphs: &[(usize, &[&str])],
) -> Option<&'b [&'a str]> {
    let [(_, first), .., (_, last)] = paragraphs else { return None };
    let is_double_spaced = paragraphs.len() > 2 && paragraphs.iter().all(|part| part.1.len() == 1);
    // A wall on the right makes nearly all rows reach equally far.
    let is_walled = |rows: &[&str]| {
        let widest = rows.iter().map(|row| reach(row)).max();
        let full = rows.iter().filter(|row| Some(reach(row)) == widest).count();
        rows.len() > 2 && widest > Some(2) && 3 * full >= 2 * rows.len()
    };
    if is_double_spaced || paragraphs.iter().any(|(_, rows)| is_walled(rows)) {
        return None;
    }
    let index = |row: &str| lines.iter().position(|line| line.as_ptr() == row.as_ptr());
    let rows = &lines[index(first[0])?..=index(last[last.len() - 1])?];
    let counts = BySymbol::tally(rows.iter().flat_map(|row| row.chars()));
    let of_kind = |kind| counts.iter().filter(move |&(symbol, _)| symbols::mark(symbol) == kind);
    let starts: usize = of_kind(Some(Block::Start)).map(|(_, count)| count).sum();
    let is_wall_and_blank = counts.get(' ') > 0 && of_kind(None).count() <= 2;
    (is_wall_and_blank && counts.get('0') == 0 && starts <= 1).then_some(rows)
}

/// If the floor has a symbol, a blank line inside a maze is a typo. Otherwise it may be floor.
fn without_stray_blanks<'a>(source: SourceText, lines: &[&'a str]) -> Result<Vec<&'a str>> {
    let mut kept = Vec::with_capacity(lines.len());
    for (y, &line) in lines.iter().enumerate() {
        let Some(maze) = maze_split_by(lines, y) else {
            kept.push(line);
            continue;
        };
        let is_matrix = maze.iter().any(|row| row.contains('0'));
        if !is_matrix && maze.iter().any(|row| row.trim().contains(' ')) {
            let reason = "a blank line splits the maze; take it out, or fill it with floor";
            return Err(source.fault(line, 0, reason));
        }
    }
    Ok(kept)
}

/// Finds a maze that spans a blank line: it has its top wall above the line, its bottom wall below,
/// and no outer wall on one side of it. Reading either half would give a wrong answer.
fn maze_split_by<'b, 'a>(lines: &'b [&'a str], y: usize) -> Option<&'b [&'a str]> {
    let (above, below) = (lines.get(y.wrapping_sub(1))?, lines.get(y + 1)?);
    if !lines[y].trim().is_empty() || lines[y].len() >= reach(above) {
        return None;
    }
    let width = reach(above);
    let is_row = |line: &&&str| reach(line) > 0 && reach(line).abs_diff(width) <= 2;
    let first = y - lines[..y].iter().rev().take_while(is_row).count();
    let last = y + lines[y + 1..].iter().take_while(is_row).count();
    let (top, bottom) = (lines[first], lines[last]);
    let squares = || top.chars().filter(|c| !" \t,;".contains(*c));
    let walls = |line: &str| squares().next().map_or(0, |wall| line.matches(wall).count());
    // A gap takes up to two characters from an outer wall.
    let is_outer = |line: &str| walls(line) + 2 >= walls(top);
    let is_walled = walls(top) >= 8 && walls(top) + 2 >= squares().count() && is_outer(bottom);
    (is_walled && !(is_outer(above) && is_outer(below))).then(|| &lines[first..=last])
}

fn reach(line: &str) -> usize {
    line.trim_end().chars().count()
}

fn weight(rows: &[&str]) -> usize {
    rows.iter().filter(|row| !is_prose(row)).map(|row| row.trim().chars().count()).sum()
}

fn is_prose(line: &str) -> bool {
    const LOOKED_AT: usize = 200;
    let (mut alphabet, mut letters, mut ink) = (0u64, 0, 0);
    for c in line.chars().filter(|c| !c.is_whitespace()).take(LOOKED_AT) {
        ink += 1;
        if c.is_alphabetic() {
            letters += 1;
            alphabet |= 1 << (u32::from(c.to_ascii_lowercase()) % 64);
        }
    }
    alphabet.count_ones() > MOST_LETTERS && 3 * letters >= ink
}
