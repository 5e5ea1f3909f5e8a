//! Tile strips, and which tile a cell gets.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::error::Result;
use crate::maze::grid::Sides;
use crate::names::{Named, spelled_by_name};

/// A tile of a strip, and how it is turned.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Tile {
    /// Its place in the strip, from 0.
    pub index: u8,
    /// Clockwise, from 0 to 3.
    pub quarter_turns: u8,
}

/// The built-in strips.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Look {
    #[default]
    Lines,
}

impl Named for Look {
    const KIND: &'static str = "look";
    const ALL: &'static [Self] = &[Self::Lines];

    fn name(self) -> &'static str {
        "lines"
    }
}

spelled_by_name!(Look);

/// Where a strip comes from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum StripSource {
    BuiltIn(Look),
    /// `order` is as `--tile-order` takes it.
    File {
        path: PathBuf,
        order: Option<String>,
    },
}

impl StripSource {
    /// What `--tiles` names: a file, or else a built-in look.
    pub(crate) fn named(_name: &Path, _order: Option<String>) -> Self {
        todo!()
    }

    pub(crate) fn load(&self) -> Result<Strip> {
        todo!()
    }
}

/// Cheap to clone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Strip {
    pub(crate) tile_size: u32,
    /// Each is `tile_size` squared RGBA pixels, sRGB with straight alpha, row by row.
    pub(crate) tiles: Arc<[Vec<u8>]>,
}

impl Strip {
    /// Whether it is floor then wall, for a maze drawn as whole squares.
    pub(crate) fn is_floor_and_wall(&self) -> bool {
        todo!()
    }

    /// The tile for a square cell with these sides open.
    pub(crate) fn tile_for(&self, _open: Sides) -> Tile {
        todo!()
    }

    /// As in `corner, open N and E`.
    pub(crate) fn tile_name(&self, _index: usize) -> String {
        todo!()
    }

    /// A strip to paint over, of 2, 5, 6 or 16 tiles.
    pub(crate) fn template(_tiles: u32, _tile_size: u32) -> Result<Self> {
        todo!()
    }

    pub(crate) fn save(&self, _path: &Path) -> Result<()> {
        todo!()
    }
}
