//! Pictures with walls drawn as lines between the cells.

use std::ops::Range;

use super::crop::{CroppedView, FAINT, HALF};
use super::ruling::Ruling;
use crate::appearance::blocks::Block;
use crate::error::Result;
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
        let Some(mut drawing) = WallTracer { view, rulings: &rulings }.trace()? else { continue };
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
    let centres =
        || (0..rows).flat_map(|y| (0..columns).map(move |x| drawing.at((2 * x + 1, 2 * y + 1))));
    let open = |squares: &mut dyn Iterator<Item = Block>| {
        squares.filter(|square| square.is_open()).count()
    };
    let floors = open(&mut centres());
    if floors < 4
        || floors == columns * rows
        || floors != open(&mut drawing.squares.iter().copied())
    {
        return Ok(None);
    }
    Ok(Some(Drawing { squares: centres().collect(), ..Drawing::of_tiles(columns, rows)? }))
}

/// Whether walls end or turn at posts that larger cells would not have. If not, the cells are made up.
fn needs_its_pitch(drawing: &Drawing) -> bool {
    let is_wall = |x, y| x < drawing.width && y < drawing.height && !drawing.at((x, y)).is_open();
    let mut step = gcd(drawing.width - 1, drawing.height - 1);
    let mut posts = (0..drawing.height)
        .step_by(2)
        .flat_map(|y| (0..drawing.width).step_by(2).map(move |x| (x, y)));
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

struct WallTracer<'a> {
    view: CroppedView<'a>,
    rulings: &'a [Ruling; 2],
}

impl WallTracer<'_> {
    /// `None` if a wall is only partly there, or there is ink where none should be.
    fn trace(&self) -> Result<Option<Drawing>> {
        let [columns, rows] = [0, 1].map(|axis| self.rulings[axis].cells());
        let mut drawing = Drawing::of_cells(columns, rows)?;
        let [across, down] = [0, 1].map(|axis| self.rulings[axis].spans(self.view.size[axis]));
        let area = self.rulings[0].pitch * self.rulings[1].pitch;
        let centre =
            |spot: [f64; 2]| [0, 1].map(|axis| 2 * self.rulings[axis].cell_at(spot[axis]) + 1);
        let markers = self.view.markers(area, centre);
        let mut inked = Vec::new();
        for (y, ys) in down.iter().enumerate() {
            for (x, xs) in across.iter().enumerate().filter(|(x, _)| x % 2 == 1 || y % 2 == 1) {
                let share = self.inked_share(xs, ys, [x % 2 == 1, y % 2 == 1]);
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
        inked.retain(|&(x, y)| {
            let places = [(x, y), (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)];
            places.into_iter().any(|place| drawing.at(place).is_open())
        });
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

    /// How much of a cell's area is inked, or of a wall's length. `wide` tells in which axes the
    /// square lies between two lines.
    fn inked_share(&self, xs: &Range<usize>, ys: &Range<usize>, wide: [bool; 2]) -> f64 {
        let rows = ys.clone().map(|y| &self.view.row(y)[xs.clone()]);
        let (inked, of) = match wide {
            [true, true] => {
                (rows.flatten().filter(|&&level| level >= HALF).count(), xs.len() * ys.len())
            }
            [false, _] => {
                (rows.filter(|row| row.iter().any(|&level| level >= FAINT)).count(), ys.len())
            }
            [true, false] => {
                let is_inked = |&x: &usize| rows.clone().any(|row| row[x] >= FAINT);
                ((0..xs.len()).filter(is_inked).count(), xs.len())
            }
        };
        inked as f64 / of as f64
    }
}
