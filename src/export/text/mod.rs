//! The text formats. Each is streamed, a line at a time.

mod edges;
mod lines;
mod squares;

#[cfg(test)]
mod tests;

use std::fmt;
use std::io::Write;

use crate::error::Result;
use crate::format::Format;
use crate::job::Progress;
use crate::limits;
use crate::maze::{Cell, GridKind, Maze, Shape};

/// Streams `blocks`, `ascii`, `box`, `tiles`, `csv` or `edges`, and gives the warnings for the user.
pub(crate) fn write(
    maze: &Maze,
    format: Format,
    solution: &[Cell],
    out: &mut dyn Write,
    progress: &Progress,
) -> Result<Vec<String>> {
    format.check_holds(&maze.grid)?;
    let mut page = LineWriter { out, progress, bytes: 0 };
    let mut warnings = Vec::new();
    // Text has no diagonal line, and reads back only with a path whose squares touch.
    let solution = &*maze.round_corners(solution);
    match format {
        Format::Edges => return edges::write(maze, &mut page).map(|()| warnings),
        Format::Ascii => lines::write(maze, solution, &lines::ASCII, &mut page)?,
        Format::Box => lines::write(maze, solution, &lines::BOX, &mut page)?,
        _ => warnings = squares::write(maze, format, solution, &mut page)?,
    }
    let drawn_as_cells = matches!(format, Format::Ascii | Format::Box);
    let too_wide =
        maze.reading == GridKind::Tiles && maze.width().max(maze.height()) > limits::SIDE;
    if page.bytes > limits::FILE_BYTES || (drawn_as_cells && too_wide) {
        warnings.push(format!("as {format} this maze is too large to open again; json is not"));
    }
    Ok(warnings)
}

/// Writes lines, counts their bytes and reports progress.
struct LineWriter<'a> {
    out: &'a mut dyn Write,
    progress: &'a Progress,
    bytes: u64,
}

impl LineWriter<'_> {
    fn put(&mut self, text: &[u8], row: u32, rows: u32) -> Result<()> {
        self.progress.report(row.into(), rows.into())?;
        self.bytes += text.len() as u64;
        Ok(self.out.write_all(text)?)
    }
}

/// A square maze is drawn in blocks. Other shapes are listed, a passage a line.
impl fmt::Display for Maze {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let format = if self.shape() == Shape::Square { Format::Blocks } else { Format::Edges };
        let mut text = Vec::new();
        write(self, format, &[], &mut text, &Progress::default()).map_err(|_| fmt::Error)?;
        formatter.write_str(&String::from_utf8_lossy(&text))
    }
}
