//! A Tiled map, from `tmx` or `tmj`: which of its layers is the maze, and which tiles are its walls.

use std::collections::{BTreeMap, BTreeSet};
use std::io::Read;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use flate2::read::{GzDecoder, ZlibDecoder};

use super::words;
use crate::appearance::blocks::Block;
use crate::error::{Error, Result, bail, invalid};
use crate::import::arbiter::{Candidate, Candidates};
use crate::import::evidence::{Evidence, Grade};
use crate::import::layer;
use crate::import::options::ReadOptions;
use crate::job::Progress;
use crate::limits;
use crate::maze::End;
use crate::message::{Control, printable};

const EMPTY: u32 = 0;
/// The upper bits of a tile's number tell how it is flipped.
const NUMBER_BITS: u32 = (1 << 28) - 1;

pub(in crate::import) struct TiledMap {
    size: [usize; 2],
    tile_size: [f64; 2],
    layers: Vec<(String, Vec<u32>)>,
    /// The tiles that an embedded tileset calls walls.
    pub(super) solid: BTreeSet<u32>,
    ends: [Option<(usize, usize)>; 2],
}

/// Which tiles of a layer are its walls.
struct Guess {
    walls: BTreeSet<u32>,
    /// Whether the map or the user says so.
    is_told: bool,
}

impl TiledMap {
    /// `field` gives each of the map's own as text.
    pub(super) fn new(field: impl Fn(&str) -> Option<String>) -> Result<Self> {
        if let Some(grid) = field("orientation").filter(|it| it != "orthogonal") {
            bail!("the map is {}, and only orthogonal maps are read", printable(&grid));
        }
        if field("infinite").is_some_and(|it| it == "1" || it == "true") {
            bail!("the map is infinite; in Tiled, turn that off in Map > Map Properties");
        }
        let number = |name| {
            let number = field(name).and_then(|text| text.parse::<u16>().ok());
            number
                .filter(|&it| it > 0)
                .ok_or_else(|| damaged(&format!("its {name} is missing or too large")))
        };
        Ok(Self {
            size: [number("width")?, number("height")?].map(usize::from),
            tile_size: [number("tilewidth")?, number("tileheight")?].map(f64::from),
            layers: Vec::new(),
            solid: BTreeSet::new(),
            ends: [None; 2],
        })
    }

    /// How many tiles one more layer has, if there is room for it.
    fn layer_length(&self) -> Result<usize> {
        let length = self.size[0] * self.size[1];
        let tiles = length.saturating_mul(self.layers.len() + 1);
        limits::check("a Tiled map", limits::MATRIX_VALUES, "tiles in all its layers", tiles)?;
        Ok(length)
    }

    pub(super) fn add_layer(&mut self, name: &str, mut tiles: Vec<u32>) -> Result<()> {
        if tiles.len() != self.layer_length()? {
            return Err(damaged(&format!("the layer {name:?} is not of the map's size")));
        }
        for tile in &mut tiles {
            *tile &= NUMBER_BITS;
        }
        self.layers.push((printable(name), tiles));
        Ok(())
    }

    pub(super) fn decode_base64(&self, text: &str, compression: &str) -> Result<Vec<u32>> {
        let packed = STANDARD.decode(text.trim()).map_err(|error| damaged(&error.to_string()))?;
        let reader: Box<dyn Read> = match compression {
            "" => Box::new(&packed[..]),
            "zlib" => Box::new(ZlibDecoder::new(&packed[..])),
            "gzip" => Box::new(GzDecoder::new(&packed[..])),
            other => bail!(
                "its layers are packed with {}; in Tiled, set the tile layer format to CSV",
                printable(other)
            ),
        };
        let mut bytes = Vec::new();
        let read = reader.take(4 * self.layer_length()? as u64 + 4).read_to_end(&mut bytes);
        read.map_err(|error| damaged(&error.to_string()))?;
        Ok(bytes.as_chunks().0.iter().map(|&word| u32::from_le_bytes(word)).collect())
    }

    /// Takes an object for an end, if its name or its class says so.
    pub(super) fn add_object(&mut self, field: impl Fn(&str) -> Option<String>) {
        let end = ["name", "type", "class"].iter().find_map(|key| words::end(&field(key)?));
        let Some(end) = end else { return };
        let [x, y, width, height] = ["x", "y", "width", "height"]
            .map(|key| field(key).and_then(|it| it.parse::<f64>().ok()).unwrap_or_default());
        // An object that shows a tile stands on its point.
        let down = if field("gid").is_some() { -height } else { height };
        let column = (x + width / 2.0) / self.tile_size[0];
        let row = (y + down / 2.0) / self.tile_size[1];
        self.ends[end as usize].get_or_insert((column as usize, row as usize));
    }

    pub(in crate::import) fn read(
        &self,
        options: &ReadOptions,
        progress: &Progress,
    ) -> Result<Candidates> {
        let (mut best, mut advice) = (None, None);
        for (name, tiles) in &self.layers {
            progress.check()?;
            let weigh = |walls: &BTreeSet<u32>| {
                let are_walls = tiles.iter().map(|tile| walls.contains(tile) != options.invert);
                layer::weigh(self.size, are_walls, options, progress)
            };
            for guess in self.guesses(name, tiles, options) {
                let (drawing, evidence) = weigh(&guess.walls)?;
                let floor = drawing.open_squares(drawing.places());
                let rank = (guess.is_told, evidence.strength());
                if guess.holds(evidence, floor as f64 / tiles.len() as f64)
                    && best.as_ref().is_none_or(|(most, _)| rank > *most)
                {
                    let note = format!("in the layer {name:?}, {}", guess.told(options.invert));
                    best = Some((rank, Candidate { drawing, assumptions: vec![note.into()] }));
                }
            }
            let border = BTreeSet::from([self.commonest_on_border(tiles)]);
            if best.is_none() && weigh(&border)?.1.grade == Grade::Maze {
                advice = Some(Control::Walls(listed(&border)));
            }
        }
        let Some((_, mut candidate)) = best else {
            let error = invalid!(
                "no layer shows which tiles are wall and which floor; name the walls by their \
                 numbers. Tiles with walls along their edges are read only from a map that \
                 Mazewright wrote, unchanged"
            );
            return Err(advice
                .into_iter()
                .fold(error, |error, walls| error.advise(walls, "reads all else as floor")));
        };
        for (end, mark) in End::BOTH.into_iter().zip([Block::Start, Block::Goal]) {
            if let Some(place) =
                self.ends[end as usize].filter(|&at| candidate.drawing.get(at).is_some())
            {
                candidate.drawing.mark(place, mark);
            }
        }
        Ok(candidate.into())
    }

    fn guesses(&self, name: &str, tiles: &[u32], options: &ReadOptions) -> Vec<Guess> {
        let mut used = BTreeSet::new();
        used.extend(tiles);
        let told = |walls: BTreeSet<u32>| {
            Vec::from_iter((!walls.is_disjoint(&used)).then_some(Guess { walls, is_told: true }))
        };
        let guess = |walls| Guess { walls, is_told: false };
        let drawn: BTreeSet<u32> = used.iter().copied().filter(|&tile| tile != EMPTY).collect();
        if let Some(list) = &options.wall {
            let numbers = list.split([',', ' ']).filter_map(|it| it.parse::<i32>().ok());
            told(numbers.map(|number| number.wrapping_add(1) as u32).collect())
        } else if !self.solid.is_disjoint(&used) {
            told(&self.solid & &used)
        } else if used.contains(&EMPTY) && words::is_wall(name) {
            told(drawn)
        } else if used.len() == 2 {
            used.iter().rev().map(|&tile| guess([tile].into())).collect()
        } else {
            Vec::from_iter(used.contains(&EMPTY).then(|| guess(drawn)))
        }
    }

    fn commonest_on_border(&self, tiles: &[u32]) -> u32 {
        let (width, mut counts) = (self.size[0], BTreeMap::<u32, usize>::new());
        let sides = tiles.chunks(width).flat_map(|row| [&row[0], &row[width - 1]]);
        sides.chain(&tiles[..width]).for_each(|&tile| *counts.entry(tile).or_default() += 1);
        counts.into_iter().max_by_key(|(_, count)| *count).unwrap_or_default().0
    }
}

impl Guess {
    /// A layer of decorations leaves floor that hangs together too, but nearly all of it is floor.
    fn holds(&self, evidence: Evidence, floor_share: f64) -> bool {
        self.is_told
            || evidence.grade == Grade::Maze
            || evidence.grade >= Grade::Joined && (0.25..0.75).contains(&floor_share)
    }

    fn told(&self, is_inverted: bool) -> String {
        let what = if is_inverted { "floor" } else { "wall" };
        match (self.walls.len(), self.walls.first()) {
            (1, Some(&EMPTY)) => format!("the empty squares are read as {what}"),
            (1, _) => format!("tile {} is read as {what}", listed(&self.walls)),
            (..=8, _) => format!("tiles {} are read as {what}", listed(&self.walls)),
            (count, _) => format!("{count} kinds of tile are read as {what}"),
        }
    }
}

/// As Tiled numbers them in the first tileset and in its CSV, with -1 for an empty square.
fn listed(tiles: &BTreeSet<u32>) -> String {
    tiles.iter().map(|&tile| (i64::from(tile) - 1).to_string()).collect::<Vec<_>>().join(",")
}

pub(super) fn damaged(reason: &str) -> Error {
    invalid!("the Tiled map is damaged: {}", printable(reason))
}
