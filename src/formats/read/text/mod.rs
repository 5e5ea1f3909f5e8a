//! Mazes in text. First the block of lines is found, then its notation, and then its squares.

mod block;
mod captions;
mod decode;
mod fields;
mod frame;
mod grid;
mod legend;
mod lines;
mod lists;
mod margin;
mod moving_ai;
mod numbering;
mod sizes;
mod source;
mod strokes;
mod symbols;
mod values;

use block::TextRegion;
pub(super) use decode::decode;
use fields::Table;
use sizes::DeclaredSize;
use source::SourceText;

use super::{Drawing, Reader, gcd};
use crate::error::{Error, Result, invalid};
use crate::maze::Point;

/// Takes text from [`decode`].
pub(super) fn read(text: &str, reader: &mut Reader) -> Result<Drawing> {
    refuse_other_formats(text)?;
    let source = SourceText(text);
    if let Some(drawing) = moving_ai::read(source, reader)? {
        return Ok(drawing);
    }
    let mut block = match lists::rows(text) {
        Some(rows) => TextRegion::of(rows),
        None => TextRegion::largest(source)?,
    };
    if let Some(rival) = block.rival {
        let [read, skipped] = [block.rows[0], rival].map(|row| source.line(row));
        reader.note(format!(
            "the largest block, from line {read}, is read; another from line {skipped} is skipped"
        ));
    }
    if let Some(row) = block.empty_row {
        reader.note(format!("line {} is empty, and is read as a row of floor", source.line(row)));
    }
    if reader.options.wall.is_none() && strokes::are_in(&block.rows) {
        return lines::read(source, &block.rows, reader);
    }
    let declared = DeclaredSize::take(&mut block.rows);
    let drawing = grid::read(Table::of(source, &block.rows, reader)?, reader)?;
    declared.map_or(Ok(()), |declared| declared.check(source, &drawing))?;
    Ok(drawing)
}

/// Names what Mazewright writes but does not read.
fn refuse_other_formats(text: &str) -> Result<()> {
    let text = text.trim_start();
    let is_edge = |line: &str| {
        let points = line.split_once(' ');
        points.is_some_and(|(from, to)| from.parse::<Point>().and(to.parse::<Point>()).is_ok())
    };
    let format = if text.starts_with("<svg") || text.starts_with("<?xml") {
        "svg and tmx files"
    } else if !text.is_empty() && text.lines().take(3).all(is_edge) {
        "edge lists"
    } else {
        return Ok(());
    };
    Err(invalid!("{format} can be written but not opened; json keeps everything"))
}

/// A few rows from all over the block: enough to tell its notation.
fn sample<T>(rows: &[T]) -> impl Iterator<Item = &T> + Clone {
    // The stride is odd, so that the sample has both wall rows and cell rows.
    rows.iter().step_by((rows.len() / 64) | 1)
}

fn no_maze() -> Error {
    invalid!(
        "there is no maze in it; Mazewright opens character grids, number matrices, line \
         drawings, Moving AI maps, pictures and its own json"
    )
}
