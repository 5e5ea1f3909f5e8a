//! One puzzle of a book, and what makes it worth solving.

use std::sync::Arc;

use super::comments::LineComments;
use crate::difficulty::{Batch, rate};
use crate::error::Result;
use crate::generate::CheckedRecipe;
use crate::job::Progress;
use crate::maze::{Maze, Recipe};

/// Among mazes of one recipe, a new puzzle is a little harder than the middle one.
pub(super) const RANK: f64 = 0.6;
/// Only the tiniest mazes are trivial so many times over.
const MOST_REROLLS: u32 = 20;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Puzzle {
    /// It carries its recipe, unless it was drawn.
    pub(crate) maze: Arc<Maze>,
    /// As in `Level 3`.
    pub(crate) label: String,
    /// The user's comments on its line of a plan.
    pub(crate) comments: LineComments,
}

impl Puzzle {
    pub(super) fn new(maze: Maze, label: String) -> Self {
        Self { label, ..Self::of(&Arc::new(maze)) }
    }

    pub(crate) fn of(maze: &Arc<Maze>) -> Self {
        Self { maze: Arc::clone(maze), label: String::new(), comments: LineComments::default() }
    }

    /// What a reroll starts from.
    pub(crate) fn recipe(&self) -> Option<&Recipe> {
        self.maze.recipe.as_ref()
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
