//! `solve` and `stats`

use serde_json::json;

use crate::common::Sandbox;

/// The way east is 2 moves. The way round is 6, and DFS takes it, since it tries north first.
const RING: &str = "\
#####
#   #
# # #
#S E#
#####
";
const WALLED_OFF: &str = "#####\n#S#E#\n#####\n";

#[test]
fn json_has_the_fields_that_scripts_rely_on() {
    let ran = Sandbox::new().pipe(RING, "solve - --json --solver A*");
    let report = ran.json();
    let expected = json!({
        "width": 5, "height": 5, "read_as": "tiles", "solver": "astar", "outcome": "solved",
        "moves": 2, "cost": 2, "path": [[1, 3], [2, 3], [3, 3]],
    });
    for (field, value) in expected.as_object().unwrap() {
        assert_eq!(&report[field], value, "{field}");
    }
    assert!((3..=8).contains(&report["visited"].as_u64().unwrap()));
    assert_eq!(ran.status, Some(0));
}

#[test]
fn no_path_is_status_1() {
    let sandbox = Sandbox::new();
    let ran = sandbox.pipe(WALLED_OFF, "solve - --json");
    let report = ran.json();
    assert_eq!((ran.status, &report["outcome"]), (Some(1), &json!("no_path")));
    assert_eq!((&report["moves"], &report["path"]), (&json!(null), &json!([])));
    let ran = sandbox.pipe(WALLED_OFF, "solve -");
    assert!(ran.status == Some(1) && ran.out.contains("no solution"), "{ran:?}");
}

#[test]
fn it_draws_the_path_and_says_how_it_read_and_what_falls_short() {
    let out = Sandbox::new().pipe(RING, "solve - --solver dfs").out;
    for words in ["██▒▒▒▒▒▒██", "read as tiles", "6 moves", "not the shortest: 4 moves longer"]
    {
        assert!(out.contains(words), "{words} in {out}");
    }
}

#[test]
fn from_and_to_overrule_the_marks() {
    let report = Sandbox::new().pipe(RING, "solve - --json --from 1,1 --to 3,2").json();
    assert_eq!(report["path"], json!([[1, 1], [2, 1], [3, 1], [3, 2]]));
}

#[test]
fn the_log_has_every_step_and_stays_out_of_the_json() {
    let sandbox = Sandbox::new();
    sandbox.output("generate --size 60 --seed 1 --ends longest -o maze.json");
    let ran = sandbox.run("solve maze.json --log --json");
    let steps = ran.json()["steps"].as_u64().unwrap();
    assert!(steps > 2000, "the run is to be longer than the tail that a scene keeps");
    let numbers = |log: &str| -> Vec<u64> {
        let steps = log.lines().filter(|line| !line.contains("moves"));
        steps.filter_map(|line| line.split_whitespace().next()?.parse().ok()).collect()
    };
    let every_step: Vec<_> = (1..=steps).collect();
    assert_eq!(numbers(&ran.err), every_step);
    assert_eq!(numbers(&sandbox.output("solve maze.json --log")), every_step);
}

#[test]
fn a_solved_maze_goes_to_a_file_or_alone_to_standard_output() {
    let sandbox = Sandbox::new();
    let solved = sandbox.output("generate --seed 5 --solution");
    sandbox.output("generate --seed 5 -o maze.json");
    assert!(sandbox.output("solve maze.json -o solved.txt").contains("moves"));
    assert_eq!(sandbox.read("solved.txt"), solved);
    assert_eq!(sandbox.output("solve maze.json -o -"), solved);
}

#[test]
fn stats_counts_a_maze_that_can_be_counted_by_hand() {
    let sandbox = Sandbox::new();
    let report = sandbox.pipe(RING, "stats - --json").json();
    let counts = ["cells", "passages", "dead_ends", "components", "loops", "moves"];
    assert_eq!(counts.map(|field| report[field].as_u64().unwrap()), [8, 8, 0, 1, 1, 2]);
    assert!(report["difficulty"]["score"].is_number());
    let table = sandbox.pipe(RING, "stats -").out;
    assert!(table.contains("solution    2 moves") && table.contains("difficulty"), "{table}");
    assert_eq!(sandbox.pipe(WALLED_OFF, "stats - --json").json()["components"], 2);
}
