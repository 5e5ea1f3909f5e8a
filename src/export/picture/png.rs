//! Writes `png`.

use std::io::{self, Write};

use super::metrics::PictureMetrics;
use super::{Style, VectorDrawing};
use crate::draw::PngNotes;
use crate::error::Result;
use crate::export::Export;
use crate::format::Format;
use crate::import::GridLayout;
use crate::maze::Maze;
use crate::names::Named;

const BAND_PIXELS: u32 = 1 << 22;
/// In a narrower corridor, smoothing would blur a mark's colour away.
const SMOOTH_FROM_CORRIDOR: f64 = 7.0;

pub(crate) fn write_png(export: &Export, out: &mut dyn Write) -> Result<()> {
    encode(export, out, BAND_PIXELS)
}

pub(super) fn encode(export: &Export, out: &mut dyn Write, band_pixels: u32) -> Result<()> {
    let (maze, style) = (export.maze, &export.options.style);
    let metrics = PictureMetrics::new(Format::Png, &maze.grid, maze.reading, style)?;
    let size = [metrics.size.width as u32, metrics.size.height as u32];
    let drawing =
        VectorDrawing::new(maze, export.solution, style.walls).with_pictures(&style.pictures);
    let mut inks = metrics.inks(&drawing, style);
    inks.is_blocky = metrics.cell - metrics.wall < SMOOTH_FROM_CORRIDOR;
    let layout =
        serde_json::to_string(&grid_layout(maze, &metrics, style)).map_err(io::Error::from)?;
    let texts = &[(GridLayout::KEYWORD, layout)];
    let density = style.print_size.map(|size| metrics.pixels_in_a_millimetre(size));
    let notes = PngNotes { texts, density };
    crate::draw::write_png(out, (size, style.floor()), notes, band_pixels, |canvas, rows| {
        export.progress.report(rows.start.into(), size[1].into())?;
        let [from, to] =
            [rows.start, rows.end].map(|y| (f64::from(y) - metrics.origin) / metrics.cell);
        metrics.draw(canvas, &drawing, from..to, inks, &export.progress.quiet())
    })
}

/// Where the grid lies, for the reader.
fn grid_layout(maze: &Maze, metrics: &PictureMetrics, style: &Style) -> GridLayout {
    let mut outline = Vec::new();
    // A solid tile is drawn, but a solid cell looks like the paper around the maze.
    if metrics.wall > 0.0 {
        outline.extend(maze.cells.first().filter(|bits| bits.is_solid()).map(|_| 0));
        let runs = maze.cells.chunk_by(|one, next| one.is_solid() == next.is_solid());
        outline.extend(runs.map(|run| run.len() as u32));
    }
    GridLayout {
        shape: maze.shape().name().to_owned(),
        has_passages: style.walls.for_maze(maze).passage_width(maze.shape()).is_some(),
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
