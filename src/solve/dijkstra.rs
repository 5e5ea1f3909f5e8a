//! Dijkstra's algorithm (1959): best-first by the cost so far.

use super::best_first::{FOUND, Ranking};
use crate::algorithm::{About, Key, Line, Mark};

static TAKE: Line = Line::step("  take the cell with the least cost g", "finds nothing new at", "");
static EXPAND: Line = Line::step("  queue each neighbour reached more cheaply", "expands", "");

#[derive(Clone)]
pub(super) struct Dijkstra;

impl Ranking for Dijkstra {
    const ABOUT: &'static About = &About {
        title: "Dijkstra",
        summary: "It always takes the waiting cell that is cheapest to reach, so its flood slows down on slow ground. \
                  It finds the cheapest path, and where every cell costs the same it is BFS.",
        pseudocode: &[
            &Line::text("queue the start, with cost g = 0"),
            &Line::text("while the queue has cells:"),
            &TAKE,
            &FOUND,
            &EXPAND,
        ],
        legend: &[(Mark::VISITED, "expanded"), (Mark::FRONTIER, "frontier: in the queue")],
        front: "Queue, cheapest first",
    };
    const TAKE: &'static Line = &TAKE;
    const EXPAND: &'static Line = &EXPAND;
    const IMPROVES: bool = true;

    const KEY: Key = Key::Cost;

    fn rank(g: f64, _: impl Fn() -> f64) -> (f64, f64) {
        (g, 0.0)
    }
}
