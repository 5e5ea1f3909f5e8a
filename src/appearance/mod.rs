//! How each cell appears at one step. The window, the terminal and the GIF draw this description,
//! and decide nothing themselves.

pub(crate) mod annotations;
pub(crate) mod blocks;
pub(crate) mod facts;
mod highlights;
#[cfg(feature = "app")]
mod indexed;
#[cfg(feature = "pictures")]
pub(crate) mod items;
#[cfg(feature = "pictures")]
pub(crate) mod legend;
#[cfg(feature = "pictures")]
pub(crate) mod markers;
#[cfg(feature = "pictures")]
mod motion;
pub(crate) mod palette;
#[cfg(feature = "pictures")]
mod program_marks;
#[cfg(feature = "pictures")]
mod question_marks;
#[cfg(feature = "app")]
pub(crate) mod relief;
#[cfg(feature = "pictures")]
mod search_marks;
#[cfg(feature = "pictures")]
mod step_marks;
mod wall_style;

use std::collections::BTreeSet;

pub(crate) use highlights::Highlights;
use palette::Rgb;
pub(crate) use wall_style::WallStyle;
#[cfg(feature = "pictures")]
pub(crate) use {
    motion::{Motion, first_part},
    program_marks::ProgramMarks,
    question_marks::QuestionMarks,
    step_marks::{StepMarks, Zoom},
};

use crate::algorithm::{Mark, RunState};
use crate::maze::{Cell, CellBits, End, Item, Maze, Sides, UNREACHED, bare_corners};
use crate::playback::Lane;

/// The maze's own unit, for a canvas: a corridor is about one wide.
pub(crate) enum Cells {}

#[cfg(feature = "pictures")]
impl crate::draw::Unit for Cells {
    type Position = crate::maze::MazePos;

    fn point(position: Self::Position) -> kurbo::Point {
        crate::draw::point(position)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum GroundKind {
    #[default]
    Plain,
    Slow,
    /// Outside the maze, or a wall tile.
    Solid,
    /// A dead end that has been filled in.
    Rock,
}

/// The colour laid over a cell, in one byte: an algorithm's mark, or a shade of the heat map.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Tint(pub(crate) u8);

impl Tint {
    pub(crate) const NONE: Self = Self(Mark::NONE.0);
    const FIRST_HEAT: u8 = Mark::COUNT as u8;
    const HEAT_SHADES: u8 = u8::MAX - Self::FIRST_HEAT;

    #[inline]
    pub(crate) fn of_mark(mark: Mark) -> Self {
        if mark == Mark::PLACED { Self::NONE } else { Self(mark.0) }
    }

    pub(crate) fn mark(self) -> Option<Mark> {
        (self != Self::NONE && self.0 < Self::FIRST_HEAT).then_some(Mark(self.0))
    }

    fn colour(self) -> Option<Rgb> {
        match self.0.checked_sub(Self::FIRST_HEAT) {
            Some(shade) => Some(palette::heat(f32::from(shade) / f32::from(Self::HEAT_SHADES))),
            None => palette::of_mark(Mark(self.0)),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct CellAppearance {
    /// Its passages, and its gaps in the outer wall.
    pub(crate) open: Sides,
    pub(crate) ground: GroundKind,
    /// Of slow ground.
    pub(crate) cost: u8,
    /// Whether the generator has made it part of the maze.
    pub(crate) placed: bool,
    pub(crate) tint: Tint,
    /// Its shade, if it was placed lately or has been expanded.
    pub(crate) age: Option<u8>,
}

impl CellAppearance {
    /// A cell with this mark, at this shade if the mark has ages.
    pub(crate) fn of_mark(mark: Mark, shade: u8) -> Self {
        let (tint, age) = (Tint::of_mark(mark), mark.has_age().then_some(shade));
        Self { tint, age, placed: mark == Mark::PLACED, ..Self::default() }
    }

    /// Whether it is on a generator's walk, or a solver or the player has been there.
    #[inline]
    pub(crate) fn is_traversed(self) -> bool {
        matches!(Mark(self.tint.0), Mark::WALK | Mark::VISITED)
    }

    pub(crate) fn is_solid(self) -> bool {
        matches!(self.ground, GroundKind::Solid | GroundKind::Rock)
    }

    /// What is laid over its floor, and how strongly.
    fn overlay(self) -> Option<(Rgb, f32)> {
        let aged = self.age.map(|age| palette::aged(self.tint.mark().unwrap_or(Mark::PLACED), age));
        aged.or_else(|| Some((self.tint.colour()?, 1.0)))
    }

    /// Its colour on this floor, under any hatching; `None` if it is bare. The shader's `floor_of`
    /// does the same.
    pub(crate) fn colour_on(self, floor: Rgb) -> Option<Rgb> {
        let slow = (self.ground == GroundKind::Slow)
            .then_some((palette::SLOW, palette::slow_share(self.cost)));
        self.overlay().or(slow).map(|(colour, share)| palette::mix(floor, colour, share))
    }

    /// The passage between two cells, where it is drawn as a square of its own. The frontier is
    /// the lesser tint, and so reaches back to the cell that it came from.
    pub(crate) fn between(self, other: Self) -> Self {
        let ground = if self.ground == other.ground { self.ground } else { GroundKind::Plain };
        let Self { tint, age, .. } = if other.tint < self.tint { other } else { self };
        Self { ground, cost: self.cost.min(other.cost), placed: true, tint, age, ..self }
    }
}

/// Every cell's distance from the start, by a walk that fetches the keys that it needs.
pub(crate) struct Heat {
    distances: Vec<u32>,
    pub(crate) farthest: u32,
}

impl Heat {
    pub(crate) fn from(maze: &Maze, start: Cell) -> Self {
        let distances = maze.walking_distances(start);
        let reached = distances.iter().copied().filter(|&distance| distance != UNREACHED);
        Self { farthest: reached.max().unwrap_or(0), distances }
    }

    pub(crate) fn distance(&self, cell: Cell) -> Option<u32> {
        Some(self.distances[cell as usize]).filter(|&distance| distance != UNREACHED)
    }

    fn tint(&self, cell: Cell) -> Tint {
        self.distance(cell).map_or(Tint::NONE, |distance| {
            let scaled = u64::from(distance) * u64::from(Tint::HEAT_SHADES);
            Tint(Tint::FIRST_HEAT + (scaled / u64::from(self.farthest.max(1))) as u8)
        })
    }
}

/// What colours the cells of a [`StepPicture`].
#[derive(Clone, Copy)]
pub(crate) enum Tints<'a> {
    None,
    Run(&'a RunState),
    Heat(&'a Heat),
    /// The cells that the player has walked on.
    Trail(&'a BTreeSet<Cell>),
}

/// One view of the maze at one step. A race has one for each lane.
#[derive(Clone, Copy)]
pub(crate) struct StepPicture<'a> {
    pub(crate) maze: &'a Maze,
    /// The cells as carved so far, while the maze is being generated.
    pub(crate) carved: Option<&'a [CellBits]>,
    pub(crate) tints: Tints<'a>,
    /// The cell that a running algorithm is at.
    pub(crate) head: Option<Cell>,
    /// In Practice, where the colours of sets would give the answers away.
    pub(crate) hides_sets: bool,
}

impl<'a> StepPicture<'a> {
    pub(crate) fn finished(maze: &'a Maze, tints: Tints<'a>) -> Self {
        Self { maze, carved: None, tints, head: None, hides_sets: false }
    }

    pub(crate) fn solving<T>(maze: &'a Maze, lane: &'a Lane<T>) -> Self {
        let head = lane.state.head().filter(|_| !lane.is_done() && lane.state.mouse.is_none());
        Self { head, ..Self::finished(maze, Tints::Run(&lane.state)) }
    }

    pub(crate) fn generating<T>(maze: &'a Maze, lane: &'a Lane<T>) -> Self {
        Self { carved: Some(lane.cells()), ..Self::solving(maze, lane) }
    }

    #[inline]
    pub(crate) fn cell(&self, cell: Cell) -> CellAppearance {
        let (mark, tint) = match self.tints {
            Tints::Run(_) if self.hides_sets => (Mark::NONE, None),
            Tints::Run(state) => (state.marks[cell as usize], None),
            Tints::Heat(heat) => (Mark::NONE, Some(heat.tint(cell))),
            Tints::Trail(trail) if trail.contains(&cell) => (Mark::VISITED, None),
            Tints::Trail(_) | Tints::None => (Mark::NONE, None),
        };
        let bits = self.carved.unwrap_or(&self.maze.cells)[cell as usize];
        let is_finished = self.carved.is_none();
        CellAppearance {
            open: if is_finished { self.maze.openings(cell) } else { bits.links() },
            ground: match bits {
                _ if bits.is_rock() => GroundKind::Rock,
                _ if bits.is_solid() => GroundKind::Solid,
                _ if bits.is_slow() => GroundKind::Slow,
                _ => GroundKind::Plain,
            },
            cost: if bits.is_slow() { self.maze.ground(cell) } else { 0 },
            placed: is_finished
                || matches!(mark, Mark::PLACED | Mark::ROOT)
                || mark.set_colour().is_some()
                || !bits.links().is_empty(),
            tint: tint.unwrap_or(Tint::of_mark(mark)),
            age: match self.tints {
                Tints::Run(state) if mark.has_age() => state.ages.shade(state.ages.level(cell)),
                _ => None,
            },
        }
    }

    /// The corners of a cell that are drawn with no pillar.
    pub(crate) fn bare_corners(&self, cell: Cell) -> Sides {
        let cells = self.maze.has_rooms().then(|| self.carved.unwrap_or(&self.maze.cells));
        cells.map(|cells| bare_corners(&self.maze.grid, cells, cell)).unwrap_or_default()
    }

    /// None while the maze is being generated, and none that the player has been to.
    pub(crate) fn items(&self) -> impl Iterator<Item = Item> {
        let items = if self.carved.is_none() { &self.maze.items[..] } else { &[] };
        items.iter().copied().filter(|item| match self.tints {
            Tints::Trail(trail) => {
                self.maze.grid.cell(item.point).is_some_and(|cell| !trail.contains(&cell))
            }
            _ => true,
        })
    }

    /// Where a marker is. A maze that is being generated has none.
    pub(crate) fn end(&self, end: End) -> Option<Cell> {
        self.maze.end(end).filter(|_| self.carved.is_none())
    }
}

#[cfg(test)]
mod tests;
