//! Mazes written in a program's source or in plain JSON: a list of lists, or a list of strings.

use std::ops::Range;

use super::{fields, symbols};
use crate::limits::LINES;

/// What is inside each row's brackets or quotes, if that is much of the text.
pub(super) fn rows(text: &str) -> Option<Vec<&str>> {
    delimited_rows(text).or_else(|| matlab_rows(text))
}

fn ink(text: &str) -> usize {
    text.bytes().filter(|byte| !byte.is_ascii_whitespace()).count()
}

/// One pair of brackets around them all, and semicolons between.
fn matlab_rows(text: &str) -> Option<Vec<&str>> {
    let inside = &text[spans(text, '[', ']').into_iter().max_by_key(Range::len)?];
    let rows = inside.split(';').map(str::trim).filter(|row| !row.is_empty());
    let rows: Vec<_> = rows.take(LINES + 1).collect();
    let are_rows = (2..=LINES).contains(&rows.len()) && rows.iter().all(|row| !row.contains('\n'));
    (are_rows && 2 * ink(inside) >= ink(text)).then_some(rows)
}

fn delimited_rows(text: &str) -> Option<Vec<&str>> {
    let delimiters = [('[', ']'), ('{', '}'), ('"', '"'), ('\'', '\'')];
    delimiters.into_iter().find_map(|(open, close)| {
        let spans = spans(text, open, close);
        let lists = spans.chunk_by(|row, next| only_separates(&text[row.end + 1..next.start - 1]));
        let size = |list: &&[Range<usize>]| list.iter().map(Range::len).sum::<usize>();
        let list = lists.filter(|list| list.len() > 1).max_by_key(size)?;
        let rows: Vec<_> = list.iter().map(|span| &text[span.clone()]).collect();
        // Quotes around single fields are a spreadsheet's, and brackets around one are a drawing's.
        // A row of digits has none above 4.
        let has_long_numbers = rows.iter().any(|row| row.contains(['5', '6', '7', '8', '9']));
        let is_field = |row: &&str| {
            row.chars().nth(1).is_none()
                || row.starts_with("0.")
                || row.starts_with("1.")
                || (has_long_numbers && symbols::is_number(fields::symbol(row)))
        };
        let are_fields =
            rows.iter().all(|row| is_field(row) && !row.contains([',', '\n']) && row.len() < 8);
        (!are_fields && 4 * rows.iter().map(|row| ink(row)).sum::<usize>() >= ink(text))
            .then_some(rows)
    })
}

/// The insides of the innermost pairs. Quotes pair only within a line.
fn spans(text: &str, open: char, close: char) -> Vec<Range<usize>> {
    let mut spans = Vec::new();
    if !text.contains(open) {
        return spans;
    }
    let mut start = None;
    for (at, found) in text.match_indices([open, close, '\n']) {
        match start {
            Some(_) if spans.len() == LINES => break,
            Some(from) if found.starts_with(close) => {
                spans.push(from..at);
                start = None;
            }
            _ if found.starts_with(open) => start = Some(at + 1),
            _ if open == close => start = None,
            _ => {}
        }
    }
    spans
}

/// Whether there is nothing but commas, blanks and comments.
fn only_separates(between: &str) -> bool {
    let is_comment = |rest: &str| rest.starts_with(['#', '/']) && between.contains('\n');
    between.lines().all(|line| {
        let rest = line.trim_start_matches([',', ';', ' ', '\t']);
        rest.is_empty() || (rest.len() < line.len() && is_comment(rest))
    })
}
