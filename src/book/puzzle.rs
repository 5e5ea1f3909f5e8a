//! One puzzle of a book, and what makes it worth solving.

use std::sync::Arc;

use crate::difficulty::{Batch, rate};
use crate::error::Result;
use crate::generate::CheckedRecipe;
use crate::job::Progress;
use crate::maze::{AnyGrid, Maze, Recipe};

/// Among mazes of one recipe, a new puzzle is a little harder than the middle one.
pub(super) const RANK: f64 = 0.6;
/// Only the tiniest mazes are trivial so many times over.
const MOST_REROLLS: u32 = 20;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Puzzle {
    pub(crate) source: PuzzleSource,
    /// As in `Level 3`.
    pub(crate) label: String,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum PuzzleSource {
    /// Not made yet, as while a plan is still being checked.
    Recipe(Recipe),
    /// It carries its recipe, unless it was drawn.
    Maze(Arc<Maze>),
}

impl Puzzle {
    /// What a reroll starts from.
    pub(crate) fn recipe(&self) -> Option<&Recipe> {
        match &self.source {
            PuzzleSource::Recipe(recipe) => Some(recipe),
            PuzzleSource::Maze(maze) => maze.recipe.as_ref(),
        }
    }

    pub(super) fn grid(&self) -> Result<AnyGrid> {
        match &self.source {
            PuzzleSource::Recipe(recipe) => recipe.check(),
            PuzzleSource::Maze(maze) => Ok(maze.grid.clone()),
        }
    }

    pub(super) fn maze(&self, progress: &Progress) -> Result<Arc<Maze>> {
        match &self.source {
            PuzzleSource::Recipe(recipe) => {
                CheckedRecipe::new(recipe.clone())?.generate(progress).map(Arc::new)
            }
            PuzzleSource::Maze(maze) => Ok(Arc::clone(maze)),
        }
    }
}

/// A maze of `recipe` with a seed drawn from `seed`. It is trivial only if no other turns up.
pub(super) fn rerolled(recipe: &Recipe, seed: u64, progress: &Progress) -> Result<Maze> {
    let mut batch = Batch::new(seed);
    let mut pick = |rank| {
        CheckedRecipe::new(batch.next_new(recipe, Some(rank), progress)?)?.generate(progress)
    };
    let mut maze = pick(RANK)?;
    for _ in 0..MOST_REROLLS {
        match is_trivial(&maze).then(|| pick(1.0)) {
            Some(Ok(harder)) => maze = harder,
            _ => break,
        }
    }
    progress.check().map(|()| maze)
}

/// Whether the solution is short, nearly straight, or has hardly a choice on it.
pub(super) fn is_trivial(maze: &Maze) -> bool {
    let Some(path) = maze.shortest_path() else { return false };
    let bends = path.array_windows().filter(|cells: &&[_; 3]| {
        let [[ax, ay], [bx, by], [cx, cy]] = cells.map(|cell| maze.grid.centre(cell));
        ((bx - ax) * (cy - by) - (by - ay) * (cx - bx)).abs() > 0.1
    });
    path.len() < 7 || bends.count() < 3 || rate(maze, &path).decisions < 2
}
