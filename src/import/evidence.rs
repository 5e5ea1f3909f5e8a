//! How much a drawing looks like a maze.

use super::bounds::{Bounds, ColumnRow};
use super::drawing::Drawing;
use super::options::ReadOptions;
use crate::appearance::blocks::Block;
use crate::job::Progress;

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Grade {
    /// An end is in a wall, or cut off from the other.
    #[default]
    Broken,
    /// The floor lies in many pieces.
    Scattered,
    /// The floor hangs together.
    Joined,
    /// And a wall goes round it.
    Enclosed,
    /// And it winds between inner walls, through much of the area.
    Maze,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Evidence {
    pub(super) grade: Grade,
    /// Whether both ends are known, and joined.
    pub(super) has_ends: bool,
    /// Whether it is mostly broad floor, as a field with obstacles is. It needs no border then.
    pub(super) is_open_field: bool,
    /// Whether the border has gaps that are not its ends.
    pub(super) has_stray_gaps: bool,
}

impl Evidence {
    pub(super) fn of(drawing: &Drawing, options: &ReadOptions, progress: &Progress) -> Self {
        Self::weigh(drawing, options, &progress.quiet()).unwrap_or_default()
    }

    /// `None` if it is broken.
    fn weigh(drawing: &Drawing, options: &ReadOptions, progress: &Progress) -> Option<Self> {
        let maze = drawing.maze(options, &mut Vec::new()).ok()?;
        let has_ends = maze.both_ends().is_ok();
        if has_ends {
            maze.shortest_path()?;
        }
        let stats = maze.count(progress).ok()?;
        let (squares, floor) = (drawing.squares.len(), drawing.open_squares(drawing.places()));
        let floor_area = drawing.bounds(true)?;
        // Floor all the way round is the outer wall of the opposite reading.
        let is_ring = floor_area.edge().into_iter().all(|place| drawing.at(place).is_open());
        let inside = Bounds::between((1, 1), (drawing.width.max(3) - 2, drawing.height.max(3) - 2));
        let inner_walls = drawing.places().filter(|&at| inside.contains(at) && drawing.is_wall(at));
        let is_winding = !is_ring && 4 * floor >= squares && inner_walls.take(2).count() == 2;
        let is_joined = 10 * (stats.largest_part as usize) >= 9 * stats.cells as usize;
        let grade = match (is_joined, drawing.is_walled()) {
            (false, _) => Grade::Scattered,
            (true, false) => Grade::Joined,
            (true, true) if is_winding && drawing.width.min(drawing.height) >= 5 => Grade::Maze,
            (true, true) => Grade::Enclosed,
        };
        let is_floor = |at| drawing.get(at) == Some(Block::Floor);
        let is_broad = |&(x, y): &ColumnRow| {
            [(x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)].into_iter().all(is_floor)
        };
        let is_open_field =
            2 * floor >= squares && 8 * drawing.places().filter(is_broad).count() >= floor;
        let is_inner_mark = |&at: &ColumnRow| inside.contains(at) && drawing.at(at).is_mark();
        let has_stray_gaps =
            drawing.gaps() > 2usize.saturating_sub(drawing.places().filter(is_inner_mark).count());
        Some(Self { grade, has_ends, is_open_field, has_stray_gaps })
    }

    pub(super) fn is_plausible(self) -> bool {
        self.has_ends || self.grade >= Grade::Joined
    }

    pub(super) fn strength(self) -> (Grade, bool) {
        (self.grade, self.has_ends)
    }
}
