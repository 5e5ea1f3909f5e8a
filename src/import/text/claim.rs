//! What a notation makes of a page.

use std::ops::Range;

use crate::error::{Error, Result, invalid};
use crate::import::arbiter::Candidates;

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
         drawings, wall bits, Moving AI maps, pictures and its own json"
    )
}
