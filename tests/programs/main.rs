//! Users' own solvers and mice, right and wrong, run by the real binary.

#![cfg(all(unix, feature = "cli"))]

#[path = "../common/mod.rs"]
mod common;

mod answers;
mod bugs;
mod grading;
mod mice;
mod misbehaviour;
mod starters;

use common::{Ran, Sandbox};

const STARTER: &str = include_str!("../../examples/solver.py");
const MOUSE: &str = include_str!("../../examples/mouse.py");

/// The start is 0,0 and the goal 2,0. The way round by the bottom row is 4 moves longer.
const RING: &str = "\
+---+---+---+
| S       E |
+   +---+   +
|   |   |   |
+   +---+   +
|           |
+---+---+---+
";

/// The starter with the change that the manual asks for.
fn bfs() -> String {
    STARTER.replace("frontier.pop()", "frontier.popleft()")
}

/// With `ring.txt`, and a shell script called `p.sh`.
fn with_script(script: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("ring.txt", RING);
    sandbox.write("p.sh", script);
    sandbox
}

/// `solve --json` on the ring.
fn solve_with(script: &str, flags: &str) -> Ran {
    with_script(script).run(&format!("solve ring.txt --json --program 'sh p.sh' {flags}"))
}

#[track_caller]
fn assert_fault(ran: &Ran, outcome: &str, words: &str) {
    let report = ran.json();
    assert!(
        report["fault"].as_str().is_some_and(|fault| fault.contains(words)),
        "{words}: {report}"
    );
    assert_eq!((report["outcome"].as_str(), ran.status), (Some(outcome), Some(1)), "{report}");
}
