//! Writes `tmx`: a map for the Tiled editor, and the picture of its tiles.

use std::io::Write;
use std::path::{Path, PathBuf};

use super::strip_of;
use crate::error::{Result, invalid};
use crate::file;
use crate::formats::Export;
use crate::maze::{Cell, End, Point};
use crate::message::printable;
use crate::tiles::{Strip, Tile, TileMap};

/// Tiled has no turns, only flips. These add up to 0, 1, 2 and 3 quarter turns clockwise.
const TURN_FLAGS: [u32; 4] = [0, 0xA000_0000, 0xC000_0000, 0x6000_0000];
const MOST_STRIP_NAMES: u32 = 1000;

/// Writes the map alone, and gives the warning that says so.
pub(crate) fn write_tmx(export: &Export, out: &mut dyn Write) -> Result<String> {
    let picture = picture_name(strip_of(export), 1);
    write_map(export, &picture, out)?;
    Ok(format!("the map refers to {picture}, which is written only beside a map saved as a file"))
}

/// Saves the map, and its strip beside it unless that is there already.
pub(crate) fn save_tmx(export: &Export, path: &Path) -> Result<()> {
    let strip = strip_of(export);
    let picture = place_for(strip, path)?;
    let name = picture.file_name().unwrap_or_default().to_string_lossy();
    file::write_whole(path, |out| {
        write_map(export, &name, out)?;
        out.flush()?;
        // Inside, so that if either file fails, neither is left.
        if picture.exists() { Ok(()) } else { file::write_whole(&picture, |out| strip.write(out)) }
    })
}

fn picture_name(strip: &Strip, number: u32) -> String {
    if number == 1 { format!("{}.png", strip.name) } else { format!("{}-{number}.png", strip.name) }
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

fn write_map(export: &Export, picture: &str, out: &mut dyn Write) -> Result<()> {
    let strip = strip_of(export);
    let map = TileMap::new(export.maze, strip)?;
    let ([columns, rows], size) = (map.size(), strip.tile_size);
    writeln!(out, r#"<?xml version="1.0" encoding="UTF-8"?>"#)?;
    writeln!(
        out,
        r#"<map version="1.8" orientation="orthogonal" renderorder="right-down" width="{columns}" height="{rows}" tilewidth="{size}" tileheight="{size}" infinite="0" nextlayerid="3" nextobjectid="4">"#
    )?;
    if let Some(recipe) = &export.maze.recipe {
        let flags = escaped(&recipe.flags());
        writeln!(out, r#" <properties><property name="recipe" value="{flags}"/></properties>"#)?;
    }
    write_tileset(strip, picture, out)?;
    writeln!(out, r#" <layer id="1" name="maze" width="{columns}" height="{rows}">"#)?;
    writeln!(out, r#"  <data encoding="csv">"#)?;
    for y in 0..rows {
        export.progress.report(y.into(), rows.into())?;
        for x in 0..columns {
            let separator = if [x + 1, y + 1] == [columns, rows] { "" } else { "," };
            write!(out, "{}{separator}", map.tile(Point::new(x, y)).map_or(0, global_id))?;
        }
        writeln!(out)?;
    }
    writeln!(out, "</data>\n </layer>")?;
    write_objects(export, map, size, out)?;
    Ok(writeln!(out, "</map>")?)
}

/// Tiled counts tiles from 1, and keeps 0 for an empty square.
fn global_id(tile: Tile) -> u32 {
    (u32::from(tile.index) + 1) | TURN_FLAGS[usize::from(tile.quarter_turns)]
}

fn write_tileset(strip: &Strip, picture: &str, out: &mut dyn Write) -> Result<()> {
    let (name, size, count) = (escaped(&strip.name), strip.tile_size, strip.tiles.len());
    writeln!(
        out,
        r#" <tileset firstgid="1" name="{name}" tilewidth="{size}" tileheight="{size}" tilecount="{count}" columns="{count}">"#
    )?;
    // Tiled would take what comes before a colon for the scheme of a URL.
    let folder = if picture.contains(':') { "./" } else { "" };
    let (source, width) = (escaped(picture), strip.width());
    writeln!(out, r#"  <image source="{folder}{source}" width="{width}" height="{size}"/>"#)?;
    if strip.is_floor_and_wall() {
        writeln!(
            out,
            r#"  <tile id="{}">
   <properties><property name="solid" type="bool" value="true"/></properties>
   <objectgroup><object id="1" x="0" y="0" width="{size}" height="{size}"/></objectgroup>
  </tile>"#,
            strip.wall().index
        )?;
    }
    Ok(writeln!(out, " </tileset>")?)
}

fn write_objects(export: &Export, map: TileMap, size: u32, out: &mut dyn Write) -> Result<()> {
    let middle = |cell: Cell| {
        let Point { x, y } = map.square_of(cell);
        [x, y].map(|square| (f64::from(square) + 0.5) * f64::from(size))
    };
    // As in a `png`, the markers show only with a solution.
    let visible = u8::from(!export.solution.is_empty());
    writeln!(out, r#" <objectgroup id="2" name="ends" visible="{visible}">"#)?;
    for (id, end) in (1..).zip(End::BOTH) {
        if let Some([x, y]) = export.maze.end(end).map(middle) {
            let name = end.name();
            writeln!(
                out,
                r#"  <object id="{id}" name="{name}" type="{name}" x="{x}" y="{y}"><point/></object>"#
            )?;
        }
    }
    if let [first, rest @ ..] = export.solution {
        let [left, top] = middle(*first);
        write!(
            out,
            r#"  <object id="3" name="solution" type="solution" x="{left}" y="{top}"><polyline points="0,0"#
        )?;
        for [x, y] in rest.iter().copied().map(middle) {
            write!(out, " {},{}", x - left, y - top)?;
        }
        writeln!(out, r#""/></object>"#)?;
    }
    Ok(writeln!(out, " </objectgroup>")?)
}

/// Text for an attribute in double quotes. XML has no way to hold a control character.
fn escaped(text: &str) -> String {
    let text = printable(text).replace('&', "&amp;");
    text.replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
