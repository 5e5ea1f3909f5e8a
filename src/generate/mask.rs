//! Applying a mask to a grid.

use std::ops::Range;

use crate::error::{Result, bail};
use crate::maze::{CellBits, Mask, Maze};

impl Mask {
    /// Makes the cells outside the mask solid.
    pub(super) fn cut(&self, maze: &mut Maze) -> Result<()> {
        let (columns, rows) = (maze.width(), maze.height());
        let [extent_x, extent_y] = maze.grid.extent();
        for (cell, bits) in (0..).zip(&mut maze.cells) {
            let inside = match self {
                Self::BuiltIn(outline) => {
                    let [x, y] = maze.grid.centre(cell);
                    outline.contains(2.0 * x / extent_x - 1.0, 2.0 * y / extent_y - 1.0)
                }
                Self::Bitmap { width, inside, .. } => {
                    let (point, width) = (maze.grid.point(cell), *width as usize);
                    let (across, down) =
                        (span(point.x, columns, width), span(point.y, rows, inside.len() / width));
                    let area = across.len() * down.len();
                    let pixels = down.flat_map(|y| &inside[y * width..][across.clone()]);
                    let covered = pixels.filter(|&&inside| inside).count();
                    2 * covered >= area
                }
            };
            if !inside {
                *bits = CellBits::SOLID;
            }
        }
        if maze.open_cells().next().is_none() {
            bail!(
                "the mask {} is empty at {columns}x{rows}: no cell falls inside it, so try a larger size",
                self.name()
            );
        }
        Ok(())
    }
}

/// The pixels under one of `cells` cells, along one axis; at least one.
fn span(index: u32, cells: u32, pixels: usize) -> Range<usize> {
    let at = |halves: u32| (u64::from(halves) * pixels as u64 / u64::from(2 * cells)) as usize;
    if pixels <= cells as usize {
        at(2 * index + 1)..at(2 * index + 1) + 1
    } else {
        at(2 * index)..at(2 * index + 2)
    }
}
