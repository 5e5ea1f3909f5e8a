//! Steps, captions, solvers' options and worksheets.

use serde_json::{Value, json};

use crate::common::Sandbox;

const MAZE: &str = "--size 8x6 --seed 3 --loops 60 --terrain 30";

#[test]
fn json_keeps_a_step_only_when_asked_and_convert_keeps_it_too() {
    let sandbox = Sandbox::new();
    let saved =
        |arguments: &str| -> Value { serde_json::from_str(&sandbox.output(arguments)).unwrap() };
    sandbox.output(&format!("generate {MAZE} --solver astar -o plain.json"));
    assert_eq!(
        saved("solve plain.json --solver astar --format json")["snapshot"]["step"],
        Value::Null
    );
    sandbox.output(
        "solve plain.json --solver astar:weight=2 --step 7 --caption 'Week 3' -o lesson.json",
    );
    let lesson = saved("convert lesson.json - --format json");
    let snapshot = &lesson["snapshot"];
    assert_eq!(
        json!([
            lesson["version"],
            snapshot["solvers"],
            snapshot["step"],
            snapshot["mode"],
            snapshot["caption"]
        ]),
        json!([2, ["astar:weight=2"], 7, "solve", "Week 3"])
    );
    assert_eq!(saved("convert lesson.json - --format json --step 9")["snapshot"]["step"], 9);
    assert!(sandbox.output("convert lesson.json - --format svg").contains("A* (weight 2): step 7"));
    assert_eq!(saved("solve lesson.json --json"), saved("solve plain.json --json"));
}

#[test]
fn a_wrong_lesson_is_refused_with_its_cause() {
    let sandbox = Sandbox::new();
    let lesson = sandbox.output(&format!("generate {MAZE} --solver astar --step 3 --format json"));
    for (from, to, cause) in [
        ("\"astar\"", "\"python evil.py\"", "no solver called"),
        ("\"step\":3", "\"step\":-3", "damaged"),
        ("\"speed\":null", "\"speed\":0", "a speed is"),
    ] {
        let ran = sandbox.pipe(&lesson.replace(from, to), "stats -");
        assert!(ran.status == Some(2) && ran.err.contains(cause), "{ran:?}");
    }
    for (arguments, cause) in [
        ("generate --step -1", "whole number"),
        ("generate --solver astar:weight=200", "0 to 100"),
        ("generate --solver bfs,bfs,bfs,bfs,bfs --format svg", "a race can have 4"),
        ("generate --size 1100 --step 1 --format svg", "2^20 cells"),
        ("worksheet -o sheet.png", "is a pdf"),
    ] {
        let ran = sandbox.run(arguments);
        assert!(ran.status == Some(2) && ran.err.contains(cause), "{ran:?}");
    }
    assert!(sandbox.run("generate --step 3").err.contains("--step does nothing to blocks"));
}

#[test]
#[ignore = "needs poppler"]
fn external_a_worksheet_has_the_exercises_and_then_their_keys() {
    let sandbox = Sandbox::new();
    sandbox.output("worksheet --solver astar --count 3 --seed 1 --page letter -o sheet.pdf");
    let text = sandbox.program("pdftotext").args(["sheet.pdf", "-"]).output().unwrap().stdout;
    let text = String::from_utf8(text).unwrap();
    let pages: Vec<_> = text.trim_end().split('\u{c}').collect();
    assert_eq!(pages.len(), 6);
    for (index, page) in pages.iter().enumerate() {
        let heading =
            format!("{} {}", if index < 3 { "Exercise" } else { "Key to exercise" }, index % 3 + 1);
        assert!(page.contains(&heading) && page.contains("up, right, down, left"), "{page}");
        assert_eq!([page.contains("the goal: stop"), page.contains("--seed")], [index >= 3; 2]);
    }
}

#[test]
fn a_worksheet_of_a_lesson_is_for_the_lessons_solver() {
    let sandbox = Sandbox::new();
    sandbox.output("generate --size 5x4 --seed 1 --solver astar --step 2 -o lesson.json");
    let [saved, astar, bfs] = ["", "--solver astar", "--solver bfs"].map(|flag| {
        sandbox.output(&format!("worksheet lesson.json {flag} -o sheet.pdf"));
        sandbox.read("sheet.pdf")
    });
    assert!(saved == astar && saved != bfs);
}
