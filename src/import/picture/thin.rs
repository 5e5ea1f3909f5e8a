//! Pictures with walls drawn as lines between the cells.

use super::crop::{CroppedView, FAINT};
use super::ruling::Ruling;
use crate::appearance::blocks::Block;
use crate::error::Result;
use crate::import::bounds::sides;
use crate::import::drawing::Drawing;
use crate::import::gcd::gcd;
use crate::maze::GridKind;

/// A wall that takes half the pitch, give or take this share, is as wide as a corridor, and so a tile.
const TILE_SLACK: f64 = 0.08;
/// At most this many cells may hold a letter or an arrow.
const MOST_LABELS: usize = 4;

/// Uses the first set of grid lines that fits. Where its walls are as wide as its corridors, the
/// drawing's reading is [`GridKind::Tiles`].
pub(super) fn read(view: CroppedView) -> Result<Option<Drawing>> {
    for rulings in Ruling::candidates(view) {
        let Some((mut drawing, rulings)) = trace_fewest(view, rulings)? else { continue };
        if let Some(tiles) = as_ruled_tiles(&drawing)? {
            return Ok(Some(tiles));
        }
        // Blur leaves a wall's thickness in doubt by half a pixel.
        let slack = |it: &Ruling| {
            (TILE_SLACK * it.pitch).max(if it.pitch < 7.0 && !view.is_sharp() { 0.55 } else { 0.0 })
        };
        if rulings.iter().all(|it| (it.thickness - it.pitch / 2.0).abs() < slack(it)) {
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

/// Leaves out the lines at which no wall ends or turns, where that makes the cells more square.
/// `None` if larger cells would do in both directions, since the cells are then made up.
fn trace_fewest(
    view: CroppedView,
    mut rulings: [Ruling; 2],
) -> Result<Option<(Drawing, [Ruling; 2])>> {
    let Some(drawing) = trace(view, &rulings)? else { return Ok(None) };
    let steps = needed_steps(&drawing);
    if gcd(steps[0], steps[1]) > 1 {
        return Ok(None);
    }
    let short = usize::from(rulings[1].pitch < rulings[0].pitch);
    let times = (rulings[1 - short].pitch / rulings[short].pitch).round() as usize;
    if times < 2 || !steps[short].is_multiple_of(times) {
        return Ok(Some((drawing, rulings)));
    }
    rulings[short] = rulings[short].every(times);
    Ok(trace(view, &rulings)?.map(|drawing| (drawing, rulings)))
}

/// Along each axis, how many cells lie between the posts at which walls end or turn.
fn needed_steps(drawing: &Drawing) -> [usize; 2] {
    let is_wall = |x, y| drawing.get((x, y)).is_some_and(|square| !square.is_open());
    let mut steps = [drawing.width / 2, drawing.height / 2];
    for (x, y) in drawing.places().filter(|(x, y)| x % 2 == 0 && y % 2 == 0) {
        let [east, south] = [is_wall(x + 1, y), is_wall(x, y + 1)];
        let is_straight = east == is_wall(x.wrapping_sub(1), y)
            && south == is_wall(x, y.wrapping_sub(1))
            && !(east && south);
        if !is_straight {
            steps = [gcd(steps[0], x / 2), gcd(steps[1], y / 2)];
        }
        if steps == [1; 2] {
            break;
        }
    }
    steps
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
    if inked.len() > MOST_LABELS.min(columns * rows / 6) {
        return Ok(None);
    }
    for place in inked {
        drawing.set(place, Block::Floor);
    }
    for (end, [x, y]) in markers {
        drawing.mark((x, y), end);
    }
    let is_maze = drawing.squares.iter().any(|square| square.is_open())
        && drawing.lattice_fault(false).is_none();
    Ok(is_maze.then_some(drawing))
}
