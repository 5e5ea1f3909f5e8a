//! Where the grid of a PNG lies, for its reader.

use super::Style;
use super::metrics::PictureMetrics;
use crate::import::GridLayout;
use crate::maze::Maze;
use crate::names::Named;

impl GridLayout {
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
