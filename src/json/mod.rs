//! The project's own format, which keeps everything. `docs/formats.md` gives its layout.

mod crossing;
mod dungeon;
mod object;
#[cfg(feature = "pictures")]
mod packed;
mod read;
mod recipe;
mod rows;
mod snapshot;
mod write;

#[cfg(test)]
mod tests;

pub(crate) use crossing::SavedCrossing;
pub(crate) use dungeon::SavedItem;
pub(crate) use object::ObjectWriter;
#[cfg(feature = "pictures")]
pub(crate) use packed::{pack, unpack};
pub(crate) use read::{is_foreign, most_values, read};
use serde::{Deserialize, Serialize};
pub(crate) use write::write;

use crate::maze::Point;

const FORMAT: &str = "mazewright";
/// Goes up with any change that an older reader would misread.
const VERSION: u64 = 2;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedGap {
    cell: Point,
    side: String,
}
