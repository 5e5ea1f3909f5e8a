//! The project's own format, which keeps everything. `docs/formats.md` gives its layout.

mod object;
mod read;
mod recipe;
mod rows;
mod snapshot;
mod write;

#[cfg(test)]
mod tests;

pub(crate) use object::ObjectWriter;
#[cfg(any(test, fuzzing))]
pub(crate) use read::read;
pub(crate) use read::read_with_snapshot;
use serde::{Deserialize, Serialize};
pub(crate) use write::write;

use crate::maze::Point;

const FORMAT: &str = "mazewright";
/// Goes up with any change that an older reader would misread.
const VERSION: u64 = 2;
/// A maze with no snapshot is still written as this, so that older readers open it.
const PLAIN_VERSION: u64 = 1;

/// `[x, y]`
#[derive(Clone, Copy, Serialize, Deserialize)]
struct SavedPoint(u32, u32);

impl From<Point> for SavedPoint {
    fn from(point: Point) -> Self {
        Self(point.x, point.y)
    }
}

impl From<SavedPoint> for Point {
    fn from(place: SavedPoint) -> Self {
        Self::new(place.0, place.1)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedGap {
    cell: SavedPoint,
    side: String,
}
