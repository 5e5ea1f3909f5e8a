//! Fitting a puzzle of about so many cells to its place on the page.

use crate::export::print::{Area, NARROWEST_CORRIDOR, PageArea, PageSize, corridor, usual_room};
use crate::maze::{AnyGrid, Mask, Recipe, Shape};

/// Roughly the area that a maze gets on a page of `per_page` puzzles.
pub(super) fn room(page: PageSize, per_page: u32) -> Area {
    usual_room(PageArea::bound(page, 1, 0.0).body.split(per_page)[0])
}

/// `kind` with about `cells`, or with as few as `fewest` if its corridors would be too narrow.
pub(super) fn sized(kind: &Recipe, cells: f64, fewest: f64, room: Area) -> Recipe {
    let fewest = fewest.max(kind.fewest_cells());
    let mut cells = cells.max(fewest);
    loop {
        let (width, height) = shaped(kind, cells, room);
        if cells <= fewest || is_roomy(kind.shape, (width, height), room) {
            return Recipe { width, height, ..kind.clone() };
        }
        cells *= 0.97;
    }
}

/// Each mask on each shape. A circle takes no mask, so among other shapes it goes without.
pub(super) fn kinds(base: &Recipe, shapes: &[Shape], masks: &[Option<Mask>]) -> Vec<Recipe> {
    let shapes = if shapes.is_empty() { &[base.shape] } else { shapes };
    let masks = if masks.is_empty() { &[None] } else { masks };
    let mixed = shapes.iter().any(|&shape| shape != Shape::Circle);
    let kind = |mask: &Option<Mask>, shape| {
        let mask = mask.clone().filter(|_| !mixed || shape != Shape::Circle);
        Recipe { shape, reveals: base.reveals && mask.is_some(), mask, ..base.clone() }
    };
    masks.iter().flat_map(|mask| shapes.iter().map(move |&shape| kind(mask, shape))).collect()
}

/// In the proportion of the mask, or else of the room.
fn shaped(kind: &Recipe, cells: f64, room: Area) -> (u32, u32) {
    let proportion = kind.mask.as_ref().map_or(room.width / room.height, Mask::proportion);
    kind.shape.fitting_size(proportion, cells)
}

/// The size of one of the grid's units when the grid fills `room`.
pub(super) fn pitch(grid: &AnyGrid, room: Area) -> f64 {
    let [across, down] = grid.extent();
    (room.width / across).min(room.height / down)
}

fn is_roomy(shape: Shape, (width, height): (u32, u32), room: Area) -> bool {
    AnyGrid::new(shape, width, height).is_ok_and(|grid| {
        // With something to spare, for arrows at the sides.
        corridor(shape, pitch(&grid, room)) >= NARROWEST_CORRIDOR * 1.15
    })
}
