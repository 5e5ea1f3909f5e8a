//! The text that the notations read, as lines, and what a notation makes of it.

use std::collections::BTreeMap;
use std::ops::Range;

use super::{lists, symbols};
use crate::error::{Error, Result, invalid, over_limit};
use crate::import::arbiter::Candidates;
use crate::import::options::ReadOptions;
use crate::job::Progress;
use crate::limits;

pub(super) struct Page<'a> {
    pub(super) text: &'a str,
    /// Whether the text is only a matrix out of a data file.
    pub(super) is_matrix: bool,
    /// Or the rows of a list. They are slices of the text, so each can tell where it stands.
    pub(super) lines: Vec<&'a str>,
    /// A line of the width that most of the ink is in.
    pub(super) typical: usize,
    /// Lines from all over the page that are wide and not prose: enough to tell the notation.
    pub(super) sample: Vec<usize>,
    pub(super) options: &'a ReadOptions,
    pub(super) progress: &'a Progress,
}

impl<'a> Page<'a> {
    pub(super) fn of(
        text: &'a str,
        options: &'a ReadOptions,
        progress: &'a Progress,
    ) -> Result<Self> {
        let split = || text.split('\n').take(limits::LINES + 1).collect();
        let mut lines: Vec<_> = lists::rows(text).unwrap_or_else(split);
        if lines.len() > limits::LINES {
            return Err(over_limit!("a text file can have 2^22 lines, and this has more"));
        }
        let is_inked = |line: &&str| !line.trim().is_empty();
        let touching = lines.windows(2).filter(|pair| pair.iter().all(|line| !line.is_empty()));
        let inked = lines.iter().copied().filter(is_inked).count();
        let is_double_spaced = inked > 2 && 4 * touching.count() < inked;
        lines.retain(|line| !is_double_spaced || !line.is_empty());

        let could_be_row = |&(_, line): &(usize, &&str)| is_inked(line) && !symbols::is_prose(line);
        let rows = lines.iter().enumerate().filter(could_be_row);
        let widths: Vec<_> = rows.map(|(y, line)| (y, line.chars().count())).collect();
        // One line alone weighs nothing, since a solution can be longer than its maze.
        let mut inks = BTreeMap::new();
        for &(y, width) in &widths {
            inks.entry(width).and_modify(|(ink, _)| *ink += width).or_insert((0, y));
        }
        let (usual, (_, typical)) =
            inks.into_iter().max_by_key(|each| each.1.0).unwrap_or_default();
        let wide: Vec<_> = widths.iter().filter(|line| 3 * line.1 >= usual).collect();
        let sample = sample(&wide).map(|line| line.0).collect();
        Ok(Self { text, is_matrix: false, lines, typical, sample, options, progress })
    }

    pub(super) fn sampled(&self) -> impl Iterator<Item = &'a str> + Clone {
        self.sample.iter().map(|&y| self.lines[y])
    }

    /// The lines of the text above and below those, with their numbers, if they say anything.
    pub(super) fn around(&self, lines: Range<usize>) -> Vec<(usize, &'a str)> {
        let last = self.lines[lines.end - 1];
        let used = self.line(self.lines[lines.start])..=self.line(&last[last.len()..]);
        let is_said = |line: &str| line.contains(|c| !" \t[]{}();,`\"'".contains(c));
        let all = (1..).zip(self.text.split('\n'));
        // Blanks as long as a row could be one of floor.
        let is_as_long = |line: &str| line.len() >= width(self.lines[self.typical]).max(3);
        all.filter(|(number, line)| !used.contains(number) && (is_said(line) || is_as_long(line)))
            .collect()
    }

    /// Counted from 1.
    pub(super) fn line(&self, part: &str) -> usize {
        self.before(part).matches('\n').count() + 1
    }

    /// The line and column of a character of `part`, or of a place past its end.
    pub(super) fn place(&self, part: &str, index: usize) -> String {
        let before = self.before(part).chars().rev().take_while(|&c| c != '\n');
        let column = before.filter(|&c| !self.is_matrix || c == ',').count() + index + 1;
        format!(
            "{} {}, column {column}",
            if self.is_matrix { "row" } else { "line" },
            self.line(part)
        )
    }

    pub(super) fn fault(&self, part: &str, index: usize, reason: &str) -> Error {
        invalid!("{}: {reason}", self.place(part, index))
    }

    fn before(&self, part: &str) -> &'a str {
        &self.text[..part.as_ptr().addr() - self.text.as_ptr().addr()]
    }
}

pub(super) fn width(line: &str) -> usize {
    line.trim().chars().count()
}

/// A few items from all over the list. The stride is odd, to meet both wall rows and cell rows.
pub(super) fn sample<T>(rows: &[T]) -> impl Iterator<Item = &T> + Clone {
    rows.iter().step_by((rows.len() / 64) | 1)
}

/// The lines that a notation takes for its own, and what it makes of them.
pub(super) struct Claim {
    pub(super) lines: Range<usize>,
    pub(super) found: Result<Candidates>,
    /// Whether the notation has a header or tells walls twice, so that nothing fits it by chance.
    pub(super) checks_itself: bool,
}

pub(super) fn no_maze() -> Error {
    invalid!(
        "there is no maze in it; Mazewright opens character grids, number matrices, line \
         drawings, wall bits, Moving AI and Tiled maps, pictures, JSON and NumPy arrays"
    )
}
