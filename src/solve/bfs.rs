//! Breadth-first search (Moore, 1959). The queue holds cells in order of their distance, so the
//! first way found to any cell is a shortest one.
//!
//! What waits in the queue is the way to a cell, and whether it leads somewhere new is asked when
//! its turn comes. The cells come in the same order, and each takes the same few instructions.

use std::collections::HashSet;

use super::prelude::*;
use super::ways::Ways;

static TAKE: Line = Line::step("  take the oldest cell from the queue", "finds nothing new at", "");
static FOUND: Line =
    Line::step("  if it is the goal, trace the way back", "reaches the goal at", "");
static EXPAND: Line = Line::step("  add its unseen neighbours to the queue", "expands", "");
static EMPTY: Line = Line::step("there is no path", "has tried every way from", "");

#[derive(Clone)]
pub(super) struct Bfs {
    trail: Trail,
    ways: Ways,
}

impl Search for Bfs {
    const ABOUT: &'static About = &About {
        name: "bfs",
        aliases: &["breadth-first"],
        title: "BFS",
        summary: "Breadth-first search keeps a queue, so it visits every cell one move away, then every cell two moves away, like a flood. \
                  That is why the first path that it finds has the fewest moves.",
        pseudocode: &[
            &Line::text("put the start in the queue"),
            &Line::text("while the queue has cells:"),
            &TAKE,
            &FOUND,
            &EXPAND,
            &EMPTY,
        ],
        legend: &[(Mark::VISITED, "visited"), (Mark::FRONTIER, "in the queue")],
        front: "Queue",
    };

    fn new<G: Grid>(field: &Field<G>) -> Self {
        Self {
            trail: Trail::blank(field.grid.cell_count()),
            ways: Ways::new(field.grid, field.start),
        }
    }

    #[inline]
    fn step<G: Grid, O: Observer>(
        &mut self,
        field: &Field<G>,
        observer: &mut O,
    ) -> Option<Outcome> {
        if self.repeat(field, 1, observer) == 1 {
            return None;
        }
        let Some(way) = self.ways.waiting().first() else {
            observer.step(&EMPTY, field.start);
            return Some(Outcome::NoPath);
        };
        self.trail.set(field.goal, way.back());
        observer.mark(field.goal, Mark::VISITED);
        observer.step(&FOUND, field.goal);
        Some(Outcome::Solved)
    }

    /// Expands cells, until the goal is next or the queue is empty.
    #[inline(never)]
    fn repeat<G: Grid, O: Observer>(
        &mut self,
        field: &Field<G>,
        most: u64,
        observer: &mut O,
    ) -> u64 {
        let most = u32::try_from(most).unwrap_or(u32::MAX);
        let entered = |cell| {
            if O::WATCHING {
                show_expansion(cell, field, observer);
            }
        };
        self.ways
            .flood((field.grid, field.cells), &mut self.trail, field.goal, most, entered)
            .into()
    }

    fn path<G: Grid>(&self, field: &Field<G>) -> Vec<Cell> {
        self.trail.path_to(field.grid, field.goal)
    }

    fn visited(&self) -> u32 {
        self.trail.reached + self.waiting().count() as u32
    }

    fn bytes(&self) -> usize {
        self.trail.bytes() + self.ways.bytes()
    }

    fn front<G: Grid>(&self, _: &Field<G>, count: usize) -> Vec<Cell> {
        self.waiting().take(count).collect()
    }
}

impl Bfs {
    /// The new cells that the waiting ways lead to, each once.
    fn waiting(&self) -> impl Iterator<Item = Cell> {
        let mut listed = HashSet::new();
        let cells = self.ways.waiting().iter().map(|way| way.cell());
        cells.filter(move |&cell| !self.trail.has(cell) && listed.insert(cell))
    }
}

fn show_expansion<G: Grid>(cell: Cell, field: &Field<G>, observer: &mut impl Observer) {
    observer.mark(cell, Mark::VISITED);
    let mut line = &TAKE;
    for (next, _) in field.links(cell).map(|side| field.grid.across(cell, side)) {
        if observer.mark_of(next) == Mark::NONE {
            observer.mark(next, Mark::FRONTIER);
            observer.reach(next, cell, 1);
            line = &EXPAND;
        }
    }
    observer.step(line, cell);
}
