//! The text chunk in which our PNGs tell where their grid lies. The walls are only in the pixels.

use serde::{Deserialize, Serialize};

use crate::appearance::palette::Rgb;

/// Lengths are in pixels.
#[derive(Debug, Deserialize, Serialize)]
pub(crate) struct GridLayout {
    pub(crate) shape: String,
    pub(crate) columns: u32,
    pub(crate) rows: u32,
    pub(crate) cell: u32,
    /// 0 for tiles.
    pub(crate) wall: u32,
    pub(crate) margin: u32,
    pub(crate) wall_colour: Rgb,
    pub(crate) floor_colour: Rgb,
    /// A mask's outline: the lengths of the runs of cells inside it and outside it, in turn.
    pub(crate) outline: Vec<u32>,
}

impl GridLayout {
    pub(crate) const KEYWORD: &str = "Mazewright grid";
}
