//! The blanks around a grid whose floor is blank. Outside an outer wall they are only margin, and as
//! floor they would be a way round the maze. Where there is none, they may be floor.

use std::ops::Range;

use super::page::{Page, width};
use crate::appearance::blocks::Block;
use crate::error::{Result, bail};
use crate::import::bounds::Bounds;
use crate::import::drawing::Drawing;
use crate::import::options::ReadOptions;
use crate::maze::GridKind;
use crate::message::Message;

/// Where each such end faces a gap, walls the margin off but for the way to that gap.
pub(super) fn close(drawing: &mut Drawing) -> Option<Message> {
    let walled = drawing.outer_wall()?;
    let outside = drawing.places().filter(|&place| !walled.contains(place));
    let marks: Vec<_> =
        outside.clone().filter(|&place| drawing.at(place).is_mark()).take(3).collect();
    marks.first()?;
    if marks.len() > 2 || marks.iter().any(|&mark| drawing.is_wall(walled.nearest(mark))) {
        return Some("an end is outside the walls, so a path may go round the outside".into());
    }
    let ways: Vec<_> =
        marks.iter().map(|&mark| Bounds::between(mark, walled.nearest(mark))).collect();
    for place in outside.filter(|&place| !ways.iter().any(|way| way.contains(place))) {
        drawing.set(place, Block::Wall);
    }
    Some("an end is outside the walls, and the blanks around it are not read as floor".into())
}

/// Adds the blank rows that are written out above and below a grid with no outer wall. Refuses it
/// if its answer depends on an empty line, or on the blanks at its left and right.
pub(super) fn add_floor(
    page: &Page,
    lines: &mut Range<usize>,
    [left, right]: [bool; 2],
    drawing: &mut Drawing,
) -> Result<()> {
    if drawing.outer_wall().is_some() || drawing.reading == GridKind::Cells {
        return Ok(());
    }
    let is_row =
        |line: &&&str| line.trim().is_empty() && line.len() >= width(page.lines[page.typical]);
    let above = page.lines[..lines.start].iter().rev().take_while(is_row).count();
    let below = page.lines[lines.end..].iter().take_while(is_row).count();
    *lines = lines.start - above..lines.end + below;
    *drawing = with_floor(drawing, [0, above, 0, below])?;

    // What follows the last line break is no line.
    let is_empty = |y: usize| y < page.lines.len() - 1 && page.lines[y].trim().is_empty();
    let margins = [left, is_empty(lines.start.wrapping_sub(1)), right, is_empty(lines.end)];
    let moves = |drawing: &Drawing| {
        let maze = drawing.maze(&ReadOptions::default(), &mut Vec::new()).ok()?;
        maze.both_ends().ok().map(|_| maze.shortest_path().map(|path| path.len()))
    };
    if margins.contains(&true)
        && let Some(with) = moves(&with_floor(drawing, margins.map(usize::from))?)
        && moves(drawing).is_some_and(|without| without != with)
    {
        bail!(
            "it has no outer wall, and the blanks or the empty line beside it could be floor that \
             changes the answer; write its floor as dots"
        );
    }
    Ok(())
}

fn with_floor(drawing: &Drawing, [left, top, right, bottom]: [usize; 4]) -> Result<Drawing> {
    let mut wider = Drawing::of_tiles(left + drawing.width + right, top + drawing.height + bottom)?;
    drawing.places().for_each(|(x, y)| wider.set((x + left, y + top), drawing.at((x, y))));
    Ok(wider)
}
