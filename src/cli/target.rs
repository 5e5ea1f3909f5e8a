//! Where a command's result goes, and what it may not replace.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use clap::Args;

use super::console::Console;
use super::flags::is_dash;
use crate::error::{Result, invalid};
use crate::export::overwrite::Guard;
use crate::file::{self, FileHandle};
use crate::format::Format;
use crate::platform::{files, signals};
use crate::seal::Subject;

#[derive(Debug, Args)]
#[command(next_help_heading = None::<&str>)]
pub(super) struct ForceFlag {
    /// Replace the output even if it is an input, or a file that this command could not have written
    #[arg(long)]
    force: bool,
}

impl ForceFlag {
    pub(super) fn guard(&self) -> Option<Guard> {
        (!self.force).then(|| Guard { override_flag: "--force", ..Guard::default() })
    }

    /// Refuses to replace `path`, which `reason` says is worth keeping.
    pub(super) fn protect(&self, path: &Path, reason: &str) -> Result<()> {
        self.guard().map_or(Ok(()), |guard| Err(guard.refusal(path, reason)))
    }

    /// For a book or a worksheet, which may replace only an untouched one.
    pub(super) fn protect_document(&self, target: &Target, subject: Subject) -> Result<()> {
        let guarded = self.guard().zip(target.path());
        guarded.map_or(Ok(()), |(guard, path)| guard.check_document(path, subject))
    }

    pub(super) fn protect_inputs<'a>(
        &self,
        target: &Target,
        inputs: impl IntoIterator<Item = &'a Path>,
    ) -> Result<()> {
        let replaced = inputs.into_iter().find_map(|input| target.replacing(input));
        replaced.map_or(Ok(()), |path| self.protect(path, "is also an input of this command"))
    }
}

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Target {
    StandardOutput,
    File(PathBuf),
}

impl Target {
    pub(super) fn of(path: Option<&Path>) -> Self {
        path.filter(|path| !is_dash(path))
            .map_or(Self::StandardOutput, |path| Self::File(path.to_owned()))
    }

    /// The target of a book or a worksheet. Refuses the extension of another format.
    pub(super) fn pdf(path: &Path, what: &str) -> Result<Self> {
        let target = Self::of(Some(path));
        if path.extension().is_some() && target.format().is_ok_and(|format| format != Format::Pdf) {
            return Err(invalid!("{what} is a pdf, and {} names another format", path.display()));
        }
        target.check(Format::Pdf).map(|()| target)
    }

    /// The format that its name asks for.
    pub(super) fn format(&self) -> Result<Format> {
        let Self::File(path) = self else { return Ok(Format::default()) };
        Format::of_path(path).map_err(|error| {
            invalid!("{}: {error}, as the extension or as --format", path.display())
        })
    }

    /// None for standard output, a device or a pipe.
    pub(super) fn path(&self) -> Option<&Path> {
        let Self::File(path) = self else { return None };
        path.path()
    }

    /// Its folder, if there is nothing by its name yet.
    pub(super) fn folder_if_new(&self) -> Option<&Path> {
        let Self::File(path) = self else { return None };
        let is_new = path.symlink_metadata().is_err_and(|it| it.kind() == io::ErrorKind::NotFound);
        path.parent().filter(|_| is_new)
    }

    /// Its path, if that is `input` under any name.
    pub(super) fn replacing(&self, input: &Path) -> Option<&Path> {
        let input = if is_dash(input) { Path::new("/dev/stdin") } else { input };
        self.path().filter(|path| file::is_same(path, input))
    }

    /// Refuses, before the work is done, what is sure to fail after it.
    pub(super) fn check(&self, format: Format) -> Result<()> {
        match self {
            Self::StandardOutput if format.is_binary() && io::stdout().is_terminal() => {
                Err(invalid!("{format} is not text; name a file for it, or send it down a pipe"))
            }
            Self::StandardOutput => Ok(()),
            Self::File(path) => signals::deferred(|| file::check_writable(path)),
        }
    }

    /// Whether it is a file with content that `is_replaceable` does not accept.
    pub(super) fn holds_other(&self, is_replaceable: impl FnOnce(&[u8]) -> bool) -> bool {
        self.path().filter(|path| path.is_file()).is_some_and(|path| {
            !file::read_whole(path).is_ok_and(|old| old.is_empty() || is_replaceable(&old))
        })
    }

    /// Writes the target, and prints the warnings that `write` returns.
    pub(super) fn write_and_warn(
        &self,
        console: &Console,
        write: impl Fn(&mut dyn Write) -> Result<Vec<String>>,
    ) -> Result<()> {
        let mut warnings = Vec::new();
        self.write(console, |file| file.write(&mut |out| write(out).map(|all| warnings = all)))?;
        console.warnings(warnings);
        Ok(())
    }

    /// Runs `write` so that a signal leaves no temporary file.
    pub(super) fn write<T>(
        &self,
        console: &Console,
        write: impl FnOnce(&dyn FileHandle) -> T,
    ) -> T {
        match self {
            Self::StandardOutput => write(console),
            // A pipe or a device has no temporary file and can block for ever, so signals act at once.
            Self::File(path) if files::is_stream(path) => write(path),
            Self::File(path) => signals::deferred(|| write(path)),
        }
    }
}

impl FileHandle for Console {
    fn name(&self) -> String {
        "standard output".to_owned()
    }

    fn read(&self) -> Result<Vec<u8>> {
        file::read_whole(Path::new("-"))
    }

    fn write(&self, content: &mut dyn FnMut(&mut dyn Write) -> Result<()>) -> Result<()> {
        self.print(content)
    }
}
