//! Reads a tileset of the Tiled editor as a strip, by one of its terrain sets.

mod choice;

use std::collections::BTreeMap;
use std::io::Cursor;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use choice::TerrainChoice;
use image::RgbaImage;

use crate::error::{Result, bail, invalid, over_limit};
use crate::message::{Control, Message, printable};
use crate::platform::IS_BROWSER;
use crate::tiles::terrain::{TerrainKind, TerrainTable};
use crate::tiles::{Scheme, Strip, Tileset, TilesetEntry, art};
use crate::{file, limits};

const MISSING: [[u8; 4]; 2] = [[0xFF, 0x00, 0xFF, 0xFF], [0x20, 0x00, 0x20, 0xFF]];

/// `order` names the terrains of the floor and of the wall.
pub(super) fn load(path: &Path, order: Option<&str>) -> Result<Strip> {
    if IS_BROWSER {
        bail!("a browser cannot reach the pictures that a tileset names; use a PNG strip");
    }
    let source = parse(path)?;
    let size = source.tile_width;
    if size != source.tile_height || !(1..=limits::TILE_PIXELS).contains(&size) {
        bail!(
            "its tiles are {size}x{}, and have to be squares of at most {} pixels",
            source.tile_height,
            limits::TILE_PIXELS
        );
    }
    let choice = TerrainChoice::best(&source, order)?;
    let mut pictures = Pictures { source: &source, loaded: BTreeMap::new() };
    let (mut entries, mut tiles) = (Vec::new(), Vec::new());
    for pattern in choice.kind.patterns() {
        let entry = pictures.pick(&choice, pattern)?;
        tiles.push(match entry {
            TilesetEntry::Tile(id, quarter_turns) => {
                art::turned(&pictures.tile(id)?, size, quarter_turns)
            }
            TilesetEntry::Empty => art::paint(size, |_, _| [0; 4]),
            TilesetEntry::Missing => {
                art::paint(size, |x, y| MISSING[(2 * x / size + 2 * y / size) as usize % 2])
            }
        });
        entries.push((pattern, entry));
    }
    let tileset = Tileset {
        path: path.to_owned(),
        pictures: pictures.loaded.into_keys().collect(),
        kind: choice.kind,
        set_name: printable(&choice.set.name),
        terrains: choice.terrains.map(|number| (number, choice.name_of(number))),
        entries,
    };
    let scheme = Scheme::usual(16).filter(|_| choice.kind == TerrainKind::Paths);
    let scheme = scheme.unwrap_or_else(|| Scheme::Terrain(TerrainTable::new(choice.kind)));
    let mut strip = Strip::new(&printable(&source.name), size, tiles, scheme);
    if choice.is_a_guess {
        let [(_, floor), (_, wall)] = &tileset.terrains;
        let guess = Message::new(format!(
            "in {:?}, {floor} is taken for the floor and {wall} for the wall",
            tileset.set_name
        ));
        strip.warnings.push(guess.advise(Control::Terrains(tileset.swapped_order()), "swaps them"));
    }
    strip.tileset = Some(Arc::new(tileset));
    Ok(strip)
}

fn parse(path: &Path) -> Result<tiled::Tileset> {
    // Decoding also takes off a byte order mark.
    let text =
        encoding_rs::UTF_8.decode(&file::read_at_most(path, limits::TILESET)?).0.into_owned();
    if !text.contains("<tileset") || text.contains("<map ") {
        bail!("it is no tileset; in Tiled, use File > Export As on the tileset, and choose .tsx");
    }
    // Without that count the crate works it out, by arithmetic that can overflow.
    if attribute_values(&text, "columns").next().is_none() {
        bail!("it does not tell its columns; open it in Tiled and save it again");
    }
    // The crate takes memory for so many tiles before it checks anything.
    let counts =
        attribute_values(&text, "tilecount").map(|count| count.parse().unwrap_or(u64::MAX));
    if counts.max() > Some(limits::TILESET_TILES) {
        return Err(over_limit!("a tileset can have {} tiles", limits::TILESET_TILES));
    }
    let read = |wanted: &Path| {
        // The only other files are object templates, which do not bear on the art.
        let content =
            if wanted == path { text.clone() } else { "<template><object/></template>".to_owned() };
        Ok::<_, std::io::Error>(Cursor::new(content))
    };
    tiled::Loader::with_reader(read)
        .load_tsx_tileset(path)
        .map_err(|error| invalid!("the tileset is damaged: {}", printable(&error.to_string())))
}

/// A tileset's pictures, each read when it is first needed.
struct Pictures<'a> {
    source: &'a tiled::Tileset,
    loaded: BTreeMap<PathBuf, RgbaImage>,
}

impl Pictures<'_> {
    /// Of several tiles, the first. But a blob's lone island has the pattern of the plain ground
    /// around it, so there the tile whose middle is most like its edge is taken.
    fn pick(&mut self, choice: &TerrainChoice, pattern: u8) -> Result<TilesetEntry> {
        let mut fitting = choice.tiles_with(pattern);
        if matches!(choice.kind, TerrainKind::Blob { of_wall } if pattern == if of_wall { 0 } else { u8::MAX })
        {
            let size = self.source.tile_width as usize;
            let mut contrasts = BTreeMap::<_, u32>::new();
            for &(id, _) in &fitting {
                let tile = self.tile(id)?;
                let middle = &tile[4 * (size / 2 * size + size / 2)..][..4];
                let differences = middle.iter().zip(&tile).map(|(a, &b)| a.abs_diff(b));
                contrasts.insert(id, differences.map(u32::from).sum());
            }
            fitting.sort_by_key(|(id, _)| contrasts[id]);
        }
        Ok(match fitting.first() {
            Some(&(id, quarter_turns)) => TilesetEntry::Tile(id, quarter_turns),
            None if choice.is_unset(pattern) => {
                let class = if pattern == 0 { "floor" } else { "wall" };
                let is_named = |tile: &tiled::Tile| tile.user_type.eq_ignore_ascii_case(class);
                let named =
                    self.source.tiles().filter(|(_, tile)| is_named(tile)).map(|(id, _)| id).min();
                named.map_or(TilesetEntry::Empty, |id| TilesetEntry::Tile(id, 0))
            }
            None => TilesetEntry::Missing,
        })
    }

    fn tile(&mut self, id: u32) -> Result<Vec<u8>> {
        let (source, size) = (self.source, self.source.tile_width);
        let tile = source
            .get_tile(id)
            .ok_or_else(|| invalid!("its terrain set names tile {id}, which it lacks"))?;
        let (image, [left, top]) = match (&source.image, &tile.image) {
            (Some(sheet), _) => {
                let place = [id % source.columns.max(1), id / source.columns.max(1)];
                let pitch = u64::from(size) + u64::from(source.spacing);
                (sheet, place.map(|index| u64::from(source.margin) + u64::from(index) * pitch))
            }
            (_, Some(own)) => (
                own,
                tile.image_rect.map_or([0; 2], |part| [part.x, part.y].map(|at| at.max(0) as u64)),
            ),
            _ => bail!("tile {id} has no picture"),
        };
        let name = printable(&image.source.to_string_lossy());
        if !self.loaded.contains_key(&image.source) {
            let picture = image::load_from_memory(&file::read_whole(&image.source)?);
            let picture =
                picture.map_err(|error| invalid!("its picture {name} cannot be read ({error})"))?;
            self.loaded.insert(image.source.clone(), picture.into_rgba8());
        }
        let picture = &self.loaded[&image.source];
        let (width, height) = picture.dimensions();
        if left + u64::from(size) > width.into() || top + u64::from(size) > height.into() {
            bail!(
                "tile {id} lies outside {name}, which is {width}x{height}; check the margin and the spacing"
            );
        }
        let clear = image.transparent_colour.map(|colour| [colour.red, colour.green, colour.blue]);
        Ok(art::paint(size, |x, y| match picture.get_pixel(left as u32 + x, top as u32 + y).0 {
            [colour @ .., _] if Some(colour) == clear => [0; 4],
            pixel => pixel,
        }))
    }
}

/// The text in quotes after each `name=`.
fn attribute_values<'a>(xml: &'a str, name: &'a str) -> impl Iterator<Item = &'a str> {
    let after_name = xml.split(name).skip(1);
    after_name.filter_map(|rest| rest.trim_start().strip_prefix('=')?.split(['"', '\'']).nth(1))
}

#[cfg(test)]
mod tests;
