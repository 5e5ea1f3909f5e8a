//! How hard a maze is for a person: a heuristic.

use crate::error::Result;
use crate::generate::Recipe;
use crate::job::Progress;
use crate::maze::Maze;
use crate::maze::grid::Cell;
use crate::names::{Named, spelled_by_name};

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

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
pub(crate) struct Rating {
    pub(crate) decisions: u32,
    pub(crate) score: f64,
}

/// `path` is the maze's shortest path.
pub(crate) fn rate(_maze: &Maze, _path: &[Cell]) -> Rating {
    todo!()
}

/// Gives the recipes of a batch. Without a difficulty their seeds are in a row.
#[derive(Debug)]
pub(crate) struct Batch {}

impl Batch {
    pub(crate) fn new(_first_seed: u64) -> Self {
        Self {}
    }

    /// `recipe` with the batch's next seed. With a difficulty, that is picked among candidates,
    /// and no maze comes twice.
    pub(crate) fn next(
        &mut self,
        _recipe: &Recipe,
        _difficulty: Option<Difficulty>,
        _progress: &Progress,
    ) -> Result<Recipe> {
        todo!()
    }
}
