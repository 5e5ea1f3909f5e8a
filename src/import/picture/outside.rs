//! The paper around a shaped maze, and in its holes, which looks like cells but is not.

use crate::appearance::blocks::Block;
use crate::import::bounds::ColumnRow;
use crate::import::drawing::Drawing;
use crate::message::Message;

/// Where the outline is no rectangle, makes solid each region that has no wall and no mark in it.
pub(super) fn fill(drawing: &mut Drawing) -> Option<Message> {
    let openings: Vec<_> = drawing
        .border()
        .into_iter()
        .filter(|(x, y)| (x + y) % 2 == 1)
        .map(|place| drawing.at(place).is_open())
        .collect();
    let next = openings.iter().cycle().skip(1);
    if !openings.iter().zip(next).any(|(&one, &next)| one && next) {
        return None;
    }
    let regions = Regions::of(drawing);
    let paper = |region: &Region| !region.has_walls && !region.has_mark;
    // A maze one cell wide has no wall within it, so then the least open region is spared.
    let spared = regions
        .list
        .iter()
        .all(paper)
        .then(|| (0..regions.list.len()).min_by_key(|&index| regions.list[index].openings));
    for (index, &region) in regions.owners.iter().enumerate() {
        if region != NOBODY
            && paper(&regions.list[region as usize])
            && spared != Some(Some(region as usize))
        {
            let (x, y) = regions.centre(index);
            for place in [(x, y), (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)] {
                drawing.set(place, Block::Wall);
            }
        }
    }
    let open = drawing.border().into_iter().filter(|&place| drawing.at(place).is_open());
    Some(Message::new(if 8 * open.count() > openings.len().max(32) {
        "the border is mostly open, so a path may go round the outside of the maze"
    } else {
        "its outline is no rectangle, so areas with no wall in them are read as the paper around it"
    }))
}

const NOBODY: u32 = u32::MAX;

#[derive(Default)]
struct Region {
    /// Whether a wall stands between two of its own cells.
    has_walls: bool,
    has_mark: bool,
    /// In the border.
    openings: usize,
}

/// The sets of cells that passages join.
struct Regions {
    columns: usize,
    /// For each cell, its place in `list`.
    owners: Vec<u32>,
    list: Vec<Region>,
}

impl Regions {
    fn of(drawing: &Drawing) -> Self {
        let columns = drawing.width / 2;
        let owners = vec![NOBODY; columns * (drawing.height / 2)];
        let mut regions = Self { columns, owners, list: Vec::new() };
        for cell in 0..regions.owners.len() {
            if regions.owners[cell] == NOBODY && drawing.at(regions.centre(cell)).is_open() {
                regions.flood(drawing, cell);
            }
        }
        regions
    }

    fn centre(&self, cell: usize) -> ColumnRow {
        (2 * (cell % self.columns) + 1, 2 * (cell / self.columns) + 1)
    }

    fn flood(&mut self, drawing: &Drawing, first: usize) {
        let (id, mut region) = (self.list.len() as u32, Region::default());
        self.owners[first] = id;
        let mut stack = vec![first];
        while let Some(cell) = stack.pop() {
            let (x, y) = self.centre(cell);
            region.has_mark |= drawing.at((x, y)).is_mark();
            for (side, next) in [
                ((x - 1, y), (x > 1).then(|| cell - 1)),
                ((x + 1, y), (x + 2 < drawing.width).then(|| cell + 1)),
                ((x, y - 1), (y > 1).then(|| cell - self.columns)),
                ((x, y + 1), (y + 2 < drawing.height).then(|| cell + self.columns)),
            ] {
                match (drawing.at(side).is_open(), next) {
                    (true, None) => region.openings += 1,
                    (true, Some(next)) if self.owners[next] == NOBODY => {
                        self.owners[next] = id;
                        stack.push(next);
                    }
                    (false, Some(next)) => region.has_walls |= self.owners[next] == id,
                    _ => {}
                }
            }
        }
        self.list.push(region);
    }
}
