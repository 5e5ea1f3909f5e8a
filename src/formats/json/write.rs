//! Writing `json`, streamed, with a line for each field and each row.

use std::io::{self, Write};

use serde::Serialize;

use super::recipe::SavedRecipe;
use super::rows::{DIGITS, pack};
use super::{FORMAT, Place, SavedGap, VERSION};
use crate::error::Result;
use crate::generate::Mask;
use crate::job::Progress;
use crate::maze::{CellBits, Gap, Maze, Reading};

pub(crate) fn write(maze: &Maze, out: &mut dyn Write, progress: &Progress) -> Result<()> {
    write!(out, "{{\n  \"format\": \"{FORMAT}\"")?;
    let mut object = Object { out, progress };
    object.field("version", VERSION)?;
    object.field("shape", maze.shape().to_string())?;
    object.field("width", maze.width())?;
    object.field("height", maze.height())?;
    object.field("read_as", maze.reading.to_string())?;
    object.field("start", maze.start().map(Place::from))?;
    object.field("goal", maze.goal().map(Place::from))?;
    let saved = |gap: &Gap| SavedGap {
        cell: maze.grid.point(gap.cell).into(),
        side: maze.grid.side_name(gap.cell, gap.side).to_owned(),
    };
    object.field("gaps", maze.gaps.iter().map(saved).collect::<Vec<_>>())?;
    object.field("recipe", maze.recipe.as_ref().map(SavedRecipe::of))?;

    let rows = (0..maze.height())
        .map(|y| maze.grid.row(y))
        .map(|row| &maze.cells[row.start as usize..row.end as usize]);
    if maze.reading == Reading::Cells {
        let digit = |bits: &CellBits| DIGITS[usize::from(bits.links().0)];
        object.rows("passages", rows.clone().map(|row| row.iter().map(digit).collect()))?;
    }
    if maze.cells.iter().any(|bits| bits.is_solid()) {
        object.rows("solid", rows.clone().map(|row| pack(row, CellBits::is_solid)))?;
    }
    if maze.has_terrain() {
        object.rows("slow", rows.map(|row| pack(row, CellBits::is_slow)))?;
    }
    let mask = maze.recipe.as_ref().and_then(|recipe| recipe.mask.as_ref());
    if let Some(Mask::Bitmap { width, inside, .. }) = mask {
        object.rows("mask_rows", inside.chunks(*width as usize).map(|row| pack(row, |on| on)))?;
    }
    Ok(out.write_all(b"\n}\n")?)
}

/// An object whose first field has been written.
struct Object<'a> {
    out: &'a mut dyn Write,
    progress: &'a Progress,
}

impl Object<'_> {
    fn field(&mut self, name: &str, value: impl Serialize) -> io::Result<()> {
        write!(self.out, ",\n  \"{name}\": ")?;
        Ok(serde_json::to_writer(&mut self.out, &value)?)
    }

    fn rows(&mut self, name: &str, rows: impl ExactSizeIterator<Item = Vec<u8>>) -> Result<()> {
        write!(self.out, ",\n  \"{name}\": [")?;
        let count = rows.len() as u64;
        for (y, row) in (0..).zip(rows) {
            self.progress.report(y, count)?;
            self.out.write_all(if y == 0 { b"\n    \"" } else { b",\n    \"" })?;
            self.out.write_all(&row)?;
            self.out.write_all(b"\"")?;
        }
        Ok(self.out.write_all(b"\n  ]")?)
    }
}
