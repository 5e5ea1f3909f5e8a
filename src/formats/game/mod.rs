//! Formats for games: `level`, `tmx`, and `png` drawn from a strip.

use std::io::Write;
use std::path::Path;

use super::Export;
use super::picture::Style;
use crate::error::Result;
use crate::maze::grid::AnyGrid;
use crate::tiles::Strip;

pub(super) fn check_tiled_png(_grid: &AnyGrid, _strip: &Strip, _style: &Style) -> Result<()> {
    todo!()
}

pub(super) fn write_tiled_png(_export: &Export, _out: &mut dyn Write) -> Result<()> {
    todo!()
}

pub(super) fn write_level(_export: &Export, _out: &mut dyn Write) -> Result<()> {
    todo!()
}

/// The map alone, for standard output.
pub(super) fn write_tmx(_export: &Export, _out: &mut dyn Write) -> Result<()> {
    todo!()
}

/// The map, and its strip beside it.
pub(super) fn save_tmx(_export: &Export, _path: &Path) -> Result<()> {
    todo!()
}
