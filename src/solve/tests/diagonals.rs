//! Costs, diagonals and jump point search, against a search that is written here from the manual's rules.

use std::f64::consts::SQRT_2;

use pathfinding::prelude::dijkstra;

use super::doors::{State, any_dungeon, arrive, id_at, live_walk};
use super::*;
use crate::maze::{AnyGrid, CellBits, ItemKind, Movement};
use crate::{DistanceField, Pathfinder};

const MOVEMENTS: &[Movement] = &[Movement::Four, Movement::Eight, Movement::CuttingCorners];
/// The oracle adds whole numbers.
const SCALE: f64 = 1e12;

/// Each move from a cell, with its length.
fn moves_from(maze: &Maze, at: Point) -> Vec<(Point, f64)> {
    let ways_round = |to: Point| {
        let corners = maze.neighbours(at).filter(|&it| id_at(maze, ItemKind::Door, it).is_none());
        corners.filter(|&corner| maze.neighbours(corner).any(|next| next == to)).count()
    };
    let needed = match maze.movement() {
        Movement::Four => 3,
        Movement::Eight => 2,
        Movement::CuttingCorners => 1,
    };
    let corners = [(1, -1), (1, 1), (-1, 1), (-1, -1)]
        .map(|(x, y)| Point::new(at.x.wrapping_add_signed(x), at.y.wrapping_add_signed(y)));
    let diagonals = corners.into_iter().filter(|&to| ways_round(to) >= needed);
    maze.neighbours(at).map(|to| (to, 1.0)).chain(diagonals.map(|to| (to, SQRT_2))).collect()
}

fn onward(maze: &Maze, (at, keys): State, measure: Measure, picks_up: bool) -> Vec<(State, u64)> {
    let is_open = |next| id_at(maze, ItemKind::Door, next).is_none_or(|id| keys >> id & 1 == 1);
    let step = |(next, length): (Point, f64)| {
        let length = match measure {
            Measure::Moves => 1.0,
            Measure::Length => length,
            Measure::Cost => length * f64::from(maze.cost(next).unwrap()),
        };
        (if picks_up { arrive(maze, next, keys) } else { (next, keys) }, (length * SCALE) as u64)
    };
    moves_from(maze, at).into_iter().filter(|it| is_open(it.0)).map(step).collect()
}

fn least(maze: &Maze, start: State, goal: Point, measure: Measure, picks_up: bool) -> Option<f64> {
    let found = dijkstra(&start, |&it| onward(maze, it, measure, picks_up), |it| it.0 == goal);
    found.map(|(_, length)| length as f64 / SCALE)
}

fn best(maze: &Maze, measure: Measure) -> Option<f64> {
    least(maze, arrive(maze, maze.start()?, 0), maze.goal()?, measure, true)
}

/// The length of a walk from the start to the goal. It fails on a move that is not allowed.
fn walked(maze: &Maze, path: &[Cell], measure: Measure) -> Option<f64> {
    let (first, rest) = path.split_first()?;
    assert_eq!([Some(*first), path.last().copied()], maze.ends);
    let (mut state, mut sum) = (arrive(maze, maze.start()?, 0), 0);
    for &cell in rest {
        let mut steps = onward(maze, state, measure, true).into_iter();
        let step = steps.find(|step| step.0.0 == maze.grid.point(cell)).expect("an allowed move");
        (state, sum) = (step.0, sum + step.1);
    }
    Some(sum as f64 / SCALE)
}

#[track_caller]
fn assert_same(found: Option<f64>, wanted: Option<f64>, what: impl std::fmt::Debug) {
    let is_near = found.zip(wanted).is_some_and(|(one, other)| (one - other).abs() < 1e-5);
    assert!(is_near || found.is_none() && wanted.is_none(), "{what:?}: {found:?}, not {wanted:?}");
}

pub(crate) fn assert_is_best(maze: &Maze, path: &[Cell], measure: Measure) {
    assert_same(walked(maze, path, measure), best(maze, measure), measure);
}

/// Open ground with scattered thin walls and solid cells. Some are longer than a word of bits.
fn any_field() -> impl Strategy<Value = Maze> {
    let size = prop_oneof![4 => (1..14u32, 1..14u32), 1 => (60..130u32, 1..5u32), 1 => (1..5u32, 60..130u32)];
    let shares = select(&[0, 1, 5, 15, 30][..]);
    (size, shares.clone(), shares, any::<u64>(), any::<[Index; 2]>()).prop_map(
        |((width, height), solid, walls, seed, ends)| {
            let mut random = crate::generate::Random::new(seed, crate::generate::Stream::Loops);
            let mut maze = Maze::closed(AnyGrid::of_tiles(width, height).unwrap());
            for bits in &mut maze.cells[1..] {
                *bits = if random.below(100) < solid { CellBits::SOLID } else { *bits };
            }
            maze.open_all();
            let cells: Vec<_> = maze.open_cells().collect();
            for &cell in &cells {
                for side in maze.bits(cell).links().filter(|_| random.below(200) < walls) {
                    maze.set_passage(cell, side, false);
                }
            }
            Maze { ends: ends.map(|index| Some(*index.get(&cells))), ..maze }
        },
    )
}

/// With any moves, and half of the time with random costs.
fn any_ground() -> impl Strategy<Value = Maze> {
    let costs = prop_oneof![Just(vec![1]), prop::collection::vec(1..=9u8, 5..40)];
    (prop_oneof![2 => any_field(), 1 => any_dungeon()], select(MOVEMENTS), costs).prop_map(
        |(mut maze, movement, costs)| {
            let cells: Vec<_> = maze.open_cells().collect();
            cells
                .into_iter()
                .zip(costs.into_iter().cycle())
                .for_each(|it| maze.set_ground(it.0, it.1));
            Maze { movement, ..maze }
        },
    )
}

fn watched(maze: &Maze, solver: &str) -> crate::playback::Lane<Solution> {
    let solver = solver.parse::<SolverSpec>().unwrap().into();
    Replay::of_solvers(Arc::new(maze.clone()), vec![solver]).unwrap().lanes().remove(0)
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn every_solver_walks_by_the_rules_and_the_exact_ones_find_the_best(maze in any_ground()) {
        let [moves, cost] = [Measure::Moves, Measure::Cost].map(|by| best(&maze, by));
        for solver in valid_solvers(&maze) {
            let solution = maze.solve(solver).unwrap();
            assert_same(solution.exact_cost(), walked(&maze, &solution.cells, Measure::Cost), solver);
            match solver {
                Solver::Bfs | Solver::Bidirectional | Solver::DeadEndFill => assert_same(solution.moves().map(f64::from), moves, solver),
                Solver::Dijkstra | Solver::AStar | Solver::Jps => assert_same(solution.exact_cost(), cost, solver),
                Solver::WallFollower => {}
                Solver::Dfs | Solver::Greedy => prop_assert_eq!(solution.moves().is_some(), moves.is_some()),
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn the_live_path_is_the_best_one_while_either_end_is_dragged(mut maze in any_ground(), drags in prop::collection::vec(any::<(bool, Index)>(), 1..6), measure in select(&[Measure::Moves, Measure::Length, Measure::Cost][..])) {
        let (cells, mut live) = (maze.open_cells().collect::<Vec<_>>(), LivePath::default());
        for (goal, index) in drags {
            maze.move_end(End::BOTH[usize::from(goal)], *index.get(&cells));
            assert_is_best(&maze, &live_walk(&mut live, &maze, measure), measure);
        }
    }

    #[test]
    fn each_of_many_queries_gets_the_best_way_that_enters_no_locked_door(maze in any_ground(), queries in prop::collection::vec(any::<[Index; 2]>(), 1..6)) {
        let free: Vec<_> = maze.points().filter(|&it| id_at(&maze, ItemKind::Door, it).is_none()).collect();
        prop_assume!(!free.is_empty());
        for solver in valid_solvers(&maze).filter(|it| matches!(it, Solver::Dijkstra | Solver::AStar | Solver::Jps)) {
            let mut finder = Pathfinder::with_keys(&maze, solver, [1]).unwrap();
            for [from, to] in queries.iter().map(|ends| ends.map(|end| *end.get(&free))) {
                let solution = finder.solve(from, to).unwrap();
                assert_same(solution.exact_cost(), least(&maze, (from, 1 << 1), to, Measure::Cost, false), solver);
                prop_assert_eq!(solution, Pathfinder::with_keys(&maze, solver, [1]).unwrap().solve(from, to).unwrap());
            }
        }
    }

    #[test]
    fn the_fields_lead_to_the_goal_by_a_best_way(maze in any_ground(), by_cost: bool) {
        let (measure, [start, goal]) = (if by_cost { Measure::Cost } else { Measure::Moves }, maze.both_ends().unwrap());
        let (from, to) = (maze.grid.point(start), maze.grid.point(goal));
        let wanted = least(&maze, (from, 0), to, measure, false);
        let field = if by_cost { DistanceField::cheapest(&maze, to, []) } else { DistanceField::new(&maze, to) };
        let mut flow = FlowField::new(&maze, goal, measure, Some(&KeyRing::default()));
        while !flow.is_whole {
            flow.grow(&maze, 7);
        }
        if id_at(&maze, ItemKind::Door, to).is_none() {
            assert_same(field.exact_distance(from), wanted, "the distance");
            let by_field = std::iter::successors(Some(from), |&at| field.next(at)).filter_map(|it| maze.grid.cell(it));
            let by_flow = std::iter::successors(Some(start), |&at| flow.next(&maze, at));
            for path in [by_field.collect::<Vec<_>>(), by_flow.collect()] {
                assert_same((path.last() == Some(&goal)).then(|| walked(&maze, &path, measure)).flatten(), wanted, "the arrows");
            }
        }
    }

    #[test]
    fn a_heuristic_is_called_admissible_only_if_astar_finds_the_best_with_it(maze in any_ground(), name in select(&["grid", "manhattan", "octile", "chebyshev", "euclidean"][..]), solver in select(&["astar", "jps"][..])) {
        let spec: SolverSpec = format!("{solver}:heuristic={name}").parse().unwrap();
        prop_assume!(spec.check(&maze).is_ok());
        let cost = spec.solve(&maze, &Progress::default()).unwrap().exact_cost();
        let is_admissible = spec.estimate_note(&maze).unwrap().contains("It is admissible");
        prop_assert_eq!(is_admissible, name != "manhattan" || !maze.has_diagonals());
        if is_admissible {
            assert_same(cost, best(&maze, Measure::Cost), spec);
        } else {
            prop_assert!(cost <= best(&maze, Measure::Cost).map(|least| 1.42 * least));
        }
    }

    #[test]
    fn the_queue_on_show_is_in_order_and_its_first_cell_is_taken_next(maze in any_ground(), solver in select(&["dijkstra", "astar", "astar:heuristic=chebyshev"][..])) {
        prop_assume!(!maze.has_doors());
        let mut lane = watched(&maze, solver);
        while !lane.is_done() {
            let front: Vec<_> = lane.front(usize::MAX).into_iter().filter_map(Place::cell).collect();
            let search = lane.state.search.as_ref().unwrap();
            let keys = front.iter().map(|&cell| search.values(cell).unwrap());
            prop_assert!(keys.map(|it| [it.of_key(), it.h].map(|key| (key * 1e6).round() as u64)).is_sorted());
            prop_assert_eq!(front.len() as u32, lane.state.frontier());
            lane.run_to(lane.state.steps + 1);
            prop_assert_eq!(lane.state.head(), front.first().copied());
        }
        prop_assert_eq!(lane.finish(), solver.parse::<SolverSpec>().unwrap().solve(&maze, &Progress::default()).unwrap());
    }
}

fn with_diagonals(rows: &[&str], movement: Movement) -> Maze {
    Maze { movement, ..tiles(rows) }
}

#[test]
fn an_improved_cell_is_logged_with_its_old_cost_and_its_new() {
    let maze = with_diagonals(&["S..", ".9.", "..E"], Movement::Eight);
    let mut lane = watched(&maze, "dijkstra");
    lane.run_to(2);
    let entry = lane.state.log().next_back().unwrap();
    assert!(entry.words(&maze.grid).contains("improves 1,1 (g=12.73 → g=10)"));
    assert!(entry.sentence("It", &maze.grid).ends_with(", and improves 1,1 from g=12.73 to 10."));
}

#[test]
fn jump_point_search_stops_beside_the_forced_neighbour_of_the_paper() {
    let rows = ["..#..", "S....", "....E"];
    for (movement, stop, forced) in [
        (Movement::CuttingCorners, 7, "neighbour 3,0"),
        (Movement::Eight, 8, "neighbours 3,0 and 4,0"),
    ] {
        let maze = with_diagonals(&rows, movement);
        let mut lane = watched(&maze, "jps");
        while lane.state.scans() != [[5, stop]] {
            assert!(!lane.is_done());
            lane.run_to(lane.state.steps + 1);
        }
        let (said, stop) = (
            lane.state.log().next_back().unwrap().sentence("It", &maze.grid),
            maze.grid.point(stop),
        );
        assert!(
            said.ends_with(&format!("to {stop}, finds the forced {forced}, and queues {stop}.")),
            "{said}"
        );
    }
}

#[test]
fn jump_point_search_refuses_costs_and_other_shapes_by_name() {
    let hex = Recipe::new(4, 4).shape(crate::Shape::Hex).generate().unwrap();
    for (maze, cause) in [(tiles(&["S3E"]), "slow ground"), (hex, "square cells")] {
        assert!(maze.solve(Solver::Jps).unwrap_err().to_string().contains(cause));
    }
}

#[test]
fn a_path_that_is_not_the_cheapest_gets_an_optimal_one_beside_it_and_each_cell_its_true_cost() {
    let maze = Arc::new(with_diagonals(&["S99E", "...."], Movement::Eight));
    let (solvers, progress) =
        (vec![Solver::Greedy.into(), Solver::AStar.into()], Progress::default());
    let mut race =
        Race::new(Arc::clone(&maze), solvers, PlaybackSlots::default(), &progress).unwrap();
    race.playback.begin_at(u64::MAX, &progress).unwrap();
    assert_eq!([race.better_path(0), race.better_path(1)], [Some(&[0, 5, 6, 3][..]), None]);
    assert_eq!(race.judgement(0).unwrap(), "not the cheapest: costs 15.17 more");
    let facts = crate::appearance::facts::cell_facts(&maze, Some((&race, 1)), 0);
    assert_eq!(facts[3..5], [("h", "3".to_owned()), ("true cost left", "3.83".to_owned())]);
}
