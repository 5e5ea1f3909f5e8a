//! The maze under construction, with what every generator needs to work on it.

use super::open_cells::OpenCells;
use super::random::Random;
use crate::algorithm::{Line, Observer};
use crate::limits;
use crate::maze::{Cell, CellBits, Grid, Side, Sides};

/// Its cells that are not solid are all joined by the grid, and there are at least two.
#[derive(Clone)]
pub(super) struct MazeBuilder<G> {
    pub(super) grid: G,
    pub(super) cells: Vec<CellBits>,
    /// The cells that are not solid.
    pub(super) open_count: u32,
    pub(super) random: Random,
    /// The grid's middle cell, which may be solid.
    pub(super) middle: Cell,
    /// For the generators that work by rows.
    pub(super) width: u32,
    pub(super) height: u32,
}

impl<G: Grid> MazeBuilder<G> {
    #[inline]
    pub(super) fn is_solid(&self, cell: Cell) -> bool {
        self.cells[cell as usize].is_solid()
    }

    pub(super) fn open_cells(&self) -> impl DoubleEndedIterator<Item = Cell> {
        (0..self.grid.cell_count()).filter(|&cell| !self.is_solid(cell))
    }

    /// The sides of `cell` whose neighbour is not solid.
    #[inline]
    pub(super) fn usable_sides(&self, cell: Cell) -> Sides {
        self.grid.sides_where(cell, |next| !self.is_solid(next))
    }

    /// The usable sides of every cell. A solid one has none, and every other has some.
    pub(super) fn all_usable_sides(&self) -> Vec<Sides> {
        let mut all = self.grid.all_sides();
        let solid = (0..self.grid.cell_count()).filter(|&cell| self.is_solid(cell));
        for cell in solid.take(all.len() - self.open_count as usize) {
            all[cell as usize] = Sides::default();
            self.grid.cut_off(cell, &mut all);
        }
        all
    }

    /// The sides of `cell` whose neighbour is not solid and has no passage yet.
    #[inline]
    pub(super) fn unvisited_sides(&self, cell: Cell) -> Sides {
        self.grid.sides_where(cell, |next| self.cells[next as usize] == CellBits::CLOSED)
    }

    /// Opens a passage, and gives the cell beyond with its side that leads back.
    #[inline]
    pub(super) fn open(
        &mut self,
        cell: Cell,
        side: Side,
        observer: &mut impl Observer,
    ) -> (Cell, Side) {
        let (next, back) = self.grid.set_passage(&mut self.cells, cell, side, true);
        observer.wall_changed(cell, next);
        (next, back)
    }

    /// A whole step, which opens one wall and closes another.
    pub(super) fn swap(
        &mut self,
        opened: Wall,
        closed: Wall,
        line: &'static Line,
        observer: &mut impl Observer,
    ) {
        self.open(opened.cell(), opened.side(), observer);
        let (next, _) = self.grid.set_passage(&mut self.cells, closed.cell(), closed.side(), false);
        observer.wall_changed(closed.cell(), next);
        observer.decide_wall([closed.cell(), next]);
        observer.step_at_wall(line, opened.cells(&self.grid));
    }

    /// One step of a random walk: a side, with each usable one as likely, and the cell beyond it.
    #[inline(always)]
    #[expect(clippy::inline_always, reason = "left to itself, the compiler makes a call a step")]
    pub(super) fn random_move(&mut self, cell: Cell) -> (Side, Cell) {
        let sides = self.grid.sides(cell);
        let masked = self.open_count != self.grid.cell_count();
        loop {
            let side = self.random.any_side::<G>();
            if sides.contains(side) {
                let (next, _) = self.grid.across(cell, side);
                if !(masked && self.is_solid(next)) {
                    return (side, next);
                }
            }
        }
    }

    pub(super) fn random_cell(&mut self) -> Cell {
        OpenCells::of(&self.cells).draw(&self.cells, &mut self.random)
    }

    /// The first cell that is not solid, from `cell` on and around past the end.
    pub(super) fn first_open_from(&self, cell: Cell) -> Cell {
        let mut cells = (cell..self.grid.cell_count()).chain(0..cell);
        cells.find(|&cell| !self.is_solid(cell)).unwrap_or(cell)
    }

    /// Visits every cell that passages join to `root`, with the cell that it is reached from. They
    /// form a tree, so none is met twice.
    pub(super) fn visit_tree(&self, root: Cell, mut visit: impl FnMut(Cell, Cell)) {
        let mut stack = Vec::new();
        let mut next = Some((root, root, self.cells[root as usize].links()));
        while let Some((cell, parent, onward)) = next {
            visit(cell, parent);
            stack.extend(onward.map(|side| {
                let (child, back) = self.grid.across(cell, side);
                (child, cell, self.cells[child as usize].links().except(back))
            }));
            next = stack.pop();
        }
    }

    /// The cells on the way between two cells of one tree.
    pub(super) fn path_in_tree(&self, from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
        let mut parents = vec![to; self.cells.len()];
        self.visit_tree(to, |cell, parent| parents[cell as usize] = parent);
        std::iter::successors(Some(from), move |&cell| (cell != to).then(|| parents[cell as usize]))
    }

    /// Whether it is small enough to study, so that a watched step may look at all of it.
    pub(super) fn is_small(&self) -> bool {
        self.cells.len() <= limits::STUDY_CELLS
    }

    /// Reports that the step has decided on a wall, if the cell has a neighbour on that side.
    #[inline]
    pub(super) fn show_decision(&self, cell: Cell, side: Side, observer: &mut impl Observer) {
        if observer.is_watching()
            && let Some((next, _)) = self.grid.neighbour(cell, side)
        {
            observer.decide_wall([cell, next]);
        }
    }
}

/// A wall between two cells, named from one of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Wall(pub(super) u32);

impl Wall {
    pub(super) fn new(cell: Cell, side: Side) -> Self {
        Self(cell << 3 | u32::from(side))
    }

    pub(super) fn cell(self) -> Cell {
        self.0 >> 3
    }

    pub(super) fn side(self) -> Side {
        (self.0 & 7) as Side
    }

    /// The cell that it is named from, and the one beyond.
    #[inline]
    pub(super) fn cells(self, grid: &impl Grid) -> [Cell; 2] {
        [self.cell(), grid.across(self.cell(), self.side()).0]
    }
}
