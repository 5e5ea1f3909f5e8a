use std::collections::BTreeSet;

use super::*;
use crate::lesson::usual_recipe;
use crate::{Ends, Solver};

fn rows(maze: &[&str], solver: &str) -> Vec<String> {
    let trace =
        Trace::of(Arc::new(Maze::of_rows(maze).unwrap()), solver.parse().unwrap(), 0).unwrap();
    trace.rows.iter().map(|row| row.join(" | ")).collect()
}

#[test]
fn the_keys_are_those_worked_by_hand() {
    let maze = ["S~E", "..."];
    assert_eq!(
        rows(&maze, "dijkstra"),
        [
            "0,0 | 1,0 (5); 0,1 (1) | 0,1 (1); 1,0 (5)",
            "0,1 | 1,1 (2) | 1,1 (2); 1,0 (5)",
            "1,1 | 2,1 (3) | 2,1 (3); 1,0 (5)",
            "2,1 | 2,0 (4) | 2,0 (4); 1,0 (5)",
            "2,0 | the goal: stop | ",
        ]
    );
    assert_eq!(rows(&maze, "astar")[0], "0,0 | 1,0 (5+1=6); 0,1 (1+3=4) | 0,1 (4); 1,0 (6)");
    assert_eq!(rows(&maze, "bfs")[1], "1,0 | 2,0; 1,1 | 0,1; 2,0; 1,1");
    assert_eq!(
        rows(&["ES."], "dfs"),
        [
            "1,0 | push 2,0 | 2,0; 1,0",
            "2,0 | pop | 1,0",
            "1,0 | push 0,0 | 0,0; 1,0",
            "0,0 | the goal: stop | "
        ]
    );
    assert_eq!(rows(&["S#E"], "bfs"), ["0,0 | none | none", " | no path: stop | none"]);
}

#[test]
fn a_class_gets_different_cases_that_fit_and_teach() {
    for name in ["bfs", "dfs", "dijkstra", "astar", "astar:weight=3", "greedy"] {
        let solver: SolverSpec = name.parse().unwrap();
        let traces =
            cases::choose(&usual_recipe(solver), 30, solver, &Progress::default()).unwrap();
        assert_eq!(traces.iter().map(|trace| &trace.rows).collect::<BTreeSet<_>>().len(), 30);
        for trace in &traces {
            let merits = cases::merits(trace, solver).unwrap();
            assert!(merits.iter().filter(|&&merit| merit).count() >= 3, "{name} {merits:?}");
            assert_eq!(trace.rows.last().unwrap()[1], "the goal: stop");
        }
    }
}

#[test]
fn what_cannot_be_an_exercise_is_refused_with_its_cause() {
    for (solver, recipe, cause) in [
        (Solver::WallFollower, Recipe::new(5, 4), "bfs, dfs, dijkstra"),
        (Solver::Bfs, Recipe::new(5, 4).shape(Shape::Hex), "square cells"),
        (Solver::Bfs, Recipe::new(17, 4), "16 cells a side"),
        (Solver::Bfs, Recipe::new(2, 1), "no new maze"),
    ] {
        let worksheet = Worksheet::new(solver.into(), Exercises::New(recipe, 9));
        let error = worksheet.write(&mut Vec::new(), &Progress::default()).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn a_maze_with_doors_is_refused_since_the_printed_rules_know_no_keys() {
    let maze = Arc::new(Recipe::new(6, 5).keys(1).generate().unwrap());
    let refusal = Worksheet::new(SolverSpec::default(), Exercises::Of(maze, 0)).check();
    assert!(refusal.unwrap_err().to_string().contains("doors"));
}

#[test]
fn every_size_up_to_the_limit_gives_exercises() {
    for (name, side) in [("bfs", 8), ("dijkstra", LARGEST_SIDE), ("dfs", LARGEST_SIDE)] {
        let solver: SolverSpec = name.parse().unwrap();
        let recipe = Recipe { width: side, height: side, ..usual_recipe(solver) };
        let choose = |recipe| cases::choose(&recipe, 2, solver, &Progress::default()).unwrap();
        let is_whole = |trace: &Trace| trace.rows.last().unwrap()[1] == "the goal: stop";
        assert!(choose(recipe.clone()).iter().all(is_whole), "{name}");
        // Ends that were asked for stay where they are, and the run is cut.
        if side == 8 {
            for trace in choose(recipe.ends(Ends::Corners)) {
                assert_eq!((trace.maze.ends, trace.rows.len()), ([Some(0), Some(63)], ROWS));
            }
        }
    }
}

#[test]
fn a_worksheet_is_the_same_on_one_core() {
    let solver = SolverSpec::from(Solver::AStar);
    let exercises = Exercises::New(usual_recipe(solver), 6);
    let worksheet = Worksheet::new(solver, exercises);
    let write = || {
        let mut pdf = Vec::new();
        worksheet.write(&mut pdf, &Progress::default()).map(|_| pdf).unwrap()
    };
    assert!(write() == crate::parallel::on_one_core(write));
}

#[test]
fn an_exercise_goes_on_from_its_step_with_the_queue_in_the_order_queued() {
    let maze = Arc::new(Maze::of_rows(&["S~E", "..."]).unwrap());
    let trace = |step| Trace::of(Arc::clone(&maze), Solver::Dijkstra.into(), step).unwrap();
    assert_eq!(trace(2).given.unwrap().queue, "1,0 (5); 1,1 (2)");
    assert_eq!(trace(2).rows, trace(0).rows[2..]);
    assert_eq!(trace(99).rows, trace(0).rows);
}

#[test]
fn a_key_lists_the_whole_queue() {
    let mut rows = vec![".".repeat(15); 15];
    (rows[7], rows[0]) = (".......S.......".to_owned(), "E..............".to_owned());
    let maze = Maze::of_rows(&rows.iter().map(String::as_str).collect::<Vec<_>>()).unwrap();
    // After the 13 cells within two moves, the queue holds the 12 at three.
    let trace = Trace::of(Arc::new(maze), Solver::Bfs.into(), 0).unwrap();
    assert_eq!(trace.rows[12][2].split("; ").count(), 12);
}
