//! Every limit on size. Each is checked before memory is taken. A browser tab has less of it.

use crate::error::{Error, Result, over_limit};
use crate::platform::IS_BROWSER;

pub(crate) const SIDE: u32 = 16_384;
/// The 2W+1 squares of the widest maze.
pub(crate) const TILE_SIDE: u32 = 2 * SIDE + 1;
/// Keeps a cell id times eight, which names a wall, within `u32`.
pub(crate) const CELLS: u64 = 1 << 28;
pub(crate) const WINDOW_SIDE: u32 = if IS_BROWSER { 1024 } else { 4096 };
pub(crate) const WINDOW_CELLS_NOT_SQUARE: u32 = 1 << 18;
pub(crate) const FILE_BYTES: u64 = if IS_BROWSER { 1 << 26 } else { 1 << 30 };
pub(crate) const FILE: FileLimit = FileLimit { bytes: FILE_BYTES, kind: "a file" };
/// Twice the cells of the largest book. The parser reserves seven times a plan's size.
pub(crate) const PLAN: FileLimit =
    FileLimit { bytes: if IS_BROWSER { FILE_BYTES } else { 1 << 29 }, kind: "a plan" };
/// The keys, values, signs and blanks in a plan. A puzzle has about fifty.
pub(crate) const PLAN_TOKENS: usize = 1 << 21;
/// In a `json` file, where a row of cells is one value. Each can take a hundred bytes to parse.
pub(crate) const JSON_VALUES: usize = 1 << 22;
// These are parsed into trees of many times their size.
pub(crate) const SVG: FileLimit = FileLimit { bytes: 1 << 26, kind: "an SVG" };
pub(crate) const TILED_MAP: FileLimit = FileLimit { bytes: 1 << 26, kind: "a Tiled map" };
pub(crate) const TILESET: FileLimit = FileLimit { bytes: 1 << 26, kind: "a tileset" };
/// In a text file. The widest row takes a twentieth of this, but a list may have all on one line.
pub(crate) const LINE_BYTES: usize = 1 << 24;
pub(crate) const LINES: usize = 1 << 22;
pub(crate) const PICTURE_POWER: u32 = if IS_BROWSER { 26 } else { 28 };
pub(crate) const PICTURE_PIXELS: u64 = 1 << PICTURE_POWER;
/// The pixels along an SVG that is traced.
pub(crate) const SVG_MAZE_SIDE: f64 = 4096.0;
pub(crate) const TILE_PIXELS: u32 = 512;
pub(crate) const GIF_SIDE: u32 = 2048;
/// For `svg`, `pdf`, `tmx` and `level`.
pub(crate) const DOCUMENT_CELLS: u32 = 1 << 22;
pub(crate) const BOOK_PUZZLES: u32 = 1000;
/// In all the puzzles of a book, which holds every maze.
pub(crate) const BOOK_CELLS: u64 = if IS_BROWSER { 1 << 25 } else { CELLS };
pub(crate) const CAPTION_LETTERS: usize = 500;
/// In a title, a subtitle, an author's name or a label.
pub(crate) const TITLE_LETTERS: usize = 2000;
/// In a book's copyright or instructions, which have one page each.
pub(crate) const PAGE_LETTERS: usize = 20_000;
/// For a picture of a step.
pub(crate) const SLIDE_CELLS: u32 = 1 << 20;
pub(crate) const DECK_SLIDES: u64 = 500;
/// In all the slides of a deck.
pub(crate) const DECK_CELLS: u64 = 1 << 22;
pub(crate) const PRACTICE_CELLS: u32 = 1 << 14;
/// Firefox takes no address that is much longer.
pub(crate) const LINK_LETTERS: usize = 1_000_000;
/// The maze in a link, once it is unpacked.
pub(crate) const LINK_MAZE_BYTES: usize = 1 << 24;
/// The same for the copy of a maze in a picture or a map.
pub(crate) const COPY_BYTES: usize = 1 << 26;
/// In an `.npy` array, and in all the layers of a Tiled map.
pub(crate) const MATRIX_VALUES: usize = 1 << 24;
pub(crate) const UNDO_BYTES: usize = 256_000_000;
pub(crate) const CHECKPOINT_BYTES: usize = 256_000_000;
/// For the trees that keys and doors keep while an end is dragged.
pub(crate) const SEARCH_TREE_BYTES: usize = 1 << 28;

/// The most bytes in one kind of file.
#[derive(Clone, Copy)]
pub(crate) struct FileLimit {
    pub(crate) bytes: u64,
    kind: &'static str,
}

impl FileLimit {
    pub(crate) fn refusal(self, name: &str) -> Error {
        let (count, unit) = if self.bytes < 1 << 30 {
            (self.bytes >> 20, "MiB")
        } else {
            (self.bytes >> 30, "GiB")
        };
        over_limit!("{name} is larger than {count} {unit}, the limit for {}", self.kind)
    }
}

/// Refuses text that is too long to print. `what` is as in `a title`.
pub(crate) fn check_letters(what: &str, text: &str, most: usize) -> Result<()> {
    check(what, most, "letters", text.chars().count())
}

/// Refuses a count above its limit: `a book can have 1000 puzzles, not 1200`.
pub(crate) fn check<T: TryInto<u64>>(what: &str, most: T, things: &str, count: T) -> Result<()> {
    let [most, count] = [most, count].map(|it| it.try_into().unwrap_or(u64::MAX));
    if count <= most {
        return Ok(());
    }
    let power =
        (most.is_power_of_two() && most > 1 << 16).then(|| format!(" (2^{})", most.ilog2()));
    Err(over_limit!("{what} can have {most}{} {things}, not {count}", power.unwrap_or_default()))
}

/// The same for the longer side of a grid or a picture.
pub(crate) fn check_sides(
    what: &str,
    most: u32,
    things: &str,
    [width, height]: [u32; 2],
) -> Result<()> {
    let refusal = || over_limit!("{what} can have {most} {things} a side, not {width}x{height}");
    if width.max(height) > most { Err(refusal()) } else { Ok(()) }
}

/// Refuses a mask that a `json` file could not hold beside its maze.
pub(crate) fn check_mask(width: usize, height: usize) -> Result<()> {
    if width.max(height) > TILE_SIDE as usize || (width * height) as u64 > PICTURE_PIXELS {
        return Err(over_limit!(
            "a mask can have {TILE_SIDE} pixels a side and 2^{PICTURE_POWER} in all, and {width}x{height} has more"
        ));
    }
    Ok(())
}

/// Up to this many cells, touching sets differ in colour, and Kruskal's shows the loop that it avoids.
pub(crate) const STUDY_CELLS: usize = 1500;

/// In a maze for a user's program, whose input has about 130 bytes for each cell.
pub(crate) const PROGRAM_CELLS: usize = 1 << 20;
pub(crate) const MOUSE_CELLS: usize = 1 << 16;
pub(crate) const GRADED_MAZES: u32 = 10_000;

pub(crate) const ROOMS: u32 = 10_000;
/// Two digits fit on a key.
pub(crate) const KEYS: u32 = 99;
/// In a file, where many can share a key. Finding a route searches from each.
pub(crate) const DOORS: u32 = 1000;
/// Up to this many keys, the best order to fetch them in is always found.
pub(crate) const EXACT_KEYS: u32 = 12;
pub(crate) const TREASURE: u32 = 10_000;
pub(crate) const CORRIDOR: u8 = 16;
/// What entering a cell can cost.
pub(crate) const COST: u8 = 9;
/// In a Tiled tileset.
pub(crate) const TILESET_TILES: u64 = 1 << 18;

pub(crate) const REVEAL_CELLS: u32 = 1 << 16;
pub(crate) const MASK_LETTERS: usize = 40;
