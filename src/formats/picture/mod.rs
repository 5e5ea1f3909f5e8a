//! Line drawings of a maze: `png` and `svg`.

use std::io::Write;

use super::Export;
use crate::error::Result;
use crate::maze::grid::AnyGrid;
use crate::palette::{self, Rgb};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Style {
    /// In pixels. Without it, a default that shrinks until the picture fits its limit.
    pub(crate) cell_size: Option<u32>,
    /// In pixels. Without it, a share of the cell.
    pub(crate) wall_thickness: Option<u32>,
    pub(crate) wall: Rgb,
    pub(crate) floor: Rgb,
    pub(crate) path: Rgb,
}

impl Default for Style {
    fn default() -> Self {
        Self {
            cell_size: None,
            wall_thickness: None,
            wall: [0; 3],
            floor: [255; 3],
            path: palette::PATH,
        }
    }
}

/// Reads `#RRGGBB`, `RRGGBB`, `#RGB` or a common name.
pub(crate) fn parse_colour(_text: &str) -> Result<Rgb> {
    todo!()
}

pub(super) fn check_png(_grid: &AnyGrid, _style: &Style) -> Result<()> {
    todo!()
}

pub(super) fn write_png(_export: &Export, _out: &mut dyn Write) -> Result<()> {
    todo!()
}

pub(super) fn write_svg(_export: &Export, _out: &mut dyn Write) -> Result<()> {
    todo!()
}
