//! Writes `svg`.

use std::io::Write;

use kurbo::{Rect, Size};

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
    let whole = Rect::new(0.0, 0.0, metrics.size[0], metrics.size[1]);
    let paper = style.print_size.map(|size| (size, Size::new(size[0].into(), size[1].into())));
    let view = paper.map_or(whole, |(sides, size)| {
        Rect::from_center_size(whole.center(), size * metrics.pixels_in_a_millimetre(sides))
    });
    let label = maze.recipe.as_ref().map_or_else(|| maze.grid.size_label(), Recipe::label);
    let (millimetres, title) = (paper.map(|paper| paper.1), &format!("Maze: {label}"));
    let drawing =
        VectorDrawing::new(maze, export.solution, style.walls).with_pictures(&style.pictures);
    let page = SvgPage { view, millimetres, background: style.floor(), title };
    crate::draw::write_svg(out, page, |canvas| {
        let inks = metrics.inks(&drawing, style);
        metrics.draw(canvas, &drawing, VectorDrawing::WHOLE, inks, export.progress)
    })
}
