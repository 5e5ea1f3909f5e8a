//! Places in the text, for messages.

use crate::error::{Error, invalid};

/// The whole text. Rows are slices of it, so each can tell where it stands.
#[derive(Clone, Copy)]
pub(super) struct SourceText<'a>(pub(super) &'a str);

impl<'a> SourceText<'a> {
    pub(super) fn offset(self, part: &str) -> usize {
        part.as_ptr().addr() - self.0.as_ptr().addr()
    }

    /// Counted from 1.
    pub(super) fn line(self, part: &str) -> usize {
        self.before(part).matches('\n').count() + 1
    }

    /// The line and column of a character of `part`, or of a place past its end.
    pub(super) fn place(self, part: &str, index: usize) -> String {
        let before = self.before(part).chars().rev().take_while(|&c| c != '\n').count();
        format!("line {}, column {}", self.line(part), before + index + 1)
    }

    pub(super) fn fault(self, part: &str, index: usize, reason: &str) -> Error {
        invalid!("{}: {reason}", self.place(part, index))
    }

    fn before(self, part: &str) -> &'a str {
        &self.0[..self.offset(part)]
    }
}
