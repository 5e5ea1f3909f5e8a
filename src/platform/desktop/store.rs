//! The user's configuration folder.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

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

/// The oldest first.
pub(crate) fn list(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut paths: Vec<_> = entries.map(|entry| entry.path()).collect();
    paths.sort_by_cached_key(|path| path.metadata().and_then(|file| file.modified()).ok());
    paths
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
        let lock = File::options().create(true).append(true).open(path.with_extension("lock"))?;
        match lock.try_lock() {
            Err(busy @ TryLockError::WouldBlock) => Err(busy.into()),
            // A file system without locks still keeps the files.
            _ => Ok(Self { path, lock }),
        }
    }

    pub(crate) fn exists(&self) -> bool {
        self.path.exists()
    }

    /// A file that cannot be removed stays.
    pub(crate) fn remove(self) {
        let _ = fs::remove_file(&self.path);
        drop(self.lock);
        let _ = fs::remove_file(self.path.with_extension("lock"));
    }
}
