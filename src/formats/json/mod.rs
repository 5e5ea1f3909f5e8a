//! The project's own format, which keeps everything. `docs/formats.md` gives its layout.

mod read;
mod recipe;
mod rows;
mod write;

#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use crate::maze::Point;
pub(crate) use read::read;
pub(crate) use write::write;

const FORMAT: &str = "mazewright";
/// Goes up with any change that an older reader would misread.
const VERSION: u64 = 1;

/// `[x, y]`
#[derive(Clone, Copy, Serialize, Deserialize)]
struct Place(u32, u32);

impl From<Point> for Place {
    fn from(point: Point) -> Self {
        Self(point.x, point.y)
    }
}

impl From<Place> for Point {
    fn from(place: Place) -> Self {
        Self::new(place.0, place.1)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedGap {
    cell: Place,
    side: String,
}
