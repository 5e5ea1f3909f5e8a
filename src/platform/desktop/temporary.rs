//! A file that is written out of sight, and then takes its place in one step.
//!
//! On Linux it has no name until then, so a kill leaves nothing. Elsewhere it has a hidden name and
//! is locked, and a later write in that folder removes those that were left behind.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use tempfile::{Builder, NamedTempFile};

const PREFIX: &str = ".mazewright-";
const SUFFIX: &str = ".partial";
/// A younger file may be about to be locked.
const LEAST_AGE: Duration = Duration::from_secs(5);

pub(super) enum Temporary<'a> {
    Unnamed { file: File, folder: &'a Path },
    Named(NamedTempFile),
}

impl<'a> Temporary<'a> {
    pub(super) fn new(folder: &'a Path) -> io::Result<Self> {
        // Not every file system has unnamed files.
        unnamed::create(folder)
            .map_or_else(|_| Self::named(folder), |file| Ok(Self::Unnamed { file, folder }))
    }

    fn named(folder: &Path) -> io::Result<Self> {
        static SWEPT: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());
        if SWEPT.lock().unwrap_or_else(PoisonError::into_inner).insert(folder.to_owned()) {
            sweep(folder);
        }
        // Made as any new file is, since `tempfile` would hide it from other users.
        let temporary = hidden(folder, |path| File::create_new(path))?;
        // Where nothing can be locked, nothing is swept either.
        _ = temporary.as_file().try_lock();
        Ok(Self::Named(temporary))
    }

    pub(super) fn file(&self) -> &File {
        match self {
            Self::Unnamed { file, .. } => file,
            Self::Named(named) => named.as_file(),
        }
    }

    pub(super) fn persist(self, target: &Path) -> io::Result<()> {
        match self {
            Self::Named(named) => named.persist(target).map(drop).map_err(|failure| failure.error),
            Self::Unnamed { file, folder } => match unnamed::link(&file, target) {
                // Only a rename can replace a file.
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {
                    let linked = hidden(folder, |path| unnamed::link(&file, path))?;
                    linked.persist(target).map_err(|failure| failure.error)
                }
                linked => linked,
            },
        }
    }
}

fn hidden<T>(
    folder: &Path,
    make: impl FnMut(&Path) -> io::Result<T>,
) -> io::Result<NamedTempFile<T>> {
    Builder::new().prefix(PREFIX).suffix(SUFFIX).make_in(folder, make)
}

/// Removes the temporary files that no running program holds.
fn sweep(folder: &Path) {
    let is_ours = |name: &str| name.starts_with(PREFIX) && name.ends_with(SUFFIX);
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let is_old = |found: fs::Metadata| {
            let age = found.modified().ok().and_then(|time| time.elapsed().ok());
            found.is_file() && age.is_some_and(|age| age > LEAST_AGE)
        };
        if entry.file_name().to_str().is_some_and(is_ours)
            && entry.metadata().is_ok_and(is_old)
            && File::open(entry.path()).is_ok_and(|file| file.try_lock().is_ok())
        {
            _ = fs::remove_file(entry.path());
        }
    }
}

#[cfg(target_os = "linux")]
mod unnamed {
    use std::os::fd::AsRawFd;
    use std::sync::LazyLock;

    use rustix::fs::{AtFlags, CWD, Mode, OFlags};

    use super::{File, Path, io};

    /// Without this folder, only root could give the file a name.
    const OPEN_FILES: &str = "/proc/self/fd";

    pub(super) fn create(folder: &Path) -> io::Result<File> {
        static CAN_LINK: LazyLock<bool> = LazyLock::new(|| Path::new(OPEN_FILES).is_dir());
        if !*CAN_LINK {
            return Err(io::ErrorKind::Unsupported.into());
        }
        let flags = OFlags::TMPFILE | OFlags::WRONLY | OFlags::CLOEXEC;
        Ok(rustix::fs::open(folder, flags, Mode::from_raw_mode(0o666))?.into())
    }

    pub(super) fn link(file: &File, path: &Path) -> io::Result<()> {
        let source = format!("{OPEN_FILES}/{}", file.as_raw_fd());
        Ok(rustix::fs::linkat(CWD, source, CWD, path, AtFlags::SYMLINK_FOLLOW)?)
    }
}

#[cfg(not(target_os = "linux"))]
mod unnamed {
    use super::{File, Path, io};

    pub(super) fn create(_: &Path) -> io::Result<File> {
        Err(io::ErrorKind::Unsupported.into())
    }

    pub(super) fn link(_: &File, _: &Path) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }
}

#[cfg(test)]
mod tests {
    use std::io::Write;
    use std::time::SystemTime;

    use super::*;

    fn names(folder: &Path) -> BTreeSet<String> {
        fs::read_dir(folder)
            .unwrap()
            .map(|it| it.unwrap().file_name().display().to_string())
            .collect()
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn a_file_that_is_being_written_has_no_name_for_a_kill_to_leave() {
        let folder = tempfile::tempdir().unwrap();
        let target = folder.path().join("maze.txt");
        for text in ["new", "replaced"] {
            let (before, temporary) =
                (names(folder.path()), Temporary::new(folder.path()).unwrap());
            temporary.file().write_all(text.as_bytes()).unwrap();
            assert_eq!(names(folder.path()), before);
            temporary.persist(&target).unwrap();
            assert_eq!(fs::read_to_string(&target).unwrap(), text);
            assert_eq!(names(folder.path()).len(), 1);
        }
    }

    #[test]
    fn a_named_file_takes_away_only_what_a_killed_program_left() {
        let folder = tempfile::tempdir().unwrap();
        let make = |name: &str, age| {
            let file = File::create(folder.path().join(name)).unwrap();
            file.set_modified(SystemTime::now() - Duration::from_secs(age)).unwrap();
            file
        };
        let kept = [".mazewright-held.partial", ".mazewright-new.partial", ".mazewright-notes"];
        let [held, ..] = [make(kept[0], 60), make(kept[1], 0), make(kept[2], 60)];
        held.lock().unwrap();
        make(".mazewright-left.partial", 60);
        Temporary::named(folder.path()).unwrap().persist(&folder.path().join("maze")).unwrap();
        assert!(names(folder.path()).into_iter().eq(kept.into_iter().chain(["maze"])));
    }
}
