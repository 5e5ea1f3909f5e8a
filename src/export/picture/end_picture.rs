//! A picture at the start or the goal.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::ClipArt;
use crate::draw::Art;
use crate::error::{Result, bail};
use crate::file::FileHandle;
use crate::import::read_art;
use crate::message::printable;
use crate::names::Named;
use crate::platform::files;

/// The start's and the goal's.
pub(crate) type EndPictures = [Option<EndPicture>; 2];

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ArtSource {
    BuiltIn(ClipArt),
    File(PathBuf),
}

#[derive(Clone, Debug)]
pub(crate) struct EndPicture {
    pub(crate) source: ArtSource,
    /// The content of its file, which a plan can embed. Empty for a built-in drawing.
    pub(crate) bytes: Arc<Vec<u8>>,
    pub(crate) art: Art,
}

impl PartialEq for EndPicture {
    fn eq(&self, other: &Self) -> bool {
        self.source == other.source && self.bytes == other.bytes
    }
}

impl EndPicture {
    /// A file in `folder`, or else a built-in drawing by its name.
    pub(crate) fn open(folder: &Path, name: &Path) -> Result<Self> {
        let path = folder.join(name);
        match ClipArt::parse(&name.to_string_lossy()) {
            Ok(art) if !path.is_file() => Self::built_in(art),
            Err(unknown) if !files::exists(&path) => {
                bail!("there is no file {}, and {unknown}", printable(&path.name()))
            }
            _ => Self::read(path),
        }
    }

    pub(crate) fn built_in(art: ClipArt) -> Result<Self> {
        Ok(Self { source: ArtSource::BuiltIn(art), bytes: Arc::default(), art: art.art()? })
    }

    pub(crate) fn read(path: PathBuf) -> Result<Self> {
        let bytes = path.read()?;
        Self::from_bytes(path, bytes)
    }

    pub(crate) fn from_bytes(path: PathBuf, bytes: Vec<u8>) -> Result<Self> {
        let art = read_art(&bytes).map_err(|error| error.in_file(&path.name()))?;
        Ok(Self { source: ArtSource::File(path), bytes: Arc::new(bytes), art })
    }

    pub(crate) fn file(&self) -> Option<&Path> {
        match &self.source {
            ArtSource::BuiltIn(_) => None,
            ArtSource::File(path) => Some(path),
        }
    }
}
