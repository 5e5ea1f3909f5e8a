//! One puzzle of a book, and what makes it worth solving.

use std::collections::BTreeSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use super::comments::LineComments;
use crate::appearance::WallStyle;
use crate::difficulty::rate;
use crate::error::{Result, invalid};
use crate::generate::CheckedRecipe;
use crate::job::Progress;
use crate::maze::{Maze, Recipe};
use crate::names::counted;

/// After so many seeds in a row, a recipe is taken to have no better maze left.
const MOST_TRIES: u64 = 1000;
/// Only the tiniest mazes are trivial so many times over.
const MOST_TRIVIAL: u32 = 40;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Puzzle {
    /// It carries its recipe, unless it was drawn.
    pub(crate) maze: Arc<Maze>,
    /// As in `Level 3`.
    pub(crate) label: String,
    pub(crate) style: WallStyle,
    /// The user's comments on its line of a plan.
    pub(crate) comments: LineComments,
}

impl Puzzle {
    pub(super) fn new(maze: Maze, label: String) -> Self {
        Self { label, ..Self::of(&Arc::new(maze)) }
    }

    /// With its level, if it has one.
    pub(super) fn labelled(maze: Maze) -> Self {
        let level = maze.recipe.as_ref().and_then(|recipe| recipe.level);
        Self::new(maze, level.map(|level| format!("Level {level}")).unwrap_or_default())
    }

    pub(crate) fn of(maze: &Arc<Maze>) -> Self {
        let (label, style, comments) = Default::default();
        Self { maze: Arc::clone(maze), label, style, comments }
    }

    /// What a reroll starts from.
    pub(crate) fn recipe(&self) -> Option<&Recipe> {
        self.maze.recipe.as_ref()
    }
}

/// The first maze from the recipe's seed on that is not among those `given`. It is trivial only if no
/// other turns up.
pub(super) fn first_new(
    recipe: &Recipe,
    given: &BTreeSet<u64>,
    progress: &Progress,
) -> Result<Maze> {
    let (mut trivial, mut fallback) = (0, None);
    for more in 0..MOST_TRIES {
        let seed = recipe.seed.wrapping_add(more);
        let maze = CheckedRecipe::new(recipe.clone().seed(seed))?.generate(progress)?;
        if given.contains(&fingerprint(&maze)) {
            continue;
        }
        if !is_trivial(&maze) {
            return Ok(maze);
        }
        fallback.get_or_insert(maze);
        trivial += 1;
        if trivial == MOST_TRIVIAL {
            break;
        }
    }
    fallback.ok_or_else(|| {
        invalid!(
            "after {}, no new one of size {} turns up; ask for fewer, or for a larger size",
            counted(given.len() as u64, "different maze"),
            recipe.size_flag()
        )
    })
}

/// A hash of the walls only, since other ends or ground do not make a new maze.
pub(super) fn fingerprint(maze: &Maze) -> u64 {
    let mut hasher = DefaultHasher::new();
    (maze.shape(), maze.width()).hash(&mut hasher);
    for block in maze.cells.chunks(1024) {
        hasher.write(&block.iter().map(|bits| bits.links().0).collect::<Vec<_>>());
    }
    hasher.finish()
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
