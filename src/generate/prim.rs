//! Prim's algorithm as mazes use it: a random frontier cell, not the cheapest edge.

use std::hint::select_unpredictable;

use super::prelude::*;
use crate::maze::{CellBits, Sides};

static ROOT: Line =
    Line::step("put a random cell in the maze", "places the first cell", "Cells placed");
static TAKE: Line = Line::text("  take a random one");
static EXTEND: Line = Line::text("  add its new neighbours to the frontier");
static JOIN: Line = Line::step("  join it to a neighbour in the maze", "places", "Cells placed");

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Outside,
    Frontier,
    InMaze,
    Solid,
}

#[derive(Clone)]
pub(super) struct Prim {
    states: Vec<State>,
    frontier: Vec<Cell>,
}

impl Generator for Prim {
    const ABOUT: &'static About = &About {
        title: "Prim's",
        summary: "The maze grows outwards from one cell, each time by a random cell of its frontier, where the textbook Prim's takes the cheapest edge. \
                  That gives direct paths and many short dead ends.",
        pseudocode: &[&ROOT, &Line::text("while the frontier has cells:"), &TAKE, &JOIN, &EXTEND],
        legend: &[(Mark::FRONTIER, "on the frontier"), IN_MAZE, OPENED_WALL],
        front: "Frontier",
    };

    fn new(maze: &mut MazeBuilder<impl Grid>, _: &Recipe) -> Self {
        let state = |bits: &CellBits| if bits.is_solid() { State::Solid } else { State::Outside };
        Self { states: maze.cells.iter().map(state).collect(), frontier: vec![maze.random_cell()] }
    }

    fn show_start(&self, _: &MazeBuilder<impl Grid>, observer: &mut impl Observer) {
        observer.mark(self.frontier[0], Mark::FRONTIER);
    }

    #[inline]
    fn step(&mut self, maze: &mut MazeBuilder<impl Grid>, observer: &mut impl Observer) -> Flow {
        let cell = self.frontier.swap_remove(maze.random.index(self.frontier.len()));
        let (states, mut inward) = (&mut self.states[..], Sides::default());
        // Each neighbour is stored and then counted or not, since a branch would often mispredict.
        let (mut found, mut count) = ([0; 8], 0);
        maze.grid.around(cell, |side, next, _| {
            let state = &mut states[next as usize];
            let is_new = *state == State::Outside;
            inward.0 |= u8::from(*state == State::InMaze) << side;
            *state = select_unpredictable(is_new, State::Frontier, *state);
            found[count % 8] = next;
            count += usize::from(is_new);
        });
        states[cell as usize] = State::InMaze;
        let length = self.frontier.len();
        self.frontier.extend_from_slice(&found[..side_count(&maze.grid)]);
        self.frontier.truncate(length + count);
        if !inward.is_empty() {
            let side = maze.random.side(inward);
            maze.open(cell, side, observer);
            maze.show_decision(cell, side, observer);
            observer.ran(&TAKE);
        }
        observer.mark(cell, Mark::PLACED);
        if observer.is_watching() && count > 0 {
            observer.ran(&EXTEND);
            found[..count].iter().for_each(|&next| observer.mark(next, Mark::FRONTIER));
        }
        observer.step(if inward.is_empty() { &ROOT } else { &JOIN }, cell);
        Flow::done_if(self.frontier.is_empty())
    }

    fn bytes(&self) -> usize {
        self.states.len() + size_of_val(&*self.frontier)
    }

    fn front(&self, _: &MazeBuilder<impl Grid>) -> impl Iterator<Item = Place> {
        self.frontier.iter().rev().copied().map(Place::Cell)
    }
}

const fn side_count<G: Grid>(_: &G) -> usize {
    G::SIDE_COUNT as usize
}
