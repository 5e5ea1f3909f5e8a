//! Where one may go from a cell, and at what cost. Whatever finds a path or walks one asks here.

use super::{AnyGrid, Cell, CellBits, Grid, Maze, Side, Sides, SparseCells, Square};

pub(crate) trait Moves {
    type Grid: Grid;

    fn grid(&self) -> &Self::Grid;

    /// The sides by which one may leave `cell`.
    fn exits(&self, cell: Cell) -> Sides;

    /// What the move between two neighbours costs.
    fn cost(&self, from: Cell, to: Cell) -> u32;

    /// The cells that one move from `cell` reaches, clockwise, each with its side that leads back.
    #[inline]
    fn neighbours(&self, cell: Cell) -> impl Iterator<Item = (Cell, Side)> {
        self.exits(cell).map(move |side| self.grid().across(cell, side))
    }
}

/// Squares: the fast path.
pub(crate) struct SquareMoves<'a> {
    grid: &'a Square,
    cells: &'a [CellBits],
    closed: &'a ClosedSides,
}

impl Moves for SquareMoves<'_> {
    type Grid = Square;

    #[inline]
    fn grid(&self) -> &Square {
        self.grid
    }

    #[inline]
    fn exits(&self, cell: Cell) -> Sides {
        self.closed.taken_from(self.cells[cell as usize].links(), cell)
    }

    #[inline]
    fn cost(&self, _: Cell, to: Cell) -> u32 {
        self.cells[to as usize].cost()
    }
}

/// Any shape, with any rules. Hot loops take the [`SquareMoves`] out of it, through [`with_moves`].
#[derive(Clone, Copy)]
pub(crate) struct AnyMoves<'a> {
    maze: &'a Maze,
    closed: &'a ClosedSides,
}

impl<'a> AnyMoves<'a> {
    /// The [`Moves::exits`] of every cell.
    pub(super) fn all_exits(self) -> Vec<Sides> {
        let mut all: Vec<_> = self.maze.cells.iter().map(|bits| bits.links()).collect();
        for &cell in self.closed.cells.in_order() {
            all[cell as usize] = self.exits(cell);
        }
        all
    }

    pub(crate) fn on_squares(self) -> Option<SquareMoves<'a>> {
        let AnyGrid::Square(grid) = &self.maze.grid else { return None };
        Some(SquareMoves { grid, cells: &self.maze.cells, closed: self.closed })
    }
}

impl Moves for AnyMoves<'_> {
    type Grid = AnyGrid;

    #[inline]
    fn grid(&self) -> &AnyGrid {
        &self.maze.grid
    }

    #[inline]
    fn exits(&self, cell: Cell) -> Sides {
        self.closed.taken_from(self.maze.bits(cell).links(), cell)
    }

    #[inline]
    fn cost(&self, _: Cell, to: Cell) -> u32 {
        self.maze.bits(to).cost()
    }
}

/// Compiles `$body` twice: for [`SquareMoves`], the fast path, and for all other moves.
macro_rules! with_moves {
    ($any:expr, |$moves:ident| $body:expr) => {{
        let any: $crate::maze::AnyMoves = $any;
        match (&any.on_squares(), &any) {
            (Some($moves), _) => $body,
            (None, $moves) => $body,
        }
    }};
}
pub(crate) use with_moves;

/// Passages that may not be taken, such as those into a locked door. Each is closed one way only.
#[derive(Clone, Debug, Default)]
pub(crate) struct ClosedSides {
    cells: SparseCells,
    /// For each of those, in order.
    sides: Vec<Sides>,
}

impl ClosedSides {
    pub(crate) const NONE: &'static Self = &Self { cells: SparseCells::NONE, sides: Vec::new() };

    #[inline]
    fn taken_from(&self, links: Sides, cell: Cell) -> Sides {
        self.cells.index_of(cell).map_or(links, |index| links.without(self.sides[index]))
    }
}

impl FromIterator<(Cell, Side)> for ClosedSides {
    fn from_iter<I: IntoIterator<Item = (Cell, Side)>>(sides: I) -> Self {
        let mut sides = Vec::from_iter(sides);
        sides.sort_unstable();
        let by_cell = sides.chunk_by(|one, other| one.0 == other.0);
        let sides = by_cell.clone().map(|same| same.iter().map(|way| way.1).collect()).collect();
        Self { cells: by_cell.map(|same| same[0].0).collect(), sides }
    }
}

impl Maze {
    /// The moves along its passages, but for those that are `closed`.
    pub(crate) fn moves<'a>(&'a self, closed: &'a ClosedSides) -> AnyMoves<'a> {
        AnyMoves { maze: self, closed }
    }

    /// The passages into `cell`, each as a neighbour and its side.
    pub(crate) fn ways_in(&self, cell: Cell) -> impl Iterator<Item = (Cell, Side)> {
        self.bits(cell).links().map(move |side| self.grid.across(cell, side))
    }

    pub(crate) fn ways_out(&self, cell: Cell) -> impl Iterator<Item = (Cell, Side)> {
        self.bits(cell).links().map(move |side| (cell, side))
    }

    /// What walking a path costs.
    pub(crate) fn path_cost(&self, path: &[Cell]) -> u64 {
        let moves = self.moves(ClosedSides::NONE);
        path.array_windows().map(|&[from, to]| u64::from(moves.cost(from, to))).sum()
    }
}
