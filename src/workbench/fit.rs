//! The size of a maze that fills the window's canvas.

use super::options::Options;
use crate::limits;
use crate::maze::{Recipe, Shape};

/// In points. A cell this large is easy to follow, and too small to be filled with numbers.
const CELL: f64 = 20.0;
/// On a large screen the cells grow, so that a maze can still be watched in a quarter of a minute.
const MOST_CELLS: f64 = 3200.0;
/// In points: the height of a race's names and table.
const RACE: f64 = 100.0;

impl Options {
    /// The recipe at the size that fills the room, when so many lanes share it. A size that the user
    /// has chosen stays, and so does one that a mask or a fixed end depends on. A level has
    /// its own number of cells.
    pub(crate) fn fitted(&self, mut recipe: Recipe, lanes: usize) -> Recipe {
        let is_free = !self.size_chosen && recipe.fixed_ends == [None; 2];
        let Some([width, height]) = self.room.filter(|_| is_free) else { return recipe };
        if recipe.level.is_some() || recipe.mask.is_some() {
            return recipe.sized_for_level((width / height).clamp(0.5, 2.0));
        }
        let (width, height) = match lanes {
            0 | 1 => (width, height),
            2 => (width / 2.0, height - RACE),
            _ => (width / 2.0, height / 2.0 - RACE / 2.0),
        };
        let cell = CELL.max((width * height / MOST_CELLS).sqrt());
        let side =
            |room: f64, pitch: f64| ((room / cell / pitch) as u32).clamp(4, limits::WINDOW_SIDE);
        (recipe.width, recipe.height) = match recipe.shape {
            Shape::Square | Shape::Weave => (side(width, 1.0), side(height, 1.0)),
            Shape::Hex => {
                (side(width - cell / 2.0, 1.0), side(height - cell / 3.0, 0.75f64.sqrt()))
            }
            Shape::Triangle => (side(width - cell, 0.75), side(height, 0.75 * 3f64.sqrt())),
            Shape::Circle => (side(width.min(height), 2.0), side(width.min(height), 2.0)),
        };
        recipe
    }
}
