//! Pictures with walls drawn as lines between the cells.

use std::ops::Range;

use super::crop::{CroppedView, FAINT};
use super::ruling::Ruling;
use crate::appearance::blocks::Block;
use crate::error::Result;
use crate::import::bounds::sides;
use crate::import::drawing::Drawing;
use crate::import::gcd::gcd;
use crate::maze::GridKind;

/// A wall that takes this share of the pitch is as wide as a corridor, and so a tile.
const TILE_LIKE: Range<f64> = 0.42..0.58;
/// At most this many cells may hold a letter or an arrow.
const MOST_LABELS: usize = 4;

/// Uses the first set of grid lines that fits. Where its walls are as wide as its corridors, the
/// drawing's reading is [`GridKind::Tiles`].
pub(super) fn read(view: CroppedView) -> Result<Option<Drawing>> {
    for rulings in Ruling::candidates(view) {
        let Some(mut drawing) = trace(view, &rulings)? else { continue };
        if let Some(tiles) = as_ruled_tiles(&drawing)? {
            return Ok(Some(tiles));
        }
        if rulings.iter().all(|ruling| TILE_LIKE.contains(&(ruling.thickness / ruling.pitch))) {
            drawing.reading = GridKind::Tiles;
        }
        return Ok(Some(drawing));
    }
    Ok(None)
}

/// Squared paper with some squares filled in: every line is there, and none is a wall.
fn as_ruled_tiles(drawing: &Drawing) -> Result<Option<Drawing>> {
    let (columns, rows) = (drawing.width / 2, drawing.height / 2);
    let floors = drawing.open_squares(drawing.centres());
    if floors < 4 || floors == columns * rows || floors != drawing.open_squares(drawing.places()) {
        return Ok(None);
    }
    let squares = drawing.centres().map(|centre| drawing.at(centre)).collect();
    Ok(Some(Drawing { squares, ..Drawing::of_tiles(columns, rows)? }))
}

/// Whether walls end or turn at posts that larger cells would not have. If not, the cells are made up.
fn needs_its_pitch(drawing: &Drawing) -> bool {
    let is_wall = |x, y| drawing.get((x, y)).is_some_and(|square| !square.is_open());
    let mut step = gcd(drawing.width - 1, drawing.height - 1);
    let mut posts = drawing.places().filter(|(x, y)| x % 2 == 0 && y % 2 == 0);
    posts.any(|(x, y)| {
        let [east, south] = [is_wall(x + 1, y), is_wall(x, y + 1)];
        let is_straight = east == is_wall(x.wrapping_sub(1), y)
            && south == is_wall(x, y.wrapping_sub(1))
            && !(east && south);
        if !is_straight {
            step = gcd(gcd(step, x), y);
        }
        step == 2
    })
}

/// `None` if a wall is only partly there, or there is ink where none should be.
fn trace(view: CroppedView, rulings: &[Ruling; 2]) -> Result<Option<Drawing>> {
    let [columns, rows] = [0, 1].map(|axis| rulings[axis].cells());
    let mut drawing = Drawing::of_cells(columns, rows)?;
    let [across, down] = [0, 1].map(|axis| rulings[axis].spans(view.size[axis]));
    let area = rulings[0].pitch * rulings[1].pitch;
    let centre = |spot: [f64; 2]| [0, 1].map(|axis| 2 * rulings[axis].cell_at(spot[axis]) + 1);
    let markers = view.markers(area, centre);
    let mut inked = Vec::new();
    for (y, ys) in down.iter().enumerate() {
        for (x, xs) in across.iter().enumerate().filter(|(x, _)| x % 2 == 1 || y % 2 == 1) {
            let share = view.coverage(xs, ys, [x % 2 == 1, y % 2 == 1], FAINT);
            let is_cell = x % 2 == y % 2;
            if is_cell && share > 0.03 && markers.iter().all(|marker| marker.1 != [x, y]) {
                inked.push((x, y));
            }
            match share {
                0.85.. => {}
                0.2.. if !is_cell => return Ok(None),
                _ => drawing.set((x, y), Block::Floor),
            }
        }
    }
    // Ink in a cell that can be entered is a label. Only a walled-in cell can be solid.
    inked.retain(|&centre| !drawing.is_wall(centre) || drawing.open_squares(sides(centre)) > 0);
    if inked.len() > MOST_LABELS.min(columns * rows / 8) {
        return Ok(None);
    }
    for place in inked {
        drawing.set(place, Block::Floor);
    }
    for (end, [x, y]) in markers {
        drawing.mark((x, y), end);
    }
    let is_maze = drawing.squares.iter().any(|square| square.is_open())
        && drawing.lattice_fault(false).is_none()
        && needs_its_pitch(&drawing);
    Ok(is_maze.then_some(drawing))
}
