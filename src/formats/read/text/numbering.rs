//! The numbers of columns and rows that a data frame is written with.

use super::fields::split;
use super::source::Source;
use crate::formats::read::Reader;

/// A shorter count could be floor, wall and start.
const LEAST_COLUMNS: usize = 4;
/// With no header to vouch for it, a count down the side has to pass every code of a square.
const HIGHEST_CODE: usize = 4;

pub(super) fn without_numbering<'a>(
    source: Source,
    rows: &[&'a str],
    separator: char,
    reader: &mut Reader,
) -> Vec<&'a str> {
    if let Some(count) = numbered_rows(rows, separator) {
        let unnumbered =
            |row: &&'a str| row.trim_start().split_once(separator).map_or(*row, |(_, rest)| rest);
        return rows[rows.len() - count..].iter().map(unnumbered).collect();
    }
    let has_header = rows.len() > 2
        && columns_counted(rows[0], separator).is_some_and(|count| count >= LEAST_COLUMNS);
    if has_header {
        reader.note(format!("line {} numbers the columns, and is skipped", source.line(rows[0])));
    }
    rows[usize::from(has_header)..].to_vec()
}

fn number(field: &str) -> Option<usize> {
    field.trim().trim_matches('"').parse().ok()
}

/// How many columns a row numbers, from 0 or from 1. An empty corner before them is left out.
fn columns_counted(row: &str, separator: char) -> Option<usize> {
    let is_empty = |field: &&str| field.trim().trim_matches('"').is_empty();
    let fields = split(row, separator).skip_while(is_empty);
    let first = number(fields.clone().next()?).filter(|&first| first <= 1)?;
    let counts = fields.clone().zip(first..).all(|(field, wanted)| number(field) == Some(wanted));
    counts.then(|| fields.count())
}

/// How many rows, at the end, begin with their own numbers.
fn numbered_rows(rows: &[&str], separator: char) -> Option<usize> {
    let own_number = |row: &str| number(split(row, separator).next()?);
    let last_row = rows.last()?;
    let last = own_number(last_row)?;
    let counting = rows.iter().rev().zip((0..=last).rev());
    let count = counting.take_while(|&(row, wanted)| own_number(row) == Some(wanted)).count();
    // A header that begins with 0 can pass for row 0, above rows that are numbered from 1.
    let heads = |count: usize| {
        let header = rows.len().checked_sub(count + 1).map(|above| rows[above]);
        let columns = header.and_then(|header| columns_counted(header, separator));
        count > 1
            && columns.is_some_and(|columns| columns + 1 == split(last_row, separator).count())
    };
    let headed =
        [count, last].into_iter().find(|&rows| last <= rows && rows <= count && heads(rows));
    headed.or((last > HIGHEST_CODE && count >= last).then_some(count))
}
