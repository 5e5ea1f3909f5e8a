//! Writes `tmx`: a map for the Tiled editor, and the picture of its tiles.

use std::fmt::Write as _;
use std::io::Write;
use std::path::{Path, PathBuf};

use super::strip_of;
use super::tmx_objects::{ObjectLayers, write_property};
use super::xml::{Attributes, Xml};
use crate::draw::legal_in_xml;
use crate::error::{Result, invalid};
use crate::export::Export;
use crate::export::seal::{Subject, sealed};
use crate::file;
use crate::format::Format;
use crate::maze::Point;
use crate::platform::IS_BROWSER;
use crate::tiles::{Strip, Tile, TileMap};

/// Tiled has no turns, only flips. These add up to 0, 1, 2 and 3 quarter turns clockwise.
const TURN_FLAGS: [u32; 4] = [0, 0xA000_0000, 0xC000_0000, 0x6000_0000];
const MOST_STRIP_NAMES: u32 = 1000;

/// Writes the map alone, and gives the warning if it lacks its picture.
pub(crate) fn write_tmx(export: &Export, out: &mut dyn Write) -> Result<Option<String>> {
    let strip = &strip_of(export).fitted_to(export.maze);
    if let Some(tileset) = &strip.tileset {
        return write_map(export, strip, &tileset.path.to_string_lossy(), out).map(|()| None);
    }
    let picture = picture_name(strip, 1);
    write_map(export, strip, &picture, out)?;
    Ok(Some(format!(
        "the map refers to {picture}, which is written only beside a map saved as a file"
    )))
}

/// Saves the map. It refers to a tileset where that is, and gets a strip beside it unless that is
/// there already.
pub(crate) fn save_tmx(export: &Export, path: &Path) -> Result<()> {
    let strip = &strip_of(export).fitted_to(export.maze);
    let write = |source: &str, out: &mut dyn Write| {
        sealed(Format::Tmx, Subject::Maze, out, |out| write_map(export, strip, source, out))
    };
    if let Some(tileset) = &strip.tileset {
        return file::write_whole(path, |out| write(&relative(&tileset.path, path), out));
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

/// The way to a file from a map's folder, with slashes.
fn relative(file: &Path, map: &Path) -> String {
    let folder = |path: &Path| Path::new(".").join(path).parent()?.canonicalize().ok();
    let way = folder(file).zip(folder(map)).and_then(|(to, from)| pathdiff::diff_paths(to, from));
    let path = way.zip(file.file_name()).map_or(file.to_owned(), |(way, name)| way.join(name));
    path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/")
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

/// `source` is the tileset, or else the strip's picture.
fn write_map(export: &Export, strip: &Strip, source: &str, out: &mut dyn Write) -> Result<()> {
    let map = TileMap::new(export.maze, strip)?;
    let ([columns, rows], size) = (map.size(), strip.tile_size);
    let objects = ObjectLayers::of(export, map, strip)?;
    let [next_layer, next_object] = objects.next_ids();
    let attributes: &Attributes = &[
        ("version", &"1.8"),
        ("orientation", &"orthogonal"),
        ("renderorder", &"right-down"),
        ("width", &columns),
        ("height", &rows),
        ("tilewidth", &size),
        ("tileheight", &size),
        ("infinite", &0),
        ("nextlayerid", &next_layer),
        ("nextobjectid", &next_object),
    ];
    Xml::begin(out)?.element("map", attributes, |xml| {
        if let Some(recipe) = &export.maze.recipe {
            write_property(xml, &[("name", &"recipe"), ("value", &recipe.flags())])?;
        }
        write_tileset(strip, source, xml)?;
        let layer: &Attributes =
            &[("id", &1), ("name", &"maze"), ("width", &columns), ("height", &rows)];
        xml.element("layer", layer, |xml| {
            xml.element("data", &[("encoding", &"csv")], |xml| write_csv(export, map, strip, xml))
        })?;
        objects.write(xml)
    })?;
    Ok(writeln!(out)?)
}

fn write_csv(export: &Export, map: TileMap, strip: &Strip, xml: &mut Xml) -> Result<()> {
    let ([columns, rows], mut line) = (map.size(), String::new());
    xml.text("\n")?;
    for y in 0..rows {
        export.progress.report(y.into(), rows.into())?;
        for x in 0..columns {
            let id = map.tile(Point::new(x, y)).map_or(0, |tile| global_id(strip, tile));
            let separator = if [x + 1, y + 1] == [columns, rows] { "" } else { "," };
            let _ = write!(line, "{id}{separator}");
        }
        xml.text(&(std::mem::take(&mut line) + "\n"))?;
    }
    Ok(())
}

/// Tiled counts tiles from 1, and keeps 0 for an empty square.
fn global_id(strip: &Strip, tile: Tile) -> u32 {
    strip
        .exported(tile)
        .map_or(0, |(id, quarter_turns)| (id + 1) | TURN_FLAGS[usize::from(quarter_turns)])
}

fn write_tileset(strip: &Strip, source: &str, xml: &mut Xml) -> Result<()> {
    // Tiled would take what comes before a colon for the scheme of a URL.
    let folder = if source.contains(':') && Path::new(source).is_relative() { "./" } else { "" };
    let source = format!("{folder}{source}");
    if strip.tileset.is_some() {
        return xml.empty("tileset", &[("firstgid", &1), ("source", &source)]);
    }
    let (size, count) = (strip.tile_size, strip.tiles.len());
    let attributes: &Attributes = &[
        ("firstgid", &1),
        ("name", &strip.name),
        ("tilewidth", &size),
        ("tileheight", &size),
        ("tilecount", &count),
        ("columns", &count),
    ];
    xml.element("tileset", attributes, |xml| {
        xml.empty("image", &[("source", &source), ("width", &strip.width()), ("height", &size)])?;
        (0..count).try_for_each(|index| write_collisions(strip, index, xml))
    })
}

fn write_collisions(strip: &Strip, index: usize, xml: &mut Xml) -> Result<()> {
    let boxes = strip.collision_boxes(index);
    if boxes.is_empty() {
        return Ok(());
    }
    xml.element("tile", &[("id", &index)], |xml| {
        if boxes == [[0, 0, strip.tile_size, strip.tile_size]] {
            write_property(xml, &[("name", &"solid"), ("type", &"bool"), ("value", &true)])?;
        }
        xml.element("objectgroup", &[], |xml| {
            (1..).zip(&boxes).try_for_each(|(id, [x, y, width, height])| {
                let attributes: &Attributes =
                    &[("id", &id), ("x", x), ("y", y), ("width", width), ("height", height)];
                xml.empty("object", attributes)
            })
        })
    })
}
