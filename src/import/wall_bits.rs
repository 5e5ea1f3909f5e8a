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

/// Open sides that only one of their two cells tells, as gym-maze saves them. `None` if one leads
/// out of the maze, or a cell has none.
pub(super) fn read_one_sided(
    size @ [columns, rows]: [usize; 2],
    open: impl Fn(usize, usize) -> u8,
    options: &ReadOptions,
) -> Option<Result<Candidate>> {
    let walls = |x: usize, y: usize| {
        let beyond = [(x, y.wrapping_sub(1)), (x + 1, y), (x, y + 1), (x.wrapping_sub(1), y)];
        (0..4).zip(beyond).try_fold(15, |walls, (side, (to_x, to_y))| {
            let is_open = open(x, y) >> side & 1;
            let back = (to_x < columns && to_y < rows).then(|| open(to_x, to_y) >> (side ^ 2) & 1);
            (is_open == 0 || back.is_some()).then(|| walls ^ (is_open | back.unwrap_or(0)) << side)
        })
    };
    let is_sound = (0..rows).all(|y| (0..columns).all(|x| walls(x, y).is_some_and(|it| it < 15)));
    read(size, |x, y| walls(x, y).unwrap_or(15), options).filter(|_| is_sound)
}
