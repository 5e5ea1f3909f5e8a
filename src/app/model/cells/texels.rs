//! The cells as the shader reads them: two bytes a cell, and a byte of overlay a cell and lane.

use bevy::prelude::*;

use super::{CellParts, Connections, Ground, Placed, TileSprite, Traversed};

/// Cells lie in the data textures in order, this many a row.
pub(crate) const ROW: usize = 4096;
/// An overlay value below this is a mark. From here to 255 runs the heat map.
pub(crate) const FIRST_HEAT: u8 = 32;

#[derive(Resource)]
pub(crate) struct Texels {
    pub(crate) cells: Layer<2>,
    pub(crate) overlays: Vec<Layer<1>>,
    /// The cells from this one on have not been refreshed since the layers were made.
    pub(super) known: usize,
}

impl Default for Texels {
    fn default() -> Self {
        Self { cells: Layer::new(0), overlays: Vec::new(), known: 0 }
    }
}

/// One texture's content.
pub(crate) struct Layer<const BYTES: usize> {
    texels: Vec<[u8; BYTES]>,
    /// The rows that differ from the GPU's copy.
    changed_rows: Vec<bool>,
}

impl<const BYTES: usize> Layer<BYTES> {
    pub(super) fn new(cells: usize) -> Self {
        let rows = cells.div_ceil(ROW).max(1);
        Self { texels: vec![[0; BYTES]; rows * ROW], changed_rows: vec![true; rows] }
    }

    pub(crate) fn rows(&self) -> usize {
        self.changed_rows.len()
    }

    pub(crate) fn get(&self, cell: usize) -> [u8; BYTES] {
        self.texels[cell]
    }

    #[inline]
    pub(super) fn set(&mut self, cell: usize, texel: [u8; BYTES]) {
        if self.texels[cell] != texel {
            self.texels[cell] = texel;
            self.changed_rows[cell / ROW] = true;
        }
    }

    /// Hands over each run of changed rows, as its first row and its bytes.
    pub(crate) fn take_changes(&mut self, mut send: impl FnMut(usize, &[u8])) {
        let mut row = 0;
        for run in self.changed_rows.chunk_by_mut(|a, b| a == b) {
            if run[0] {
                send(row, self.texels[row * ROW..(row + run.len()) * ROW].as_flattened());
                run.fill(false);
            }
            row += run.len();
        }
    }

    pub(crate) fn mark_all_changed(&mut self) {
        self.changed_rows.fill(true);
    }
}

/// `unpack` in the shader reads this back.
#[inline]
pub(super) fn pack(parts: CellParts) -> [u8; 2] {
    let (Connections(sides), Placed(placed), Traversed(traversed), TileSprite(tile), ground): (
        _,
        _,
        _,
        _,
        Ground,
    ) = parts;
    [
        sides.0 | u8::from(placed) << 6 | u8::from(traversed) << 7,
        tile.index | tile.quarter_turns << 4 | (ground as u8) << 6,
    ]
}
