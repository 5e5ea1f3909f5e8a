//! The text formats.

use std::io::Write;

use super::Format;
use crate::error::Result;
use crate::job::Progress;
use crate::maze::Maze;
use crate::maze::grid::Cell;

/// Streams `blocks`, `ascii`, `box`, `tiles`, `csv` or `edges`, and gives the warnings for the user.
pub(crate) fn write(
    _maze: &Maze,
    _format: Format,
    _solution: &[Cell],
    _out: &mut dyn Write,
    _progress: &Progress,
) -> Result<Vec<String>> {
    todo!()
}
