//! Shaped and woven mazes, measured from their `edges` by a search that is written here.

use std::collections::{BTreeSet, HashMap};

use crate::generate::{CheckedRecipe, Random, Stream};
use crate::maze::Outline;
use crate::names::Named;
use crate::playback::Replay;
use crate::{Algorithm, Ends, Format, Maze, Point, Recipe, Shape, Solver};

/// Each cell's neighbours, with the moves to them.
struct Graph(HashMap<Point, Vec<(Point, u32)>>);

impl Graph {
    fn of(maze: &Maze) -> Self {
        let mut graph = HashMap::<_, Vec<_>>::new();
        for line in String::from_utf8(maze.to_bytes(Format::Edges).unwrap()).unwrap().lines() {
            let ends: Vec<Point> = line.split(' ').map(|point| point.parse().unwrap()).collect();
            let apart = ends[0].x.abs_diff(ends[1].x) + ends[0].y.abs_diff(ends[1].y);
            let moves = if maze.shape() == Shape::Weave { apart } else { 1 };
            graph.entry(ends[0]).or_default().push((ends[1], moves));
            graph.entry(ends[1]).or_default().push((ends[0], moves));
        }
        Self(graph)
    }

    fn passages(&self) -> usize {
        self.0.values().map(Vec::len).sum::<usize>() / 2
    }

    /// Without entering `avoided`.
    fn distances(&self, from: Point, avoided: &[Point]) -> HashMap<Point, u32> {
        let (mut best, mut stack) = (HashMap::from([(from, 0)]), vec![from]);
        while let Some(cell) = stack.pop() {
            for &(next, moves) in self.0[&cell].iter().filter(|it| !avoided.contains(&it.0)) {
                let distance = best[&cell] + moves;
                if best.get(&next).is_none_or(|&old| distance < old) {
                    best.insert(next, distance);
                    stack.push(next);
                }
            }
        }
        best
    }

    /// The depth of each wrong turn off a path, in cells.
    fn wrong_turns(&self, path: &[Point]) -> Vec<u32> {
        let sides = path[..path.len() - 1]
            .iter()
            .flat_map(|&cell| self.0[&cell].iter().map(move |it| (cell, it.0)));
        let depth = |(cell, first)| self.distances(first, &[cell]).into_values().max().unwrap() + 1;
        sides.filter(|(_, next)| !path.contains(next)).map(depth).collect()
    }
}

fn random_recipe(random: &mut Random) -> Recipe {
    let mut below = |bound: usize| random.below(bound as u32) as usize;
    let recipe = Recipe::new(2 + below(14) as u32, 1 + below(12) as u32)
        .algorithm(Algorithm::ALL[below(Algorithm::ALL.len())])
        .ends(Ends::ALL[below(Ends::ALL.len())])
        .terrain([0, 40][below(2)])
        .seed(below(1000) as u64);
    let recipe = match below(3) {
        0 => recipe.shape(Shape::ALL[below(4)]).level(1 + below(10) as u8),
        1 => recipe.weave([20, 100][below(2)]).level(1 + below(10) as u8),
        _ => recipe.weave([20, 100][below(2)]).loops([0, 50][below(2)]).max_cost(8),
    };
    let outline = Outline::ALL[below(Outline::ALL.len())];
    if below(3) == 0 { recipe.mask(outline.name().parse().unwrap()) } else { recipe }
}

#[test]
fn shaped_and_woven_mazes_are_trees_that_every_solver_measures_rightly() {
    let (mut random, mut passed_under) = (Random::new(33, Stream::Passages), 0);
    for recipe in (0..500).map(|_| random_recipe(&mut random)) {
        let Some(maze) = recipe.generate().ok().filter(|maze| maze.points().count() > 1) else {
            continue;
        };
        let (graph, flags) = (Graph::of(&maze), recipe.flags());
        let distances = graph.distances(maze.start().unwrap(), &[]);
        assert_eq!(distances.len(), maze.points().count(), "{flags}");
        assert_eq!(maze.stats().passages, graph.passages() as u64, "{flags}");
        assert!(recipe.loops > 0 || graph.passages() + 1 == distances.len(), "{flags}");
        let long = graph.0.values().flatten().filter(|edge| edge.1 == 2).count();
        assert_eq!(long, 2 * maze.grid.crossings().len(), "{flags}");

        let finds_fewest = |solver: &&Solver| match solver {
            Solver::Bfs | Solver::Bidirectional => true,
            solver => recipe.loops == 0 && **solver != Solver::Jps,
        };
        for &solver in Solver::ALL.iter().filter(finds_fewest) {
            let solution = maze.solve(solver).unwrap();
            assert_eq!(
                solution.moves(),
                Some(distances[&maze.goal().unwrap()]),
                "{solver} {flags}"
            );
            passed_under +=
                usize::from(solution.cells.iter().any(|&cell| maze.grid.is_under(cell)));
        }
        assert_eq!(
            Maze::from_bytes(&maze.to_bytes(Format::Json).unwrap()).unwrap(),
            maze,
            "{flags}"
        );
        let mut watched =
            Replay::of_generator(CheckedRecipe::new(recipe).unwrap()).lanes().swap_remove(0);
        watched.run_to(u64::MAX);
        assert_eq!(watched.finish(), maze, "{flags}");
    }
    assert!(passed_under > 100);
}

#[test]
fn level_ten_is_long_everywhere_and_full_of_deep_wrong_turns_from_both_ends() {
    for (seed, algorithm) in
        (0..).zip([Algorithm::Wilson, Algorithm::Dfs, Algorithm::Prim, Algorithm::Kruskal])
    {
        let maze = Recipe::of_level(10).algorithm(algorithm).seed(seed).generate().unwrap();
        let (graph, mut path) = (Graph::of(&maze), maze.route().unwrap());
        assert!(4 * path.len() >= 41 * 47);
        assert_eq!(path.iter().map(|it| (it.x > 20, it.y > 23)).collect::<BTreeSet<_>>().len(), 4);
        for _ in 0..2 {
            assert!(graph.wrong_turns(&path).iter().filter(|&&depth| depth >= 6).count() >= 100);
            path.reverse();
        }
        // In an unshaped maze the solution has twice the forks of the rest.
        let forks = |cells: &[Point]| {
            cells.iter().filter(|it| graph.0[it].len() > 2).count() as f64 / cells.len() as f64
        };
        assert!(forks(&path) < 1.6 * forks(&maze.points().collect::<Vec<_>>()));
    }
}

#[test]
fn level_one_has_a_few_choices_and_short_dead_ends() {
    for seed in 0..100 {
        let maze = Recipe::of_level(1).seed(seed).generate().unwrap();
        let path = maze.route().unwrap();
        let turns = Graph::of(&maze).wrong_turns(&path);
        let real = turns.iter().filter(|&&depth| depth >= 2).count();
        assert!(
            path.len() >= 10 && real >= 2 && turns.iter().all(|&depth| depth <= 6),
            "{seed}: {turns:?}"
        );
    }
}

#[test]
fn what_cannot_take_a_weave_is_refused_by_name() {
    let weave = Recipe::new(9, 9).weave(100);
    for (recipe, cause) in [
        (weave.clone().shape(Shape::Hex), "a weave needs square cells"),
        (weave.clone().algorithm(Algorithm::Eller), "cannot take a weave"),
        (weave.clone().rooms(2), "woven"),
        (weave.clone().movement(crate::Movement::Eight), "woven"),
        (Recipe::new(9, 9).level(11), "from 1 to 10"),
    ] {
        assert!(recipe.generate().unwrap_err().to_string().contains(cause), "{cause}");
    }
    let maze = weave.generate().unwrap();
    assert!(maze.solve(Solver::Jps).unwrap_err().to_string().contains("woven"));
    for format in [Format::Blocks, Format::Csv, Format::Tiles] {
        assert!(maze.to_bytes(format).unwrap_err().to_string().contains("weave's crossings"));
    }
}
