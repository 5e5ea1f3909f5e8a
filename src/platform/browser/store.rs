//! The browser's storage, which all the pages of a host share.

use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

pub(crate) use web_time::SystemTime;

use super::page;

const FOLDER: &str = "/mazewright";
/// A fifth of the storage, so that there is room for unsaved work.
const MOST_KEPT_BYTES: usize = 1 << 20;

pub(crate) fn settings_path(name: &str) -> Option<PathBuf> {
    Some(Path::new(FOLDER).join(name))
}

pub(crate) fn make_folder(_: &Path) -> io::Result<()> {
    Ok(())
}

pub(crate) fn list(folder: &Path) -> Vec<PathBuf> {
    page::list(&folder.to_string_lossy()).into_iter().map(PathBuf::from).collect()
}

pub(crate) fn written(path: &Path) -> Option<SystemTime> {
    let milliseconds = page::written(&path.to_string_lossy())?;
    SystemTime::UNIX_EPOCH.checked_add(Duration::from_millis(milliseconds as u64))
}

pub(crate) fn remove(path: &Path) {
    page::remove(&path.to_string_lossy());
}

/// A picked file is gone with the page, so this stores a copy, in place of the last one kept.
pub(crate) fn keep(path: &Path) -> Option<PathBuf> {
    let (folder, bytes) = (format!("{FOLDER}/kept"), page::read(&path.to_string_lossy()).ok()?);
    for old in page::list(&folder) {
        page::remove(&old);
    }
    let copy =
        Path::new(&folder).join(path.file_name().filter(|_| bytes.len() <= MOST_KEPT_BYTES)?);
    page::write(&copy.to_string_lossy(), &bytes).ok().map(|()| copy)
}

/// A file that no other tab can lock.
pub(crate) struct LockedFile {
    pub(crate) path: PathBuf,
}

impl LockedFile {
    pub(crate) fn new(path: PathBuf) -> io::Result<Self> {
        let is_free = page::lock(&path.to_string_lossy());
        is_free.then(|| Self { path }).ok_or(io::ErrorKind::WouldBlock.into())
    }

    pub(crate) fn remove(self) {
        remove(&self.path);
    }
}

impl Drop for LockedFile {
    fn drop(&mut self) {
        page::unlock(&self.path.to_string_lossy());
    }
}
