//! How version 1 picked a puzzle's seed: the maze at a rank among up to 25, by its score.

use std::collections::BTreeSet;

use crate::book::puzzle::{fingerprint, is_trivial};
use crate::difficulty::rate;
use crate::error::Result;
use crate::generate::{CheckedRecipe, Random, Stream};
use crate::job::Progress;
use crate::maze::{Maze, Recipe};

const RANK: f64 = 0.6;
const MOST_REROLLS: u32 = 20;
const MOST_REPEATS: usize = 1000;
const SEEDS: u32 = 1_000_000_000;

/// A maze of `recipe` with a seed drawn from `seed`. It is trivial only if no other turns up.
pub(super) fn picked(recipe: &Recipe, seed: u64, progress: &Progress) -> Result<Maze> {
    let wanted = ((1 << 21) / CheckedRecipe::new(recipe.clone())?.blank.cells.len()).clamp(3, 25);
    let (mut seeds, mut given) = (Random::new(seed, Stream::Candidates), BTreeSet::new());
    let mut pick = |rank: f64| -> Result<Option<Maze>> {
        let (mut found, mut repeats) = (Vec::new(), 0);
        while found.len() < wanted && repeats < MOST_REPEATS {
            let recipe = recipe.clone().seed(seeds.below(SEEDS).into());
            let maze = recipe.make(progress)?;
            if given.contains(&fingerprint(&maze)) {
                repeats += 1;
            } else {
                found.push((rate(&maze, &maze.shortest_path().unwrap_or_default()).score, maze));
            }
        }
        found.sort_by(|a, b| a.0.total_cmp(&b.0));
        let place = (rank * found.len().saturating_sub(1) as f64).round() as usize;
        let maze = found.into_iter().nth(place).map(|(_, maze)| maze);
        given.extend(maze.as_ref().map(fingerprint));
        Ok(maze)
    };
    let mut maze = pick(RANK)?.expect("no maze has been given yet");
    for _ in 0..MOST_REROLLS {
        match is_trivial(&maze).then(|| pick(1.0)).transpose()? {
            Some(Some(harder)) => maze = harder,
            _ => break,
        }
    }
    Ok(maze)
}
