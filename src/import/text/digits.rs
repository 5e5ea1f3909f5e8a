//! A number from 0 to 15 for each cell, which adds up its walls or its open sides.

use super::page::{Claim, Page};
use super::region;
use crate::import::wall_bits;

pub(super) fn read(page: &Page) -> Option<Claim> {
    let length = values(page.lines[page.typical])?.len();
    // Codes for floor, wall and the ends go no higher.
    page.sampled().filter_map(values).flatten().find(|&value| value > 4)?;
    let row = |y: usize| values(page.lines[y]).filter(|row| row.len() == length);
    let lines = region::find(&page.lines, |y| row(y).is_some())?;
    let rows: Vec<_> = lines.clone().filter_map(row).collect();
    if rows.len().min(length) < 2 || 2 * rows.len() < page.sample.len() {
        return None;
    }
    let (size, options) = ([length, rows.len()], page.options);
    // The commonest other order is 1 north, 2 south, 4 east and 8 west.
    let reordered = |bits: u8| bits & 9 | (bits & 2) << 1 | (bits & 4) >> 1;
    let readings = [0, 15].into_iter().flat_map(|open| {
        [
            wall_bits::read(size, |x, y| rows[y][x] ^ open, options),
            wall_bits::read(size, |x, y| reordered(rows[y][x]) ^ open, options),
            wall_bits::read([size[1], size[0]], |x, y| rows[x][y] ^ open, options),
            wall_bits::read_upwards([size[1], size[0]], |x, y| rows[x][y] ^ open, options),
        ]
    });
    let one_sided = || {
        wall_bits::read_one_sided(size, |x, y| rows[y][x], options)
            .or_else(|| wall_bits::read_one_sided([size[1], size[0]], |x, y| rows[x][y], options))
    };
    let found = readings.flatten().min_by_key(Result::is_err).or_else(one_sided)?.map(Into::into);
    Some(Claim { lines, found, checks_itself: true })
}

/// Hexadecimal digits that stand together, or numbers with separators between them.
fn values(line: &str) -> Option<Vec<u8>> {
    let digit = |digit: char| Some(digit.to_digit(16)? as u8);
    let is_separator = |c: char| c.is_whitespace() || c == ',' || c == ';';
    if !line.trim_matches(is_separator).contains(is_separator) {
        return line.trim_matches(is_separator).chars().map(digit).collect();
    }
    let value = |field: &str| match field.len() {
        1 => digit(field.chars().next()?),
        _ => field.parse().ok().filter(|&value| value < 16),
    };
    line.split(is_separator).filter(|field| !field.is_empty()).map(value).collect()
}
