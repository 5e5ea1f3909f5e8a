//! The depth-first backtracker. It needs no stack, since each cell keeps its way back.

use super::prelude::*;
use crate::maze::Sides;

static CARVE: Line =
    Line::step("    open the way to one, and push it", "carves to", "Passages opened");
static BACK: Line = Line::step("  else pop it, and go back", "backs up to", "Steps back");

#[derive(Clone)]
pub(super) struct Backtracker {
    links: CellLinks,
    root: Cell,
    head: Cell,
    unplaced: u32,
}

impl Generator for Backtracker {
    const ABOUT: &'static About = &About {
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
        legend: &[(Mark::WALK, "on the stack"), IN_MAZE],
        front: "Stack",
    };

    fn new(maze: &mut MazeBuilder<impl Grid>, _: &Recipe) -> Self {
        let (mut links, root) = (CellLinks::new(maze), maze.random_cell());
        links.enter(&maze.grid, root, 0);
        Self { links, root, head: root, unplaced: maze.open_count - 1 }
    }

    fn show_start(&self, _: &MazeBuilder<impl Grid>, observer: &mut impl Observer) {
        observer.mark(self.root, Mark::WALK);
    }

    #[inline]
    fn step(&mut self, maze: &mut MazeBuilder<impl Grid>, observer: &mut impl Observer) -> Flow {
        let fresh = self.links.fresh(&maze.grid, self.head);
        if fresh.is_empty() {
            observer.mark(self.head, Mark::PLACED);
            self.head = self.links.parent(&maze.grid, self.head);
            observer.step(&BACK, self.head);
            return Flow::Continue;
        }
        let side = maze.random.side(fresh);
        let (next, back) = maze.open(self.head, side, observer);
        self.links.enter(&maze.grid, next, back);

        observer.mark(next, Mark::WALK);
        observer.step(&CARVE, next);
        self.head = next;
        self.unplaced -= 1;
        Flow::done_if(self.unplaced == 0)
    }

    fn bytes(&self) -> usize {
        self.links.0.len()
    }

    fn front(&self, maze: &MazeBuilder<impl Grid>) -> impl Iterator<Item = Place> {
        let below = |&cell: &Cell| (cell != self.root).then(|| self.links.parent(&maze.grid, cell));
        std::iter::successors(Some(self.head), below).map(Place::Cell)
    }
}

/// For each cell, its sides that lead to a new cell, and its way back. A square's share one byte.
/// Other shapes have too many sides for that, and keep their ways back after all the rest.
#[derive(Clone)]
struct CellLinks(Vec<Sides>);

impl CellLinks {
    fn new(maze: &MazeBuilder<impl Grid>) -> Self {
        let mut links = maze.all_usable_sides();
        links.resize(Self::parent_index(&maze.grid, maze.grid.cell_count()), Sides(0));
        Self(links)
    }

    /// The byte whose upper four bits are a cell's way back.
    #[inline]
    fn parent_index<G: Grid>(grid: &G, cell: Cell) -> usize {
        cell as usize + if G::SIDE_COUNT <= 4 { 0 } else { grid.cell_count() as usize }
    }

    #[inline]
    fn fresh<G: Grid>(&self, _: &G, cell: Cell) -> Sides {
        Sides(self.0[cell as usize].0 & ((1 << G::SIDE_COUNT) - 1))
    }

    #[inline]
    fn parent(&self, grid: &impl Grid, cell: Cell) -> Cell {
        grid.across(cell, self.0[Self::parent_index(grid, cell)].0 >> 4).0
    }

    /// Tells the neighbours once that `cell` is no longer new, which spares each step looking round.
    #[inline]
    fn enter(&mut self, grid: &impl Grid, cell: Cell, parent_side: Side) {
        self.0[Self::parent_index(grid, cell)].0 |= parent_side << 4;
        grid.cut_off(cell, &mut self.0);
    }
}
