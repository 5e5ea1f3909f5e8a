//! A square maze as rows of squares, with walls as whole squares. Every drawing starts from this.

use crate::maze::grid::{Cell, EAST, Grid, NORTH, SOUTH, WEST};
use crate::maze::{CellBits, End, Gap, Maze, Reading};

/// Where two fall on one place, the later one here shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Square {
    Wall,
    /// A solid cell, or the wall between two.
    Solid,
    Floor,
    Path,
    Start,
    Goal,
    /// The start on the goal.
    Both,
}

impl Square {
    #[inline]
    pub(crate) fn is_open(self) -> bool {
        self >= Self::Floor
    }

    #[inline]
    pub(crate) fn is_mark(self) -> bool {
        self >= Self::Start
    }

    /// What shows where both fall.
    pub(crate) fn with(self, other: Self) -> Self {
        if self != other && self.is_mark() && other.is_mark() {
            Self::Both
        } else {
            self.max(other)
        }
    }
}

/// Row, then column, so that places sort in reading order.
pub(crate) type Place = (u32, u32);

pub(crate) struct Sheet<'a> {
    maze: &'a Maze,
    /// Whether walls get squares of their own, between those of the cells.
    walled: bool,
    /// Gaps, the path and the ends, in reading order.
    overlay: Vec<(Place, Square)>,
}

impl<'a> Sheet<'a> {
    /// 2W+1 by 2H+1 squares.
    pub(super) fn walled(maze: &'a Maze) -> Self {
        let mut sheet = Self { maze, walled: true, overlay: Vec::new() };
        sheet.overlay = sheet.doors().map(|gap| (sheet.gap_place(gap), Square::Floor)).collect();
        sheet.overlay.sort_unstable();
        sheet
    }

    /// One square a tile for a maze of tiles, and else [`Sheet::walled`].
    pub(crate) fn of(maze: &'a Maze) -> Self {
        match maze.reading {
            Reading::Cells => Self::walled(maze),
            Reading::Tiles => Self { maze, walled: false, overlay: Vec::new() },
        }
    }

    pub(crate) fn width(&self) -> u32 {
        if self.walled { 2 * self.maze.width() + 1 } else { self.maze.width() }
    }

    pub(crate) fn height(&self) -> u32 {
        if self.walled { 2 * self.maze.height() + 1 } else { self.maze.height() }
    }

    pub(super) fn with_path(mut self, path: &[Cell]) -> Self {
        let mut places: Vec<_> = path.iter().map(|&cell| self.place(cell)).collect();
        if self.walled && !path.is_empty() {
            let between = |pair: &[Place]| {
                (u32::midpoint(pair[0].0, pair[1].0), u32::midpoint(pair[0].1, pair[1].1))
            };
            places.extend(places.windows(2).map(between).collect::<Vec<_>>());
            places.extend(End::BOTH.into_iter().filter_map(|end| self.door_of(end)));
        }
        self.overlay.extend(places.into_iter().map(|place| (place, Square::Path)));
        self.overlay.sort_unstable();
        self
    }

    /// Marks the ends in their cells, unless the gaps alone tell them.
    pub(super) fn with_needed_marks(self) -> Self {
        let told = match End::BOTH.map(|end| self.door_of(end)) {
            [Some(start), Some(goal)] => {
                // Openings that are side by side, or round a corner, read as one gap.
                let near = start.0.abs_diff(goal.0) + start.1.abs_diff(goal.1) <= 2;
                let facing = start.0 == 0 && goal == (self.height() - 1, start.1);
                start < goal && (facing || !near) && self.doors().count() == 2
            }
            _ => false,
        };
        if told {
            return self;
        }
        let places = self.maze.ends.map(|cell| cell.map(|cell| self.place(cell)));
        self.marked(places)
    }

    /// Marks each end: in its gap if it has one, since a walk over tiles begins there.
    pub(crate) fn with_marks(self) -> Self {
        let place = |end| self.door_of(end).or(self.maze.end(end).map(|cell| self.place(cell)));
        let places = End::BOTH.map(place);
        self.marked(places)
    }

    pub(super) fn shows(&self, square: Square) -> bool {
        self.overlay.iter().any(|&(_, shown)| shown == square)
    }

    /// Fills `row`, which is [`Sheet::width`] long.
    pub(crate) fn fill(&self, y: u32, row: &mut [Square]) {
        if !self.walled {
            for (square, &bits) in row.iter_mut().zip(self.cells(y)) {
                *square = ground(bits);
            }
        } else if y % 2 == 1 {
            let cells = self.cells(y / 2);
            row[0] = Square::Wall;
            let beyond = cells[1..].iter().chain([&CellBits::CLOSED]);
            for ((pair, &bits), &next) in row[1..].chunks_exact_mut(2).zip(cells).zip(beyond) {
                pair[0] = ground(bits);
                pair[1] = between(bits, EAST, next);
            }
        } else {
            row.fill(Square::Wall);
            if y > 0 && y < self.height() - 1 {
                let pairs = self.cells(y / 2 - 1).iter().zip(self.cells(y / 2));
                for (pair, (&above, &below)) in row[1..].chunks_exact_mut(2).zip(pairs) {
                    pair[0] = between(above, SOUTH, below);
                }
            }
        }
        let first = self.overlay.partition_point(|&((row, _), _)| row < y);
        for &((_, x), square) in self.overlay[first..].iter().take_while(|((row, _), _)| *row == y)
        {
            row[x as usize] = square;
        }
    }

    fn marked(mut self, places: [Option<Place>; 2]) -> Self {
        let squares =
            if places[0] == places[1] { [Square::Both; 2] } else { [Square::Start, Square::Goal] };
        let marks = places.into_iter().zip(squares);
        self.overlay.extend(marks.filter_map(|(place, square)| Some((place?, square))));
        self.overlay.sort_unstable();
        self
    }

    fn cells(&self, y: u32) -> &[CellBits] {
        let row = self.maze.grid.row(y);
        &self.maze.cells[row.start as usize..row.end as usize]
    }

    pub(crate) fn place(&self, cell: Cell) -> Place {
        let point = self.maze.grid.point(cell);
        if self.walled { (2 * point.y + 1, 2 * point.x + 1) } else { (point.y, point.x) }
    }

    /// The cell that a square is, or those that it lies between, in reading order. A place off
    /// the sheet gets the nearest.
    pub(crate) fn cells_at(&self, (y, x): Place) -> impl Iterator<Item = Cell> + use<> {
        let (width, walled) = (self.maze.width(), self.walled);
        let span = |at: u32, cells: u32| {
            let (first, last) = if walled { (at.saturating_sub(1) / 2, at / 2) } else { (at, at) };
            first.min(cells - 1)..=last.min(cells - 1)
        };
        let columns = span(x, width);
        span(y, self.maze.height()).flat_map(move |y| columns.clone().map(move |x| y * width + x))
    }

    fn gap_place(&self, gap: Gap) -> Place {
        let (y, x) = self.place(gap.cell);
        match gap.side {
            NORTH => (y - 1, x),
            SOUTH => (y + 1, x),
            WEST => (y, x - 1),
            _ => (y, x + 1),
        }
    }

    /// The gaps that lead off the sheet. One that faces a solid cell is not drawn.
    fn doors(&self) -> impl Iterator<Item = Gap> {
        let leads_out = |gap: &Gap| !self.maze.grid.sides(gap.cell).contains(gap.side);
        self.maze.gaps.iter().copied().filter(move |gap| self.walled && leads_out(gap))
    }

    fn door_of(&self, end: End) -> Option<Place> {
        let gap = self.maze.gap_of(end)?;
        self.doors().find(|&door| door == gap).map(|door| self.gap_place(door))
    }
}

#[inline]
fn ground(bits: CellBits) -> Square {
    if bits.is_solid() { Square::Solid } else { Square::Floor }
}

/// A table, because a branch on a passage is mispredicted half the time.
#[inline]
fn between(cell: CellBits, side: u8, next: CellBits) -> Square {
    const SQUARES: [Square; 4] = [Square::Wall, Square::Floor, Square::Solid, Square::Solid];
    let solid = CellBits(cell.0 & next.0).is_solid();
    SQUARES[usize::from(cell.links().contains(side)) | usize::from(solid) << 1]
}
