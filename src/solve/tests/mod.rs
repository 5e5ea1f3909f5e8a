//! What every solver is held to, with the `pathfinding` crate as the oracle.

mod diagonals;
mod doors;
mod weighted;

use std::collections::{BTreeSet, VecDeque};

use proptest::prelude::*;
use proptest::sample::{Index, select};

pub(crate) use diagonals::assert_is_best;

use super::*;
use crate::algorithm::{Mark, Observer, Place};
use crate::generate::tests::{any_recipe, seeded};
use crate::maze::{End, Grid, Point};
use crate::names::Named;
use crate::playback::{PlaybackSlots, Race, Replay};
use crate::{Ends, Recipe};

/// Mazes with loops, open rooms, slow ground, cut-off parts, and ends anywhere.
pub(crate) fn any_maze() -> impl Strategy<Value = Maze> {
    let walls = prop::collection::vec(any::<Index>(), 0..6);
    (
        any_recipe(),
        0..=100u8,
        select(&[0, 30, 70][..]),
        prop::bool::weighted(0.15),
        walls,
        any::<[Index; 2]>(),
    )
        .prop_map(|(recipe, loops, terrain, open_room, walls, ends)| {
            let mut maze = recipe.loops(loops).terrain(terrain).generate().unwrap();
            maze.recipe = None;
            if open_room {
                maze.open_all();
            }
            let cells: Vec<_> = maze.open_cells().collect();
            for &cell in walls.iter().map(|index| index.get(&cells)) {
                if let Some(side) = maze.bits(cell).links().next() {
                    maze.set_passage(cell, side, false);
                }
            }
            maze.ends = ends.map(|index| Some(*index.get(&cells)));
            maze
        })
}

pub(crate) fn valid_solvers(maze: &Maze) -> impl Iterator<Item = Solver> {
    Solver::ALL.iter().copied().filter(|&solver| SolverSpec::from(solver).check(maze).is_ok())
}

pub(crate) fn fewest_moves(maze: &Maze) -> Option<u32> {
    doors::best_length(maze, Measure::Moves).map(|moves| moves as u32)
}

fn least_cost(maze: &Maze) -> Option<u64> {
    doors::best_length(maze, Measure::Cost)
}

pub(crate) fn assert_walkable(maze: &Maze, path: &[Cell]) {
    assert_eq!([path.first().copied(), path.last().copied()], maze.ends);
    assert!(path.windows(2).all(|pair| maze.linked(pair[0]).any(|next| next == pair[1])));
    assert_eq!(path.iter().collect::<BTreeSet<_>>().len(), path.len());
}

fn tiles(rows: &[&str]) -> Maze {
    Maze::of_rows(rows).unwrap()
}

fn log_of(maze: &Maze, solver: Solver) -> Vec<Cell> {
    let mut lane =
        Replay::of_solvers(Arc::new(maze.clone()), vec![solver.into()]).unwrap().lanes().remove(0);
    lane.run_to(u64::MAX);
    lane.state.log().filter_map(|entry| entry.place.cell()).collect()
}

proptest! {
    #![proptest_config(seeded(700))]

    #[test]
    fn every_solver_ends_with_a_walkable_path_or_the_right_reason(maze in any_maze()) {
        let (moves, cost, before) = (fewest_moves(&maze), least_cost(&maze), maze.clone());
        for solver in valid_solvers(&maze) {
            let solution = maze.solve(solver).unwrap();
            match solution.outcome() {
                Outcome::Solved => assert_walkable(&maze, &solution.cells),
                Outcome::NoPath => prop_assert_eq!(moves, None),
                Outcome::GaveUp => prop_assert!(solver == Solver::WallFollower && (moves.is_none() || maze.stats().loops > 0)),
            }
            match solver {
                Solver::Bfs | Solver::Bidirectional | Solver::DeadEndFill => prop_assert_eq!(solution.moves(), moves),
                Solver::Dijkstra | Solver::AStar | Solver::Jps => prop_assert_eq!(solution.cost(), cost),
                _ => {}
            }
            prop_assert_eq!(&maze.solve(solver).unwrap(), &solution);
        }
        prop_assert_eq!(maze, before);
    }

    #[test]
    fn a_watched_run_shows_the_steps_and_cells_that_the_instant_one_counts(maze in any_maze(), solver in select(Solver::ALL)) {
        let Ok(instant) = maze.solve(solver) else { return Ok(()) };
        let mut lane = Replay::of_solvers(Arc::new(maze), vec![solver.into()]).unwrap().lanes().remove(0);
        while !lane.is_done() {
            lane.run_to(lane.state.steps + 1);
        }
        let scanned = if solver == Solver::Jps { lane.state.count_of(Mark::FILLED) } else { 0 };
        prop_assert_eq!((lane.state.steps, lane.state.marks.len() as u32 - lane.state.count_of(Mark::NONE) - scanned), (instant.steps, instant.visited()));
        prop_assert_eq!(lane.finish(), instant);
    }

    #[test]
    fn bfs_takes_the_cells_and_shows_the_queue_that_a_textbook_would(maze in any_maze()) {
        let [start, goal] = maze.both_ends().unwrap();
        let (mut queue, mut seen) = (VecDeque::from([start]), BTreeSet::from([start]));
        let mut lane = Replay::of_solvers(Arc::new(maze.clone()), vec![Solver::Bfs.into()]).unwrap().lanes().remove(0);
        while let Some(cell) = queue.pop_front() {
            if cell != goal {
                queue.extend(maze.linked(cell).filter(|&next| seen.insert(next)));
            }
            lane.run_to(lane.state.steps + 1);
            prop_assert_eq!(lane.state.head(), Some(cell));
            let front: Vec<_> = lane.front(usize::MAX).into_iter().filter_map(Place::cell).collect();
            prop_assert_eq!(&queue, &front);
            if cell == goal {
                break;
            }
        }
        prop_assert_eq!(maze.solve(Solver::Bfs).unwrap().visited() as usize, seen.len());
    }

    #[test]
    fn the_live_path_is_the_best_one_after_every_move(mut maze in any_maze(), moves in prop::collection::vec(any::<(bool, Index)>(), 1..12), by_cost: bool) {
        let cells: Vec<_> = maze.open_cells().collect();
        let measure = if by_cost { Measure::Cost } else { Measure::Moves };
        let mut live = LivePath::default();
        for (goal, index) in moves {
            maze.move_end(End::BOTH[usize::from(goal)], *index.get(&cells));
            let path = std::iter::repeat_with(|| live.find(&maze, maze.both_ends().unwrap(), measure, 7)).flatten().next().unwrap();
            let length = (!path.is_empty()).then(|| {
                assert_walkable(&maze, &path);
                if by_cost { maze.path_cost(&path).value() as u64 } else { path.len() as u64 - 1 }
            });
            prop_assert_eq!(length, if by_cost { least_cost(&maze) } else { fewest_moves(&maze).map(u64::from) });
        }
    }

    /// There is another route exactly when some passage of the path can be spared.
    #[test]
    fn several_solutions_are_told_from_one(maze in any_maze()) {
        if let Some(path) = maze.shortest_path() {
            let can_spare = path.windows(2).any(|pair| {
                let mut cut = maze.clone();
                cut.set_passage(pair[0], maze.grid.side_towards(pair[0], pair[1]).unwrap(), false);
                fewest_moves(&cut).is_some()
            });
            prop_assert_eq!(maze.has_other_route(&path), can_spare);
        }
    }
}

/// Its queue outgrows a batch, and most ways in it lead to a cell that another reaches first.
#[test]
fn bfs_floods_a_large_open_room() {
    let mut room = Recipe::new(400, 300).ends(Ends::Corners).generate().unwrap();
    room.open_all();
    let solution = room.solve(Solver::Bfs).unwrap();
    assert_walkable(&room, &solution.cells);
    assert_eq!(
        (solution.moves(), solution.visited(), solution.steps),
        (Some(698), 120_000, 120_000)
    );
}

#[test]
fn a_drag_searches_once() {
    let maze = Recipe::new(60, 60).loops(30).ends(Ends::Corners).generate().unwrap();
    let (mut live, goal) = (LivePath::default(), maze.grid.cell_count() - 1);
    for start in [0, 1, maze.farthest_from(goal)] {
        live.find(&maze, [start, goal], Measure::Moves, u32::MAX);
    }
    assert!((0..goal).all(|start| live.find(&maze, [start, goal], Measure::Moves, 0).is_some()));
}

#[test]
fn runs_follow_the_documented_order_of_neighbours_and_ties() {
    let room = tiles(&["...", ".S.", "..E"]);
    assert_eq!(log_of(&room, Solver::Bfs), [4, 1, 5, 7, 3, 2, 0, 8]);
    assert_eq!(log_of(&room, Solver::Dijkstra), log_of(&room, Solver::Bfs));
    assert_eq!(log_of(&room, Solver::Dfs), [1, 2, 5, 8, 8]);
    assert_eq!(log_of(&room, Solver::AStar), [4, 5, 8]);
}

#[test]
fn a_wall_follower_that_circles_gives_up_although_there_is_a_path() {
    let maze = tiles(&["S....", ".....", "..E..", ".....", "....."]);
    let solution = maze.solve(Solver::WallFollower).unwrap();
    assert_eq!((solution.outcome(), solution.visited()), (Outcome::GaveUp, 16));
    assert_eq!(
        solution.shortfall(&Best::of(&maze).unwrap()).unwrap(),
        "there is a path of 4 moves"
    );
}

#[test]
fn a_longer_path_says_by_how_much() {
    let maze = tiles(&["...", "S.E"]);
    let best = &Best::of(&maze).unwrap();
    assert_eq!(
        maze.solve(Solver::Dfs).unwrap().shortfall(best).unwrap(),
        "not the shortest: 2 moves longer"
    );
    assert_eq!(maze.solve(Solver::AStar).unwrap().shortfall(best), None);
}

#[test]
fn every_solver_counts_each_time_that_it_takes_up_a_cell() {
    let maze = Arc::new(Recipe::new(12, 8).seed(4).ends(Ends::Corners).generate().unwrap());
    let [dfs, astar, filling] =
        [Solver::Dfs, Solver::AStar, Solver::DeadEndFill].map(|it| maze.solve(it).unwrap());
    // Of DFS's steps, 39 go on to a new cell and 19 go back.
    assert_eq!([dfs.steps, dfs.expanded(), astar.expanded(), filling.expanded()], [59, 40, 26, 96]);
    let (solvers, progress) = (vec![Solver::Dfs.into(), Solver::AStar.into()], Progress::default());
    let mut race = Race::new(maze, solvers, PlaybackSlots::default(), &progress).unwrap();
    race.playback.begin_at(u64::MAX, &progress).unwrap();
    assert_eq!(race.outcome().unwrap(), "Optimal (20 moves): DFS, A*. Fewest expanded: A*");
}

#[test]
fn a_cell_that_weighted_astar_takes_up_again_counts_again() {
    let spec = SolverSpec { weight: 3.0, ..Solver::AStar.into() };
    let repeats = (0..20).filter(|&seed| {
        let maze = Recipe::new(14, 10).seed(seed).loops(100).terrain(40).generate().unwrap();
        let mut lane =
            Replay::of_solvers(Arc::new(maze), vec![spec.into()]).unwrap().lanes().remove(0);
        lane.run_to(u64::MAX);
        let taken: Vec<_> = lane.state.log().filter_map(|entry| entry.place.cell()).collect();
        assert_eq!(lane.state.expanded(), taken.len() as u64);
        BTreeSet::from_iter(&taken).len() < taken.len()
    });
    assert!(repeats.count() > 0);
}
