//! A person's walk through a maze.

use std::collections::BTreeSet;
use std::time::Duration;

use crate::maze::{Cell, Grid, Maze, Side};

#[derive(Clone, Debug)]
pub(crate) struct Walk {
    pub(crate) at: Cell,
    goal: Cell,
    pub(crate) trail: BTreeSet<Cell>,
    pub(crate) moves: u32,
    /// From the first move to the last.
    pub(crate) time: Duration,
}

impl Walk {
    pub(crate) fn new([start, goal]: [Cell; 2]) -> Self {
        Self { at: start, goal, trail: BTreeSet::from([start]), moves: 0, time: Duration::ZERO }
    }

    pub(crate) fn has_arrived(&self) -> bool {
        self.at == self.goal
    }

    pub(crate) fn is_under_way(&self) -> bool {
        self.moves > 0 && !self.has_arrived()
    }

    /// Makes a move, unless there is a wall in the way or the walk is over.
    pub(crate) fn go(&mut self, maze: &Maze, side: Side) -> bool {
        let moves = !self.has_arrived() && maze.bits(self.at).links().contains(side);
        if moves {
            self.at = maze.grid.across(self.at, side).0;
            self.trail.insert(self.at);
            self.moves += 1;
        }
        moves
    }
}
