//! The rating is checked by hand on a small maze, and by walkers who know nothing of it.

use std::collections::HashSet;

use super::{Rating, rate};
use crate::generate::{Random, Stream};
use crate::maze::{AnyGrid, Grid};
use crate::{Maze, Point, Recipe, Shape};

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
        if matches!(walker, Walker::Forgetful) {
            let cell = maze.grid.cell(here).unwrap();
            trail[0] =
                maze.grid.point(maze.grid.across(cell, random.side(maze.bits(cell).links())).0);
            steps += 1;
            continue;
        }
        let allowed = |next: &Point| !seen.contains(next);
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

/// For each level, the mean steps of each walker and the mean score.
fn by_level(recipe: impl Fn(u8) -> Recipe, mazes: u64, walks: u32) -> Vec<[f64; 4]> {
    let mut random = Random::new(1, Stream::Passages);
    let mut means = |level| {
        let mut sums = [0.0; 4];
        for maze in (0..mazes).map(|seed| recipe(level).seed(seed).generate().unwrap()) {
            for (sum, walker) in
                sums.iter_mut().zip([Walker::Forgetful, Walker::Careful, Walker::Eager])
            {
                // A forgetful walk is long, and differs much from level to level.
                let walks = if matches!(walker, Walker::Forgetful) { walks / 2 } else { walks };
                let steps: u32 = (0..walks).map(|_| steps(walker, &maze, &mut random)).sum();
                *sum += f64::from(steps) / f64::from(walks);
            }
            sums[3] += rate(&maze, &maze.shortest_path().unwrap()).score;
        }
        sums.map(|sum| (sum / mazes as f64).round())
    };
    (1..=10).map(&mut means).collect()
}

fn assert_rises(levels: &[[f64; 4]]) {
    println!("{levels:?}");
    for [lower, higher] in levels.array_windows() {
        assert!(
            lower.iter().zip(higher).all(|(lower, higher)| lower < higher),
            "{lower:?} {higher:?}"
        );
    }
}

#[test]
fn walkers_take_more_steps_at_each_level_and_the_score_agrees() {
    assert_rises(&by_level(Recipe::of_level, 8, 4));
}

#[test]
fn that_holds_at_one_size_too() {
    assert_rises(&by_level(|level| Recipe::new(16, 16).level(level), 60, 40));
}
