//! Masks: where on its grid a maze goes.

use std::ops::Range;
use std::sync::Arc;

use super::Outline;
use crate::error::{Error, Result};
use crate::maze::{CellBits, Maze, Shape};
use crate::names::Named;

/// It is stretched over the whole grid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Mask {
    BuiltIn(Outline),
    Bitmap {
        /// The file that it came from, as it was named.
        name: String,
        width: u32,
        /// Row by row, and never empty. True where the maze goes.
        inside: Arc<[bool]>,
    },
}

impl Mask {
    /// What `--mask` takes to give this one.
    pub(crate) fn name(&self) -> &str {
        match self {
            Self::BuiltIn(outline) => outline.name(),
            Self::Bitmap { name, .. } => name,
        }
    }

    /// Its width over its height.
    pub(crate) fn proportion(&self) -> f64 {
        match self {
            Self::BuiltIn(_) => 1.0,
            Self::Bitmap { width, inside, .. } => {
                f64::from(*width) / (inside.len() / *width as usize) as f64
            }
        }
    }

    /// A size of about `cells` cells in all that does not distort the mask.
    pub(crate) fn fitting_size(&self, shape: Shape, cells: u32) -> (u32, u32) {
        shape.fitting_size(self.proportion(), cells.into())
    }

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
                    let covered: usize = down
                        .map(|y| {
                            inside[y * width..][across.clone()]
                                .iter()
                                .filter(|&&inside| inside)
                                .count()
                        })
                        .sum();
                    2 * covered >= area
                }
            };
            if !inside {
                *bits = CellBits::SOLID;
            }
        }
        if maze.open_cells().next().is_none() {
            return Err(Error::invalid(format!(
                "the mask {} is empty at {columns}x{rows}: no cell falls inside it, so try a larger size",
                self.name()
            )));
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
