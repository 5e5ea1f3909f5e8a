//! A* (Hart, Nilsson and Raphael, 1968): best-first by the cost so far plus an estimate of the rest.

use std::ops::Add;

use super::best_first::{Described, FOUND, IMPROVED};
use super::frontier::Ranking;
use crate::algorithm::{About, Key, Line, Mark};

static TAKE: Line =
    Line::step("  take the cell with the least f = g + h", "finds nothing new at", "");
static EXPAND: Line = Line::step("  queue each neighbour reached more cheaply", "expands", "");

#[derive(Clone)]
pub(super) struct AStar;

impl Described for AStar {
    const ABOUT: &'static About = &About {
        title: "A*",
        summary: "It ranks each cell by the cost so far, g, plus an estimate of what is left, h, so it leans towards the goal. \
                  If the estimate is never too high, its path is still the cheapest.",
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
        front: "Queue, least f first",
    };
    const TAKE: &'static Line = &TAKE;
    const EXPAND: &'static Line = &EXPAND;
}

impl Ranking for AStar {
    const KEY: Key = Key::CostAndEstimate;
    const TIES: &'static str = "Among equal f, the least h; then the cell that was queued first.";

    fn rank<N: Copy + Default + Add<Output = N>>(g: N, h: impl Fn() -> N) -> (N, N) {
        let h = h();
        (g + h, h)
    }
}
