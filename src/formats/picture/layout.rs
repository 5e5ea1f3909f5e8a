//! The text chunk in which our PNGs tell where their grid lies. The walls are only in the pixels.

use serde::{Deserialize, Serialize};

use super::Style;
use super::metrics::PictureMetrics;
use crate::appearance::palette::Rgb;
use crate::maze::Maze;
use crate::names::Named;

/// Lengths are in pixels.
#[derive(Debug, Deserialize, Serialize)]
pub(crate) struct GridLayout {
    pub(crate) shape: String,
    pub(crate) columns: u32,
    pub(crate) rows: u32,
    pub(crate) cell: u32,
    /// 0 for tiles.
    pub(crate) wall: u32,
    pub(crate) margin: u32,
    pub(crate) wall_colour: Rgb,
    pub(crate) floor_colour: Rgb,
    /// A mask's outline: the lengths of the runs of cells inside it and outside it, in turn.
    pub(crate) outline: Vec<u32>,
}

impl GridLayout {
    pub(crate) const KEYWORD: &str = "Mazewright grid";

    pub(super) fn of(maze: &Maze, metrics: &PictureMetrics, style: &Style) -> Self {
        let mut outline = Vec::new();
        // A solid tile is drawn, but a solid cell looks like the paper around the maze.
        if metrics.wall > 0.0 {
            outline.extend(maze.cells.first().filter(|bits| bits.is_solid()).map(|_| 0));
            let runs = maze.cells.chunk_by(|one, next| one.is_solid() == next.is_solid());
            outline.extend(runs.map(|run| run.len() as u32));
        }
        Self {
            shape: maze.shape().name().to_owned(),
            columns: maze.width(),
            rows: maze.height(),
            cell: metrics.cell as u32,
            wall: metrics.wall as u32,
            margin: (metrics.origin - metrics.wall / 2.0) as u32,
            wall_colour: style.wall(),
            floor_colour: style.floor(),
            outline,
        }
    }
}
