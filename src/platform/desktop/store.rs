//! The user's configuration folder.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
pub(crate) use std::time::SystemTime;

/// `MAZEWRIGHT_CONFIG` names a folder, or a file if it is one or has an extension of a file's.
pub(crate) fn settings_path(name: &str) -> Option<PathBuf> {
    let Some(named) =
        std::env::var_os("MAZEWRIGHT_CONFIG").filter(|named| !named.is_empty()).map(PathBuf::from)
    else {
        return Some(dirs::config_dir()?.join("mazewright").join(name));
    };
    let is_file = named.is_file()
        || (!named.is_dir() && named.extension().is_some_and(|extension| extension == "json"));
    Some(if is_file { named } else { named.join(name) })
}

pub(crate) fn make_folder(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)
}

pub(crate) fn list(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect()
}

pub(crate) fn written(path: &Path) -> Option<SystemTime> {
    path.metadata().and_then(|file| file.modified()).ok()
}

/// A file that cannot be removed stays.
pub(crate) fn remove(path: &Path) {
    let _ = fs::remove_file(path);
}

/// A path that leads to the same file in a later run.
pub(crate) fn keep(path: &Path) -> Option<PathBuf> {
    std::path::absolute(path).ok()
}

/// A file that no other running program can lock. The system lets go however the program ends.
pub(crate) struct LockedFile {
    pub(crate) path: PathBuf,
    /// A file beside it, since each write replaces the file itself.
    lock: File,
}

impl LockedFile {
    pub(crate) fn new(path: PathBuf) -> io::Result<Self> {
        // Windows locks no file that is open only for appending.
        let mut options = File::options();
        options.read(true).write(true).create(true).truncate(false);
        let lock = options.open(path.with_extension("lock"))?;
        match lock.try_lock() {
            Err(busy @ TryLockError::WouldBlock) => Err(busy.into()),
            // A file system without locks still keeps the files.
            _ => Ok(Self { path, lock }),
        }
    }

    pub(crate) fn remove(self) {
        remove(&self.path);
        drop(self.lock);
        remove(&self.path.with_extension("lock"));
    }
}

#[cfg(test)]
mod tests {
    use std::io::Read;

    use super::*;

    #[test]
    fn a_lock_has_the_read_access_that_windows_asks_for_and_keeps_others_out() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("copy.json");
        let mut first = LockedFile::new(path.clone()).unwrap();
        assert_eq!(first.lock.read(&mut [0]).unwrap(), 0);
        assert_eq!(LockedFile::new(path).err().unwrap().kind(), io::ErrorKind::WouldBlock);
    }
}
