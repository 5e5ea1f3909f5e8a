//! Reading a file's bytes, and refusing early what cannot be a maze.

#[cfg(feature = "pictures")]
use super::picture;
use super::{foreign, text};
use crate::error::Result;
use crate::file::FileHandle;
use crate::job::Progress;

/// Stops at a line that is too long, so that the rest of such a file is never held.
pub(super) fn load(
    file: &dyn FileHandle,
    check: fn(&[u8]) -> Result<()>,
    progress: &Progress,
) -> Result<Vec<u8>> {
    file.read_watched(&mut |bytes, length| {
        progress.report(bytes.len() as u64, length)?;
        check(bytes).map_err(|error| error.in_file(&file.name()))
    })
}

pub(super) fn check_size(bytes: &[u8]) -> Result<()> {
    #[cfg(feature = "pictures")]
    if picture::is_picture(bytes) {
        return Ok(());
    }
    foreign::refuse(bytes)?;
    if is_json(bytes) { Ok(()) } else { text::check_line_lengths(bytes) }
}

pub(super) fn is_json(bytes: &[u8]) -> bool {
    let opening = text::opening(bytes);
    let inside = opening.strip_prefix('{').map(str::trim_start);
    // A C array of strings begins in the same way, and has no colon after its first.
    let after_key = |inside: &str| Some(inside.strip_prefix('"')?.split_once('"')?.1.to_owned());
    inside.is_some_and(|inside| {
        inside.starts_with('}')
            || after_key(inside).is_some_and(|rest| rest.trim().starts_with(':'))
    })
}
