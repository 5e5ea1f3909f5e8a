//! A path that begins with `/` is in the browser's storage. Any other is read from the files that
//! the user has picked or dropped, and written as a download.

use std::io::{self, Cursor, Read, Write};
use std::path::Path;

use super::page;
use crate::error::Result;

pub(crate) fn open(path: &Path) -> io::Result<(impl Read + use<>, u64)> {
    let name = path.to_string_lossy();
    Ok((Cursor::new(page::read(&name)?), page::size(&name)? as u64))
}

pub(crate) fn exists(path: &Path) -> bool {
    page::size(&path.to_string_lossy()).is_ok()
}

pub(crate) fn check_replaceable(_: &Path) -> io::Result<()> {
    Ok(())
}

pub(crate) fn replace<T>(
    path: &Path,
    _is_durable: bool,
    write: impl FnOnce(&mut dyn Write) -> Result<T>,
) -> Result<T> {
    let mut bytes = Vec::new();
    let result = write(&mut bytes)?;
    page::write(&path.to_string_lossy(), &bytes).map_err(io::Error::from)?;
    Ok(result)
}

pub(crate) fn is_stream(_: &Path) -> bool {
    false
}
