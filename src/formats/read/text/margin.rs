//! Ends that are written outside a grid's outer wall. The blanks around them are only margin, and
//! as floor they would be a way round the maze.

use std::ops::RangeInclusive;

use crate::formats::read::drawing::ColumnRow;
use crate::formats::read::{Drawing, Reader};
use crate::formats::text::Block;

/// Where each such end faces a gap, walls the margin off but for the way to that gap.
pub(super) fn close(drawing: &mut Drawing, reader: &mut Reader) {
    let (width, height) = (drawing.width, drawing.height);
    let Some(walled) = Bounds::of_walls(drawing) else { return };
    let has_margin = !(walled.contains((0, 0)) && walled.contains((width - 1, height - 1)));
    if !has_margin || !walled.is_walled(drawing) {
        return;
    }
    let marked = drawing.squares.iter().enumerate().filter(|(_, square)| square.is_mark());
    let places = marked.map(|(index, _)| (index % width, index / width));
    let marks: Vec<_> = places.filter(|&place| !walled.contains(place)).take(3).collect();
    if marks.is_empty() {
        return;
    }
    if marks.len() > 2 || !marks.iter().all(|&mark| drawing.at(walled.nearest(mark)).is_open()) {
        return reader.note("an end is outside the walls, so a path may go round the outside");
    }
    let ways: Vec<_> =
        marks.iter().map(|&mark| Bounds::between(mark, walled.nearest(mark))).collect();
    for place in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
        if !walled.contains(place) && !ways.iter().any(|way| way.contains(place)) {
            drawing.set(place, Block::Wall);
        }
    }
    reader.note("an end is outside the walls, and the blanks around it are not read as floor");
}

struct Bounds {
    columns: RangeInclusive<usize>,
    rows: RangeInclusive<usize>,
}

impl Bounds {
    fn between(one: ColumnRow, other: ColumnRow) -> Self {
        Self {
            columns: one.0.min(other.0)..=one.0.max(other.0),
            rows: one.1.min(other.1)..=one.1.max(other.1),
        }
    }

    fn of_walls(drawing: &Drawing) -> Option<Self> {
        let is_wall = |square: &Block| !square.is_open();
        let rows = || drawing.squares.chunks(drawing.width);
        let top = rows().position(|row| row.iter().any(is_wall))?;
        let bottom = rows().rposition(|row| row.iter().any(is_wall))?;
        let left = rows().filter_map(|row| row.iter().position(is_wall)).min()?;
        let right = rows().filter_map(|row| row.iter().rposition(is_wall)).max()?;
        Some(Self::between((left, top), (right, bottom)))
    }

    fn contains(&self, (x, y): ColumnRow) -> bool {
        self.columns.contains(&x) && self.rows.contains(&y)
    }

    fn nearest(&self, (x, y): ColumnRow) -> ColumnRow {
        let clamp =
            |at: usize, range: &RangeInclusive<usize>| at.clamp(*range.start(), *range.end());
        (clamp(x, &self.columns), clamp(y, &self.rows))
    }

    /// Whether its edge is an outer wall with a few gaps, and not that of scattered obstacles.
    fn is_walled(&self, drawing: &Drawing) -> bool {
        let (left, right) = self.columns.clone().into_inner();
        let (top, bottom) = self.rows.clone().into_inner();
        let across = (left..=right).flat_map(|x| [(x, top), (x, bottom)]);
        let edge = across.chain((top + 1..bottom).flat_map(|y| [(left, y), (right, y)]));
        let gaps = edge.clone().filter(|&place| drawing.at(place).is_open()).count();
        right > left + 1 && bottom > top + 1 && 6 * gaps <= edge.count()
    }
}
