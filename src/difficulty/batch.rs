//! Picking the seeds of a batch or a book.

use std::collections::BTreeSet;
use std::hash::{DefaultHasher, Hash, Hasher};

use super::{Difficulty, rate_watched};
use crate::error::{Result, invalid};
use crate::generate::{CheckedRecipe, Random, Stream};
use crate::job::Progress;
use crate::maze::{Maze, Recipe};
use crate::names::counted;
use crate::parallel;

const MOST_CANDIDATES: usize = 25;
const FEWEST_CANDIDATES: usize = 3;
/// Large mazes have fewer candidates, to keep near this many cells in all.
const CELLS_TRIED: usize = 1 << 21;
/// After so many repeats, a recipe is taken to have no new maze left.
const MOST_REPEATS: usize = 1000;
/// Short enough to read out, like a seed that nobody chose.
const SEEDS: u32 = 1_000_000_000;

/// Gives the recipes of a batch. Without a difficulty their seeds are in a row.
#[derive(Debug)]
pub(crate) struct Batch {
    next_in_row: u64,
    /// Random, since with consecutive candidates nearby first seeds would pick the same maze.
    candidates: Random,
    given: BTreeSet<u64>,
}

impl Batch {
    pub(crate) fn new(first_seed: u64) -> Self {
        let candidates = Random::new(first_seed, Stream::Candidates);
        Self { next_in_row: first_seed, candidates, given: BTreeSet::new() }
    }

    /// `recipe` with the batch's next seed. With a difficulty, that is picked among candidates,
    /// and no maze comes twice.
    pub(crate) fn next(
        &mut self,
        recipe: &Recipe,
        difficulty: Option<Difficulty>,
        progress: &Progress,
    ) -> Result<Recipe> {
        match difficulty {
            None => Ok(recipe.clone().seed(self.seed_in_row())),
            Some(level) => self.next_new(recipe, Some(level.rank()), progress),
        }
    }

    /// [`Batch::next`], checked.
    pub(crate) fn next_checked(
        &mut self,
        recipe: &Recipe,
        difficulty: Option<Difficulty>,
        progress: &Progress,
    ) -> Result<CheckedRecipe> {
        CheckedRecipe::new(self.next(recipe, difficulty, progress)?)
    }

    /// Like [`Batch::next`], but at any [`Difficulty::rank`], and it skips a seed in a row that
    /// would repeat a maze.
    pub(crate) fn next_new(
        &mut self,
        recipe: &Recipe,
        rank: Option<f64>,
        progress: &Progress,
    ) -> Result<Recipe> {
        let checked = CheckedRecipe::new(recipe.clone())?;
        let affordable =
            (CELLS_TRIED / checked.blank.cells.len()).clamp(FEWEST_CANDIDATES, MOST_CANDIDATES);
        let wanted = if rank.is_some() { affordable } else { 1 };
        let at_once = parallel::mazes_at_once(checked.blank.cells.len());
        let (mut found, mut repeats) = (Vec::new(), 0);
        while found.len() < wanted && repeats < MOST_REPEATS {
            // No more than could all be needed, so that the seeds do not depend on the cores.
            let count = (wanted - found.len()).min(MOST_REPEATS - repeats).min(at_once);
            let draw = |_| match rank {
                Some(_) => self.candidates.below(SEEDS).into(),
                None => self.seed_in_row(),
            };
            let seeds: Vec<u64> = (0..count).map(draw).collect();
            let share = |done| done as f32 / wanted as f32;
            let progress = progress.part(share(found.len())..share(found.len() + count));
            let tried = parallel::map(count, &progress, |index, progress| {
                self.try_seed(checked.clone(), seeds[index], rank.is_some(), progress)
            });
            for candidate in tried {
                match candidate? {
                    Some(new) => found.push(new),
                    None => repeats += 1,
                }
            }
        }
        found.sort_by(|a, b| a.0.total_cmp(&b.0));
        let place = rank.unwrap_or(0.0) * found.len().saturating_sub(1) as f64;
        let &(_, seed, fingerprint) = found.get(place.round() as usize).ok_or_else(|| {
            invalid!(
                "after {}, no new one of size {} turns up; ask for fewer, or for a larger size",
                counted(self.given.len() as u64, "different maze"),
                recipe.size_flag()
            )
        })?;
        self.given.insert(fingerprint);
        Ok(recipe.clone().seed(seed))
    }

    /// The score, the seed and the fingerprint of its maze. `None` if that has been given before.
    fn try_seed(
        &self,
        mut checked: CheckedRecipe,
        seed: u64,
        is_rated: bool,
        progress: &Progress,
    ) -> Result<Option<(f64, u64, u64)>> {
        checked.recipe.seed = seed;
        let maze = checked.generate(&progress.part(0.0..0.6))?;
        let fingerprint = fingerprint(&maze);
        if self.given.contains(&fingerprint) {
            return Ok(None);
        }
        let path = is_rated.then(|| maze.shortest_path()).flatten().unwrap_or_default();
        Ok(Some((rate_watched(&maze, &path, &progress.part(0.6..1.0))?.score, seed, fingerprint)))
    }

    fn seed_in_row(&mut self) -> u64 {
        let seed = self.next_in_row;
        self.next_in_row = seed.wrapping_add(1);
        seed
    }
}

/// A hash of the walls only, since other ends or ground do not make a new maze.
fn fingerprint(maze: &Maze) -> u64 {
    let mut hasher = DefaultHasher::new();
    (maze.shape(), maze.width()).hash(&mut hasher);
    for block in maze.cells.chunks(1024) {
        hasher.write(&block.iter().map(|bits| bits.links().0).collect::<Vec<_>>());
    }
    hasher.finish()
}
