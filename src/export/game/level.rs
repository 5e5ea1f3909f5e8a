//! Writes `level`: plain JSON with a cell a line, which any engine or script can use as it is.

use std::io::Write;

use serde::Serialize;

use super::strip_of;
use crate::error::Result;
use crate::export::{Export, ExportOptions};
use crate::job::Progress;
use crate::json::{ObjectWriter, SavedCrossing, SavedItem};
use crate::maze::{Cell, Item, Maze, Movement, Point, UNREACHED};
use crate::tiles::{MIRRORED, TileMap};

const VERSION: u64 = 1;

#[derive(Serialize)]
struct LevelCell {
    x: u32,
    y: u32,
    openings: Vec<&'static str>,
    neighbours: Vec<[u32; 2]>,
    cost: u8,
    /// Left out for a program, which is to find it. Null where there is no way.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[expect(clippy::option_option, reason = "null and absent differ")]
    distance: Option<Option<u32>>,
    tile: Option<u32>,
    /// In degrees, clockwise.
    rotation: Option<u16>,
    /// From left to right, before it is turned.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    mirrored: bool,
    /// In a room, the corners at which its tile's pillar has to be left out.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    bare_corners: Vec<&'static str>,
}

#[derive(Serialize)]
struct LevelItem {
    #[serde(flatten)]
    item: SavedItem,
    #[serde(skip_serializing_if = "Option::is_none")]
    square: Option<[u32; 2]>,
}

pub(crate) fn write_level(export: &Export, out: &mut dyn Write) -> Result<()> {
    let start = export.maze.ends[0];
    let distances = start.map(|start| export.maze.walking_distances(start)).unwrap_or_default();
    write(export, Some(&distances), out)
}

/// What a user's program is given: one line, without the distances.
pub(crate) fn level_line(maze: &Maze, progress: &Progress) -> Result<Vec<u8>> {
    let (options, mut line) = (ExportOptions::default(), Vec::new());
    write(&Export { maze, solution: &[], options: &options, progress }, None, &mut line)?;
    line.retain(|&byte| byte != b'\n');
    line.push(b'\n');
    Ok(line)
}

fn write(export: &Export, distances: Option<&[u32]>, out: &mut dyn Write) -> Result<()> {
    let (maze, strip) = (export.maze, strip_of(export));
    let map = TileMap::new(maze, strip).ok();
    let mut object = ObjectWriter::begin(out, "mazewright-level", VERSION)?;
    object.field("shape", maze.shape().of_cells())?;
    object.field("width", maze.width())?;
    object.field("height", maze.height())?;
    object.field("read_as", maze.reading)?;
    if maze.has_diagonals() {
        object.field("moves", maze.movement.count())?;
        object.field("cut_corners", maze.movement == Movement::CuttingCorners)?;
    }
    if let Some(crossings) = SavedCrossing::all_of(maze) {
        object.field("crossings", crossings)?;
    }
    object.field("seed", maze.recipe.as_ref().map(|recipe| recipe.seed.to_string()))?;
    for (name, end) in ["start", "goal"].into_iter().zip(maze.ends) {
        object.field(name, end.map(|cell| pair(maze, cell)))?;
    }
    if !export.solution.is_empty() {
        let path: Vec<_> = export.solution.iter().map(|&cell| pair(maze, cell)).collect();
        object.field("solution", path)?;
    }
    let names = || (0..strip.tiles.len()).map(|index| strip.tile_name(index)).collect::<Vec<_>>();
    object.field("tile_names", map.filter(|_| strip.tileset.is_none()).map(|_| names()))?;

    let whole = map.filter(|_| strip.is_floor_and_wall());
    let square = |point| whole.map(|map| map.squares.square_of(point)).map(|Point { x, y }| [x, y]);
    object.field("corridor", maze.corridor)?;
    if whole.is_some() {
        object.field("start_square", maze.start().and_then(square))?;
        object.field("goal_square", maze.goal().and_then(square))?;
    }
    object.list("rooms", maze.room_roles().into_iter().map(Ok))?;
    let item =
        |&item: &Item| Ok(LevelItem { item: SavedItem::of(item), square: square(item.point) });
    object.list("items", maze.items.iter().map(item))?;

    let cells = maze.surface_cells().map(|cell| {
        export.progress.report(cell.into(), maze.cells.len() as u64)?;
        let tile = map.and_then(|map| map.tile(map.squares.square_of(maze.grid.point(cell))));
        let distance = |all: &[u32]| all.get(cell as usize).copied().filter(|&it| it != UNREACHED);
        let described = describe(maze, cell, tile.and_then(|tile| strip.exported(tile)));
        Ok(LevelCell { distance: distances.map(distance), ..described })
    });
    object.list("cells", cells)?;

    if let Some(map) = whole {
        let [columns, rows] = map.size();
        let row = |y| {
            export.progress.check()?;
            let index = |x| Some(strip.exported(map.tile(Point::new(x, y))?)?.0);
            Ok((0..columns).map(index).collect::<Vec<_>>())
        };
        object.list("squares", (0..rows).map(row))?;
    }
    object.end()
}

fn describe(maze: &Maze, cell: Cell, tile: Option<(u32, u8)>) -> LevelCell {
    let [x, y] = pair(maze, cell);
    let neighbours = maze.ways_out(cell).filter_map(|(_, side)| maze.beyond(cell, side));
    LevelCell {
        x,
        y,
        openings: maze.openings(cell).map(|side| maze.grid.side_name(cell, side)).collect(),
        neighbours: neighbours.map(|next| pair(maze, next)).collect(),
        cost: maze.ground(cell),
        distance: None,
        tile: tile.map(|(index, _)| index),
        rotation: tile.map(|(_, pose)| 90 * u16::from(pose % MIRRORED)),
        mirrored: tile.is_some_and(|(_, pose)| pose >= MIRRORED),
        bare_corners: maze
            .bare_corners(cell)
            .map(|corner| ["NE", "SE", "SW", "NW"][usize::from(corner)])
            .collect(),
    }
}

fn pair(maze: &Maze, cell: Cell) -> [u32; 2] {
    let Point { x, y } = maze.grid.point(cell);
    [x, y]
}
