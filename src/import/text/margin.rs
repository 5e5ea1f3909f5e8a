//! Ends that are written outside a grid's outer wall. The blanks around them are only margin, and
//! as floor they would be a way round the maze.

use crate::appearance::blocks::Block;
use crate::import::bounds::Bounds;
use crate::import::drawing::Drawing;
use crate::message::Message;

/// Where each such end faces a gap, walls the margin off but for the way to that gap.
pub(super) fn close(drawing: &mut Drawing) -> Option<Message> {
    let walled = drawing.bounds(false).filter(|walls| drawing.is_walled_at(walls))?;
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
