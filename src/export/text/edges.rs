//! `edges`: a passage a line, as `X,Y X,Y`.

use std::io::Write;

use super::LineWriter;
use crate::error::Result;
use crate::maze::Maze;

pub(super) fn write(maze: &Maze, page: &mut LineWriter) -> Result<()> {
    let mut lines = Vec::new();
    for y in 0..maze.height() {
        lines.clear();
        for cell in maze.grid.row(y) {
            for next in maze.joined(cell).filter(|&next| next > cell) {
                writeln!(lines, "{} {}", maze.grid.point(cell), maze.grid.point(next))?;
            }
        }
        page.put(&lines, y, maze.height())?;
    }
    Ok(())
}
