//! The cells as the shader reads them: two bytes per cell, and one overlay byte per cell and lane.

use bevy::prelude::*;

use super::components::{CellBatch, ChangedCells, Connections, Placed, TileSprite, Traversed};
use crate::app::model::parts::ViewParam;
use crate::appearance::Tint;
use crate::maze::Cell;

/// Cells lie in the data textures in order, this many a row. WebGL2 promises no wider texture.
pub(crate) const ROW: usize = 2048;
/// With so many changes in a layer, the whole maze is drawn again.
const MOST_LISTED: usize = 1024;

#[derive(Resource)]
pub(crate) struct Texels {
    pub(crate) cells: Layer<2>,
    /// Each cell's cost, where there are hills. Otherwise it is one blank row.
    pub(crate) costs: Layer<1>,
    /// For each lane, each cell's place in that lane's palette.
    pub(crate) overlays: Vec<Layer<1>>,
    /// The lanes' palettes of 256 colours, one after another.
    pub(crate) palettes: Layer<4>,
}

impl Default for Texels {
    fn default() -> Self {
        Self {
            cells: Layer::new(0),
            costs: Layer::new(0),
            overlays: Vec::new(),
            palettes: Layer::new(0),
        }
    }
}

impl Texels {
    /// The cells of a lane that have changed since the last upload, or `None` if all may have.
    pub(crate) fn changed_cells(&self, lane: usize) -> Option<impl Iterator<Item = Cell>> {
        let layers = [self.cells.changes()?, self.costs.changes()?, self.overlays[lane].changes()?];
        self.palettes.changes()?.is_empty().then(|| layers.into_iter().flatten().copied())
    }
}

/// One texture's content.
pub(crate) struct Layer<const BYTES: usize> {
    texels: Vec<[u8; BYTES]>,
    /// The rows that differ from the GPU's copy.
    changed_rows: Vec<bool>,
    /// The texels that do, up to [`MOST_LISTED`].
    changed: Vec<Cell>,
    /// Whether the GPU's copy may still be of the last maze, so that every row has to be sent.
    pub(crate) replaces_another: bool,
}

impl<const BYTES: usize> Layer<BYTES> {
    fn new(cells: usize) -> Self {
        let rows = cells.div_ceil(ROW).max(1);
        let (texels, changed_rows) = (vec![[0; BYTES]; rows * ROW], vec![false; rows]);
        Self { texels, changed_rows, changed: Vec::new(), replaces_another: true }
    }

    pub(crate) fn rows(&self) -> usize {
        self.changed_rows.len()
    }

    #[cfg(test)]
    pub(crate) fn get(&self, cell: usize) -> [u8; BYTES] {
        self.texels[cell]
    }

    #[inline]
    fn set(&mut self, cell: usize, texel: [u8; BYTES]) {
        if self.texels[cell] != texel {
            self.texels[cell] = texel;
            self.changed_rows[cell / ROW] = true;
            if self.changed.len() < MOST_LISTED {
                self.changed.push(cell as Cell);
            }
        }
    }

    fn changes(&self) -> Option<&[Cell]> {
        (!self.replaces_another && self.changed.len() < MOST_LISTED).then_some(&self.changed)
    }

    /// Hands over each run of changed rows, as its first row and its bytes.
    pub(crate) fn take_changes(&mut self, mut send: impl FnMut(usize, &[u8])) {
        if std::mem::take(&mut self.replaces_another) {
            self.changed_rows.fill(true);
        }
        self.changed.clear();
        let mut row = 0;
        for run in self.changed_rows.chunk_by_mut(|a, b| a == b) {
            if run[0] {
                send(row, self.texels[row * ROW..(row + run.len()) * ROW].as_flattened());
                run.fill(false);
            }
            row += run.len();
        }
    }
}

/// So that the last maze never shows through the next.
pub(super) fn clear(view: ViewParam, mut texels: ResMut<Texels>) {
    *texels = Texels { cells: Layer::new(view.get().maze().cells.len()), ..default() };
}

pub(super) fn match_lanes(view: ViewParam, mut texels: ResMut<Texels>) {
    let view = view.get();
    texels.overlays.resize_with(view.lanes(), || Layer::new(view.maze().cells.len()));
    let colours = (0..view.lanes()).flat_map(|lane| view.picture(lane).palette());
    colours.enumerate().for_each(|(index, colour)| texels.palettes.set(index, colour));
}

/// `unpack` in the shader reads this back.
pub(super) fn pack_cells(
    mut changed: ResMut<ChangedCells>,
    cells: Query<(&Connections, &Placed, &Traversed, &TileSprite)>,
    mut texels: ResMut<Texels>,
) {
    for (cell, entity) in changed.0.drain(..) {
        if let Ok((connections, placed, traversed, &TileSprite { tile, ground })) =
            cells.get(entity)
        {
            let texel = [
                connections.0.0 | u8::from(placed.0) << 6 | u8::from(traversed.0) << 7,
                tile.index | tile.quarter_turns << 4 | (ground as u8) << 6,
            ];
            texels.cells.set(cell as usize, texel);
        }
    }
}

/// A cost that has never been written is 5, so the layer can begin with the first hill.
pub(super) fn write_costs(batch: Res<CellBatch>, view: ViewParam, mut texels: ResMut<Texels>) {
    let maze = view.get().maze();
    if maze.has_hills() && texels.costs.rows() < texels.cells.rows() {
        texels.costs = Layer::new(maze.cells.len());
    }
    if texels.costs.rows() == texels.cells.rows() {
        for &(cell, _, appearance) in &batch.0 {
            texels.costs.set(cell as usize, [appearance.cost]);
        }
    }
}

/// Writes the tints that `Traversed` does not already show.
pub(super) fn write_overlays(batch: Res<CellBatch>, view: ViewParam, mut texels: ResMut<Texels>) {
    let is_race = texels.overlays.len() > 1;
    for (lane, overlay) in texels.overlays.iter_mut().enumerate() {
        let picture = view.get().picture(lane);
        for &(cell, _, shared) in &batch.0 {
            let own = if is_race { picture.cell(cell) } else { shared };
            let is_shown = shared.is_traversed() && shared.age.is_none();
            overlay.set(
                cell as usize,
                [if is_shown { Tint::NONE.0 } else { picture.index(cell, own) }],
            );
        }
    }
}
