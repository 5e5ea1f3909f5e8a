//! Mazes in text. Each notation claims the lines that it knows, and reads them strictly.

mod alphabet;
mod cell_list;
mod census;
mod characters;
mod decode;
mod digits;
mod fields;
mod frame;
mod grid;
mod header;
mod legend;
mod lines;
mod lists;
mod margin;
mod moving_ai;
mod page;
mod region;
mod strokes;
mod symbols;
mod table;

use std::ops::Range;

pub(super) use decode::{check_line_lengths, decode, opening};
use page::Page;

use super::{Candidates, ReadOptions, gcd};
use crate::error::{Error, Result, invalid};
use crate::job::Progress;

/// The order does not matter: only one that checks itself can claim what another does.
const NOTATIONS: [fn(&Page) -> Option<Claim>; 6] =
    [cell_list::read, characters::read, digits::read, lines::read, moving_ai::read, table::read];

/// The lines that a notation takes for its own, and what it makes of them.
struct Claim {
    lines: Range<usize>,
    found: Result<Candidates>,
    /// Whether the notation has a header or tells walls twice, so that nothing fits it by chance.
    checks_itself: bool,
}

pub(super) fn read(bytes: &[u8], options: &ReadOptions, progress: &Progress) -> Result<Candidates> {
    let text = decode(bytes);
    let page = Page::of(&text, options, progress)?;
    let claims = NOTATIONS.iter().filter_map(|read| read(&page));
    let Some(claim) = claims.max_by_key(|claim| claim.checks_itself) else {
        return Err(decode::blame_encoding(&text, no_maze()));
    };
    let found = claim.found.map_err(|error| decode::blame_encoding(&text, error))?;
    let Candidates { usual: Ok(mut usual), mut swapped } = found else { return Ok(found) };
    if decode::lost_characters(&text) > usual.drawing.squares.len().max(64) {
        return Err(decode::blame_encoding(&text, no_maze()));
    }
    let around = page.around(claim.lines);
    for candidate in swapped.iter_mut().map(|other| &mut other.candidate).chain([&mut usual]) {
        header::apply(&page, &around, claim.checks_itself, candidate)?;
    }
    Ok(Candidates { usual: Ok(usual), swapped })
}

fn no_maze() -> Error {
    invalid!(
        "there is no maze in it; Mazewright opens character grids, number matrices, line \
         drawings, wall bits, Moving AI maps, pictures and its own json"
    )
}
