//! Writes `png`.

use std::io::{self, Write};

use super::VectorDrawing;
use super::metrics::PictureMetrics;
use crate::draw::png::PngNotes;
use crate::error::Result;
use crate::export::Export;
use crate::format::Format;
use crate::import::GridLayout;

const BAND_PIXELS: u32 = 1 << 22;
/// In a narrower corridor, smoothing would blur a mark's colour away.
const SMOOTH_FROM_CORRIDOR: f64 = 7.0;

pub(crate) fn write_png(export: &Export, out: &mut dyn Write) -> Result<()> {
    encode(export, out, BAND_PIXELS)
}

pub(super) fn encode(export: &Export, out: &mut dyn Write, band_pixels: u32) -> Result<()> {
    let (maze, style) = (export.maze, &export.options.style);
    let metrics = PictureMetrics::new(Format::Png, &maze.grid, maze.reading, style)?;
    let size = metrics.size.map(|pixels| pixels as u32);
    let drawing = VectorDrawing::new(maze, export.solution).with_pictures(&style.pictures);
    let mut inks = metrics.inks(&drawing, style);
    inks.is_blocky = metrics.cell - metrics.wall < SMOOTH_FROM_CORRIDOR;
    let layout =
        serde_json::to_string(&GridLayout::of(maze, &metrics, style)).map_err(io::Error::from)?;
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
