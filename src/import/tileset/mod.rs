//! Reads a tileset of the Tiled editor as a strip, by one of its terrain sets.

mod choice;
mod source;

use std::collections::BTreeMap;
use std::iter::zip;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use choice::TerrainChoice;
use image::RgbaImage;
use source::Source;

use crate::error::{Result, bail, invalid};
use crate::message::{Control, Message, printable};
use crate::platform::IS_BROWSER;
use crate::tiles::terrain::{TerrainKind, TerrainTable};
use crate::tiles::{MIRRORED, Scheme, Strip, Tileset, TilesetEntry, art};
use crate::{file, limits};

const MISSING: [[u8; 4]; 2] = [[0xFF, 0x00, 0xFF, 0xFF], [0x20, 0x00, 0x20, 0xFF]];

/// Summed over the channels, how much more than the plainest a tile of plain ground can stand out.
const MOST_CONTRAST: u32 = 40;

/// `order` names the terrains of the floor and of the wall, or a terrain set, or both.
pub(super) fn load(path: &Path, order: Option<&str>) -> Result<Strip> {
    if IS_BROWSER {
        bail!("a browser cannot reach the pictures that a tileset names; use a PNG strip");
    }
    let file = Source::read(path)?;
    let (source, choice) = (&file.tileset, TerrainChoice::best(&file, order)?);
    // In a collection of pictures, the tileset's own size is that of the largest.
    let first = choice.set.wang_tiles.keys().min().and_then(|&id| source.get_tile(id));
    let own = first.and_then(|tile| {
        let whole = tile.image.as_ref().map(|image| [image.width, image.height]);
        tile.image_rect
            .map(|part| [part.width, part.height])
            .or(whole)
            .filter(|_| source.image.is_none())
    });
    let [size, height] =
        own.map_or([source.tile_width, source.tile_height], |it| it.map(|side| side as u32));
    if size != height || !(1..=limits::TILE_PIXELS).contains(&size) {
        bail!(
            "its tiles are {size}x{height}, and have to be squares of at most {} pixels",
            limits::TILE_PIXELS
        );
    }
    let mut pictures = Pictures { source, size, loaded: BTreeMap::new() };
    let patterns = choice.kind.patterns();
    let fitting =
        patterns.iter().map(|&it| pictures.pick(&choice, it)).collect::<Result<Vec<_>>>()?;
    let mut entries: Vec<_> =
        zip(&patterns, &fitting).map(|(&pattern, all)| (pattern, all[0])).collect();
    let weight =
        |entry| if let TilesetEntry::Tile(id, _) = entry { file.weight(id).max(1) } else { 1 };
    let mut variants = Vec::new();
    for ((first, pattern), all) in (0..).zip(patterns).zip(fitting) {
        let mut own = vec![(first, weight(all[0]))];
        for &entry in all[1..].iter().take(usize::from(u8::MAX) - entries.len()) {
            own.push((entries.len() as u8, weight(entry)));
            entries.push((pattern, entry));
        }
        variants.push(own);
    }
    let tiles = entries.iter().map(|it| pictures.painted(it.1)).collect::<Result<_>>()?;
    let tileset = Tileset {
        path: path.to_owned(),
        pictures: pictures.loaded.into_keys().collect(),
        kind: choice.kind,
        set_name: printable(&choice.set.name),
        terrains: choice.terrains.map(|number| (number, choice.name_of(number))),
        entries,
        variants,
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

/// A tileset's pictures, each read when it is first needed.
struct Pictures<'a> {
    source: &'a tiled::Tileset,
    size: u32,
    loaded: BTreeMap<PathBuf, RgbaImage>,
}

impl Pictures<'_> {
    /// At least one, and the likeliest first. But a blob's lone island has the pattern of the plain
    /// ground around it, so there only tiles whose middles are most like their edges are taken.
    fn pick(&mut self, choice: &TerrainChoice, pattern: u8) -> Result<Vec<TilesetEntry>> {
        let mut fitting = choice.tiles_with(pattern);
        if matches!(choice.kind, TerrainKind::Blob { of_wall } if pattern == if of_wall { 0 } else { u8::MAX })
        {
            let size = self.size as usize;
            let mut contrasts = BTreeMap::<_, u32>::new();
            for &(id, _) in &fitting {
                let tile = self.tile(id)?;
                let middle = &tile[4 * (size / 2 * size + size / 2)..][..4];
                let differences = middle.iter().zip(&tile).map(|(a, &b)| a.abs_diff(b));
                contrasts.insert(id, differences.map(u32::from).sum());
            }
            let least = contrasts.values().min().map_or(0, |least| least + MOST_CONTRAST);
            fitting.retain(|(id, _)| contrasts[id] <= least);
        }
        if !fitting.is_empty() {
            return Ok(fitting
                .into_iter()
                .map(|(id, pose)| TilesetEntry::Tile(id, pose))
                .collect());
        }
        if !choice.is_unset(pattern) {
            return Ok(vec![TilesetEntry::Missing]);
        }
        let class = if pattern == 0 { "floor" } else { "wall" };
        let is_named = |tile: &tiled::Tile| tile.user_type.eq_ignore_ascii_case(class);
        let named = self.source.tiles().filter(|(_, tile)| is_named(tile)).map(|(id, _)| id).min();
        Ok(vec![named.map_or(TilesetEntry::Empty, |id| TilesetEntry::Tile(id, 0))])
    }

    fn painted(&mut self, entry: TilesetEntry) -> Result<Vec<u8>> {
        let size = self.size;
        Ok(match entry {
            TilesetEntry::Tile(id, pose) => {
                let tile = self.tile(id)?;
                let tile = if pose >= MIRRORED { art::mirrored(&tile, size) } else { tile };
                art::turned(&tile, size, pose % MIRRORED)
            }
            TilesetEntry::Empty => art::paint(size, |_, _| [0; 4]),
            TilesetEntry::Missing => {
                art::paint(size, |x, y| MISSING[(2 * x / size + 2 * y / size) as usize % 2])
            }
        })
    }

    fn tile(&mut self, id: u32) -> Result<Vec<u8>> {
        let (source, size) = (self.source, self.size);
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

#[cfg(test)]
mod tests;
