//! The user's comments in a plan. Each stays with its key, section or puzzle, wherever that moves.

use std::collections::BTreeMap;
use std::io::Write;
use std::ops::Range;

use toml_parser::Source;
use toml_parser::lexer::TokenKind;

use super::{PREFACE, STORED_PREFACE, signature, version1};
use crate::book::{Book, PuzzleSource};
use crate::error::Result;
use crate::limits;

/// Among a table's keys, these stand for a section's header, the end of its puzzles, and the end
/// of the plan.
pub(super) const HEADER: &str = "[[section]]";
pub(super) const END_OF_PUZZLES: &str = "]";
pub(super) const END: &str = "";

/// Those of one line, each with its `#`.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct LineComments {
    above: Vec<String>,
    after: Option<String>,
}

/// By key.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct TableComments(BTreeMap<&'static str, LineComments>);

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct BookComments {
    pub(super) top: TableComments,
    pub(super) puzzles: Vec<(PuzzleSource, LineComments)>,
}

impl BookComments {
    /// Hands a puzzle's comments on to the one that takes its place.
    pub(crate) fn follow(&mut self, old: &PuzzleSource, new: &PuzzleSource) {
        if let Some(entry) = self.puzzles.iter_mut().find(|entry| entry.0 == *old) {
            entry.0 = new.clone();
        }
    }
}

impl LineComments {
    /// Writes `line` between its comments. `usual` follows it if the user has put nothing there.
    pub(super) fn write(&self, line: &str, usual: Option<&str>, out: &mut dyn Write) -> Result<()> {
        let indent = &line[..line.len() - line.trim_start().len()];
        for comment in &self.above {
            writeln!(out, "{indent}{comment}")?;
        }
        let parts = [Some(line).filter(|line| !line.is_empty()), self.after.as_deref().or(usual)];
        let line = parts.into_iter().flatten().collect::<Vec<_>>().join(" ");
        if !line.is_empty() {
            writeln!(out, "{line}")?;
        }
        Ok(())
    }

    fn add(&mut self, comment: &str, ends_line: bool) {
        if ends_line && self.after.is_none() {
            self.after = Some(comment.to_owned());
        } else {
            self.above.push(comment.to_owned());
        }
    }
}

impl TableComments {
    /// Writes the line of `key`. If that is empty, its comments are still written.
    pub(super) fn write(&self, key: &str, line: &str, out: &mut dyn Write) -> Result<()> {
        self.0.get(key).unwrap_or(&LineComments::default()).write(line, None, out)
    }
}

/// What a comment can belong to. Sections and their puzzles are counted from 0.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Owner {
    Top(&'static str),
    Section(usize, &'static str),
    Puzzle(usize, usize),
}

/// Gives each comment in `text` to the owner that it is in or ends the line of, or else to the next.
pub(super) fn attach(text: &str, mut owners: Vec<(Range<usize>, Owner)>, book: &mut Book) {
    owners.sort_by_key(|(span, _)| span.start);
    let mut found = BTreeMap::<Owner, LineComments>::new();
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
        if !numbers_puzzle && !is_preface(comment) && !comment.starts_with(signature::PREFIX) {
            found.entry(owner).or_default().add(comment, ends_line);
        }
    }
    for (owner, comments) in found {
        match owner {
            Owner::Top(key) => drop(book.comments.top.0.insert(key, comments)),
            Owner::Section(index, key) => {
                book.sections[index].comments.0.insert(key, comments);
            }
            Owner::Puzzle(section, place) => {
                let source = book.sections[section].puzzles[place].source.clone();
                book.comments.puzzles.push((source, comments));
            }
        }
    }
}

fn is_preface(comment: &str) -> bool {
    let prefaces = [PREFACE, STORED_PREFACE, version1::PREFACE_LINE];
    prefaces.into_iter().flat_map(str::lines).any(|line| line == comment)
}
