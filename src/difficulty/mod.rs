//! How hard a maze is for a person, which is a heuristic, and picking mazes by it.

mod batch;
mod rating;

pub(crate) use batch::Batch;
pub(crate) use rating::{Rating, rate};

use crate::names::{Named, spelled_by_name};

/// Relative to other mazes of the same recipe.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl Named for Difficulty {
    const KIND: &'static str = "difficulty";
    const ALL: &'static [Self] = &[Self::Easy, Self::Medium, Self::Hard];

    fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }
}

spelled_by_name!(Difficulty);

impl Difficulty {
    /// Its place among mazes of one recipe, from 0 for the easiest to 1 for the hardest.
    pub(crate) fn rank(self) -> f64 {
        match self {
            Self::Easy => 0.0,
            Self::Medium => 0.5,
            Self::Hard => 1.0,
        }
    }
}

#[cfg(test)]
mod tests;
