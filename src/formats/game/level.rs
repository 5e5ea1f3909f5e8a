//! Writes `level`: plain JSON with a cell a line, which any engine or script can use as it is.

use std::io::{self, Write};

use serde::Serialize;

use super::strip_of;
use crate::error::Result;
use crate::formats::Export;
use crate::maze::grid::Cell;
use crate::maze::{Maze, Point, UNREACHED};
use crate::names::Named;
use crate::tiles::TileMap;

const VERSION: u32 = 1;

#[derive(Serialize)]
struct LevelCell {
    x: u32,
    y: u32,
    openings: Vec<&'static str>,
    neighbours: Vec<[u32; 2]>,
    cost: u32,
    distance: Option<u32>,
    tile: Option<u8>,
    /// In degrees, clockwise.
    rotation: Option<u16>,
}

pub(crate) fn write_level(export: &Export, out: &mut dyn Write) -> Result<()> {
    let (maze, strip) = (export.maze, strip_of(export));
    let map = TileMap::new(maze, strip).ok();
    write!(out, "{{\n  \"format\": \"mazewright-level\"")?;
    field(out, "version", VERSION)?;
    field(out, "shape", maze.shape().name())?;
    field(out, "width", maze.width())?;
    field(out, "height", maze.height())?;
    field(out, "read_as", maze.reading.name())?;
    field(out, "seed", maze.recipe.as_ref().map(|recipe| recipe.seed.to_string()))?;
    for (name, end) in ["start", "goal"].into_iter().zip(maze.ends) {
        field(out, name, end.map(|cell| pair(maze, cell)))?;
    }
    if !export.solution.is_empty() {
        let path: Vec<_> = export.solution.iter().map(|&cell| pair(maze, cell)).collect();
        field(out, "solution", path)?;
    }
    let names = || (0..strip.tiles.len()).map(|index| strip.tile_name(index)).collect::<Vec<_>>();
    field(out, "tile_names", map.map(|_| names()))?;

    let distances = maze.ends[0].map(|start| maze.distance_field(start)).unwrap_or_default();
    let cells = maze.open_cells().map(|cell| {
        export.progress.report(cell.into(), maze.cells.len() as u64)?;
        Ok(describe(maze, cell, map, &distances))
    });
    list(out, "cells", cells)?;

    if let Some(map) = map.filter(|_| strip.is_floor_and_wall()) {
        let [columns, rows] = map.size();
        let row = |y| {
            export.progress.check()?;
            let index = |x| map.tile(Point::new(x, y)).map(|tile| tile.index);
            Ok((0..columns).map(index).collect::<Vec<_>>())
        };
        list(out, "squares", (0..rows).map(row))?;
    }
    Ok(writeln!(out, "\n}}")?)
}

fn describe(maze: &Maze, cell: Cell, map: Option<TileMap>, distances: &[u32]) -> LevelCell {
    let [x, y] = pair(maze, cell);
    let tile = map.and_then(|map| map.tile(map.square_of(cell)));
    LevelCell {
        x,
        y,
        openings: maze.openings(cell).map(|side| maze.grid.side_name(cell, side)).collect(),
        neighbours: maze.linked(cell).map(|next| pair(maze, next)).collect(),
        cost: maze.bits(cell).cost(),
        distance: distances.get(cell as usize).copied().filter(|&moves| moves != UNREACHED),
        tile: tile.map(|tile| tile.index),
        rotation: tile.map(|tile| 90 * u16::from(tile.quarter_turns)),
    }
}

fn pair(maze: &Maze, cell: Cell) -> [u32; 2] {
    let Point { x, y } = maze.grid.point(cell);
    [x, y]
}

fn field(out: &mut dyn Write, name: &str, value: impl Serialize) -> io::Result<()> {
    write!(out, ",\n  \"{name}\": ")?;
    Ok(serde_json::to_writer(out, &value)?)
}

/// Streams a list, an item a line.
fn list(
    out: &mut dyn Write,
    name: &str,
    items: impl Iterator<Item = Result<impl Serialize>>,
) -> Result<()> {
    write!(out, ",\n  \"{name}\": [")?;
    let mut line = Vec::new();
    for (index, item) in items.enumerate() {
        line.clear();
        line.extend_from_slice(if index == 0 { b"\n    " } else { b",\n    " });
        serde_json::to_writer(&mut line, &item?).map_err(io::Error::from)?;
        out.write_all(&line)?;
    }
    Ok(write!(out, "\n  ]")?)
}
