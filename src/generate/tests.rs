//! What every generator is held to, and figures that tell one from another.

use std::collections::BTreeMap;
use std::sync::Arc;

use petgraph::unionfind::UnionFind;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

use super::*;
use crate::algorithm::{Mark, Observer, run_to_end};
use crate::maze::Starts;
use crate::maze::{AnyGrid, Grid, Mask, Outline, Point, Shape};
use crate::names::Named;
use crate::playback::Lane;

pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() }
}

pub(crate) fn mask_of(rows: &[&str]) -> Mask {
    let inside = rows.concat().chars().map(|c| c == '#').collect();
    Mask::Bitmap { name: "test".to_owned(), width: rows[0].len() as u32, inside }
}

/// Any recipe that can be carried out: every generator and shape, masked and not.
pub(crate) fn any_recipe() -> impl Strategy<Value = Recipe> {
    let speckles = prop::collection::vec(any::<bool>(), 20).prop_map(|inside| Mask::Bitmap {
        name: "test".to_owned(),
        width: 5,
        inside: Arc::from(inside),
    });
    let mask = prop::option::weighted(
        0.4,
        prop_oneof![speckles, select(Outline::ALL).prop_map(Mask::BuiltIn)],
    );
    let choices = (select(Algorithm::ALL), select(Shape::ALL), select(Ends::ALL), mask);
    (choices, 1..14u32, 1..14u32, any::<u64>(), 0..=100u8).prop_filter_map(
        "the mask is empty, or the triangles are one wide",
        |((algorithm, shape, ends, mask), width, height, seed, branching)| {
            let by_rows = algorithm.entry().needs_rows;
            let shape = if by_rows { Shape::Square } else { shape };
            let mask = mask.filter(|_| !by_rows && shape != Shape::Circle);
            let recipe = Recipe {
                algorithm,
                shape,
                seed,
                mask,
                branching,
                starts: Starts::ALL[(seed % 2) as usize],
                ends,
                ..Recipe::new(width, height)
            };
            CheckedRecipe::new(recipe).ok().map(|checked| checked.recipe)
        },
    )
}

fn assert_spanning_tree(maze: &Maze) {
    let mut sets = UnionFind::new(maze.cells.len());
    let mut passages = 0;
    for cell in 0..maze.grid.cell_count() {
        assert!(maze.bits(cell).links().without(maze.grid.sides(cell)).is_empty());
        for next in maze.linked(cell) {
            assert!(!maze.bits(next).is_solid() && maze.linked(next).any(|back| back == cell));
            if cell < next {
                assert!(sets.union(cell, next), "a loop");
                passages += 1;
            }
        }
    }
    assert_eq!(passages + 1, maze.open_cells().count());
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn every_generator_gives_a_spanning_tree_with_both_ends_on_it(recipe in any_recipe()) {
        let maze = recipe.generate().unwrap();
        assert_spanning_tree(&maze);
        prop_assert!(maze.shortest_path().is_some());
        prop_assert!(maze.gaps.iter().all(|gap| maze.outer_sides(gap.cell).contains(gap.side)));
    }

    #[test]
    fn stepping_gives_the_instant_maze_and_leaves_no_mark(recipe in any_recipe(), loops in select(&[0, 40][..])) {
        let checked = CheckedRecipe::new(recipe.loops(loops)).unwrap();
        let (length, instant) = run_to_end(checked.clone().machine(), &crate::job::Progress::default()).unwrap();
        let mut lane = Lane::new(checked.machine());
        for step in 1..=length {
            lane.run_to(step);
            prop_assert_eq!(lane.state.steps, step);
        }
        prop_assert!(lane.is_done());
        prop_assert_eq!(lane.state.count_of(Mark::PLACED) as usize, instant.open_cells().count());
        prop_assert_eq!(lane.finish(), instant);
    }

    #[test]
    fn ends_and_terrain_change_no_passage_and_loops_only_add(recipe in any_recipe(), percent in 0..=100u8) {
        let plain = recipe.generate().unwrap();
        let slow = recipe.clone().terrain(percent).ends(Ends::Longest).generate().unwrap();
        let looped = recipe.loops(percent).generate().unwrap();
        for cell in plain.open_cells() {
            prop_assert_eq!(plain.bits(cell).links(), slow.bits(cell).links());
            prop_assert!(plain.bits(cell).links().without(looped.bits(cell).links()).is_empty());
        }
        let stats = slow.stats();
        prop_assert_eq!(stats.slow_cells, (stats.cells * u32::from(percent) + 50) / 100);
    }

    #[test]
    fn a_moved_end_is_noted_so_that_the_recipe_still_makes_the_maze(recipe in any_recipe(), picks in any::<[prop::sample::Index; 4]>()) {
        let mut maze = recipe.generate().unwrap();
        let points: Vec<_> = maze.points().collect();
        for pair in picks.chunks(2) {
            maze.set_ends(*pair[0].get(&points), *pair[1].get(&points)).unwrap();
            prop_assert_eq!(&maze.recipe.as_ref().unwrap().generate().unwrap(), &maze);
        }
    }
}

#[test]
fn every_generator_takes_a_single_cell_and_a_single_row_or_column() {
    for &algorithm in Algorithm::ALL {
        for (width, height) in [(1, 1), (1, 2), (2, 1), (1, 40), (40, 1), (65, 3)] {
            assert_spanning_tree(
                &Recipe::new(width, height).algorithm(algorithm).generate().unwrap(),
            );
        }
    }
}

/// Kirchhoff's theorem: the determinant of the Laplacian without one row and column.
fn spanning_trees(grid: &AnyGrid) -> usize {
    let size = grid.cell_count() as usize - 1;
    let entry = |row: u32, column: u32| match grid.side_towards(row, column) {
        _ if row == column => f64::from(grid.sides(row).len()),
        Some(_) => -1.0,
        None => 0.0,
    };
    let mut matrix: Vec<Vec<f64>> = (0..size as u32)
        .map(|row| (0..size as u32).map(|column| entry(row, column)).collect())
        .collect();
    for pivot in 0..size {
        let above = matrix[pivot].clone();
        for row in &mut matrix[pivot + 1..] {
            let factor = row[pivot] / above[pivot];
            row.iter_mut().zip(&above).for_each(|(value, above)| *value -= factor * above);
        }
    }
    (0..size).map(|index| matrix[index][index]).product::<f64>().round() as usize
}

/// Pearson's chi-square over all spanning trees, at a significance of 0.001.
fn draws_evenly(recipe: &Recipe) -> bool {
    const EXPECTED: f64 = 250.0;
    let trees = spanning_trees(&recipe.check().unwrap());
    let mut counts = BTreeMap::new();
    for seed in 0..trees as u64 * EXPECTED as u64 {
        let cells: Vec<u8> =
            recipe.clone().seed(seed).generate().unwrap().cells.iter().map(|bits| bits.0).collect();
        *counts.entry(cells).or_insert(0.0) += 1.0;
    }
    let unseen = trees.checked_sub(counts.len()).expect("more mazes than there are trees");
    let statistic =
        counts.values().map(|count: &f64| (count - EXPECTED).powi(2) / EXPECTED).sum::<f64>()
            + unseen as f64 * EXPECTED;
    // Wilson and Hilferty's approximation of the critical value.
    let freedom = trees as f64 - 1.0;
    let spread = 2.0 / (9.0 * freedom);
    statistic < freedom * (1.0 - spread + 3.09 * spread.sqrt()).powi(3)
}

#[test]
fn only_the_generators_called_uniform_draw_the_192_trees_evenly() {
    let recipe = Recipe::new(3, 3).ends(Ends::Corners);
    assert_eq!(spanning_trees(&recipe.check().unwrap()), 192);
    let even: Vec<_> = Algorithm::ALL
        .iter()
        .filter(|&&algorithm| draws_evenly(&recipe.clone().algorithm(algorithm)))
        .collect();
    assert_eq!(even, [&Algorithm::Wilson, &Algorithm::AldousBroder]);
    assert!(
        Algorithm::ALL
            .iter()
            .all(|algorithm| algorithm.entry().uniform == even.contains(&algorithm))
    );
}

#[test]
fn wilsons_is_as_uniform_from_random_starts_and_does_not_fill_from_the_top() {
    for recipe in [Recipe::new(3, 3), Recipe::new(3, 2).shape(Shape::Hex)] {
        assert!(draws_evenly(&recipe.starts(Starts::Random)));
    }
    // The share of the top and of the bottom quarter that is in the maze, when half of all is.
    let halfway = |starts| {
        let recipe = Recipe::new(100, 100).starts(starts);
        let mut lane = Lane::new(CheckedRecipe::new(recipe).unwrap().machine());
        while lane.state.count_of(Mark::PLACED) < 5000 {
            lane.run_to(lane.state.steps + 1);
        }
        [0, 7500].map(|from| {
            lane.state.marks[from..][..2500].iter().filter(|&&it| it == Mark::PLACED).count() / 25
        })
    };
    assert_eq!(halfway(Starts::Ordered)[0], 100);
    assert!(halfway(Starts::Random).iter().all(|percent| (40..60).contains(percent)));
}

#[test]
fn wilsons_is_uniform_on_other_shapes_and_under_a_mask() {
    let wheel = Recipe::new(0, 2).shape(Shape::Circle);
    assert_eq!(spanning_trees(&wheel.check().unwrap()), 320, "the wheel graph with six spokes");
    for recipe in
        [wheel, Recipe::new(3, 2).shape(Shape::Hex), Recipe::new(5, 2).shape(Shape::Triangle)]
    {
        assert!(draws_evenly(&recipe), "{recipe:?}");
    }
    // A ring of eight cells has eight trees, one for each passage left out.
    let ring = Recipe { mask: Some(mask_of(&["###", "# #", "###"])), ..Recipe::new(3, 3) };
    let mut counts = BTreeMap::new();
    for seed in 0..8000 {
        let ends: Vec<_> = ring
            .clone()
            .seed(seed)
            .generate()
            .unwrap()
            .dead_ends()
            .map(|point| (point.x, point.y))
            .collect();
        *counts.entry(ends).or_insert(0) += 1;
    }
    assert!(
        counts.len() == 8 && counts.values().all(|count| (900..1100).contains(count)),
        "{counts:?}"
    );
}

/// The figures are from Walter Pullen's Think Labyrinth table. It gives sidewinder 27%, but one
/// measures close to 28%.
#[test]
fn dead_ends_are_within_a_point_of_the_published_shares() {
    use Algorithm::{AldousBroder, BinaryTree, Boruvka, Dfs, Kruskal, Prim, Sidewinder, Wilson};
    let published = [
        (Dfs, 10.0),
        (BinaryTree, 25.0),
        (Sidewinder, 28.0),
        (Wilson, 29.0),
        (AldousBroder, 29.0),
        (Kruskal, 30.0),
        (Boruvka, 30.0),
        (Prim, 36.0),
    ];
    for (algorithm, expected) in published {
        let share = dead_end_share(&Recipe::new(100, 100).algorithm(algorithm));
        assert!((share - expected).abs() <= 1.0, "{algorithm}: {share}");
    }
}

fn dead_end_share(recipe: &Recipe) -> f64 {
    let dead_ends: u32 =
        (0..8).map(|seed| recipe.clone().seed(seed).generate().unwrap().stats().dead_ends).sum();
    f64::from(dead_ends) / 800.0
}

#[test]
fn the_growing_tree_runs_from_the_backtracker_to_a_bushy_maze() {
    let shares = [0, 50, 100].map(|percent| {
        dead_end_share(&Recipe::new(100, 100).algorithm(Algorithm::GrowingTree).branching(percent))
    });
    assert!(
        (shares[0] - 10.0).abs() < 1.0
            && shares[1] > shares[0] + 5.0
            && shares[2] > shares[1] + 3.0,
        "{shares:?}"
    );
}

#[test]
fn loops_take_away_the_share_of_dead_ends_asked_for() {
    let dead_ends =
        |percent| Recipe::new(60, 60).seed(3).loops(percent).generate().unwrap().stats().dead_ends;
    assert!(dead_ends(50).abs_diff(dead_ends(0) / 2) <= 1);
    assert_eq!(dead_ends(100), 0);
}

#[test]
fn islands_are_joined_by_the_shortest_bridges() {
    let mask =
        mask_of(&["##..##.....", "##..##.....", "...........", "...........", "....##....#"]);
    let checked = CheckedRecipe::new(Recipe { mask: Some(mask), ..Recipe::new(11, 5) }).unwrap();
    assert_eq!(checked.blank.open_cells().count(), 11 + 2 + 2 + 4);
    assert_eq!(
        checked.note().unwrap(),
        "the mask falls into 4 islands, which are joined by 3 bridges"
    );
}

#[test]
fn a_recipe_that_cannot_work_is_refused_by_its_cause() {
    let masked = |rows| Recipe { mask: Some(mask_of(rows)), ..Recipe::new(2, 1) };
    let cases = [
        (Recipe::new(0, 5), "at least 1x1"),
        (Recipe::new(16_385, 5), "16384"),
        (Recipe::new(0, 16_384).shape(Shape::Circle), "2^28"),
        (Recipe::new(1, 5).shape(Shape::Triangle), "2 wide"),
        (Recipe::new(5, 5).loops(101), "0 to 100"),
        (
            Recipe::new(5, 5).shape(Shape::Hex).algorithm(Algorithm::Eller),
            "eller works on whole rows",
        ),
        (masked(&[".."]), "empty"),
        (
            Recipe { fixed_ends: [Some(Point::new(1, 0)), None], ..masked(&["#."]) },
            "start 1,0 is outside the mask",
        ),
        (
            Recipe { fixed_ends: [None, Some(Point::new(5, 0))], ..Recipe::new(5, 5) },
            "goal 5,0 is outside",
        ),
    ];
    for (recipe, cause) in cases {
        let message = recipe.generate().unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}
