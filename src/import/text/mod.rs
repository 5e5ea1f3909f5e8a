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
mod pyamaze;
mod region;
mod rows;
mod strokes;
mod symbols;
mod table;

pub(super) use decode::{check_line_lengths, decode, opening};
pub(super) use header::place_ends;
use page::{Claim, Page, no_maze};

use super::arbiter::Candidates;
use super::options::ReadOptions;
use crate::error::Result;
use crate::job::Progress;

/// The order does not matter: only one that checks itself can claim what another does.
const NOTATIONS: [fn(&Page) -> Option<Claim>; 7] = [
    cell_list::read,
    characters::read,
    digits::read,
    lines::read,
    moving_ai::read,
    pyamaze::read,
    table::read,
];

pub(super) fn read(bytes: &[u8], options: &ReadOptions, progress: &Progress) -> Result<Candidates> {
    let text = decode(bytes);
    read_page(&Page::of(&text, options, progress)?)
        .map_err(|error| decode::blame_encoding(&text, error))
}

/// Rows that were taken out of a data file, and so have no lines and columns of their own.
pub(super) fn read_matrix(
    rows: &str,
    options: &ReadOptions,
    progress: &Progress,
) -> Result<Candidates> {
    let mut page = Page::of(rows, options, progress)?;
    page.is_matrix = true;
    read_page(&page)
}

fn read_page(page: &Page) -> Result<Candidates> {
    let claims = NOTATIONS.iter().filter_map(|read| read(page));
    let claim = claims.max_by_key(|claim| claim.checks_itself).ok_or_else(no_maze)?;
    let (mut found, around) = (claim.found?, page.around(claim.lines));
    for candidate in found.all_mut() {
        if decode::lost_characters(page.text) > candidate.drawing.squares.len().max(64) {
            return Err(no_maze());
        }
        header::apply(page, &around, claim.checks_itself, candidate)?;
    }
    Ok(found)
}
