//! The mms protocol. The expected replies are worked out by hand from its rules.

use std::path::Path;

use serde_json::{Value, json};

use crate::common::{Ran, Sandbox};
use crate::{MOUSE, assert_fault, with_script};

/// It has no ends, so the start is at the bottom left and the goal in the middle.
const CONTEST: &str = "\
+---+---+---+
|           |
+   +   +   +
|   |   |   |
+   +---+   +
|   |       |
+---+---+---+
";

/// Sends each request, and checks its reply. One with no reply is not waited for.
fn converse(exchanges: &[(&str, &str)], flags: &str) -> (Sandbox, Value) {
    let line = |&(request, reply): &(&str, &str)| match reply {
        "" => format!("echo '{request}'\n"),
        _ => format!("echo '{request}'; read -r reply; echo \"{request} $reply\" >> replies\n"),
    };
    let sandbox = with_script(&exchanges.iter().map(line).collect::<String>());
    sandbox.write("contest.txt", CONTEST);
    let report = sandbox.run(&format!("solve contest.txt --json --mouse 'sh p.sh' {flags}")).json();
    let answered = exchanges.iter().filter(|exchange| !exchange.1.is_empty());
    let expected: Vec<_> = answered.map(|(request, reply)| format!("{request} {reply}")).collect();
    assert_eq!(sandbox.read("replies").lines().collect::<Vec<_>>(), expected);
    (sandbox, report)
}

#[test]
fn a_mouse_senses_moves_and_is_counted_up_to_its_first_arrival() {
    let exchanges = [
        ("mazeWidth", "3"),
        ("hello there", ""),
        ("turnRight 2", ""),
        ("getStat nothing", ""),
        ("wallFront", "false"),
        ("wallFront 4", "false"),
        ("wallFront 5", "true"),
        ("wallFront x", "false"),
        ("wallLeft", "true"),
        ("wallBack", "true"),
        ("wallFrontRight", "true"),
        ("getStat score", "2000"),
        ("getStat best-run-turns", "-1"),
        ("moveForward 0", "crash"),
        ("moveForward 2", "ack"),
        ("moveForward", "crash"),
        ("turnRight", "ack"),
        ("moveForward", "ack"),
        ("turnRight90", "ack"),
        ("moveForward", "ack"),
        ("getStat best-run-distance", "8"),
        ("getStat best-run-effective-distance", "7"),
        ("getStat score", "9.9"),
        ("turnLeft", "ack"),
        ("wasReset", "false"),
        ("ackReset", "ack"),
        ("moveForward 9", "crash"),
        ("wallRight", "false"),
        ("getStat total-turns", "3"),
        ("getStat current-run-effective-distance", "25"),
    ];
    let report = converse(&exchanges, "").1;
    assert_eq!(
        json!([report["outcome"], report["moves"], report["turns"]]),
        json!(["solved", 4, 2])
    );
    assert_eq!(report["path"], json!([[0, 2], [0, 1], [0, 0], [1, 0], [1, 1]]));
}

#[test]
fn half_steps_go_diagonally_between_the_posts() {
    let exchanges = [
        ("moveForwardHalf 3", "ack"),
        ("wallRight", "true"),
        ("wallFrontLeft", "true"),
        ("wallFrontRight", "false"),
        ("wallBackRight", "true"),
        ("turnRight45", "ack"),
        ("moveForwardHalf 2", "crash"),
        ("turnRight", "ack"),
        ("moveForwardHalf", "ack"),
        ("turnRight45", "ack"),
        ("moveForwardHalf", "ack"),
        ("wallFront", "true"),
    ];
    let report = converse(&exchanges, "").1;
    assert_eq!(
        json!([report["outcome"], report["moves"], report["turns"]]),
        json!(["solved", 4, 2])
    );
}

#[test]
fn what_a_mouse_draws_is_in_the_picture_of_its_step() {
    let exchanges = [
        ("setText 2 0 <a b&", ""),
        ("setText 1 2 gone", ""),
        ("setText 9 9 out", ""),
        ("setColor 2 2 g", ""),
        ("setWall 0 0 e", ""),
        ("turnLeft", "ack"),
        ("clearText 1 2", ""),
        ("turnLeft", "ack"),
        ("clearAllColor", ""),
        ("clearAllText", ""),
        ("clearWall 1 0 w", ""),
    ];
    let shown = [0, 1, 2].map(|step| {
        let svg = converse(&exchanges, &format!("--step {step} -o step.svg"))
            .0
            .read("step.svg")
            .to_lowercase();
        let has = |text| svg.contains(text);
        // The legend has the colour of a marked wall too.
        [
            has(">&lt;a b&amp;<"),
            has(">gone<"),
            has(">out<"),
            has("#96de8c"),
            svg.matches("#c8102e").count() > 1,
        ]
    });
    assert_eq!(
        shown,
        [[true, true, false, true, true], [true, false, false, true, true], [false; 5]]
    );
}

#[test]
fn a_mouse_that_never_arrives_gives_up() {
    for (script, cause) in [
        ("", "ended before it reached the goal"),
        ("while echo turnLeft; do read -r reply; done", "limit of 10000 moves and turns"),
        ("while echo wasReset; do read -r reply; done", "waits for a reset"),
    ] {
        assert_fault(
            &with_script(script).run("solve ring.txt --from 0,2 --json --mouse 'sh p.sh'"),
            "gave_up",
            cause,
        );
    }
    let typo = with_script("echo moveforward; read -r reply");
    let ran = typo.run("solve ring.txt --from 0,2 --json --mouse 'sh p.sh' --timeout 1");
    assert_fault(&ran, "gave_up", "\"moveforward\", is no request");
    typo.output("generate --shape hex -o hex.json");
    typo.run("solve hex.json --mouse 'sh p.sh'").assert_refused("square cells");
}

#[test]
fn a_new_maze_for_a_mouse_has_a_contests_size_and_ends() {
    let sandbox = with_script("echo mazeHeight; read -r reply; echo $reply > height");
    sandbox.run("--mouse 'sh p.sh'");
    assert_eq!(sandbox.read("height"), "16\n");
    let level = sandbox.run("generate --size 9x5 --ends micromouse --format level").json();
    assert_eq!(json!([level["start"], level["goal"]]), json!([[0, 4], [4, 2]]));
}

fn grade_starter(files: &[std::path::PathBuf], flags: &str) -> Value {
    let sandbox = Sandbox::new();
    sandbox.write("mouse.py", MOUSE);
    Ran::of(
        sandbox.command(&format!("grade --mouse 'python3 mouse.py' --json {flags}")).args(files),
    )
    .json()
}

#[test]
#[ignore = "needs python3"]
fn external_the_starter_mouse_arrives_but_makes_no_fast_run() {
    let report = grade_starter(&[], "--count 3");
    assert_eq!(report["passed"], 3);
    assert!(
        report["mazes"].as_array().unwrap().iter().all(|maze| maze["turns"].as_u64() > Some(0))
    );
    let report = grade_starter(&[], "--count 3 --expect shortest -o small.json");
    assert_eq!(report["smallest"]["fault_kind"], "not the shortest");
    assert!(report["smallest"]["width"].as_u64() < Some(16));
}

#[test]
#[ignore = "needs ../shared/mazes and python3"]
fn public_the_starter_mouse_reaches_the_goal_of_every_contest_that_has_a_way() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/mazes");
    let table = std::fs::read_to_string(folder.join("expected.tsv")).unwrap();
    let rows = table
        .lines()
        .filter(|row| row.starts_with("micromouse/"))
        .map(|row| row.split('\t').collect::<Vec<_>>());
    let (files, fewest): (Vec<_>, Vec<_>) =
        rows.map(|row| (folder.join(row[0]), row[5].parse::<u64>().ok())).unzip();
    assert!(files.len() > 100);
    let report = grade_starter(&files, "");
    assert_eq!(report["passed"], files.len());
    for (maze, fewest) in report["mazes"].as_array().unwrap().iter().zip(fewest) {
        let moves = maze["moves"].as_u64();
        assert!(moves.is_some() == fewest.is_some() && moves >= fewest, "{maze}: {fewest:?}");
    }
}

#[test]
fn a_mouse_has_arrived_on_any_cell_of_a_marked_goal_area() {
    // It passes the nearest G by, for the other.
    let moves = ["moveForward", "turnRight", "moveForward 3"];
    let sandbox = with_script(&moves.map(|it| format!("echo {it}; read -r _; ")).concat());
    let maze = "o---o---o---o---o\n|             G |\no   o---o---o   o\n| S           G |\no---o---o---o---o\n";
    sandbox.write("area.txt", maze);
    sandbox.output("convert area.txt area.json");
    for name in ["area.txt", "area.json"] {
        let report = sandbox.run(&format!("solve {name} --json --mouse 'sh p.sh'")).json();
        let found = json!([report["outcome"], report["goal"], report["path"][4]]);
        assert_eq!(found, json!(["solved", [3, 1], [3, 0]]), "{report}");
    }
    let elsewhere = sandbox.run("solve area.txt --to 3,1 --json --mouse 'sh p.sh'");
    assert_fault(&elsewhere, "gave_up", "before it reached the goal");
}

#[test]
fn a_mouse_has_arrived_on_the_edge_of_the_goal() {
    let mut exchanges =
        vec![("moveForward 2", "ack"), ("turnRight", "ack"), ("moveForward", "ack")];
    exchanges.push(("turnRight", "ack"));
    assert_eq!(converse(&exchanges, "").1["outcome"], "gave_up");
    exchanges.push(("moveForwardHalf", "ack"));
    assert_eq!(converse(&exchanges, "").1["path"], json!([[0, 2], [0, 1], [0, 0], [1, 0], [1, 1]]));
}
