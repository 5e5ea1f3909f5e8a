//! The depth-first backtracker. It needs no stack, since each cell keeps its way back.

use super::prelude::*;
use crate::maze::grid::Sides;

static CARVE: Line =
    Line::step("    open the way to one, and push it", "carves to", "Cells carved");
static BACK: Line = Line::step("  else pop it, and go back", "backs up to", "Steps back");

#[derive(Clone)]
pub(super) struct Dfs {
    notes: Notes,
    root: Cell,
    head: Cell,
    unplaced: u32,
}

impl Generator for Dfs {
    const ABOUT: &'static About = &About {
        name: "dfs",
        aliases: &["backtracker", "recursive-backtracker"],
        title: "DFS backtracker",
        summary: "It carves on into new cells for as long as it can, and backs up along its own trail when it is stuck. \
                  That gives long winding corridors and few dead ends.",
        pseudocode: &[
            &Line::text("push a random cell on the stack"),
            &Line::text("while cells remain outside the maze:"),
            &Line::text("  if the top cell has new neighbours:"),
            &CARVE,
            &BACK,
        ],
        legend: &[(Mark::WALK, "on the stack")],
        front: "Stack",
    };

    fn new<G: Grid>(board: &mut Board<G>, _: &Recipe) -> Self {
        let (mut notes, root) = (Notes::new(board), board.random_cell());
        notes.enter(&board.grid, root, 0);
        Self { notes, root, head: root, unplaced: board.open_count - 1 }
    }

    #[inline]
    fn step<G: Grid, O: Observer>(&mut self, board: &mut Board<G>, observer: &mut O) -> Flow {
        let fresh = self.notes.fresh::<G>(self.head);
        if fresh.is_empty() {
            observer.mark(self.head, Mark::PLACED);
            self.head = self.notes.behind(&board.grid, self.head);
            observer.step(&BACK, self.head);
            return Flow::Continue;
        }
        let side = board.random.side(fresh);
        let (next, back) = board.open(self.head, side, observer);
        self.notes.enter(&board.grid, next, back);
        observer.mark(self.head, Mark::WALK);
        observer.mark(next, Mark::WALK);
        observer.step(&CARVE, next);
        self.head = next;
        self.unplaced -= 1;
        Flow::done_if(self.unplaced == 0)
    }

    fn bytes(&self) -> usize {
        self.notes.0.len()
    }

    fn front<G: Grid>(&self, board: &Board<G>, count: usize) -> Vec<Cell> {
        let below =
            |&cell: &Cell| (cell != self.root).then(|| self.notes.behind(&board.grid, cell));
        std::iter::successors(Some(self.head), below).take(count).collect()
    }
}

/// For each cell, its sides that lead to a new cell, and its way back. A square's share one byte.
/// Other shapes have too many sides for that, and keep their ways back after all the rest.
#[derive(Clone)]
struct Notes(Vec<Sides>);

impl Notes {
    fn new<G: Grid>(board: &Board<G>) -> Self {
        let mut notes = board.all_usable_sides();
        notes.resize(Self::way_back_at(&board.grid, board.grid.cell_count()), Sides(0));
        Self(notes)
    }

    /// The byte whose upper four bits are a cell's way back.
    #[inline]
    fn way_back_at<G: Grid>(grid: &G, cell: Cell) -> usize {
        cell as usize + if G::SIDE_COUNT <= 4 { 0 } else { grid.cell_count() as usize }
    }

    #[inline]
    fn fresh<G: Grid>(&self, cell: Cell) -> Sides {
        Sides(self.0[cell as usize].0 & ((1 << G::SIDE_COUNT) - 1))
    }

    #[inline]
    fn behind(&self, grid: &impl Grid, cell: Cell) -> Cell {
        grid.across(cell, self.0[Self::way_back_at(grid, cell)].0 >> 4).0
    }

    /// Tells the neighbours once that `cell` is no longer new, which spares each step looking round.
    #[inline]
    fn enter(&mut self, grid: &impl Grid, cell: Cell, way_back: Side) {
        self.0[Self::way_back_at(grid, cell)].0 |= way_back << 4;
        grid.cut_off(cell, &mut self.0);
    }
}
