//! Where one may go from a cell, and at what cost. Whatever finds a path or walks one asks here.

use super::{
    AnyGrid, Cell, CellBits, Grid, Maze, Movement, NORTH_EAST, Side, Sides, SparseCells, Square,
};

pub(crate) trait Moves {
    type Grid: Grid;

    /// Every exit's number is below this.
    const SIDE_COUNT: u8;

    fn grid(&self) -> &Self::Grid;

    fn movement(&self) -> Movement;

    /// The sides by which one may leave `cell`, and then the corners.
    fn exits(&self, cell: Cell) -> Sides;

    /// What entering `cell` costs.
    fn ground(&self, cell: Cell) -> u8;

    /// Of a move by this side, in the units of [`Movement::lengths`].
    #[inline]
    fn length(&self, side: Side) -> u32 {
        self.movement().lengths()[usize::from(side >= NORTH_EAST)]
    }

    /// What the move by `side` into `to` costs, in those units.
    #[inline]
    fn cost(&self, side: Side, to: Cell) -> u32 {
        self.length(side) * u32::from(self.ground(to))
    }

    /// The cells that one move from `cell` reaches, in order, each with its side that leads back.
    #[inline]
    fn neighbours(&self, cell: Cell) -> impl Iterator<Item = (Cell, Side)> {
        self.exits(cell).map(move |side| self.grid().across(cell, side))
    }
}

/// Squares with four moves, or with eight: the fast paths.
pub(crate) struct SquareMoves<'a, const COUNT: u8> {
    grid: &'a Square,
    cells: &'a [CellBits],
    closed: &'a ClosedSides,
    maze: &'a Maze,
}

impl<const COUNT: u8> Moves for SquareMoves<'_, COUNT> {
    type Grid = Square;

    const SIDE_COUNT: u8 = COUNT;

    #[inline]
    fn grid(&self) -> &Square {
        self.grid
    }

    #[inline]
    fn movement(&self) -> Movement {
        if COUNT == 4 { Movement::Four } else { self.maze.movement.max(Movement::Eight) }
    }

    #[inline(always)]
    #[expect(clippy::inline_always, reason = "a call would cost as much as its work")]
    fn exits(&self, cell: Cell) -> Sides {
        let diagonals = if COUNT == 4 { 0 } else { self.maze.diagonals(self.grid, cell).0 };
        self.closed.taken_from(Sides(self.cells[cell as usize].links().0 | diagonals), cell)
    }

    #[inline]
    fn ground(&self, cell: Cell) -> u8 {
        self.maze.hills.cost(cell, self.cells[cell as usize])
    }
}

/// Any shape, with any rules. Hot loops take the [`SquareMoves`] out of it, through [`with_moves`].
#[derive(Clone, Copy)]
pub(crate) struct AnyMoves<'a> {
    maze: &'a Maze,
    closed: &'a ClosedSides,
    movement: Movement,
}

impl<'a> AnyMoves<'a> {
    pub(crate) fn without_diagonals(self) -> Self {
        Self { movement: Movement::Four, ..self }
    }

    /// The [`Moves::exits`] of every cell, but for diagonals.
    pub(super) fn straight_exits(self) -> Vec<Sides> {
        let mut all: Vec<_> = self.maze.cells.iter().map(|bits| bits.links()).collect();
        for &cell in self.closed.cells.in_order() {
            all[cell as usize] = self.without_diagonals().exits(cell);
        }
        all
    }

    #[inline]
    pub(crate) fn on_squares<const COUNT: u8>(self) -> Option<SquareMoves<'a, COUNT>> {
        let (Self { maze, closed, movement }, AnyGrid::Square(grid)) = (self, &self.maze.grid)
        else {
            return None;
        };
        (movement.count() == COUNT).then_some(SquareMoves {
            grid,
            cells: &maze.cells,
            closed,
            maze,
        })
    }
}

impl Moves for AnyMoves<'_> {
    type Grid = AnyGrid;

    const SIDE_COUNT: u8 = 8;

    #[inline]
    fn grid(&self) -> &AnyGrid {
        &self.maze.grid
    }

    #[inline]
    fn movement(&self) -> Movement {
        self.movement
    }

    #[inline]
    fn exits(&self, cell: Cell) -> Sides {
        match self.on_squares::<8>() {
            Some(moves) => moves.exits(cell),
            None => self.closed.taken_from(self.maze.bits(cell).links(), cell),
        }
    }

    #[inline]
    fn ground(&self, cell: Cell) -> u8 {
        self.maze.ground(cell)
    }
}

/// Compiles `$body` three times: for each kind of [`SquareMoves`], and for all other shapes.
macro_rules! with_moves {
    ($any:expr, |$moves:ident| $body:expr) => {{
        let any: $crate::maze::AnyMoves = $any;
        match (&any.on_squares::<4>(), &any.on_squares::<8>(), &any) {
            (Some($moves), ..) => $body,
            (_, Some($moves), _) => $body,
            (.., $moves) => $body,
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
    /// Its moves, but for those that are `closed`.
    pub(crate) fn moves<'a>(&'a self, closed: &'a ClosedSides) -> AnyMoves<'a> {
        AnyMoves { maze: self, closed, movement: self.movement }
    }

    /// The moves into `cell`, each as a neighbour and its side.
    pub(crate) fn ways_in(&self, cell: Cell) -> impl Iterator<Item = (Cell, Side)> {
        self.ways_out(cell).map(|(cell, side)| self.grid.across(cell, side))
    }

    pub(crate) fn ways_out(&self, cell: Cell) -> impl Iterator<Item = (Cell, Side)> + use<> {
        self.moves(ClosedSides::NONE).exits(cell).map(move |side| (cell, side))
    }
}
