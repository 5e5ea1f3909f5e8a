//! The rating is checked by hand on a small maze, and by walkers who know nothing of it.

use std::collections::{BTreeSet, HashSet};

use super::{Batch, Difficulty, Rating, rate};
use crate::error::Error;
use crate::generate::{Random, Stream};
use crate::job::Progress;
use crate::maze::AnyGrid;
use crate::{Algorithm, Maze, Point, Recipe, Shape};

fn batch_of(count: usize, recipe: &Recipe, level: Option<Difficulty>) -> Vec<Recipe> {
    let mut batch = Batch::new(recipe.seed);
    (0..count).map(|_| batch.next(recipe, level, &Progress::default()).unwrap()).collect()
}

#[test]
fn a_small_maze_scores_what_the_formula_gives_by_hand() {
    //  0 - 1 - 2   3      From 1 to 7, by way of 2 and 6. Wrong turns: 0, one deep and leading
    //      |   |   |      away, and 5, two deep and no nearer or further than 2 is.
    //  4 - 5   6 - 7      Only 3 is behind the goal.
    let mut maze = Maze::closed(AnyGrid::new(Shape::Square, 4, 2).unwrap());
    for (from, to) in [(0, 1), (1, 2), (1, 5), (4, 5), (2, 6), (6, 7), (3, 7)] {
        maze.set_passage(from, maze.grid.side_towards(from, to).unwrap(), true);
    }
    let score = ((3.0 + 0.5 * 1.0 + 1.0 * 2.0) * 7.0 / 8.0_f64).round();
    let rating = rate(&maze, &[1, 2, 6, 7]);
    assert_eq!(rating, Rating { decisions: 1, wrong_turns: 2, deepest_wrong_turn: 2, score });
    assert_eq!(rate(&maze, &[1]), Rating::default());
    assert_eq!(rate(&maze, &[]), Rating::default());
}

#[derive(Clone, Copy, Debug)]
enum Walker {
    /// Takes any way, even the one that it came by.
    Forgetful,
    /// Takes any new way, and backs out of dead ends.
    Careful,
    /// Like the careful one, but mostly takes the new way that is nearest to the goal.
    Eager,
}

fn steps(walker: Walker, maze: &Maze, random: &mut Random) -> u32 {
    let (start, goal) = (maze.start().unwrap(), maze.goal().unwrap());
    let (mut trail, mut seen, mut steps) = (vec![start], HashSet::from([start]), 0);
    while let Some(&here) = trail.last().filter(|&&here| here != goal) {
        let allowed = |next: &Point| matches!(walker, Walker::Forgetful) || !seen.contains(next);
        let ways: Vec<_> = maze.neighbours(here).filter(allowed).collect();
        let way = if matches!(walker, Walker::Eager) && random.below(4) > 0 {
            ways.iter().min_by_key(|way| way.x.abs_diff(goal.x) + way.y.abs_diff(goal.y))
        } else {
            ways.get(random.below(ways.len() as u32) as usize)
        };
        steps += 1;
        match way {
            Some(&way) => {
                seen.insert(way);
                trail.push(way);
            }
            None => drop(trail.pop()),
        }
    }
    steps
}

#[test]
fn walkers_take_clearly_more_steps_on_hard_mazes_than_on_easy_ones() {
    let plain = Recipe::new(12, 12);
    let recipes = [
        plain.clone().algorithm(Algorithm::Dfs),
        plain.clone().shape(Shape::Hex),
        plain.clone().loops(20),
        plain,
    ];
    for recipe in recipes {
        let levels = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard].map(|level| {
            let recipes = batch_of(60, &recipe, Some(level));
            recipes.iter().map(|recipe| recipe.generate().unwrap()).collect::<Vec<_>>()
        });
        // A careful walker sees half of any maze on average, so its steps can differ the least.
        for (walker, ratio) in
            [(Walker::Forgetful, 1.5), (Walker::Careful, 1.1), (Walker::Eager, 1.5)]
        {
            let mut random = Random::new(1, Stream::Passages);
            let [easy, medium, hard] = levels.each_ref().map(|mazes| {
                let walks = mazes.iter().cycle().take(300);
                walks.map(|maze| f64::from(steps(walker, maze, &mut random))).sum::<f64>() / 300.0
            });
            println!("{}, {walker:?}: {easy:.0}, {medium:.0}, {hard:.0}", recipe.flags());
            assert!(easy < medium && hard > ratio * easy);
        }
    }
}

#[test]
fn without_a_difficulty_seeds_are_in_a_row() {
    let recipes = batch_of(3, &Recipe::new(2, 2).seed(u64::MAX - 1), None);
    assert!(recipes.iter().map(|recipe| recipe.seed).eq([u64::MAX - 1, u64::MAX, 0]));
}

#[test]
fn a_batch_gives_every_maze_once_and_then_says_that_none_is_left() {
    // Three by two squares have 15 spanning trees.
    let (recipe, progress) = (Recipe::new(3, 2), Progress::default());
    for rank in [None, Some(1.0)] {
        let mut batch = Batch::new(5);
        let mut next = || batch.next_new(&recipe, rank, &progress);
        let walls = |maze: Maze| maze.cells.iter().map(|bits| bits.0).collect::<Vec<_>>();
        let mazes: BTreeSet<_> =
            (0..15).map(|_| walls(next().unwrap().generate().unwrap())).collect();
        assert_eq!(mazes.len(), 15);
        assert!(next().unwrap_err().to_string().contains("after 15 different mazes"));
    }
}

#[test]
fn the_first_seed_decides_what_is_picked() {
    let pick = |seed| batch_of(1, &Recipe::new(8, 8).seed(seed), Some(Difficulty::Hard))[0].seed;
    assert_eq!(pick(1), pick(1));
    assert_eq!((0..20).map(pick).collect::<BTreeSet<_>>().len(), 20);
}

#[test]
fn picking_can_be_cancelled() {
    let progress = Progress::default();
    progress.cancel();
    let picked = Batch::new(0).next(&Recipe::new(9, 9), Some(Difficulty::Easy), &progress);
    assert!(matches!(picked, Err(Error::Cancelled)));
}
