//! The one scale of difficulty.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::{Mask, Recipe};
use crate::error::{Error, Result, invalid};
use crate::names::{Named, named_enum};

/// With fewer cells, a built-in outline and a picture cannot be made out.
const FEWEST_FOR_OUTLINE: f64 = 120.0;
const FEWEST_FOR_PICTURE: f64 = 320.0;

named_enum! {
    /// Three of the levels that [`Recipe::level`] takes.
    ///
    /// ```
    /// assert_eq!("hard".parse::<mazewright::Difficulty>()?, mazewright::Difficulty::Hard);
    /// # Ok::<(), mazewright::Error>(())
    /// ```
    #[non_exhaustive]
    pub enum Difficulty as "difficulty" {
        /// Level 2.
        Easy = "easy",
        /// Level 6.
        Medium = "medium",
        /// Level 9.
        Hard = "hard",
    }
}

/// A checked recipe's is within [`Level::ALL`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Level(pub(crate) u8);

impl Level {
    pub(crate) const ALL: RangeInclusive<u8> = 1..=10;

    /// Its own among values for each level.
    pub(crate) fn pick<T: Copy>(self, values: [T; 10]) -> T {
        values[usize::from(self.0.clamp(1, 10)) - 1]
    }

    /// Of a maze whose size nobody has chosen.
    pub(crate) fn cells(self) -> f64 {
        self.pick([42.0, 64.0, 100.0, 150.0, 230.0, 350.0, 520.0, 800.0, 1250.0, 1927.0])
    }
}

impl From<Difficulty> for Level {
    fn from(difficulty: Difficulty) -> Self {
        Self([2, 6, 9][difficulty as usize])
    }
}

impl fmt::Display for Level {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl FromStr for Level {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let number = text.trim().parse().ok().filter(|level| Self::ALL.contains(level));
        let level = number.map(Self).or(Difficulty::parse(text).ok().map(Self::from));
        level.ok_or_else(|| {
            invalid!("a difficulty is a level from 1 to 10, or easy, medium or hard")
        })
    }
}

impl Recipe {
    /// Of a page's room for a maze.
    pub(crate) const PAGE_PROPORTION: f64 = 41.0 / 47.0;

    /// The cells of a grid that keeps so many under the mask, and the fewest that still show it.
    pub(crate) fn grid_cells_for(&self, cells: f64) -> [f64; 2] {
        let [cells, fewest] = match &self.mask {
            None => [cells, Level(1).cells()],
            Some(mask @ Mask::BuiltIn(_)) => [cells / mask.coverage(), FEWEST_FOR_OUTLINE],
            Some(mask) => [cells / mask.coverage(), FEWEST_FOR_PICTURE * mask.elongation()],
        };
        let fewest = fewest.max(self.fewest_cells());
        [cells.max(fewest), fewest]
    }

    /// At the size of its level, if it has one: in the mask's proportion, or else in this one.
    pub(crate) fn sized_for_level(mut self, proportion: f64) -> Self {
        if let Some(level) = self.level {
            let proportion = self.mask.as_ref().map_or(proportion, Mask::proportion);
            let [cells, _] = self.grid_cells_for(level.cells());
            (self.width, self.height) = self.shape.fitting_size(proportion, cells);
        }
        self
    }
}
