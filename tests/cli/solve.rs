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

const DUNGEON: &str = "generate --size 24x14 --seed 7 --rooms 6 --layout maze --keys 3";
/// By a search over cells and keys held. Straight through its doors it would be 45.
const MOVES: u32 = 151;

#[test]
fn every_command_gives_the_walk_that_fetches_the_keys() {
    let sandbox = Sandbox::new();
    sandbox.output(&format!("{DUNGEON} -o dungeon.json"));
    let solved = sandbox.run("solve dungeon.json --json").json();
    assert_eq!([&solved["moves"], &solved["cost"]], [&json!(MOVES); 2]);
    assert_eq!(sandbox.run("stats dungeon.json --json").json()["moves"], MOVES);
    let level = sandbox.run(&format!("{DUNGEON} --solution --format level"));
    assert_eq!((&level.json()["solution"], &*level.err), (&solved["path"], ""));
}

#[test]
fn a_level_that_cannot_be_finished_has_no_path_and_the_key_is_named() {
    let sandbox = Sandbox::new();
    sandbox.output(&format!("{DUNGEON} -o dungeon.json"));
    // Key 3 lies between doors 2 and 3, so this puts key 2 behind its own door.
    let mut maze: serde_json::Value = serde_json::from_str(&sandbox.read("dungeon.json")).unwrap();
    for item in maze["items"].as_array_mut().unwrap() {
        if item["kind"] == "key" && item["id"] != 1 {
            item["id"] = json!(5 - item["id"].as_u64().unwrap());
        }
    }
    sandbox.write("stuck.json", &maze.to_string());
    let ran = sandbox.run("solve stuck.json --json");
    let report = ran.json();
    assert_eq!((ran.status, &report["outcome"]), (Some(1), &json!("no_path")));
    assert_eq!((&report["moves"], &report["missing_key"]), (&json!(null), &json!(2)));
    let [stats, export] = ["stats stuck.json", "convert stuck.json stuck.svg --solution"]
        .map(|command| sandbox.run(command));
    for words in [ran.err, sandbox.run("solve stuck.json").out, stats.out, export.err] {
        assert!(words.contains("no solution (key 2 is out of reach)"), "{words}");
    }
}

#[test]
fn expanded_counts_one_thing_for_all_solvers() {
    let sandbox = Sandbox::new();
    sandbox.output("generate --size 12x8 --seed 4 --ends corners -o maze.json");
    let expanded = ["dfs", "astar", "dead-end-fill"].map(|solver| {
        sandbox.run(&format!("solve maze.json --json --solver {solver}")).json()["expanded"].clone()
    });
    assert_eq!(expanded, [40, 26, 96]);
}
