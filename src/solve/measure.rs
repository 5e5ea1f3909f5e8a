//! What a path minimises.

use crate::maze::{Cell, Maze, Movement, Moves, Side};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Measure {
    Moves,
    /// A diagonal counts √2, and slow ground is ignored.
    #[default]
    Length,
    Cost,
}

impl Measure {
    pub(crate) fn of_live_path(is_cheapest: bool) -> Self {
        if is_cheapest { Self::Cost } else { Self::Length }
    }

    /// The moves whose [lengths](Movement::lengths) are its units.
    pub(crate) fn counted_as(self, maze: &Maze) -> Movement {
        if self == Self::Moves { Movement::Four } else { maze.movement }
    }

    /// Whether every move counts 1 and is straight, so that the fastest flood will do.
    pub(super) fn is_plain_in(self, maze: &Maze) -> bool {
        self != Self::Cost && !maze.has_diagonals()
    }

    /// Whether the best way back is not always the best way there. A diagonal costs more for
    /// entering slow ground than for leaving it.
    pub(super) fn is_one_way_in(self, maze: &Maze) -> bool {
        self == Self::Cost && maze.has_diagonals()
    }

    #[inline]
    pub(crate) fn of_move(self, moves: &impl Moves, side: Side, entered: Cell) -> u64 {
        u64::from(match self {
            Self::Moves => 1,
            Self::Length => moves.length(side),
            Self::Cost => moves.cost(side, entered),
        })
    }

    pub(super) fn of(self, maze: &Maze, path: &[Cell]) -> u64 {
        match self {
            Self::Moves => path.len().saturating_sub(1) as u64,
            Self::Length => maze.path_cost_on(path, |_| 1).in_units(maze.movement),
            Self::Cost => maze.path_cost(path).in_units(maze.movement),
        }
    }
}
