//! What the readers' tests share.

mod conventions;
mod data;
mod ends;
mod grids;
mod hostile;
mod lines;
mod masks;
mod notations;
mod own_pictures;
mod pictures;
mod public;
mod round_trip;

use super::{Opened, ReadOptions, from_bytes};
use crate::error::Result;
use crate::export::{Export, ExportOptions};
use crate::format::Format;
use crate::job::Progress;
use crate::message::Control;
use crate::{Maze, Solver};

fn open_with(bytes: impl AsRef<[u8]>, options: &ReadOptions) -> Result<Opened> {
    from_bytes(bytes.as_ref(), options, &Progress::default())
}

#[track_caller]
fn open(bytes: impl AsRef<[u8]>) -> Maze {
    let opened = open_with(&bytes, &ReadOptions::default());
    let shown = || String::from_utf8_lossy(bytes.as_ref()).chars().take(2000).collect::<String>();
    opened.unwrap_or_else(|error| panic!("{error}\n{}", shown())).maze
}

/// As in `tiles 7x5: 8`, with the fewest moves last.
fn answer(maze: &Maze) -> String {
    let moves = match maze.solve(Solver::Bfs).map(|solution| solution.moves()) {
        Ok(Some(moves)) => moves.to_string(),
        Ok(None) => "no path".to_owned(),
        Err(_) => "no ends".to_owned(),
    };
    format!("{} {}: {moves}", maze.reading, maze.grid.size_label())
}

#[track_caller]
fn assert_refused(bytes: impl AsRef<[u8]>, parts: &[&str]) {
    let message = match open_with(bytes, &ReadOptions::default()) {
        Ok(opened) => panic!("opened as {}", answer(&opened.maze)),
        Err(error) => error.message().worded(Control::flag),
    };
    assert!(parts.iter().all(|part| message.contains(part)), "{message}");
}

fn notes(bytes: impl AsRef<[u8]>) -> String {
    let notes = open_with(bytes, &ReadOptions::default()).unwrap().notes;
    notes.iter().map(|note| note.worded(Control::flag)).collect::<Vec<_>>().join("\n")
}

fn answer_with_wall(text: &str, wall: &str) -> String {
    let options = ReadOptions { wall: Some(wall.to_owned()), ..ReadOptions::default() };
    open_with(text, &options)
        .map_or_else(|error| error.message().worded(Control::flag), |read| answer(&read.maze))
}

fn export(maze: &Maze, format: Format, solved: bool) -> Vec<u8> {
    export_with(maze, &ExportOptions { format, ..ExportOptions::default() }, solved)
}

fn export_with(maze: &Maze, options: &ExportOptions, solved: bool) -> Vec<u8> {
    let solution =
        if solved { maze.solve(Solver::Bfs).unwrap().cells.to_vec() } else { Vec::new() };

    let export = Export { maze, solution: &solution, options, progress: &Progress::default() };
    let mut bytes = Vec::new();
    export.write(&mut bytes).unwrap();
    bytes
}
