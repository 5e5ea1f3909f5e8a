//! A Tiled map's files: the map as `tmx` or `tmj`, and the picture of its tiles.

use std::io::Write;
use std::path::{Path, PathBuf};

use super::{strip_of, tmj, tmx};
use crate::draw::legal_in_xml;
use crate::error::{Result, invalid};
use crate::export::Export;
use crate::file;
use crate::format::Format;
use crate::platform::IS_BROWSER;
use crate::seal::sealed_maze;
use crate::tiles::{Strip, Tileset};

const MOST_STRIP_NAMES: u32 = 1000;

/// The user's tileset, if the map refers to it. A `tmj` holds the tiles that it needs itself.
fn referred_to<'a>(export: &Export, strip: &'a Strip) -> Option<&'a Tileset> {
    strip.tileset.as_deref().filter(|_| export.options.format == Format::Tmx)
}

/// `source` is the tileset, or else the strip's picture.
fn write_with(export: &Export, strip: &Strip, source: &str, out: &mut dyn Write) -> Result<()> {
    // Tiled would take what comes before a colon for the scheme of a URL.
    let folder = if source.contains(':') && Path::new(source).is_relative() { "./" } else { "" };
    let write = if export.options.format == Format::Tmj { tmj::write } else { tmx::write };
    write(export, strip, &format!("{folder}{source}"), out)
}

/// Writes the map alone, and gives the warning if it lacks its picture.
pub(crate) fn write_map(export: &Export, out: &mut dyn Write) -> Result<Option<String>> {
    let strip = &strip_of(export).fitted_to(export.maze);
    if let Some(tileset) = referred_to(export, strip) {
        return write_with(export, strip, &tileset.path.to_string_lossy(), out).map(|()| None);
    }
    let picture = picture_name(strip, 1);
    write_with(export, strip, &picture, out)?;
    Ok(Some(format!(
        "the map refers to {picture}, which is written only beside a map saved as a file"
    )))
}

/// Saves the map. It refers to a tileset where that is, and gets a strip beside it unless that is
/// there already.
pub(crate) fn save_map(export: &Export, path: &Path) -> Result<()> {
    let strip = &strip_of(export).fitted_to(export.maze);
    let write = |source: &str, out: &mut dyn Write| {
        sealed_maze(export.options.format, export.maze, out, |out| {
            write_with(export, strip, source, out)
        })
    };
    if let Some(tileset) = referred_to(export, strip) {
        return file::write_whole(path, |out| {
            write(&file::relative(&tileset.path, path.parent()), out)
        });
    }
    let picture = if IS_BROWSER { download_name(strip).into() } else { place_for(strip, path)? };
    let name = picture.file_name().unwrap_or_default().to_string_lossy();
    file::write_whole(path, |out| {
        write(&name, out)?;
        out.flush()?;
        // Inside, so that if either file fails, neither is left.
        if picture.exists() { Ok(()) } else { file::write_whole(&picture, |out| strip.write(out)) }
    })
}

/// One that the map can refer to, whatever the strip is called.
fn picture_name(strip: &Strip, number: u32) -> String {
    let name = legal_in_xml(&strip.name);
    if number == 1 { format!("{name}.png") } else { format!("{name}-{number}.png") }
}

/// A page cannot see what has been downloaded, so the name has to follow from the tiles.
pub(super) fn download_name(strip: &Strip) -> String {
    let mut hasher = crc32fast::Hasher::new();
    strip.lines().for_each(|line| hasher.update(line));
    hasher.update(&strip.tile_size.to_le_bytes());
    format!("{}-{:08x}.png", legal_in_xml(&strip.name), hasher.finalize())
}

/// The first name beside the map that is free or holds this very strip. So no file is ever
/// replaced, and a batch shares one picture.
fn place_for(strip: &Strip, map: &Path) -> Result<PathBuf> {
    let is_free = |place: &Path| place.symlink_metadata().is_err();
    let holds_strip = |place: &Path| {
        place.is_file() && file::read_whole(place).is_ok_and(|bytes| strip.is_pictured_in(&bytes))
    };
    (1..=MOST_STRIP_NAMES)
        .map(|number| map.with_file_name(picture_name(strip, number)))
        .find(|place| place != map && (is_free(place) || holds_strip(place)))
        .ok_or_else(|| {
            let [first, last] = [1, MOST_STRIP_NAMES].map(|number| picture_name(strip, number));
            invalid!("the names {first} to {last} are all taken by other files")
        })
}
