//! The paper around a shaped maze, and in its holes, which looks like cells but is not.

use crate::import::bounds::sides;
use crate::import::drawing::Drawing;
use crate::maze::GridKind;
use crate::message::Message;

/// Where the outline is no rectangle, makes solid each region that has no wall and no mark in it.
pub(super) fn fill(drawing: &mut Drawing) -> Option<Message> {
    let border = drawing.border().into_iter().filter(|(x, y)| (x + y) % 2 == 1);
    let openings: Vec<_> = border.map(|place| drawing.at(place).is_open()).collect();
    let next = openings.iter().cycle().skip(1);
    if !openings.iter().zip(next).any(|(&one, &next)| one && next) {
        return None;
    }
    let (regions, owners) = regions(drawing);
    // A maze one cell wide has no wall within it, so then the least open region is spared.
    let least_open = (0..regions.len()).min_by_key(|&index| regions[index].openings);
    let spared = least_open.filter(|_| regions.iter().all(|region| region.is_empty));
    for (centre, owner) in drawing.centres().zip(owners) {
        if owner != NOBODY && regions[owner as usize].is_empty && spared != Some(owner as usize) {
            drawing.fill_cell(centre);
        }
    }
    Some(Message::new(if 8 * drawing.open_squares(drawing.border()) > openings.len().max(32) {
        "the border is mostly open, so a path may go round the outside of the maze"
    } else {
        "its outline is no rectangle, so areas with no wall in them are read as the paper around it"
    }))
}

const NOBODY: u32 = u32::MAX;

/// A set of cells that passages join.
struct Region {
    /// Whether it has no mark, and no wall between two of its own cells.
    is_empty: bool,
    /// In the border.
    openings: usize,
}

/// The regions, and for each cell the index of its own.
fn regions(drawing: &Drawing) -> (Vec<Region>, Vec<u32>) {
    let cell = |centre| drawing.cell(centre, GridKind::Cells) as usize;
    let (mut regions, mut owners) = (Vec::new(), vec![NOBODY; drawing.centres().count()]);
    for first in drawing.centres() {
        if owners[cell(first)] != NOBODY || drawing.is_wall(first) {
            continue;
        }
        let (id, mut region) = (regions.len() as u32, Region { is_empty: true, openings: 0 });
        owners[cell(first)] = id;
        let mut stack = vec![first];
        while let Some(centre) = stack.pop() {
            region.is_empty &= !drawing.at(centre).is_mark();
            for side in sides(centre) {
                match (drawing.at(side).is_open(), drawing.beyond(centre, side)) {
                    (true, None) => region.openings += 1,
                    (true, Some(next)) if owners[cell(next)] == NOBODY => {
                        owners[cell(next)] = id;
                        stack.push(next);
                    }
                    (false, Some(next)) => region.is_empty &= owners[cell(next)] != id,
                    _ => {}
                }
            }
        }
        regions.push(region);
    }
    (regions, owners)
}
