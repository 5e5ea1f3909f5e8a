//! The `crossings` of a weave, in `json` and in `level`.

use serde::{Deserialize, Serialize};

use crate::error::{Result, invalid};
use crate::maze::{Crossing, Maze, Point, Shape};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SavedCrossing {
    cell: Point,
    over: Direction,
}

#[derive(PartialEq, Serialize, Deserialize)]
enum Direction {
    #[serde(rename = "EW")]
    Across,
    #[serde(rename = "NS")]
    Down,
}

impl SavedCrossing {
    /// `None` unless it is a weave.
    pub(crate) fn all_of(maze: &Maze) -> Option<Vec<Self>> {
        let saved = |crossing: &Crossing| Self {
            cell: maze.grid.point(crossing.square),
            over: if crossing.is_across { Direction::Across } else { Direction::Down },
        };
        (maze.shape() == Shape::Weave).then(|| maze.grid.crossings().iter().map(saved).collect())
    }

    pub(super) fn restore(&self, maze: &Maze) -> Result<Crossing> {
        let square = maze.grid.cell(self.cell);
        let square =
            square.ok_or_else(|| invalid!("the crossing at {} is off the grid", self.cell))?;
        Ok(Crossing { square, is_across: self.over == Direction::Across })
    }
}
