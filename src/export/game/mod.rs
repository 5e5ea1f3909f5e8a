//! Formats for games: `level`, `tmx`, `tmj`, and `png` drawn from a strip.

mod level;
mod map_files;
mod map_objects;
mod png;
mod tmj;
mod tmx;
mod xml;

use std::sync::LazyLock;

pub(crate) use level::level_line;
pub(super) use level::write_level;
pub(super) use map_files::{save_map, write_map};
pub(super) use png::{check_tiled_png, write_tiled_png};

use super::Export;
use crate::tiles::{Look, Strip};

/// The chosen strip, or else the default look. Wide corridors need walls that are whole squares.
fn strip_of<'a>(export: &Export<'a>) -> &'a Strip {
    static DEFAULT: LazyLock<Strip> = LazyLock::new(|| Look::default().strip());
    static WHOLE_SQUARES: LazyLock<Strip> = LazyLock::new(|| Look::Bricks.strip());
    let default = || if export.maze.corridor > 1 { &*WHOLE_SQUARES } else { &*DEFAULT };
    export.options.strip.as_ref().unwrap_or_else(default)
}

#[cfg(test)]
mod tests;
