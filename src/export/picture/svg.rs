//! Writes `svg`: plain paths with no script, style sheet or font.

use std::f64::consts::PI;
use std::fmt;
use std::io::{self, Write};

use base64::prelude::{BASE64_STANDARD, Engine};

use super::metrics::PictureMetrics;
use super::pen::radius_and_sweep;
use super::{DrawingLayer, EndPicture, PathStep, PictureFrame, VectorDrawing};
use crate::appearance::palette::Rgb;
use crate::draw::stream_png;
use crate::error::Result;
use crate::export::Export;
use crate::format::Format;
use crate::maze::{MazePos, Shape};

pub(crate) fn write_svg(export: &Export, out: &mut dyn Write) -> Result<()> {
    let (maze, style) = (export.maze, &export.options.style);
    let metrics = PictureMetrics::new(Format::Svg, &maze.grid, maze.reading, style)?;
    let square = maze.shape() == Shape::Square;
    let ([across, down], unit, view) = match style.print_size {
        None => (metrics.size, "", metrics.size),
        Some(size) => {
            let density = metrics.pixels_in_a_millimetre(size);
            (size.map(f64::from), "mm", size.map(|side| f64::from(side) * density))
        }
    };
    let [left, top] = [0, 1].map(|axis| Number((metrics.size[axis] - view[axis]) / 2.0));
    let [across, down, width, height] = [across, down, view[0], view[1]].map(Number);
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{across}{unit}" height="{down}{unit}" viewBox="{left} {top} {width} {height}" stroke-linejoin="round">"#
    )?;
    // A label holds only our own words and numbers, so it needs no escaping.
    let label =
        maze.recipe.as_ref().map_or_else(|| maze.grid.size_label(), crate::maze::Recipe::label);
    writeln!(out, "<title>Maze: {label}</title>")?;
    writeln!(
        out,
        r#"<rect x="{left}" y="{top}" width="{width}" height="{height}" fill="{}"/>"#,
        hex(style.floor())
    )?;
    let wall = metrics.wall / metrics.cell;
    let drawing = VectorDrawing::new(maze, export.solution).with_pictures(&style.pictures);
    for (picture, frame) in metrics.pictures(&drawing) {
        write_picture(picture, frame, out)?;
    }
    drawing.draw(VectorDrawing::WHOLE, wall, export.progress, |layer, steps| {
        let colour = hex(style.colour(layer));
        let stroke = |width: f64, cap: &str| {
            let width = Number(width);
            format!(
                r#"fill="none" stroke="{colour}" stroke-width="{width}" stroke-linecap="{cap}""#
            )
        };
        // Smoothing would show seams between neighbouring fills.
        let seamless = || format!(r#"fill="{colour}" shape-rendering="crispEdges""#);
        let (class, paint) = match layer {
            DrawingLayer::SlowGround => ("slow", seamless()),
            DrawingLayer::WallTiles => ("walls", seamless()),
            DrawingLayer::Walls => {
                ("walls", stroke(metrics.wall, if square { "square" } else { "round" }))
            }
            DrawingLayer::Solution => {
                ("solution", stroke(metrics.solution_width(&drawing), "round"))
            }
            DrawingLayer::Item(_, width) => {
                ("item", stroke(f64::from(width) * metrics.cell / 100.0, "round"))
            }
            DrawingLayer::Start => ("start", format!(r#"fill="{colour}""#)),
            DrawingLayer::Goal => ("goal", format!(r#"fill="{colour}""#)),
        };
        write!(out, r#"<path class="{class}" {paint} d=""#)?;
        write_steps(steps, |spot| metrics.place(spot), metrics.cell, out)?;
        Ok(writeln!(out, r#""/>"#)?)
    })?;
    Ok(writeln!(out, "</svg>")?)
}

fn write_picture(picture: &EndPicture, frame: PictureFrame, out: &mut dyn Write) -> Result<()> {
    let (pixels, mut file) = (&picture.pixels, Vec::new());
    let rows = |rows: &mut dyn Write| Ok(rows.write_all(pixels)?);
    stream_png(&mut file, pixels.dimensions().into(), png::ColorType::Rgba, &[], rows)?;
    let [[x, y], [width, height]] = picture.fitted(frame).map(|pair| pair.map(Number));
    Ok(writeln!(
        out,
        r#"<image xmlns:xlink="http://www.w3.org/1999/xlink" x="{x}" y="{y}" width="{width}" height="{height}" xlink:href="data:image/png;base64,{}"/>"#,
        BASE64_STANDARD.encode(file)
    )?)
}

/// `place` enlarges by `scale`.
pub(crate) fn write_steps(
    steps: &[PathStep],
    place: impl Fn(MazePos) -> MazePos,
    scale: f64,
    out: &mut dyn Write,
) -> io::Result<()> {
    let place = |spot| place(spot).map(Number);
    for &step in steps {
        match step {
            PathStep::Move(to) | PathStep::Line(to) => {
                let (command, [x, y]) =
                    (if step == PathStep::Move(to) { 'M' } else { 'L' }, place(to));
                write!(out, "{command}{x} {y}")?;
            }
            PathStep::Rectangle(from, to) => {
                let ([left, top], [right, bottom]) = (place(from), place(to));
                write!(out, "M{left} {top}H{right}V{bottom}H{left}Z")?;
            }
            PathStep::Arc(arc) => {
                // SVG finds an arc's centre from its ends, which near a half turn goes astray.
                let (radius, sweep) = radius_and_sweep(arc);
                let pieces = (sweep.abs() / (0.7 * PI)).ceil();
                let (radius, clockwise) = (Number(radius * scale), u8::from(sweep > 0.0));
                for piece in 1..=pieces as u32 {
                    let [x, y] = place(arc.at(f64::from(piece) / pieces));
                    write!(out, "A{radius} {radius} 0 0 {clockwise} {x} {y}")?;
                }
            }
        }
    }
    Ok(())
}

pub(crate) fn hex([red, green, blue]: Rgb) -> String {
    format!("#{red:02X}{green:02X}{blue:02X}")
}

/// Shown to a hundredth of a pixel.
#[derive(Clone, Copy)]
pub(crate) struct Number(pub(crate) f64);

impl fmt::Display for Number {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        ((self.0 * 100.0).round() / 100.0).fmt(formatter)
    }
}
