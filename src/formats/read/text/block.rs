//! The largest block of lines that is not prose.

use super::no_maze;
use super::source::Source;
use crate::error::{Error, Result};

/// Far more than any maze has, and few enough to keep a list of.
pub(super) const MOST_LINES: usize = 1 << 22;

/// A grid has at most a wall, a floor, a path and two ends.
const MOST_LETTERS: u32 = 5;

pub(super) struct Block<'a> {
    /// Never empty. Titles may still stand at either end.
    pub(super) rows: Vec<&'a str>,
    /// The first line of another block that could be a maze too.
    pub(super) rival: Option<&'a str>,
}

impl<'a> Block<'a> {
    pub(super) fn largest(source: Source<'a>) -> Result<Self> {
        let lines: Vec<_> = source.0.split('\n').take(MOST_LINES + 1).collect();
        if lines.len() > MOST_LINES {
            return Err(Error::Limit("a text file can have 2^22 lines, and this has more".into()));
        }
        let mut blocks: Vec<_> = paragraphs(&lines).map(|rows| (weight(rows), rows)).collect();
        // The sort is stable, so the first of equals wins.
        blocks.sort_by_key(|&(weight, _)| std::cmp::Reverse(weight));
        let &(heaviest, rows) = blocks.first().ok_or_else(no_maze)?;
        let total: usize = blocks.iter().map(|(weight, _)| weight).sum();
        let is_double_spaced = rows.len() <= 2 && 2 * heaviest < total;
        if is_double_spaced {
            let rows = lines.iter().copied().filter(|line| !line.trim().is_empty()).collect();
            return Ok(Self { rows, rival: None });
        }
        let as_wide = |other: &[&str]| other[0].chars().count() == rows[0].chars().count();
        let rival =
            blocks.get(1).filter(|(weight, other)| 8 * weight >= heaviest || as_wide(other));
        let rival = rival.filter(|(_, other)| other.len() > 2 || as_wide(other));
        Ok(Self { rows: rows.to_vec(), rival: rival.map(|(_, other)| other[0]) })
    }
}

/// Runs of lines between blank ones, less the prose at their ends.
fn paragraphs<'b, 'a>(lines: &'b [&'a str]) -> impl Iterator<Item = &'b [&'a str]> {
    // Spaces that reach as far as the line above are a row of floor.
    let joins = |above: &&str, line: &&str| {
        let reach = above.trim_end().chars().count();
        !above.is_empty() && (!line.trim().is_empty() || line.len() >= reach.max(1))
    };
    lines.chunk_by(joins).filter_map(|rows| {
        let counts = |row: &&str| !row.trim().is_empty() && !is_prose(row);
        Some(&rows[rows.iter().position(counts)?..=rows.iter().rposition(counts)?])
    })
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
