//! A square maze as rows of squares, with walls as whole squares. Every drawing starts from this.

use std::hint::select_unpredictable;

use crate::maze::{
    Cell, CellBits, EAST, End, Gap, Grid, GridKind, Maze, NORTH, SOUTH, SOUTH_EAST, WEST,
};

/// Where two are on one square, the later variant is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Block {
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

impl Block {
    pub(crate) fn is_open(self) -> bool {
        self >= Self::Floor
    }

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

/// Row, then column, so that positions sort in reading order.
pub(crate) type RowColumn = (u32, u32);

pub(crate) struct BlockGrid<'a> {
    maze: &'a Maze,
    /// Whether walls get squares of their own, between those of the cells.
    walled: bool,
    /// Gaps, the path and the ends, in reading order.
    overlay: Vec<(RowColumn, Block)>,
}

impl<'a> BlockGrid<'a> {
    /// 2W+1 by 2H+1 squares.
    pub(crate) fn walled(maze: &'a Maze) -> Self {
        let mut blocks = Self { maze, walled: true, overlay: Vec::new() };
        blocks.overlay = blocks.doors().map(|gap| (blocks.gap_place(gap), Block::Floor)).collect();
        blocks.overlay.sort_unstable();
        blocks
    }

    /// One square a tile for a maze of tiles, and else [`BlockGrid::walled`].
    pub(crate) fn of(maze: &'a Maze) -> Self {
        match maze.reading {
            GridKind::Cells => Self::walled(maze),
            GridKind::Tiles => Self { maze, walled: false, overlay: Vec::new() },
        }
    }

    pub(crate) fn width(&self) -> u32 {
        if self.walled { 2 * self.maze.width() + 1 } else { self.maze.width() }
    }

    pub(crate) fn height(&self) -> u32 {
        if self.walled { 2 * self.maze.height() + 1 } else { self.maze.height() }
    }

    pub(crate) fn with_path(mut self, path: &[Cell]) -> Self {
        let mut places: Vec<_> = path.iter().map(|&cell| self.place(cell)).collect();
        if self.walled && !path.is_empty() {
            let between = |pair: &[RowColumn]| {
                (u32::midpoint(pair[0].0, pair[1].0), u32::midpoint(pair[0].1, pair[1].1))
            };
            places.extend(places.windows(2).map(between).collect::<Vec<_>>());
            places.extend(End::BOTH.into_iter().filter_map(|end| self.door_of(end)));
        }
        self.overlay.extend(places.into_iter().map(|place| (place, Block::Path)));
        self.overlay.sort_unstable();
        self
    }

    /// Marks the ends in their cells, unless the gaps alone tell them.
    pub(crate) fn with_needed_marks(self) -> Self {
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

    pub(crate) fn shows(&self, square: Block) -> bool {
        self.overlay.iter().any(|&(_, shown)| shown == square)
    }

    /// Fills `row`, which is [`BlockGrid::width`] long.
    pub(crate) fn fill(&self, y: u32, row: &mut [Block]) {
        if !self.walled {
            for (square, &bits) in row.iter_mut().zip(self.cells(y)) {
                *square = ground(bits);
            }
        } else if y % 2 == 1 {
            let cells = self.cells(y / 2);
            row[0] = Block::Wall;
            let (pairs, last) = (row[1..].as_chunks_mut().0, cells.len() - 1);
            for ((pair, &bits), &next) in pairs.iter_mut().zip(cells).zip(&cells[1..]) {
                *pair = [ground(bits), between(bits, EAST, next)];
            }
            pairs[last] = [ground(cells[last]), between(cells[last], EAST, CellBits::CLOSED)];
        } else {
            row.fill(Block::Wall);
            if y > 0 && y < self.height() - 1 {
                let pairs = self.cells(y / 2 - 1).iter().zip(self.cells(y / 2));
                for (pair, (&above, &below)) in row[1..].as_chunks_mut().0.iter_mut().zip(pairs) {
                    *pair = [between(above, SOUTH, below), Block::Wall];
                }
                if self.maze.has_rooms() {
                    let posts = row[2..].iter_mut().step_by(2).zip(self.maze.grid.row(y / 2 - 1));
                    for (post, _) in
                        posts.filter(|(_, cell)| self.maze.bare_corners(*cell).contains(SOUTH_EAST))
                    {
                        *post = Block::Floor;
                    }
                }
            }
        }
        let first = self.overlay.partition_point(|&((row, _), _)| row < y);
        for &((_, x), square) in self.overlay[first..].iter().take_while(|((row, _), _)| *row == y)
        {
            row[x as usize] = square;
        }
    }

    fn marked(mut self, places: [Option<RowColumn>; 2]) -> Self {
        let squares =
            if places[0] == places[1] { [Block::Both; 2] } else { [Block::Start, Block::Goal] };
        let marks = places.into_iter().zip(squares);
        self.overlay.extend(marks.filter_map(|(place, square)| Some((place?, square))));
        self.overlay.sort_unstable();
        self
    }

    fn cells(&self, y: u32) -> &[CellBits] {
        let row = self.maze.grid.row(y);
        &self.maze.cells[row.start as usize..row.end as usize]
    }

    pub(crate) fn place(&self, cell: Cell) -> RowColumn {
        let point = self.maze.grid.point(cell);
        if self.walled { (2 * point.y + 1, 2 * point.x + 1) } else { (point.y, point.x) }
    }

    /// The cell that a square is, or those that it lies between, in reading order. A place off
    /// the grid gets the nearest.
    pub(crate) fn cells_at(&self, (y, x): RowColumn) -> impl Iterator<Item = Cell> + use<> {
        let (width, walled) = (self.maze.width(), self.walled);
        let span = |at: u32, cells: u32| {
            let (first, last) = if walled { (at.saturating_sub(1) / 2, at / 2) } else { (at, at) };
            first.min(cells - 1)..=last.min(cells - 1)
        };
        let columns = span(x, width);
        span(y, self.maze.height()).flat_map(move |y| columns.clone().map(move |x| y * width + x))
    }

    fn gap_place(&self, gap: Gap) -> RowColumn {
        let (y, x) = self.place(gap.cell);
        match gap.side {
            NORTH => (y - 1, x),
            SOUTH => (y + 1, x),
            WEST => (y, x - 1),
            _ => (y, x + 1),
        }
    }

    /// The gaps on the grid's border. One that faces a solid cell is not drawn.
    fn doors(&self) -> impl Iterator<Item = Gap> {
        let leads_out = |gap: &Gap| !self.maze.grid.sides(gap.cell).contains(gap.side);
        self.maze.gaps.iter().copied().filter(move |gap| self.walled && leads_out(gap))
    }

    fn door_of(&self, end: End) -> Option<RowColumn> {
        let gap = self.maze.gap_of(end)?;
        self.doors().find(|&door| door == gap).map(|door| self.gap_place(door))
    }
}

fn ground(bits: CellBits) -> Block {
    if bits.is_solid() { Block::Solid } else { Block::Floor }
}

/// It takes no branch, so that a row vectorises.
fn between(cell: CellBits, side: u8, next: CellBits) -> Block {
    let square = select_unpredictable(cell.links().contains(side), Block::Floor, Block::Wall);
    select_unpredictable(CellBits(cell.0 & next.0).is_solid(), Block::Solid, square)
}
