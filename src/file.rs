//! Reading and writing whole files, so that nothing is lost.

use std::cell::RefCell;
use std::hash::{DefaultHasher, Hasher};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::error::{Error, Result};
use crate::limits::{self, FileLimit};
use crate::platform::{IS_BROWSER, files};

const PIECE_BYTES: u64 = 1 << 24;

/// A named place that holds bytes. Views turn paths into these, so the workbench needs no disk.
pub(crate) trait FileHandle {
    /// As messages show it. Two handles with one name are one file.
    fn name(&self) -> String;

    fn read(&self) -> Result<Vec<u8>>;

    /// Shows `watch` the bytes so far and the expected length, now and then. Its error ends the read.
    fn read_watched(&self, _watch: &mut Watch) -> Result<Vec<u8>> {
        self.read()
    }

    /// Replaces the content with what `content` writes.
    fn write(&self, content: &mut dyn FnMut(&mut dyn Write) -> Result<()>) -> Result<()>;

    /// Its path if it is a regular file on disk, which can be written again or get a file beside it.
    fn path(&self) -> Option<&Path> {
        None
    }
}

pub(crate) type Watch<'a> = dyn FnMut(&[u8], u64) -> Result<()> + 'a;

pub(crate) type SharedFile = Arc<dyn FileHandle + Send + Sync>;

impl FileHandle for PathBuf {
    fn name(&self) -> String {
        if self == Path::new("-") {
            "standard input".to_owned()
        } else {
            self.display().to_string()
        }
    }

    fn read(&self) -> Result<Vec<u8>> {
        read_whole(self)
    }

    fn read_watched(&self, watch: &mut Watch) -> Result<Vec<u8>> {
        read_in_pieces(self, limits::FILE, watch)
    }

    fn write(&self, content: &mut dyn FnMut(&mut dyn Write) -> Result<()>) -> Result<()> {
        write_whole(self, content)
    }

    fn path(&self) -> Option<&Path> {
        (self != Path::new("-") && !files::is_stream(self)).then_some(self)
    }
}

/// A regular file of a batch. It is whole or absent however the program ends, but nobody waits for
/// the disk, which takes far longer than making a small maze.
pub(crate) struct BatchFile<'a>(pub(crate) &'a Path);

impl FileHandle for BatchFile<'_> {
    fn name(&self) -> String {
        self.0.display().to_string()
    }

    fn read(&self) -> Result<Vec<u8>> {
        read_whole(self.0)
    }

    fn write(&self, content: &mut dyn FnMut(&mut dyn Write) -> Result<()>) -> Result<()> {
        replace(self.0, false, content)
    }

    fn path(&self) -> Option<&Path> {
        Some(self.0)
    }
}

/// Holds what is written, for output that has to wait for its turn.
#[derive(Default)]
pub(crate) struct MemoryFile(RefCell<Vec<u8>>);

impl MemoryFile {
    /// An empty one, which keeps the buffer's memory.
    pub(crate) fn reusing(mut buffer: Vec<u8>) -> Self {
        buffer.clear();
        Self(buffer.into())
    }

    pub(crate) fn into_bytes(self) -> Vec<u8> {
        self.0.into_inner()
    }
}

impl FileHandle for MemoryFile {
    fn name(&self) -> String {
        "memory".to_owned()
    }

    fn read(&self) -> Result<Vec<u8>> {
        Ok(self.0.borrow().clone())
    }

    fn write(&self, content: &mut dyn FnMut(&mut dyn Write) -> Result<()>) -> Result<()> {
        let mut bytes = Self::reusing(self.0.take()).into_bytes();
        content(&mut bytes).map(|()| *self.0.borrow_mut() = bytes)
    }
}

/// A file that remembers what it last read or wrote, and so notices another program's changes.
pub(crate) struct TrackedFile {
    file: SharedFile,
    /// A hash of those bytes. A file's time would miss two saves within its resolution.
    seen: Mutex<Option<u64>>,
}

impl TrackedFile {
    pub(crate) fn new(file: SharedFile) -> Arc<Self> {
        Arc::new(Self { file, seen: Mutex::default() })
    }

    pub(crate) fn is(&self, other: &dyn FileHandle) -> bool {
        self.name() == other.name()
            || self.path().zip(other.path()).is_some_and(|(own, other)| is_same(own, other))
    }

    /// Whether a write would replace content that was never seen here. A download replaces nothing.
    pub(crate) fn has_changed(&self) -> bool {
        let seen = self.seen().filter(|_| !IS_BROWSER && self.path().is_some());
        seen.is_some_and(|seen| self.file.read().is_ok_and(|bytes| hash(&bytes) != seen))
    }

    /// Lets the next write replace whatever is there.
    pub(crate) fn forget(&self) {
        *self.seen() = None;
    }

    fn seen(&self) -> MutexGuard<'_, Option<u64>> {
        self.seen.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl FileHandle for TrackedFile {
    fn name(&self) -> String {
        self.file.name()
    }

    fn read(&self) -> Result<Vec<u8>> {
        self.read_watched(&mut |_, _| Ok(()))
    }

    fn read_watched(&self, watch: &mut Watch) -> Result<Vec<u8>> {
        self.file.read_watched(watch).inspect(|bytes| *self.seen() = Some(hash(bytes)))
    }

    fn write(&self, content: &mut dyn FnMut(&mut dyn Write) -> Result<()>) -> Result<()> {
        let mut hasher = DefaultHasher::new();
        self.file.write(&mut |out| content(&mut HashingWriter(out, &mut hasher)))?;
        *self.seen() = Some(hasher.finish());
        Ok(())
    }

    fn path(&self) -> Option<&Path> {
        self.file.path()
    }
}

fn hash(bytes: &[u8]) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write(bytes);
    hasher.finish()
}

struct HashingWriter<'a>(&'a mut dyn Write, &'a mut DefaultHasher);

impl Write for HashingWriter<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes).inspect(|&count| self.1.write(&bytes[..count]))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

/// Reads a file, or standard input for `-`.
pub(crate) fn read_whole(path: &Path) -> Result<Vec<u8>> {
    read_at_most(path, limits::FILE)
}

pub(crate) fn read_at_most(path: &Path, limit: FileLimit) -> Result<Vec<u8>> {
    read_in_pieces(path, limit, &mut |_, _| Ok(()))
}

fn read_in_pieces(path: &Path, limit: FileLimit, watch: &mut Watch) -> Result<Vec<u8>> {
    let failed = |source| Error::io(format!("cannot read {}", path.display()), source);
    let too_large = || limit.refusal(&path.display().to_string());
    let mut bytes = Vec::new();
    let source: Box<dyn Read> = if path == Path::new("-") {
        Box::new(io::stdin().lock())
    } else {
        let (file, length) = files::open(path).map_err(failed)?;
        if length > limit.bytes {
            return Err(too_large());
        }
        bytes.reserve_exact(length as usize);
        Box::new(file)
    };
    let (expected, mut source) = (bytes.capacity() as u64, source.take(limit.bytes + 1));
    while source.by_ref().take(PIECE_BYTES).read_to_end(&mut bytes).map_err(failed)? > 0 {
        watch(&bytes, expected)?;
    }
    if bytes.len() as u64 > limit.bytes { Err(too_large()) } else { Ok(bytes) }
}

/// A failure, a cancel or a kill leaves the old file whole.
pub(crate) fn write_whole<T>(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> Result<T>,
) -> Result<T> {
    replace(path, true, write)
}

fn replace<T>(
    path: &Path,
    is_durable: bool,
    write: impl FnOnce(&mut dyn Write) -> Result<T>,
) -> Result<T> {
    files::replace(path, is_durable, write).map_err(|error| match error {
        Error::Io { source, .. } => write_failed(path, source),
        other => other,
    })
}

/// Finds out before the work is done whether [`write_whole`] would be refused.
pub(crate) fn check_writable(path: &Path) -> Result<()> {
    files::check_replaceable(path).map_err(|source| write_failed(path, source))
}

fn write_failed(path: &Path, source: io::Error) -> Error {
    Error::io(format!("cannot write {}", path.display()), source)
}

/// Whether two paths lead to one file that exists.
pub(crate) fn is_same(one: &Path, other: &Path) -> bool {
    one.canonicalize().is_ok_and(|one| other.canonicalize().is_ok_and(|other| one == other))
}

/// Whether two outputs would be written to one file, which need not exist yet.
pub(crate) fn is_same_output(one: &Path, other: &Path) -> bool {
    is_same(one, other) || std::path::absolute(one).ok() == std::path::absolute(other).ok()
}

/// The way to a file from a folder, or else its own path. It has slashes, which every platform reads.
#[cfg(feature = "pictures")]
pub(crate) fn relative(file: &Path, folder: Option<&Path>) -> String {
    let real = |folder: &Path| Path::new(".").join(folder).canonicalize().ok();
    let way = || {
        Some(pathdiff::diff_paths(real(file.parent()?)?, real(folder?)?)?.join(file.file_name()?))
    };
    let way = way().filter(|_| file.exists()).unwrap_or(file.to_owned());
    way.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/")
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn a_failed_write_leaves_the_old_file_and_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("maze.txt");
        fs::write(&path, "old").unwrap();
        let error = write_whole(&path, |out| {
            out.write_all(b"half")?;
            out.flush()?;
            Err::<(), _>(io::Error::from(io::ErrorKind::StorageFull).into())
        });
        assert!(error.unwrap_err().to_string().contains("maze.txt"));
        assert_eq!(fs::read_to_string(&path).unwrap(), "old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[cfg(unix)]
    #[test]
    fn a_link_and_the_permissions_survive_a_write() {
        use std::os::unix::fs::{PermissionsExt, symlink};
        let folder = tempfile::tempdir().unwrap();
        let [file, link] = ["file", "link"].map(|name| folder.path().join(name));
        fs::write(&file, "old").unwrap();
        fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
        symlink("file", &link).unwrap();
        write_whole(&link, |out| Ok(out.write_all(b"new")?)).unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read_to_string(&file).unwrap(), "new");
        assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o640);
    }
}
