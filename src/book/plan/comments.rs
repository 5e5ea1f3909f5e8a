//! Reading and writing the user's comments.

use std::io::Write;
use std::ops::Range;

use toml_parser::Source;
use toml_parser::lexer::TokenKind;

use super::{PREFACE, STORED_PREFACE, signature, version1};
use crate::book::Book;
use crate::book::comments::LineComments;
use crate::error::Result;
use crate::limits;

/// Among a table's keys, these stand for a section's header, the end of its puzzles, and the end
/// of the plan.
pub(super) const HEADER: &str = "[[section]]";
pub(super) const END_OF_PUZZLES: &str = "]";
pub(super) const END: &str = "";

/// Writes `line` between its comments. If it is empty, its comments are still written.
pub(super) fn write(
    line: &str,
    comments: Option<&LineComments>,
    out: &mut dyn Write,
) -> Result<()> {
    let indent = &line[..line.len() - line.trim_start().len()];
    for comment in comments.into_iter().flat_map(|comments| &comments.above) {
        writeln!(out, "{indent}{comment}")?;
    }
    match (line, comments.and_then(|comments| comments.after.as_deref())) {
        ("", None) => {}
        ("", Some(text)) | (text, None) => writeln!(out, "{text}")?,
        (line, Some(comment)) => writeln!(out, "{line} {comment}")?,
    }
    Ok(())
}

/// What a comment can belong to. Sections and their puzzles are counted from 0.
#[derive(Clone, Copy)]
pub(super) enum Owner {
    Top(&'static str),
    Section(usize, &'static str),
    Puzzle(usize, usize),
}

/// Gives each comment in `text` to the owner that it is in or ends the line of, or else to the next.
pub(super) fn attach(text: &str, mut owners: Vec<(Range<usize>, Owner)>, book: &mut Book) {
    owners.sort_by_key(|(span, _)| span.start);
    for token in Source::new(text).lex().filter(|token| token.kind() == TokenKind::Comment) {
        let start = token.span().start();
        let comment = text[start..token.span().end()].trim_end();
        let ends_line = !text[..start].rsplit('\n').next().unwrap_or_default().trim().is_empty();
        let next = owners.partition_point(|(span, _)| span.start < start);
        let last = owners[..next].last().filter(|(span, _)| ends_line || span.contains(&start));
        let owner = last.or(owners.get(next)).map_or(Owner::Top(END), |(_, owner)| *owner);
        let number = comment.strip_prefix("# ").and_then(|rest| rest.parse::<u32>().ok());
        let is_number = number.is_some_and(|number| number <= limits::BOOK_PUZZLES);
        let numbers_puzzle = is_number && ends_line && matches!(owner, Owner::Puzzle(..));
        if numbers_puzzle || is_preface(comment) || comment.starts_with(signature::PREFIX) {
            continue;
        }
        let comments = match owner {
            Owner::Top(key) => book.comments.entry(key).or_default(),
            Owner::Section(index, key) => book.sections[index].comments.entry(key).or_default(),
            Owner::Puzzle(index, place) => &mut book.sections[index].puzzles[place].comments,
        };
        if ends_line && comments.after.is_none() {
            comments.after = Some(comment.to_owned());
        } else {
            comments.above.push(comment.to_owned());
        }
    }
}

fn is_preface(comment: &str) -> bool {
    let prefaces = [PREFACE, STORED_PREFACE, version1::PREFACE_LINE];
    prefaces.into_iter().flat_map(str::lines).any(|line| line == comment)
}
