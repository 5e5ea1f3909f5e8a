//! Mask files: dark, or `#`, is where the maze goes.

use std::path::Path;

use super::{in_file, text};
use crate::error::{Error, Result};
use crate::formats::file;
use crate::generate::{Mask, Outline};
use crate::limits;
use crate::names::{Named, printable};

/// A picture or a text file, or else a built-in outline by its name.
pub(crate) fn open_mask(path: &Path) -> Result<Mask> {
    let name = path.to_string_lossy().into_owned();
    if name != "-" && !path.is_file() {
        match Outline::parse(&name) {
            Ok(outline) => return Ok(Mask::BuiltIn(outline)),
            Err(unknown) if !path.exists() => {
                let name = printable(&name);
                return Err(Error::invalid(format!("there is no file {name}, and {unknown}")));
            }
            Err(_) => {}
        }
    }
    from_bytes(name, &file::read_whole(path)?).map_err(|error| in_file(path, error))
}

pub(super) fn from_bytes(name: String, bytes: &[u8]) -> Result<Mask> {
    let (width, inside) = flags(bytes)?;
    if !inside.contains(&true) {
        return Err(Error::invalid("the mask is empty: dark, or #, is where the maze goes"));
    }
    Ok(Mask::Bitmap { name, width: width as u32, inside: inside.into() })
}

/// The width, and a flag a pixel or character.
fn flags(bytes: &[u8]) -> Result<(usize, Vec<bool>)> {
    #[cfg(feature = "pictures")]
    if super::picture::is_picture(bytes) {
        return super::picture::dark_pixels(bytes);
    }
    let text = text::decode(bytes)?;
    let lines = text.trim_matches('\n').lines();
    let width = lines.clone().map(|line| line.chars().count()).max().unwrap_or_default();
    limits::check_mask(width, lines.clone().count())?;
    let padded = lines.flat_map(|line| line.chars().chain(std::iter::repeat(' ')).take(width));
    Ok((width, padded.map(|symbol| matches!(symbol, '#' | '█')).collect()))
}
