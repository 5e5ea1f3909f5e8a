//! Moving AI benchmark maps: a header with the size, and then a character a tile.

use super::page::{Claim, Page};
use crate::appearance::blocks::Block;
use crate::error::{Result, bail};
use crate::import::arbiter::Candidate;
use crate::import::drawing::Drawing;
use crate::maze::Movement;
use crate::message::Control;

/// `G` is ground and `S` swamp. Neither marks an end.
const GROUND: &str = ".GS";
/// Out of bounds, trees, and water, which cannot be entered from the ground.
const WALLS: &str = "@OTW";
/// The header's four lines, and room for comments before them.
const HEADER_LINES: usize = 32;

pub(super) fn read(page: &Page) -> Option<Claim> {
    let map = page.lines.iter().take(HEADER_LINES).position(|line| line.trim() == "map")?;
    let field = |name: &str| {
        let value = |y: usize| Some((y, page.lines[y].trim().strip_prefix(name)?.trim()));
        (0..map).find_map(value)
    };
    let (width, height) = (field("width")?, field("height")?);
    let first = field("type").map_or(map, |line| line.0).min(width.0).min(height.0);
    let size @ [_, height] = [width.1.parse().ok()?, height.1.parse::<usize>().ok()?];
    let is_row = |line: &str| line.chars().all(|c| GROUND.contains(c) || WALLS.contains(c));
    let inked = (map + 1..page.lines.len()).map(|y| (y, page.lines[y].trim()));
    let inked = inked.filter(|line| !line.1.is_empty()).enumerate();
    let rows: Vec<_> = inked
        .take_while(|(count, line)| *count < height || is_row(line.1))
        .map(|row| row.1)
        .collect();
    let lines = first..rows.last().map_or(map, |row| row.0) + 1;
    Some(Claim { lines, found: tiles(page, size, &rows).map(Into::into), checks_itself: true })
}

fn tiles(page: &Page, [width, height]: [usize; 2], rows: &[(usize, &str)]) -> Result<Candidate> {
    if let Some((_, row)) = rows.get(height) {
        return Err(page.fault(row, 0, &format!("the header says only {height} rows")));
    }
    if rows.len() < height || rows.iter().all(|row| row.1.len() < width) {
        bail!("the header says {width}x{height}, but the map that follows is smaller");
    }
    let mut drawing = Drawing::of_tiles(width, height)?;
    let walls = page.options.wall.as_deref();
    for ((y, row), squares) in rows.iter().zip(drawing.squares.chunks_mut(width)) {
        page.progress.report(*y as u64, height as u64)?;
        let length = row.chars().count();
        if length != width {
            let reason = format!("the row has {length} tiles, and the header says {width}");
            return Err(page.fault(row, length.min(width), &reason));
        }
        for (x, (symbol, square)) in row.chars().zip(squares).enumerate() {
            let is_wall = walls.unwrap_or(WALLS).contains(symbol);
            if !is_wall && walls.is_none() && !GROUND.contains(symbol) {
                let error = page.fault(row, x, &format!("{symbol:?} is no Moving AI terrain"));
                return Err(
                    error.advise(Control::Walls(format!("{WALLS}{symbol}")), "reads it as wall")
                );
            }
            *square = if is_wall == page.options.invert { Block::Floor } else { Block::Wall };
        }
    }
    // The lengths that are published with these maps count diagonals.
    drawing.movement = Movement::Eight;
    Ok(Candidate { drawing, assumptions: Vec::new() })
}
