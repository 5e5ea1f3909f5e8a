//! Swaps that leave the solution alone: a cell, with all that hangs from it, gets another parent.

use std::cmp::Reverse;

use super::survey::{Place, Survey};
use super::targets::Targets;
use super::{Swap, is_fixed, wall_between};
use crate::generate::builder::Wall;
use crate::generate::prelude::*;
use crate::maze::AnyGrid;

/// How far down its own branch a new parent is looked for.
const MOST_DESCENT: u32 = 4;

/// What a swap does.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Change {
    /// To the sum of [`Tally::worth`].
    worth: i64,
    turns: i64,
    behind: i64,
}

/// How the maze stands against its targets.
struct Tally<'a> {
    survey: &'a Survey,
    targets: Targets,
    /// How many more there are than are wanted.
    turns: i64,
    behind: i64,
    /// So far may they be off.
    spare_turns: i64,
    slack: i64,
}

impl<'a> Tally<'a> {
    fn new(survey: &'a Survey, targets: Targets) -> Self {
        let (behind, turns) = targets.behind_and_turns(survey.off_path.len() as u32);
        let (turns, behind) = (i64::from(turns), i64::from(behind));
        let mut tally = Self {
            survey,
            targets,
            turns: -turns,
            behind: -behind,
            spare_turns: turns / 10,
            slack: behind / 40,
        };
        for root in survey.off_path.iter().map(|&cell| survey.of(cell)).filter(|it| it.depth == 1) {
            if tally.is_behind(root) {
                tally.behind += i64::from(root.size);
            } else {
                tally.turns += i64::from(root.height + 1 >= targets.depth);
            }
        }
        tally
    }

    fn is_behind(&self, place: Place) -> bool {
        place.anchor as usize + 1 == self.survey.path.len()
    }

    /// Of a wrong turn so deep. A stub is worth less than none, or the solution would show by its forks.
    fn worth(&self, depth: u32) -> i64 {
        let Targets { depth: wanted, deepest, .. } = self.targets;
        let excess = deepest.map_or(0, |deepest| depth.saturating_sub(deepest));
        let stub = if (1..wanted).contains(&depth) { 2 * wanted } else { 0 };
        i64::from(depth.min(wanted).pow(2)) - i64::from(stub) - 2 * i64::from(excess)
    }

    /// Of hanging `cell` from `parent`. `None` if that would make a loop.
    fn change(&self, cell: Cell, parent: Cell) -> Option<Change> {
        let (own, new) = (self.survey.of(cell), self.survey.of(parent));
        let depth_of =
            |place: Place| if place.depth == 0 { 0 } else { self.survey.of(place.root).height + 1 };
        let reached = new.depth + 1 + own.height;
        let mut change = Change { worth: 0, turns: 0, behind: 0 };
        let mut count = |place: Place, depth: u32| {
            if !self.is_behind(place) {
                change.worth += self.worth(depth) - self.worth(depth_of(place));
                let is_deep = |depth| i64::from(depth >= self.targets.depth);
                change.turns += is_deep(depth) - is_deep(depth_of(place));
            }
        };
        if own.root == new.root {
            let descent = new.depth.saturating_sub(own.depth);
            let mut above = self.survey.way_back(parent).take(descent as usize + 1);
            if descent > MOST_DESCENT || above.any(|it| it == cell) {
                return None;
            }
            count(own, own.rest.max(reached));
        } else {
            count(own, own.rest);
            count(new, depth_of(new).max(reached));
        }
        let [was, is] = [own, new].map(|place| i64::from(self.is_behind(place)));
        Some(Change { behind: (is - was) * i64::from(own.size), ..change })
    }

    /// Above 0 if it brings the maze nearer to its targets. The cells behind the goal come first.
    fn gain(&self, change: Change) -> i64 {
        let error = |behind: i64| (behind.abs() - self.slack).max(0);
        let nearer = error(self.behind) - error(self.behind + change.behind);
        let is_too_many = change.turns > 0 && self.turns >= 0 && self.targets.deepest.is_none();
        nearer * 4 * self.worth(self.targets.depth)
            + if is_too_many { change.worth.min(0) } else { change.worth }
    }
}

/// Whether the maze is near enough to its targets.
pub(super) fn are_near(survey: &Survey, targets: Targets) -> bool {
    let tally = Tally::new(survey, targets);
    let length = survey.path.len() as u32;
    tally.turns >= -tally.spare_turns
        && tally.behind.abs() <= 2 * tally.slack + 1
        && length.abs_diff(targets.length) <= targets.length / 20 + 1
}

/// Those of one round. No branch takes part in two, but for one behind the goal, which only grows.
pub(super) fn swaps(
    maze: &mut MazeBuilder<impl Grid>,
    grid: &AnyGrid,
    survey: &Survey,
    targets: Targets,
) -> Vec<Swap> {
    let (mut tally, mut candidates) = (Tally::new(survey, targets), Vec::new());
    for &cell in survey.off_path.iter().filter(|&&it| !is_fixed(grid, [it, survey.of(it).parent])) {
        for side in maze.usable_sides(cell).without(maze.cells[cell as usize].links()) {
            let Some(change) = tally.change(cell, maze.grid.across(cell, side).0) else { continue };
            let gain = tally.gain(change);
            // While turns are missing, swaps that gain nothing make way for those that do.
            if gain > 0
                || (gain == 0 && tally.turns < -tally.spare_turns && maze.random.bits(3) == 0)
            {
                candidates.push((Reverse(gain), maze.random.word(), Wall::new(cell, side), change));
            }
        }
    }
    candidates.sort_unstable();

    let (mut swaps, mut is_taken) = (Vec::new(), vec![false; maze.cells.len()]);
    for (Reverse(gain), _, opened, change) in candidates {
        let [own, new] = opened.cells(grid).map(|cell| survey.of(cell));
        if is_taken[own.root as usize]
            || is_taken[new.root as usize]
            || tally.gain(change) < gain.min(1)
        {
            continue;
        }
        is_taken[own.root as usize] = true;
        is_taken[new.root as usize] |= new.depth > 0 && !tally.is_behind(new);
        (tally.turns, tally.behind) = (tally.turns + change.turns, tally.behind + change.behind);
        swaps.push(Swap { opened, closed: wall_between(grid, [opened.cell(), own.parent]) });
    }
    swaps
}
