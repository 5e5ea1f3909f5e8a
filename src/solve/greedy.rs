//! Greedy best-first search: by the estimate alone.

use super::best_first::{FOUND, Ranking};
use crate::algorithm::{About, Key, Line, Mark};

static TAKE: Line =
    Line::step("  take the cell with the least estimate h", "finds nothing new at", "");
static EXPAND: Line = Line::step("  add its unseen neighbours to the queue", "expands", "");

#[derive(Clone)]
pub(super) struct Greedy;

impl Ranking for Greedy {
    const ABOUT: &'static About = &About {
        title: "Greedy best-first",
        summary: "It always takes the waiting cell that looks nearest to the goal, and forgets how far it has come. \
                  That is often quick, but a wall in the way can lure it into a long detour.",
        pseudocode: &[
            &Line::text("put the start in the queue"),
            &Line::text("while the queue has cells:"),
            &TAKE,
            &FOUND,
            &EXPAND,
        ],
        legend: &[(Mark::VISITED, "expanded"), (Mark::FRONTIER, "frontier: in the queue")],
        front: "Queue, least h first",
    };
    const TAKE: &'static Line = &TAKE;
    const EXPAND: &'static Line = &EXPAND;
    const IMPROVES: bool = false;

    const KEY: Key = Key::Estimate;

    fn rank(_: f64, h: impl Fn() -> f64) -> (f64, f64) {
        (h(), 0.0)
    }
}
