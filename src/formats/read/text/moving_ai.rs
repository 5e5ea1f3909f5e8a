//! Moving AI benchmark maps: a header with the size, and then a character a tile.

use super::source::SourceText;
use crate::error::{Result, invalid};
use crate::formats::read::{Drawing, Reader};
use crate::formats::text::Block;
use crate::message::Control;

/// `G` is ground and `S` swamp. Neither marks an end.
const GROUND: &str = ".GS";
/// Out of bounds, trees, and water, which cannot be entered from the ground.
const WALLS: &str = "@OTW";
/// The header's four lines, and room for comments before them.
const HEADER_LINES: usize = 32;

/// `None` if the text has no such header.
pub(super) fn read(source: SourceText, reader: &mut Reader) -> Result<Option<Drawing>> {
    let mut lines = source.0.lines().map(str::trim).filter(|line| !line.is_empty());
    let Some((width, height)) = header(&mut lines) else { return Ok(None) };
    let is_missing_rows =
        || invalid!("the header says {width}x{height}, but the map that follows is smaller");
    if width.saturating_mul(height) > source.0.len() {
        return Err(is_missing_rows());
    }
    let mut drawing = Drawing::of_tiles(width, height)?;
    let walls = reader.options.wall.as_deref();
    for (y, squares) in (0..).zip(drawing.squares.chunks_mut(width)) {
        reader.progress.report(y, height as u64)?;
        let row = lines.next().ok_or_else(is_missing_rows)?;
        let length = row.chars().count();
        if length != width {
            let reason = format!("the row has {length} tiles, and the header says {width}");
            return Err(source.fault(row, length.min(width), &reason));
        }
        for (x, (symbol, square)) in row.chars().zip(squares).enumerate() {
            let is_wall = walls.unwrap_or(WALLS).contains(symbol);
            if !is_wall && walls.is_none() && !GROUND.contains(symbol) {
                let reason = format!("{symbol:?} is no Moving AI terrain");
                return Err(source
                    .fault(row, x, &reason)
                    .advise(Control::Walls(None), "names the walls"));
            }
            *square = if is_wall == reader.options.invert { Block::Floor } else { Block::Wall };
        }
    }
    let is_row = |line: &&str| line.chars().all(|c| GROUND.contains(c) || WALLS.contains(c));
    match lines.next().filter(is_row) {
        Some(row) => Err(source.fault(row, 0, &format!("the header says only {height} rows"))),
        None => Ok(Some(drawing)),
    }
}

/// The width and the height. It takes the lines up to `map`.
fn header<'a>(lines: &mut impl Iterator<Item = &'a str>) -> Option<(usize, usize)> {
    let (mut width, mut height) = (None, None);
    for line in lines.take(HEADER_LINES) {
        match line.split_once([' ', '\t']) {
            Some(("width", number)) => width = number.trim().parse().ok(),
            Some(("height", number)) => height = number.trim().parse().ok(),
            None if line == "map" => return width.zip(height),
            _ => {}
        }
    }
    None
}
