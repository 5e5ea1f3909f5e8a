//! Writing `json`, streamed, with a line for each field and each row.

use std::io::Write;

use super::recipe::SavedRecipe;
use super::rows::{digit, pack};
use super::snapshot::SavedSnapshot;
use super::{FORMAT, ObjectWriter, PLAIN_VERSION, SavedGap, SavedPoint, VERSION};
use crate::error::Result;
use crate::job::Progress;
use crate::maze::{CellBits, Gap, Mask, Maze, Reading};
use crate::playback::Snapshot;

pub(crate) fn write(
    maze: &Maze,
    snapshot: &Snapshot,
    out: &mut dyn Write,
    progress: &Progress,
) -> Result<()> {
    let version = if snapshot.is_plain() { PLAIN_VERSION } else { VERSION };
    let mut object = ObjectWriter::begin(out, FORMAT, version)?;
    if !snapshot.is_plain() {
        object.field("snapshot", SavedSnapshot::of(snapshot))?;
    }
    object.field("shape", maze.shape().to_string())?;
    object.field("width", maze.width())?;
    object.field("height", maze.height())?;
    object.field("read_as", maze.reading.to_string())?;
    object.field("start", maze.start().map(SavedPoint::from))?;
    object.field("goal", maze.goal().map(SavedPoint::from))?;
    let saved = |gap: &Gap| SavedGap {
        cell: maze.grid.point(gap.cell).into(),
        side: maze.grid.side_name(gap.cell, gap.side).to_owned(),
    };
    object.field("gaps", maze.gaps.iter().map(saved).collect::<Vec<_>>())?;
    object.field("recipe", maze.recipe.as_ref().map(SavedRecipe::of))?;

    let rows = |digits: fn(&[CellBits]) -> String| {
        (0..maze.height()).map(move |y| {
            progress.report(y.into(), maze.height().into())?;
            let row = maze.grid.row(y);
            Ok(digits(&maze.cells[row.start as usize..row.end as usize]))
        })
    };
    if maze.reading == Reading::Cells {
        object
            .list("passages", rows(|row| row.iter().map(|bits| digit(bits.links().0)).collect()))?;
    }
    if maze.cells.iter().any(|bits| bits.is_solid()) {
        object.list("solid", rows(|row| pack(row, CellBits::is_solid)))?;
    }
    if maze.has_terrain() {
        object.list("slow", rows(|row| pack(row, CellBits::is_slow)))?;
    }
    let mask = maze.recipe.as_ref().and_then(|recipe| recipe.mask.as_ref());
    if let Some(Mask::Bitmap { width, inside, .. }) = mask {
        object
            .list("mask_rows", inside.chunks(*width as usize).map(|row| Ok(pack(row, |on| on))))?;
    }
    object.end()
}
