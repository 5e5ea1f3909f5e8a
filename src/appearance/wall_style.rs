//! How walls are drawn, where no tiles are.

use crate::maze::{GridKind, Maze, Shape};
use crate::names::named_enum;

named_enum! {
    #[derive(Default)]
    pub(crate) enum WallStyle as "style" {
        #[default]
        Lines = "lines",
        Round = "round" | "rounded",
        Tube = "tube" | "tubes",
    }
}

impl WallStyle {
    /// Tiles and the floors of rooms have no passages to follow.
    pub(crate) fn for_maze(self, maze: &Maze) -> Self {
        let has_floors = maze.reading == GridKind::Tiles || maze.has_rooms();
        if has_floors { Self::Lines } else { self }
    }

    /// The share of a cell that a passage takes, up to the middles of its outlines. `None` where it
    /// is the walls that are drawn. A crossing needs a gap beside each passage, in any style.
    pub(crate) fn passage_width(self, shape: Shape) -> Option<f64> {
        match (self, shape) {
            (Self::Tube, Shape::Square) | (_, Shape::Weave) => Some(0.7),
            (Self::Tube, Shape::Hex | Shape::Circle) => Some(0.6),
            (Self::Tube, Shape::Triangle) => Some(0.56),
            _ => None,
        }
    }

    /// From a corner to where its curve begins, in cells.
    pub(crate) fn curve(self) -> f64 {
        [0.0, 0.25, 0.5][self as usize]
    }
}
