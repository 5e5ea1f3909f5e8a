//! A* (Hart, Nilsson and Raphael, 1968): best-first by the cost so far plus an estimate of the rest.

use super::best_first::{FOUND, Ranking};
use crate::algorithm::{About, Line, Mark};

static TAKE: Line =
    Line::step("  take the cell with the least f = g + h", "finds nothing new at", "");
static EXPAND: Line = Line::step("  queue each neighbour reached more cheaply", "expands", "");

#[derive(Clone)]
pub(super) struct AStar;

impl Ranking for AStar {
    const ABOUT: &'static About = &About {
        title: "A*",
        summary: "It ranks each cell by the cost so far, g, plus an estimate of what is left, h, so it leans towards the goal. \
                  The estimate is never too high, and that is why its path is still the cheapest.",
        pseudocode: &[
            &Line::text("queue the start, with cost g = 0"),
            &Line::text("while the queue has cells:"),
            &TAKE,
            &FOUND,
            &EXPAND,
        ],
        legend: &[(Mark::VISITED, "cost settled"), (Mark::FRONTIER, "in the queue")],
        front: "Queue, least f first",
    };
    const TAKE: &'static Line = &TAKE;
    const EXPAND: &'static Line = &EXPAND;
    const IMPROVES: bool = true;

    /// Of two cells with one f, the one nearer the goal goes first.
    fn rank(g: u32, h: impl Fn() -> u32) -> u64 {
        let h = h();
        u64::from(g.saturating_add(h)) << 32 | u64::from(h)
    }
}
