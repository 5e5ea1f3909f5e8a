//! One puzzle of a book, and what makes it worth solving.

use std::collections::BTreeSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use super::comments::LineComments;
use crate::appearance::WallStyle;
use crate::difficulty::rate;
use crate::error::{Result, invalid};
use crate::export::print::{Word, Words};
use crate::job::Progress;
use crate::maze::{Mask, Maze, Recipe};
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
    /// It lies on its side.
    pub(crate) is_turned: bool,
    /// Added or changed by hand, so it stays when its section gets new puzzles.
    pub(crate) is_kept: bool,
    /// The user's comments on its line of a plan.
    pub(crate) comments: LineComments,
}

impl Puzzle {
    pub(super) fn new(maze: Maze, label: String) -> Self {
        Self { label, is_kept: false, ..Self::of(&Arc::new(maze)) }
    }

    /// With its level, if it has one.
    pub(super) fn labelled(maze: Maze) -> Self {
        let label = Self::label_for(maze.recipe.as_ref());
        Self::new(maze, label)
    }

    pub(super) fn label_for(recipe: Option<&Recipe>) -> String {
        let level = recipe.and_then(|recipe| recipe.level);
        level.map(|level| Words::default().count(Word::Level, level)).unwrap_or_default()
    }

    /// Its label, in the book's words if it is a level.
    pub(super) fn label_in(&self, words: &Words) -> String {
        let level = self.label.strip_prefix("Level ").and_then(|it| it.parse::<u8>().ok());
        level.map_or(self.label.clone(), |level| words.count(Word::Level, level))
    }

    /// One that is added by hand.
    pub(crate) fn of(maze: &Arc<Maze>) -> Self {
        let (label, style, is_turned, comments) = Default::default();
        Self { maze: Arc::clone(maze), label, style, is_turned, is_kept: true, comments }
    }

    pub(super) fn is_of_words(&self) -> bool {
        self.recipe().is_some_and(|it| !it.reveals && it.mask.as_ref().is_some_and(Mask::is_words))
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
        let maze = recipe.clone().seed(seed).make(progress)?;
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
