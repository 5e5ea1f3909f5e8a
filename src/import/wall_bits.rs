//! Cells that each tell their own four walls, as the sum of 1 north, 2 east, 4 south and 8 west.
//!
//! Each inner wall is told twice, so that other numbers hardly ever pass for these.

use super::arbiter::Candidate;
use super::drawing::Drawing;
use super::options::{ReadOptions, unused_wall_options};
use crate::appearance::blocks::Block;
use crate::error::{Result, invalid};

/// `None` unless the border is nearly closed, and neighbours agree on nearly every passage.
pub(super) fn read(
    [columns, rows]: [usize; 2],
    walls: impl Fn(usize, usize) -> u8,
    options: &ReadOptions,
) -> Option<Result<Candidate>> {
    let mut drawing = Drawing::of_cells(columns, rows).ok()?;
    let (mut passages, mut disputes, mut first_dispute) = (0, 0, None);
    for (x, y) in (0..rows).flat_map(|y| (0..columns).map(move |x| (x, y))) {
        let (centre_x, centre_y) = (2 * x + 1, 2 * y + 1);
        drawing.set((centre_x, centre_y), Block::Floor);
        for (bit, side, is_told_already) in [
            (1, (centre_x, centre_y - 1), y > 0),
            (2, (centre_x + 1, centre_y), false),
            (4, (centre_x, centre_y + 1), false),
            (8, (centre_x - 1, centre_y), x > 0),
        ] {
            let square = if walls(x, y) & bit == 0 { Block::Floor } else { Block::Wall };
            if is_told_already && drawing.at(side) != square {
                disputes += 1;
                first_dispute.get_or_insert((x, y, if bit == 1 { "above" } else { "to its left" }));
            }
            passages += usize::from(is_told_already && square.is_open() && !drawing.is_wall(side));
            drawing.set(side, square);
        }
    }
    let border = 2 * (columns + rows);
    let is_closed = 4 * drawing.open_squares(drawing.border()) <= border.max(8);
    if !is_closed || 2 * passages < columns * rows || 8 * disputes > passages {
        return None;
    }
    Some(match first_dispute {
        Some((x, y, other)) => {
            Err(invalid!("the cell {x},{y} and the one {other} disagree on the wall between them"))
        }
        None => {
            Ok(Candidate { drawing, assumptions: Vec::from_iter(unused_wall_options(options)) })
        }
    })
}

/// The same for a micromouse's coordinates, which count rows from the bottom.
pub(super) fn read_upwards(
    size @ [_, rows]: [usize; 2],
    walls: impl Fn(usize, usize) -> u8,
    options: &ReadOptions,
) -> Option<Result<Candidate>> {
    let found = read(size, |x, y| walls(x, rows - 1 - y), options)?;
    Some(found.map(|mut candidate| {
        let note = format!("rows count from the top here, so the file's 0,0 is 0,{}", rows - 1);
        candidate.assumptions.push(note.into());
        candidate
    }))
}
