//! Dijkstra's algorithm (1959): best-first by the cost so far.

use std::ops::Add;

use super::best_first::{Described, FOUND, IMPROVED};
use super::frontier::Ranking;
use crate::algorithm::{About, Key, Line, Mark};

static TAKE: Line = Line::step("  take the cell with the least cost g", "finds nothing new at", "");
static EXPAND: Line = Line::step("  queue each neighbour reached more cheaply", "expands", "");

#[derive(Clone)]
pub(super) struct Dijkstra;

impl Described for Dijkstra {
    const ABOUT: &'static About = &About {
        title: "Dijkstra",
        summary: "It always takes the waiting cell that is cheapest to reach, so its flood slows down on slow ground. \
                  It finds the cheapest path, and where every move costs the same it is BFS.",
        pseudocode: &[
            &Line::text("queue the start, with cost g = 0"),
            &Line::text("while the queue has cells:"),
            &TAKE,
            &FOUND,
            &EXPAND,
        ],
        legend: &[
            (Mark::VISITED, "expanded"),
            (Mark::FRONTIER, "frontier: in the queue"),
            IMPROVED,
        ],
        front: "Queue, cheapest first",
    };
    const TAKE: &'static Line = &TAKE;
    const EXPAND: &'static Line = &EXPAND;
}

impl Ranking for Dijkstra {
    const KEY: Key = Key::Cost;

    fn rank<N: Copy + Default + Add<Output = N>>(g: N, _: impl Fn() -> N) -> (N, N) {
        (g, N::default())
    }
}
