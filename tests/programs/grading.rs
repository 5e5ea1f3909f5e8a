//! `grade`, with the solvers that students write.

use serde_json::{Value, json};

use crate::common::{Ran, Sandbox};
use crate::{STARTER, bfs, with_script};

pub fn graded(source: &str, flags: &str) -> (Sandbox, Ran) {
    let sandbox = Sandbox::new();
    sandbox.write("own.py", source);
    // Thousands of runs are far quicker without a launcher such as pyenv's, and without `site`.
    let found =
        Ran::of(sandbox.program("python3").args(["-c", "import sys; print(sys.executable)"]));
    let command = format!("'\"{}\" -S own.py'", found.out.trim());
    let ran = sandbox.run(&format!("grade --program {command} --json -o small.json {flags}"));
    (sandbox, ran)
}

/// The saved maze is at most 4x4, and `solve` finds the same fault on it.
#[track_caller]
fn assert_shrunk(source: &str, expect: &str, kind: &str) -> Value {
    let (sandbox, ran) = graded(source, &format!("--count 12 --expect {expect}"));
    let report = ran.json();
    assert_eq!(
        (ran.status, &report["smallest"]["fault_kind"]),
        (Some(1), &json!(kind)),
        "{report}"
    );
    let again = sandbox
        .run(&format!("solve small.json --json --program 'python3 own.py' --expect {expect}"))
        .json();
    assert!(again["width"].as_u64() <= Some(4) && again["height"].as_u64() <= Some(4), "{again}");
    assert_eq!(again["fault"], report["smallest"]["fault"]);
    report
}

#[test]
#[ignore = "needs python3"]
fn external_a_right_bfs_passes_every_kind_of_maze() {
    let (sandbox, ran) = graded(&bfs(), "");
    let report = ran.json();
    assert_eq!(json!([ran.status, report["passed"], report["failed"]]), json!([0, 60, 0]));
    let kinds = report["kinds"].as_object().unwrap();
    assert!(kinds.len() == 10 && kinds.values().all(|kind| kind["passed"] == 6), "{kinds:?}");
    for maze in report["mazes"].as_array().unwrap() {
        assert_eq!(maze["moves"].is_null(), maze["kind"] == "no way through", "{maze}");
        assert_eq!(maze["moves"] == 0, maze["kind"] == "start on goal", "{maze}");
    }
    assert_eq!(sandbox.files(), ["own.py"]);
}

#[test]
#[ignore = "needs python3"]
fn external_the_starters_dfs_finds_paths_but_not_the_shortest() {
    assert_eq!(graded(STARTER, "--count 12 --expect path").1.status, Some(0));
    let report = assert_shrunk(STARTER, "shortest", "not the shortest");
    assert_eq!(report["kinds"]["one way"]["failed"], 0);
}

#[test]
#[ignore = "needs python3"]
fn external_a_bfs_is_not_the_cheapest_on_slow_ground() {
    let report = assert_shrunk(&bfs(), "cheapest", "not the cheapest");
    let failed = ["slow ground", "hills"].map(|kind| report["kinds"][kind]["failed"].as_u64());
    assert_eq!(report["failed"].as_u64(), failed.into_iter().sum());
}

#[test]
#[ignore = "needs python3"]
fn external_a_crash_where_there_is_no_way_is_shown_with_its_traceback() {
    let report =
        assert_shrunk(&bfs().replace("while frontier:", "while True:"), "shortest", "crashed");
    assert_eq!(
        json!([report["failed"], report["kinds"]["no way through"]["failed"]]),
        json!([1, 1])
    );
    assert!(report["smallest"]["stderr"].to_string().contains("IndexError"));
}

#[test]
#[ignore = "needs python3"]
fn external_a_fault_that_needs_a_long_path_is_cut_down_from_a_given_file() {
    let sandbox = Sandbox::new();
    sandbox.write("own.py", &bfs().replace("return path[::-1]", "return path[::-1][:12]"));
    sandbox.output("generate --size 14 --seed 5 -o large.json");
    let small = &sandbox
        .run("grade large.json --program 'python3 own.py' --json -o small.json")
        .json()["smallest"];
    assert_eq!(small["fault_kind"], "not to the goal");
    let cells = small["width"].as_u64().unwrap() * small["height"].as_u64().unwrap();
    assert!((13..=14 * 14 / 4).contains(&cells), "{small}");
}

#[test]
fn a_seed_gives_one_report_whose_command_opens_the_failure() {
    let sandbox = with_script("cat > /dev/null; echo none");
    let grade = |seed| {
        let mut command =
            sandbox.command(&format!("grade --program 'sh p.sh' --count 8 --json --seed {seed}"));
        Ran::of(command.env("TMPDIR", sandbox.folder())).json()
    };
    let report = grade(5);
    assert_eq!(report, grade(5));
    assert_ne!(report["mazes"], grade(6)["mazes"]);
    assert_eq!(json!([report["passed"], report["failed"]]), json!([1, 7]));
    // With no display and no terminal, the view is a printout.
    let command = report["smallest"]["command"].as_str().unwrap();
    let shown = sandbox.run(command.strip_prefix("mazewright ").unwrap());
    assert!(shown.err.contains(report["smallest"]["fault"].as_str().unwrap()), "{shown:?}");
}

#[test]
fn the_failing_maze_replaces_no_input() {
    let sandbox = with_script("echo none");
    sandbox.output("convert ring.txt ring.json");
    sandbox.run("grade ring.json --program 'sh p.sh' -o ring.json").assert_refused("--force");
    sandbox.run("grade --program 'sh p.sh' -o p.sh").assert_refused("json");
    sandbox.run("grade missing.txt --program 'sh p.sh'").assert_refused("missing.txt");
    sandbox.run("grade 'r*.json' --program 'sh p.sh' -o ring.json").assert_refused("--force");
    assert!(sandbox.run("grade 'r*.json' --program 'sh p.sh'").out.contains("ring.json"));
}
