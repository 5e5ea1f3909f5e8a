//! Heuristics and weights, against a search that is written here from the manual's rules.

use std::collections::BTreeMap;
use std::f64::consts::SQRT_2;

use super::*;
use crate::algorithm::Heuristic;
use crate::maze::Shape;

fn any_spec() -> impl Strategy<Value = SolverSpec> {
    let weights = select(&[0.0, 0.5, 1.0, 1.1, 1.5, 2.0, 5.0, 100.0][..]);
    (select(&[Solver::AStar, Solver::Greedy][..]), select(Heuristic::ALL), weights)
        .prop_map(|(solver, heuristic, weight)| SolverSpec { solver, heuristic, weight })
}

fn taken(maze: &Maze, spec: SolverSpec) -> Vec<Point> {
    let mut lane =
        Replay::of_solvers(Arc::new(maze.clone()), vec![spec.into()]).unwrap().lanes().remove(0);
    let mut cells = Vec::new();
    while !lane.is_done() {
        lane.run_to(lane.state.steps + 1);
        cells.push(maze.grid.point(lane.state.head().unwrap()));
    }
    cells
}

/// On squares, with a list that is searched at each step, and only the public API.
fn taken_by_the_rules(maze: &Maze, spec: SolverSpec) -> Vec<Point> {
    let (start, goal) = (maze.start().unwrap(), maze.goal().unwrap());
    let h = |at: Point| {
        let (dx, dy) = (f64::from(at.x.abs_diff(goal.x)), f64::from(at.y.abs_diff(goal.y)));
        let (octile, line) = (dx.max(dy) + (SQRT_2 - 1.0) * dx.min(dy), (dx * dx + dy * dy).sqrt());
        spec.weight * [dx + dy, dx + dy, octile, dx.max(dy), line, 0.0][spec.heuristic as usize]
    };
    let is_greedy = spec.solver == Solver::Greedy;
    let (mut costs, mut queue, mut order) =
        (BTreeMap::from([((start.x, start.y), 0)]), vec![start], Vec::new());
    while !queue.is_empty() && order.last() != Some(&goal) {
        let key = |at: Point| {
            (if is_greedy { h(at) } else { f64::from(costs[&(at.x, at.y)]) + h(at) }, h(at))
        };
        let best =
            (0..queue.len()).min_by(|&a, &b| key(queue[a]).partial_cmp(&key(queue[b])).unwrap());
        let at = queue.remove(best.unwrap());
        order.push(at);
        for next in maze.neighbours(at) {
            let g = costs[&(at.x, at.y)] + maze.cost(next).unwrap();
            if costs.get(&(next.x, next.y)).is_none_or(|&old| g < old && !is_greedy) {
                costs.insert((next.x, next.y), g);
                queue.retain(|&other| other != next);
                queue.push(next);
            }
        }
    }
    order
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn it_takes_the_cells_that_the_rules_give(maze in any_maze(), spec in any_spec()) {
        if maze.shape() == Shape::Square {
            prop_assert_eq!(taken(&maze, spec), taken_by_the_rules(&maze, spec));
        }
    }

    #[test]
    fn astar_stays_within_its_weight_of_the_least_cost(maze in any_maze(), spec in any_spec()) {
        prop_assume!(spec.check(&maze).is_ok());
        let solution = SolverSpec { solver: Solver::AStar, ..spec }.solve(&maze, &Progress::default()).unwrap();
        prop_assert_eq!(solution.cost().is_some(), least_cost(&maze).is_some());
        if let (Some(cost), Some(least)) = (solution.cost(), least_cost(&maze)) {
            assert_walkable(&maze, &solution.cells);
            prop_assert!(cost as f64 <= spec.weight.max(1.0) * least as f64);
        }
    }

    #[test]
    fn without_an_estimate_astar_is_dijkstras(maze in any_maze(), name in select(&["astar:weight=0", "astar:heuristic=zero"][..])) {
        prop_assert_eq!(taken(&maze, name.parse().unwrap()), taken(&maze, Solver::Dijkstra.into()));
    }

    #[test]
    fn parents_lead_back_along_the_path(maze in any_maze(), solver in select(&[Solver::Bfs, Solver::Dfs, Solver::AStar][..])) {
        let mut lane = Replay::of_solvers(Arc::new(maze.clone()), vec![solver.into()]).unwrap().lanes().remove(0);
        lane.run_to(u64::MAX);
        let path = maze.solve(solver).unwrap().cells;
        let mut back: Vec<_> = std::iter::successors(path.last().copied(), |&cell| lane.parent(cell)).collect();
        back.reverse();
        prop_assert_eq!(&back, &*path);
    }
}

#[test]
fn no_move_is_longer_than_the_euclidean_estimate_assumes() {
    for &shape in Shape::ALL {
        let grid = crate::maze::AnyGrid::new(shape, 200, 200).unwrap();
        let moves =
            (0..grid.cell_count()).flat_map(|cell| grid.sides(cell).map(move |side| (cell, side)));
        let length = |(cell, side)| {
            crate::maze::distance(grid.centre(cell), grid.centre(grid.across(cell, side).0))
        };
        let share = moves.map(length).fold(0.0, f64::max) / grid.longest_move();
        assert!((0.999..1.0 + 1e-9).contains(&share), "{shape}: {share}");
    }
}

#[test]
fn options_are_parsed_and_written_again_or_refused_by_name() {
    let list =
        SolverSpec::parse_list("BFS,a*:Weight=1.5,heuristic=euclidean,greedy:heuristic=zero")
            .unwrap();
    let written: Vec<_> = list.iter().map(ToString::to_string).collect();
    assert_eq!(written, ["bfs", "astar:heuristic=euclidean:weight=1.5", "greedy:heuristic=zero"]);
    for (text, cause) in [
        ("astar:weight=101", "0 to 100"),
        ("astar:weight=nan", "0 to 100"),
        ("astar:weight", "0 to 100"),
        ("astar:heuristic=best", "grid, manhattan, octile, chebyshev, euclidean, zero"),
        ("astar:speed=2", "no option \"speed\""),
        ("bfs:weight=2", "takes no options"),
    ] {
        assert!(text.parse::<SolverSpec>().unwrap_err().to_string().contains(cause), "{text}");
    }
}

#[test]
fn a_step_lights_every_line_that_it_runs_and_logs_what_it_queued() {
    let maze = tiles(&["S.~", ".#E"]);
    for solver in [Solver::Bfs, Solver::Dijkstra, Solver::AStar, Solver::Greedy] {
        let mut lane = Replay::of_solvers(Arc::new(maze.clone()), vec![solver.into()])
            .unwrap()
            .lanes()
            .remove(0);
        while !lane.is_done() {
            lane.run_to(lane.state.steps + 1);
            assert_eq!(
                [2, 3, 4].map(|line| lane.state.is_lit(line)),
                [true, lane.is_done(), !lane.is_done()]
            );
            assert_eq!(lane.state.expanded(), lane.state.steps);
        }
        if solver == Solver::AStar {
            let words = lane.state.log_entry(1).words(&maze.grid);
            assert_eq!(words, "expands 1,0 (g=1 h=2 f=3), queues 2,0 (g=6 h=1 f=7)");
        }
    }
}
