//! The tables at the end of a plan, which hold its mazes, and copies of masks and other files.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;
use twox_hash::XxHash64;

use crate::error::{Result, invalid};
use crate::import::mask_from_bytes;
use crate::job::Progress;
use crate::json;
use crate::limits;
use crate::maze::{Mask, Maze};
use crate::playback::Snapshot;

pub(super) const MAZES: &str = "mazes";
pub(super) const MASKS: &str = "mask_copies";
pub(super) const FILES: &str = "file_copies";

/// The name that a puzzle's maze is filed under, from the keys and values of its recipe. It goes
/// by what the line says and not by what that means, so no later option or default can change it.
pub(super) fn maze_key(mut recipe: Vec<(&str, String)>) -> String {
    recipe.sort();
    let text: Vec<_> = recipe.iter().map(|(key, value)| format!("{key}={value}")).collect();
    format!("{:016x}", XxHash64::oneshot(0, text.join("\n").as_bytes()))
}

/// As `json` on one line, without the recipe.
pub(super) fn encode_maze(maze: &Maze) -> Result<String> {
    let (bare, mut file) = (Maze { recipe: None, ..maze.clone() }, Vec::new());
    json::write(&bare, &Snapshot::default(), &mut file, &Progress::default())?;
    Ok(String::from_utf8_lossy(&file).lines().map(str::trim).collect())
}

pub(super) fn encode_file(bytes: &[u8]) -> String {
    BASE64_STANDARD.encode(bytes)
}

pub(super) fn decode_file(text: &str) -> Result<Vec<u8>> {
    BASE64_STANDARD.decode(text).map_err(|error| invalid!("the copy is damaged: {error}"))
}

/// As a mask's text file, compressed.
pub(super) fn encode_mask(width: u32, inside: &[bool]) -> String {
    let mut text = Vec::new();
    for row in inside.chunks(width as usize) {
        text.extend(row.iter().map(|&on| if on { b'#' } else { b'.' }));
        text.push(b'\n');
    }
    encode_file(&compress_to_vec_zlib(&text, 6))
}

pub(super) fn decode_mask(name: String, text: &str) -> Result<Mask> {
    let most = limits::PICTURE_PIXELS as usize + limits::TILE_SIDE as usize;
    let rows = decompress_to_vec_zlib_with_limit(&decode_file(text)?, most)
        .map_err(|error| invalid!("the copy is damaged: {error}"))?;
    mask_from_bytes(name, &rows)
}
