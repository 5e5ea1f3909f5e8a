//! Mazes written in a program's source or in plain JSON: a list of lists, or a list of strings.

use std::ops::Range;

use super::block::MOST_LINES;

/// What is inside each row's brackets or quotes, if that is much of the text.
pub(super) fn rows(text: &str) -> Option<Vec<&str>> {
    let ink = |text: &str| text.bytes().filter(|byte| !byte.is_ascii_whitespace()).count();
    let delimiters = [('[', ']'), ('{', '}'), ('"', '"'), ('\'', '\'')];
    delimiters.into_iter().find_map(|(open, close)| {
        let spans = spans(text, open, close);
        let lists = spans.chunk_by(|row, next| only_separates(&text[row.end + 1..next.start - 1]));
        let size = |list: &&[Range<usize>]| list.iter().map(Range::len).sum::<usize>();
        let list = lists.filter(|list| list.len() > 1).max_by_key(size)?;
        let rows: Vec<_> = list.iter().map(|span| &text[span.clone()]).collect();
        // Quotes around single fields are a spreadsheet's, and brackets around one are a drawing's.
        let is_field = |row: &&str| {
            row.chars().nth(1).is_none() || row.starts_with("0.") || row.starts_with("1.")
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
            Some(_) if spans.len() == MOST_LINES => break,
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
