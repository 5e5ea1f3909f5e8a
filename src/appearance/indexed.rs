//! A picture as one byte for each cell, and a palette. As cells age, only the palette changes.

use super::{CellAppearance, StepPicture, Tint, Tints};
use crate::algorithm::{Ages, Mark};
use crate::maze::Cell;

/// The heat map's indexes serve for ages, since no picture has both.
const FIRST_LEVEL: u8 = Tint::FIRST_HEAT;
const FIRST_FROM_GOAL: u8 = FIRST_LEVEL + Ages::LAST_OF_SEARCH + 1;
const _: () = assert!(u8::MAX - FIRST_LEVEL >= Ages::LAST_OF_GENERATION);

impl StepPicture<'_> {
    /// A cell's place in [`StepPicture::palette`].
    #[inline]
    pub(crate) fn index(&self, cell: Cell, appearance: CellAppearance) -> u8 {
        match (self.tints, appearance.age) {
            (Tints::Run(state), Some(_)) if appearance.tint.mark() == Some(Mark::FROM_GOAL) => {
                FIRST_FROM_GOAL + state.ages.level(cell)
            }
            (Tints::Run(state), Some(_)) => FIRST_LEVEL + state.ages.level(cell),
            _ => appearance.tint.0,
        }
    }

    /// What is laid over the floor at each index, as red, green, blue and opacity.
    pub(crate) fn palette(&self) -> [[u8; 4]; 256] {
        std::array::from_fn(|index| {
            let index = index as u8;
            let appearance = match self.tints {
                Tints::Run(state) if index >= FIRST_LEVEL => {
                    let (mark, first) = match state.is_search() {
                        false => (Mark::PLACED, FIRST_LEVEL),
                        true if index < FIRST_FROM_GOAL => (Mark::VISITED, FIRST_LEVEL),
                        true => (Mark::FROM_GOAL, FIRST_FROM_GOAL),
                    };
                    let age = state.ages.shade(index - first);
                    CellAppearance { age, ..CellAppearance::of_mark(mark, 0) }
                }
                _ => CellAppearance { tint: Tint(index), ..CellAppearance::default() },
            };
            let ([red, green, blue], opacity) = appearance.overlay().unwrap_or_default();
            [red, green, blue, (255.0 * opacity).round() as u8]
        })
    }
}
