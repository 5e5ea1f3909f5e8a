//! `--input text`, and the starters that read it.

use serde_json::{Value, json};

use crate::common::{Ran, Sandbox};
use crate::{assert_fault, with_script};

const C: &str = include_str!("../../examples/solver.c");
const JAVA: &str = include_str!("../../examples/Solver.java");
const COMPILE_C: &str = "cc -std=c99 -Wall -Wextra -pedantic -Werror solver.c -o solver";

fn compiled(name: &str, source: &str, command: &str) -> Sandbox {
    let sandbox = with_script("");
    sandbox.write(name, source);
    let ran = Ran::of(sandbox.program("sh").args(["-c", command]));
    assert_eq!(ran.status, Some(0), "{ran:?}");
    sandbox
}

fn failures(sandbox: &Sandbox, command: &str, flags: &str) -> Value {
    let line = format!("grade --program '{command}' --input text --json -o small.json {flags}");
    sandbox.run(&line).json()["faults"].take()
}

#[test]
fn the_numbers_tell_what_the_json_does() {
    let sandbox = with_script("cat > given; echo none");
    for flags in ["--shape circle", "--terrain 50 --max-cost 9 --moves 8 --loops 100", "--keys 2"] {
        sandbox.output(&format!("generate --size 6 --seed 1 {flags} --force -o maze.json"));
        let given = |form| {
            sandbox.run(&format!("solve maze.json --program 'sh p.sh' --input {form}"));
            sandbox.read("given")
        };
        let level: Value = serde_json::from_str(&given("json")).unwrap();
        let list = |value: &Value| value.as_array().unwrap().clone();
        let mut expected =
            vec![json!([level["width"], level["height"], level["start"], level["goal"]])];
        expected.push(json!(list(&level["cells"]).len()));
        for cell in list(&level["cells"]) {
            let neighbours = list(&cell["neighbours"]);
            expected.push(json!([
                cell["x"],
                cell["y"],
                cell["cost"],
                neighbours.len(),
                neighbours
            ]));
        }
        for kind in ["key", "door"] {
            let items = list(&level["items"]).into_iter().filter(|item| item["kind"] == kind);
            let items: Vec<_> = items.map(|it| json!([it["x"], it["y"], it["id"]])).collect();
            expected.push(json!([items.len(), items]));
        }
        let expected = json!(expected).to_string().replace(['[', ']', ','], " ");
        assert!(given("text").split_whitespace().eq(expected.split_whitespace()), "{expected}");
    }
}

#[test]
fn the_c_starter_finds_paths_and_is_one_change_from_the_shortest() {
    let starter = compiled("solver.c", C, COMPILE_C);
    assert_eq!(failures(&starter, "./solver", "--expect path"), json!({}));
    assert!(failures(&starter, "./solver", "")["not the shortest"].is_u64());
    let bfs = compiled("solver.c", &C.replace("frontier[--end]", "frontier[oldest++]"), COMPILE_C);
    assert_eq!(failures(&bfs, "./solver", ""), json!({}));
    assert_eq!(failures(&bfs, "./solver", "--moves 8"), json!({}));
}

#[test]
fn a_crash_that_loses_every_step_names_fflush() {
    let crashing = C.replace("if (cell == goal) return 1;", "if (cell == goal) abort();");
    let solve = |source: &str| {
        let sandbox = compiled("solver.c", source, COMPILE_C);
        sandbox.run("solve ring.txt --json --program ./solver --input text")
    };
    assert_fault(&solve(&crashing.replace("fflush(stdout);", "")), "failed", "fflush");
    let report = solve(&crashing).json();
    assert!(report["steps"].as_u64() > Some(2) && !report.to_string().contains("fflush"));
}

#[test]
#[ignore = "needs javac"]
fn external_the_java_starter_is_one_change_from_the_shortest() {
    let source = JAVA.replace("removeLast", "removeFirst");
    let sandbox = compiled("Solver.java", &source, "javac -Xlint:all -Werror Solver.java");
    assert_eq!(failures(&sandbox, "java Solver", "--count 10"), json!({}));
}
