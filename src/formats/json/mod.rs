//! The project's own format.

use std::io::Write;

use crate::error::Result;
use crate::job::Progress;
use crate::maze::Maze;

pub(crate) fn write(_maze: &Maze, _out: &mut dyn Write, _progress: &Progress) -> Result<()> {
    todo!()
}

pub(crate) fn read(_bytes: &[u8]) -> Result<Maze> {
    todo!()
}
