//! A `json` file, compressed for a link or for a comment in another file.

use miniz_oxide::inflate::{self, TINFLStatus};

use crate::error::{Result, invalid, over_limit};
use crate::job::Progress;
use crate::maze::Maze;
use crate::playback::Snapshot;

/// `effort` runs from 1 to 9.
pub(crate) fn pack(
    maze: &Maze,
    snapshot: &Snapshot,
    effort: u8,
    progress: &Progress,
) -> Result<Vec<u8>> {
    let mut file = Vec::new();
    super::write(maze, snapshot, &mut file, progress)?;
    Ok(miniz_oxide::deflate::compress_to_vec_zlib(&file, effort))
}

pub(crate) fn unpack(packed: &[u8], most_bytes: usize) -> Result<Vec<u8>> {
    inflate::decompress_to_vec_zlib_with_limit(packed, most_bytes).map_err(|error| {
        match error.status {
            TINFLStatus::HasMoreOutput => {
                over_limit!("its maze takes more than {most_bytes} bytes")
            }
            _ => invalid!("its maze is cut short or damaged"),
        }
    })
}
