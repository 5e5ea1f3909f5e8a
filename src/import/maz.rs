//! Micromouse `.maz`: a byte of wall bits for each cell, column by column from the bottom left.

use super::arbiter::Candidates;
use super::options::ReadOptions;
use super::wall_bits;
use crate::error::Result;

/// `None` for any other file.
pub(super) fn read(bytes: &[u8], options: &ReadOptions) -> Option<Result<Candidates>> {
    let side = [16, 32].into_iter().find(|side| side * side == bytes.len())?;
    // The upper bits hold a mouse's own notes.
    let found = wall_bits::read_upwards([side; 2], |x, y| bytes[x * side + y] & 15, options)?;
    Some(found.map(Candidates::from))
}
