//! A dungeon's room that is drawn as text.

use super::load::{check_size, load};
use super::text;
use crate::error::{Error, Result};
use crate::file::FileHandle;
use crate::job::Progress;
use crate::maze::DrawnRoom;

pub(crate) fn read_room(file: &dyn FileHandle) -> Result<DrawnRoom> {
    let bytes = load(file, check_size, &Progress::default())?;
    let mut room: DrawnRoom =
        text::decode(&bytes).parse().map_err(|error: Error| error.in_file(&file.name()))?;
    room.name = file.name();
    Ok(room)
}
