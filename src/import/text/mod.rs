//! Mazes in text. Each notation claims the lines that it knows, and reads them strictly.

mod alphabet;
mod cell_list;
mod census;
mod characters;
pub(super) mod costs;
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
mod rows;
mod strokes;
mod symbols;
mod table;

pub(super) use decode::{check_line_lengths, decode, opening};
use page::{Claim, Page, no_maze};

use super::arbiter::Candidates;
use super::options::ReadOptions;
use crate::error::Result;
use crate::job::Progress;

/// The order does not matter: only one that checks itself can claim what another does.
const NOTATIONS: [fn(&Page) -> Option<Claim>; 6] =
    [cell_list::read, characters::read, digits::read, lines::read, moving_ai::read, table::read];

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
