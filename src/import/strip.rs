//! Strip files: finding one by name, loading it and writing it.

use std::io::Write;
use std::path::{Path, PathBuf};

use super::tileset;
use crate::draw::{PngNotes, stream_png};
use crate::error::{Error, Result};
use crate::file;
use crate::message::printable;
use crate::names::Named;
use crate::platform::files;
use crate::tiles::{Look, Scheme, Strip};

/// Where a strip comes from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum StripSource {
    BuiltIn(Look),
    /// `order` is as `--tile-order` takes it.
    File {
        path: PathBuf,
        order: Option<String>,
    },
}

impl StripSource {
    /// What `--tiles` names: a file, or else a built-in look.
    pub(crate) fn named(name: &Path, order: Option<String>) -> Self {
        match Look::parse(&name.to_string_lossy()) {
            Ok(look) if order.is_none() && !name.is_file() => Self::BuiltIn(look),
            _ => Self::File { path: name.to_owned(), order },
        }
    }

    pub(crate) fn is_tileset(path: &Path) -> bool {
        let extension = path.extension().unwrap_or_default();
        ["tsx", "xml", "tsj", "tmx"].iter().any(|known| extension.eq_ignore_ascii_case(known))
    }

    pub(crate) fn load(&self) -> Result<Strip> {
        let (path, order) = match self {
            Self::BuiltIn(look) => return Ok(look.strip()),
            Self::File { path, order } => (path, order.as_deref()),
        };
        let shown = printable(&path.to_string_lossy());
        if Self::is_tileset(path) {
            return tileset::load(path, order).map_err(|error| error.in_file(&shown));
        }
        let scheme = order.map(Scheme::parse).transpose()?;
        if path.extension().is_none() && path != Path::new("-") && !files::exists(path) {
            return Err(Error::invalid(match Look::parse(&shown) {
                Ok(look) => format!("a tile order is for a strip of your own, not the {look} look"),
                Err(no_look) => format!("{shown} is not a file, and {no_look}"),
            }));
        }
        let name = printable(&path.file_stem().unwrap_or_default().to_string_lossy());
        Strip::decode(&file::read_whole(path)?, &name, scheme)
            .map_err(|error| error.in_file(&shown))
    }
}

impl Strip {
    /// Writes the tiles in a row, as a PNG.
    pub(crate) fn write(&self, out: &mut dyn Write) -> Result<()> {
        let (size, notes) = ([self.width(), self.tile_size], PngNotes::default());
        stream_png(out, size, png::ColorType::Rgba, notes, |stream| {
            Ok(self.lines().try_for_each(|line| stream.write_all(line))?)
        })
    }
}
