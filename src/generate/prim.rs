//! Prim's algorithm as mazes use it: a random frontier cell, not the cheapest edge.

use std::hint::select_unpredictable;

use super::prelude::*;
use crate::maze::grid::Sides;

static ROOT: Line = Line::step("put a random cell in the maze", "places the first cell", "");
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
        name: "prim",
        aliases: &["prims", "prim's"],
        title: "Prim's",
        summary: "The maze grows outwards from one cell, each time by a random cell of its frontier, where the textbook Prim's takes the cheapest edge. \
                  That gives direct paths and many short dead ends.",
        pseudocode: &[
            &ROOT,
            &Line::text("while the frontier has cells:"),
            &Line::text("  take a random one"),
            &JOIN,
            &Line::text("  add its new neighbours to the frontier"),
        ],
        legend: &[(Mark::FRONTIER, "on the frontier")],
        front: "Frontier",
    };

    fn new<G: Grid>(board: &mut Board<G>, _: &Recipe) -> Self {
        Self {
            states: board
                .cells
                .iter()
                .map(|bits| if bits.is_solid() { State::Solid } else { State::Outside })
                .collect(),
            frontier: vec![board.random_cell()],
        }
    }

    #[inline]
    fn step<G: Grid, O: Observer>(&mut self, board: &mut Board<G>, observer: &mut O) -> Flow {
        let cell = self.frontier.swap_remove(board.random.index(self.frontier.len()));
        let (states, mut inward) = (&mut self.states[..], Sides::default());
        // Each neighbour is listed and then kept or not, since a branch here would be a toss-up.
        let (mut found, mut count) = ([0; 8], 0);
        board.grid.around(cell, |side, next, _| {
            let state = &mut states[next as usize];
            let is_new = *state == State::Outside;
            inward.0 |= u8::from(*state == State::InMaze) << side;
            *state = select_unpredictable(is_new, State::Frontier, *state);
            found[count % 8] = next;
            count += usize::from(is_new);
        });
        states[cell as usize] = State::InMaze;
        let length = self.frontier.len();
        self.frontier.extend_from_slice(&found[..G::SIDE_COUNT.into()]);
        self.frontier.truncate(length + count);
        if !inward.is_empty() {
            let side = board.random.side(inward);
            board.open(cell, side, observer);
        }
        observer.mark(cell, Mark::PLACED);
        if O::WATCHING {
            found[..count].iter().for_each(|&next| observer.mark(next, Mark::FRONTIER));
        }
        observer.step(if inward.is_empty() { &ROOT } else { &JOIN }, cell);
        Flow::done_if(self.frontier.is_empty())
    }

    fn bytes(&self) -> usize {
        self.states.len() + size_of_val(&*self.frontier)
    }

    fn front<G: Grid>(&self, _: &Board<G>, count: usize) -> Vec<Cell> {
        self.frontier.iter().rev().take(count).copied().collect()
    }
}
