//! The maze as a program reads it.

use std::io::Write;

use crate::error::Result;
use crate::export::game::level_line;
use crate::job::Progress;
use crate::maze::{Cell, ItemKind, Maze};
use crate::names::named_enum;

named_enum! {
    #[derive(Default)]
    pub(crate) enum Input as "form of input" {
        #[default]
        Json = "json",
        /// Whole numbers between white space.
        Text = "text",
    }
}

impl Input {
    pub(super) fn of(self, maze: &Maze, progress: &Progress) -> Result<Vec<u8>> {
        match self {
            Self::Json => level_line(maze, progress),
            Self::Text => numbers(maze, progress),
        }
    }
}

fn numbers(maze: &Maze, progress: &Progress) -> Result<Vec<u8>> {
    let pair = |cell: Cell| maze.grid.point(cell).to_string().replace(',', " ");
    let ([start, goal], mut out) = (maze.both_ends()?.map(pair), Vec::new());
    writeln!(out, "{} {}\n{start} {goal}", maze.width(), maze.height())?;
    writeln!(out, "{}", maze.open_cells().count())?;
    for cell in maze.open_cells() {
        progress.check()?;
        write!(out, "{} {} {}", pair(cell), maze.ground(cell), maze.ways_in(cell).count())?;
        maze.ways_in(cell).try_for_each(|(next, _)| write!(out, " {}", pair(next)))?;
        writeln!(out)?;
    }
    for kind in [ItemKind::Key, ItemKind::Door] {
        let items = || maze.items.iter().filter(|item| item.kind == kind);
        writeln!(out, "{}", items().count())?;
        items().try_for_each(|it| writeln!(out, "{} {} {}", it.point.x, it.point.y, it.id))?;
    }
    Ok(out)
}
