//! The phase that shapes a carved maze to its level. A swap opens a wall and closes another on the
//! loop that this makes, so the maze stays a tree.
//!
//! It goes in rounds: one survey of the maze, and then many swaps that do not touch each other. So
//! its time grows little faster than the cells.

mod reroute;
mod survey;
mod targets;
mod turns;

use survey::Survey;
use targets::Targets;

use super::builder::Wall;
use super::prelude::*;
use super::random::{Random, Stream};
use crate::maze::{AnyGrid, Maze};

pub(super) static REROUTE: Line = Line::step(
    "then swap walls until the solution has the level's length",
    "reroutes the solution through the wall",
    "Swaps on the solution",
)
.at_wall();
pub(super) static REHANG: Line = Line::step(
    "and until its wrong turns have the level's depth",
    "reshapes a wrong turn through the wall",
    "Swaps off the solution",
)
.at_wall();
pub(super) const SOLUTION: (Mark, &str) = (Mark::SOLUTION, "the solution so far");

/// In each stage.
const MOST_ROUNDS: u32 = 40;
const SHAKES: u32 = 3;
/// A large maze has fewer retries, to keep to about so many cells in all.
const MOST_RETRIES: usize = 20;
const RETRIED_CELLS: usize = 1 << 17;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Length,
    Turns,
    /// Before another try, if the solution lies so that the turns cannot be made: it is changed at
    /// random, and then cut short.
    Shake,
}

#[derive(Clone, Copy)]
struct Swap {
    opened: Wall,
    closed: Wall,
}

#[derive(Clone)]
pub(super) struct Shaping {
    grid: AnyGrid,
    ends: [Cell; 2],
    targets: Targets,
    survey: Survey,
    /// Of this round, the next one last.
    swaps: Vec<Swap>,
    stage: Stage,
    rounds: u32,
    retries: usize,
    /// Whether the survey's solution is marked.
    is_shown: bool,
}

impl Shaping {
    /// `placed` has the ends. `None` if no swap brings the maze nearer to its level.
    pub(super) fn new(
        maze: &mut MazeBuilder<impl Grid>,
        placed: &Maze,
        recipe: &Recipe,
    ) -> Option<Self> {
        maze.random = Random::new(recipe.seed, Stream::Level);
        let ends = placed.both_ends().ok().filter(|[start, goal]| start != goal)?;
        let mut shaping = Self {
            grid: placed.grid.clone(),
            ends,
            targets: Targets::new(recipe.level?, placed, ends),
            survey: Survey::default(),
            swaps: Vec::new(),
            // A hidden picture is its solution.
            stage: if recipe.reveals { Stage::Turns } else { Stage::Length },
            retries: if recipe.reveals {
                0
            } else {
                (RETRIED_CELLS / maze.cells.len()).min(MOST_RETRIES)
            },
            rounds: 0,
            is_shown: false,
        };
        shaping.plan(maze).then_some(shaping)
    }

    pub(super) fn step(
        &mut self,
        maze: &mut MazeBuilder<impl Grid>,
        observer: &mut impl Observer,
    ) -> Flow {
        let Some(Swap { opened, closed }) = self.swaps.pop() else { return Flow::Done };
        if observer.is_watching() {
            self.show(opened.cells(&maze.grid), observer);
        }
        maze.swap(
            opened,
            closed,
            if self.stage == Stage::Turns { &REHANG } else { &REROUTE },
            observer,
        );
        Flow::done_if(self.swaps.is_empty() && !self.plan(maze))
    }

    pub(super) fn bytes(&self) -> usize {
        self.survey.bytes() + size_of_val(&*self.swaps)
    }

    /// Tells whether there is another round.
    fn plan(&mut self, maze: &mut MazeBuilder<impl Grid>) -> bool {
        self.survey.take(maze, self.ends);
        let (grid, survey, targets) = (&self.grid, &self.survey, self.targets);
        loop {
            self.swaps = match self.stage {
                _ if self.rounds == MOST_ROUNDS => Vec::new(),
                Stage::Shake if self.rounds < SHAKES => reroute::swaps(maze, grid, survey, None),
                Stage::Shake => reroute::swaps(maze, grid, survey, Some(targets.length * 2 / 3)),
                Stage::Length => reroute::swaps(maze, grid, survey, Some(targets.length)),
                Stage::Turns => turns::swaps(maze, grid, survey, targets),
            };
            self.rounds += 1;
            if !self.swaps.is_empty() {
                self.swaps.reverse();
                return true;
            }
            self.stage = match self.stage {
                Stage::Shake => Stage::Length,
                Stage::Length => Stage::Turns,
                Stage::Turns if self.retries == 0 || turns::are_near(survey, targets) => {
                    return false;
                }
                Stage::Turns => {
                    self.retries -= 1;
                    Stage::Shake
                }
            };
            self.rounds = 0;
        }
    }

    /// Marks the solution as it is after the swap that opens the wall between these cells.
    fn show(&mut self, cells: [Cell; 2], observer: &mut impl Observer) {
        let survey = &self.survey;
        if !std::mem::replace(&mut self.is_shown, true) {
            survey.path.iter().for_each(|&cell| observer.mark(cell, Mark::SOLUTION));
        }
        if self.stage != Stage::Turns {
            let [one, other] = cells.map(|cell| survey.of(cell).anchor as usize);
            let left = &survey.path[one.min(other) + 1..one.max(other)];
            for &cell in left {
                observer.mark(cell, Mark::PLACED);
            }
            let joined = cells.into_iter().flat_map(|cell| survey.way_back(cell));
            joined.for_each(|cell| observer.mark(cell, Mark::SOLUTION));
        }
    }
}

/// Whether a passage is part of a crossing, and so has to stay.
fn is_fixed(grid: &AnyGrid, cells: [Cell; 2]) -> bool {
    cells.iter().any(|&cell| grid.crossing_at(cell).is_some())
}

/// The wall between two cells that touch.
fn wall_between(grid: &AnyGrid, [from, to]: [Cell; 2]) -> Wall {
    Wall::new(from, grid.side_towards(from, to).unwrap_or_default())
}

#[cfg(test)]
mod tests;
