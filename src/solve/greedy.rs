//! Greedy best-first search: by the estimate alone.

use std::ops::Add;

use super::best_first::{Described, FOUND};
use super::frontier::Ranking;
use crate::algorithm::{About, Key, Line, Mark};

static TAKE: Line =
    Line::step("  take the cell with the least estimate h", "finds nothing new at", "");
static EXPAND: Line = Line::step("  add its unseen neighbours to the queue", "expands", "");

#[derive(Clone)]
pub(super) struct Greedy;

impl Described for Greedy {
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
}

impl Ranking for Greedy {
    const IMPROVES: bool = false;
    const KEY: Key = Key::Estimate;

    fn rank<N: Copy + Default + Add<Output = N>>(_: N, h: impl Fn() -> N) -> (N, N) {
        (h(), N::default())
    }
}
