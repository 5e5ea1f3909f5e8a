//! The numbers of columns and rows that a data frame is written with.

use super::fields::split;
use super::source::SourceText;
use super::values;
use crate::formats::read::Reader;

/// A shorter sequence, such as 0, 1, 2, could be the codes for floor, wall and start.
const LEAST_COLUMNS: usize = 4;
/// Without a header row, row numbers must count at least this far, since no maze has its
/// start, its goal and then a solution in a line.
const LEAST_LAST_ROW: usize = 4;

pub(super) fn without_numbering<'a>(
    source: SourceText,
    rows: &[&'a str],
    separator: char,
    reader: &mut Reader,
) -> Vec<&'a str> {
    // Empty rows, fences and remarks do not break a count.
    let is_record = |row: &&str| {
        let mut fields = split(row, separator);
        let is_numbered = fields.next().and_then(whole_number).is_some();
        fields.any(|field| is_numbered || !is_empty(field))
    };
    let records: Vec<_> = rows.iter().copied().filter(is_record).collect();
    if let Some(count) = numbered_rows(&records, separator) {
        let unnumbered =
            |row: &&'a str| row.trim_start().split_once(separator).map_or(*row, |(_, rest)| rest);
        return records[records.len() - count..].iter().map(unnumbered).collect();
    }
    let is_header =
        |row: &&str| columns_counted(row, separator).is_some_and(|count| count >= LEAST_COLUMNS);
    let Some(header) = records.first().copied().filter(|row| records.len() > 2 && is_header(row))
    else {
        return rows.to_vec();
    };
    reader.note(format!("line {} numbers the columns, and is skipped", source.line(header)));
    rows.iter().copied().skip_while(|row| !std::ptr::eq(*row, header)).skip(1).collect()
}

fn is_empty(field: &str) -> bool {
    field.trim().trim_matches('"').is_empty()
}

fn whole_number(field: &str) -> Option<usize> {
    let is_whole = |number: &f64| number.fract() == 0.0 && (0.0..1e9).contains(number);
    values::number(field).filter(is_whole).map(|number| number as usize)
}

fn filled(row: &str, separator: char) -> impl Iterator<Item = &str> + Clone {
    split(row, separator).filter(|field| !is_empty(field))
}

/// How many columns a row numbers, from 0 or from 1.
fn columns_counted(row: &str, separator: char) -> Option<usize> {
    let fields = filled(row, separator);
    let first = whole_number(fields.clone().next()?).filter(|&first| first <= 1)?;
    let is_next = |(field, wanted)| whole_number(field) == Some(wanted);
    fields.clone().zip(first..).all(is_next).then(|| fields.count())
}

/// How many rows, at the end, begin with their own numbers.
fn numbered_rows(rows: &[&str], separator: char) -> Option<usize> {
    let own_number = |row: &str| whole_number(split(row, separator).next()?);
    let last_row = rows.last()?;
    let last = own_number(last_row)?;
    let counting = rows.iter().rev().zip((0..=last).rev());
    let count = counting.take_while(|&(row, wanted)| own_number(row) == Some(wanted)).count();
    if count < last.max(2) {
        return None;
    }
    let is_headed = |&count: &usize| {
        let header = rows.len().checked_sub(count + 1).map(|above| rows[above]);
        let columns = header.and_then(|header| columns_counted(header, separator));
        columns.is_some_and(|columns| columns + 1 == filled(last_row, separator).count())
    };
    // A header that begins with 0 can pass for row 0, above rows that are numbered from 1.
    let headed = [count, last].into_iter().filter(|&count| count > 1).find(is_headed);
    headed.or((last >= LEAST_LAST_ROW).then_some(count))
}
