//! Files on disk.

use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use super::temporary::Temporary;
use crate::error::Result;

const BUFFER_BYTES: usize = 1 << 16;

/// Gives a reader, and the length of the file.
pub(crate) fn open(path: &Path) -> io::Result<(impl Read + use<>, u64)> {
    let file = File::open(path)?;
    let length = file.metadata()?.len();
    Ok((file, length))
}

pub(crate) fn exists(path: &Path) -> bool {
    path.exists()
}

pub(crate) fn check_replaceable(path: &Path) -> io::Result<()> {
    match path {
        _ if path.is_dir() => Err(io::Error::other("it is a folder")),
        _ if is_stream(path) => Ok(()),
        _ => temporary_beside(&through_links(path)).map(drop),
    }
}

/// An empty file that can take the place of `target`, with its permissions.
fn temporary_beside(target: &Path) -> io::Result<Temporary<'_>> {
    let permissions = fs::metadata(target).ok().map(|old| old.permissions());
    if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, "it is read-only"));
    }
    let folder =
        target.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let temporary = Temporary::new(folder).map_err(|error| {
        let missing = || io::Error::other(format!("there is no folder {}", folder.display()));
        if folder.is_dir() { error } else { missing() }
    })?;
    permissions.map_or(Ok(()), |permissions| temporary.file().set_permissions(permissions))?;
    Ok(temporary)
}

/// Writes to a temporary file that then takes the place of `path`, and for a durable one waits for
/// the disk first. Devices and pipes are written directly.
pub(crate) fn replace<T>(
    path: &Path,
    is_durable: bool,
    write: impl FnOnce(&mut dyn Write) -> Result<T>,
) -> Result<T> {
    if is_stream(path) {
        return buffered(&File::options().append(true).open(path)?, write);
    }
    let target = through_links(path);
    let temporary = temporary_beside(&target)?;
    let result = buffered(temporary.file(), write)?;
    if is_durable {
        sync(temporary.file())?;
    }
    temporary.persist(&target)?;
    Ok(result)
}

/// Network shares may be unable to sync, which is no reason not to save on them.
fn sync(file: &File) -> io::Result<()> {
    file.sync_all().or_else(|error| if is_unsupported(&error) { Ok(()) } else { Err(error) })
}

fn is_unsupported(error: &io::Error) -> bool {
    /// What an SMB share answers on macOS. The standard library gives it no kind.
    const MACOS_ENOTSUP: i32 = 45;
    error.kind() == io::ErrorKind::Unsupported
        || (cfg!(target_os = "macos") && error.raw_os_error() == Some(MACOS_ENOTSUP))
}

fn buffered<T>(file: &File, write: impl FnOnce(&mut dyn Write) -> Result<T>) -> Result<T> {
    let mut out = BufWriter::with_capacity(BUFFER_BYTES, file);
    let result = write(&mut out)?;
    out.flush()?;
    Ok(result)
}

/// Whether `path` is a device or a pipe, which can be neither replaced nor given a file beside it.
pub(crate) fn is_stream(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|found| !found.is_file()) || is_open_stream(path)
}

/// `/dev/stdout` looks like a plain file when the shell has sent it to one.
fn is_open_stream(path: &Path) -> bool {
    ["/dev/stdout", "/dev/stderr", "/dev/fd", "/proc/self/fd"]
        .iter()
        .any(|stream| path.starts_with(stream))
}

/// The file that a symbolic link leads to, whether or not it exists, so that the link survives.
fn through_links(path: &Path) -> PathBuf {
    const MOST_LINKS: usize = 40;
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), follow).take(MOST_LINKS).last().unwrap_or_default()
}
