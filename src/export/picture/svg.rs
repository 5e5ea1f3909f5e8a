//! Writes `svg`.

use std::io::Write;

use kurbo::Rect;

use super::VectorDrawing;
use super::metrics::PictureMetrics;
use crate::draw::SvgPage;
use crate::error::Result;
use crate::export::Export;
use crate::format::Format;
use crate::maze::Recipe;

pub(crate) fn write_svg(export: &Export, out: &mut dyn Write) -> Result<()> {
    let (maze, style) = (export.maze, &export.options.style);
    let metrics = PictureMetrics::new(Format::Svg, &maze.grid, maze.reading, style)?;
    let (whole, millimetres) = (metrics.size.to_rect(), style.print_size);
    let view = millimetres.map_or(whole, |size| {
        Rect::from_center_size(whole.center(), size * metrics.pixels_in_a_millimetre(size))
    });
    let label = maze.recipe.as_ref().map_or_else(|| maze.grid.size_label(), Recipe::label);
    let title = &format!("Maze: {label}");
    let drawing =
        VectorDrawing::new(maze, export.solution, style.walls).with_pictures(&style.pictures);
    let page = SvgPage { view, millimetres, background: style.floor(), title };
    crate::draw::write_svg(out, page, |canvas| {
        let inks = metrics.inks(&drawing, style);
        metrics.draw(canvas, &drawing, VectorDrawing::WHOLE, inks, export.progress)
    })
}
