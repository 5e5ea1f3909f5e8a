//! Writing `json`, streamed, with a line for each field and each row.

use std::io::Write;

use super::recipe::{SavedRecipe, mask_rows};
use super::rows::{digit, pack};
use super::snapshot::SavedSnapshot;
use super::{FORMAT, ObjectWriter, SavedCrossing, SavedGap, SavedItem, VERSION};
use crate::error::Result;
use crate::job::Progress;
use crate::maze::{CellBits, Gap, GridKind, Maze, Movement};
use crate::playback::Snapshot;

pub(crate) fn write(
    maze: &Maze,
    snapshot: &Snapshot,
    out: &mut dyn Write,
    progress: &Progress,
) -> Result<()> {
    let crossings = SavedCrossing::all_of(maze);
    let flattened = crossings.as_ref().map(|_| maze.flattened());
    let maze = flattened.as_ref().unwrap_or(maze);
    let has_rock = maze.has_rock();
    let is_dungeon =
        has_rock || !maze.rooms.is_empty() || !maze.items.is_empty() || maze.corridor > 1;
    let mut object = ObjectWriter::begin(out, FORMAT, VERSION)?;
    if *snapshot != Snapshot::default() {
        object.field("snapshot", SavedSnapshot::of(snapshot))?;
    }
    object.field("shape", maze.shape())?;
    object.field("width", maze.width())?;
    object.field("height", maze.height())?;
    object.field("read_as", maze.reading)?;
    object.field("start", maze.start())?;
    object.field("goal", maze.goal())?;
    if !maze.goal_area.is_empty() {
        let points = maze.goal_area.iter().map(|&cell| maze.grid.point(cell));
        object.field("goal_area", points.collect::<Vec<_>>())?;
    }
    if maze.has_diagonals() {
        object.field("moves", maze.movement.count())?;
        object.field("cut_corners", maze.movement == Movement::CuttingCorners)?;
    }
    let saved = |gap: &Gap| SavedGap {
        cell: maze.grid.point(gap.cell),
        side: maze.grid.side_name(gap.cell, gap.side).to_owned(),
    };
    object.field("gaps", maze.gaps.iter().map(saved).collect::<Vec<_>>())?;
    object.field("recipe", maze.recipe.as_ref().map(SavedRecipe::of))?;
    if let Some(crossings) = crossings {
        object.list("crossings", crossings.iter().map(Ok))?;
    }
    if is_dungeon {
        object.field("corridor", maze.corridor)?;
        object.list("rooms", maze.rooms.iter().map(Ok))?;
        object.list("items", maze.items.iter().copied().map(SavedItem::of).map(Ok))?;
    }

    let rows = |digits: fn(&[CellBits]) -> String| {
        (0..maze.height()).map(move |y| {
            progress.report(y.into(), maze.height().into())?;
            let row = maze.grid.row(y);
            Ok(digits(&maze.cells[row.start as usize..row.end as usize]))
        })
    };
    if maze.reading == GridKind::Cells {
        object
            .list("passages", rows(|row| row.iter().map(|bits| digit(bits.links().0)).collect()))?;
    }
    if maze.has_cell(CellBits::is_solid) {
        object.list("solid", rows(|row| pack(row, CellBits::is_solid)))?;
    }
    if maze.has_terrain() {
        object.list("slow", rows(|row| pack(row, CellBits::is_slow)))?;
    }
    if maze.has_hills() {
        let row = |y| maze.grid.row(y).map(|cell| digit(maze.ground(cell))).collect::<String>();
        object.list("costs", (0..maze.height()).map(|y| progress.check().map(|()| row(y))))?;
    }
    if has_rock {
        object.list("filled", rows(|row| pack(row, CellBits::is_rock)))?;
    }
    if let Some(rows) = maze.recipe.as_ref().and_then(mask_rows) {
        object.list("mask_rows", rows.map(Ok))?;
    }
    object.end()
}
