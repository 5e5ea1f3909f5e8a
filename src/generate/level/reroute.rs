//! Swaps that change the solution: it leaves by one branch, and comes back by another.

use std::cmp::Reverse;

use super::survey::Survey;
use super::{Swap, is_fixed, wall_between};
use crate::generate::builder::Wall;
use crate::generate::prelude::*;
use crate::maze::AnyGrid;

/// A round takes no change that is less than its largest by this factor.
const SPREAD: i64 = 4;

/// Those of one round, which bring the solution nearer to `length` cells. The largest changes go
/// first, so that a long solution reaches where the branches are deepest, and so covers the page.
/// With no length, they are small changes at random.
pub(super) fn swaps(
    maze: &mut MazeBuilder<impl Grid>,
    grid: &AnyGrid,
    survey: &Survey,
    length: Option<u32>,
) -> Vec<Swap> {
    let mut missing = i64::from(length.unwrap_or(0)) - survey.path.len() as i64;
    let is_wanted = |missing: i64, change: i64| match length {
        Some(length) => {
            (missing - change).abs() < missing.abs() && missing.abs() > i64::from(length / 200)
        }
        None => change.abs() <= SPREAD,
    };
    let mut candidates = Vec::new();
    for &cell in survey.path.iter().chain(&survey.off_path) {
        let own = survey.of(cell);
        for side in maze.usable_sides(cell).without(maze.cells[cell as usize].links()) {
            let other = survey.of(maze.grid.across(cell, side).0);
            let skipped = i64::from(other.anchor) - i64::from(own.anchor);
            let change = i64::from(own.depth + other.depth + 1) - skipped;
            if skipped > 0 && is_wanted(missing, change) {
                let rank = length.map_or(1, |_| change.abs()) * i64::from(16 + maze.random.bits(4));
                candidates.push((
                    Reverse(rank),
                    Wall::new(cell, side),
                    change,
                    [own.anchor, other.anchor],
                ));
            }
        }
    }
    candidates.sort_unstable();

    let (mut swaps, mut is_taken) = (Vec::new(), vec![false; survey.path.len()]);
    let mut largest = 0;
    for (_, opened, change, anchors) in candidates {
        let [first, last] = anchors.map(|anchor| anchor as usize);
        let is_free = || !(is_taken[last] || is_taken[first..last].contains(&true));
        if (length.is_some() && SPREAD * change.abs() < largest)
            || !is_wanted(missing, change)
            || !is_free()
        {
            continue;
        }
        let passages = survey.path[first..=last].array_windows();
        let passages: Vec<_> = passages.filter(|&&cells| !is_fixed(grid, cells)).collect();
        if !passages.is_empty() {
            let closed = wall_between(grid, *passages[maze.random.index(passages.len())]);
            swaps.push(Swap { opened, closed });
            is_taken[first..=last].fill(true);
            (missing, largest) = (missing - change, largest.max(change.abs()));
        }
    }
    swaps
}
