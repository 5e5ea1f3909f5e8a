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
        ("generate --size 1100 --step 1 --format svg", "(2^20) cells, not 1210000"),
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

#[test]
fn practice_and_ranges_of_steps_are_refused_where_they_cannot_work() {
    let sandbox = Sandbox::new();
    for (arguments, cause) in [
        ("window --practice --algorithm prim", "and not for Prim's"),
        ("window --practice --solver bfs,dfs", "no race"),
        ("window --practice --size 200", "16384 cells"),
        ("window --step 1..4", "for a pdf"),
        ("generate --step 1..4 -o slide.png", "for a pdf"),
        ("generate --step 4..1 -o deck.pdf", "runs upwards"),
        ("generate --size 40 --step 0.. -o deck.pdf", "500 slides"),
        ("worksheet -o one.pdf --keys-to ./one.pdf", "own file"),
    ] {
        let ran = sandbox.run(arguments);
        assert!(ran.err.contains(cause), "{arguments}: {}", ran.err);
    }
}

/// The text of each page.
fn pages(sandbox: &Sandbox, name: &str) -> Vec<String> {
    let mut command = std::process::Command::new("pdftotext");
    let text = command.arg("-layout").arg(sandbox.path(name)).arg("-").output().unwrap().stdout;
    String::from_utf8(text).unwrap().split_terminator('\u{c}').map(str::to_owned).collect()
}

#[test]
#[ignore = "needs pdftotext and pdfinfo"]
fn external_a_deck_has_a_wide_slide_for_each_step_with_its_queue() {
    let sandbox = Sandbox::new();
    sandbox.output(&format!("generate {MAZE} -o maze.json"));
    sandbox.output("convert maze.json deck.pdf --solver astar --step 3..6");
    let info = std::process::Command::new("pdfinfo").arg(sandbox.path("deck.pdf")).output();
    assert!(String::from_utf8(info.unwrap().stdout).unwrap().contains("960 x 540 pts"));
    let (slides, log) =
        (pages(&sandbox, "deck.pdf"), sandbox.output("solve maze.json --solver astar --log"));
    assert_eq!(slides.len(), 4);
    for (slide, step) in slides.iter().zip(3..) {
        assert!(slide.contains(&format!("A*: step {step}")) && slide.contains("least f = g + h"));
        let next = slide.split_once("next").unwrap().1.split_whitespace().next().unwrap();
        let taken = log.lines().nth(step + 1).unwrap().split(" (g=").next().unwrap();
        assert!(taken.ends_with(next), "{taken} is not {next}");
    }
}

#[test]
#[ignore = "needs pdftotext"]
fn external_a_worksheet_keeps_its_lesson_and_its_keys_go_apart() {
    let sandbox = Sandbox::new();
    sandbox.output(&format!(
        "generate {MAZE} --solver astar --step 5 --caption 'Week 3' -o lesson.json"
    ));
    sandbox.output("worksheet lesson.json -o sheet.pdf --keys-to key.pdf");
    let [sheet, key] = ["sheet.pdf", "key.pdf"].map(|name| pages(&sandbox, name).concat());
    assert!(
        sheet.contains("Week 3") && sheet.contains("After step 5") && !sheet.contains("Key to")
    );
    assert!(key.contains("Key to exercise 1") && !key.contains("Name") && !key.contains('…'));
}
