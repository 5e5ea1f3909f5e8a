//! The classic bugs are each caught and named, and right programs are left in peace.

use serde_json::{Value, json};

use crate::common::Sandbox;
use crate::grading::graded;

/// BFS, Dijkstra's or A*, by `WEIGHT` and `RANK`. A bug is one replacement in it.
const SEARCH: &str = r#"
import heapq, itertools, json, random, sys
maze = json.loads(sys.stdin.readline())
cells = {(c["x"], c["y"]): c for c in maze["cells"]}
start, goal = tuple(maze["start"]), tuple(maze["goal"])
text = lambda cell: "%d,%d" % cell
apart = lambda a, b: (abs(a[0] - b[0]), abs(a[1] - b[1]))
length = lambda a, b: 2 ** 0.5 if maze["shape"] == "square" and all(apart(a, b)) else 1
h = lambda cell: max(apart(cell, goal)) if maze["shape"] == "square" else 0
random.seed(1)
ticks = itertools.count()
g, parents, done, queue, found = {start: 0}, {}, set(), [(0, 0, start)], False
while queue and not found:
    cell = heapq.heappop(queue)[2]
    if cell in done: continue
    done.add(cell)
    print("visit", text(cell))
    if cell == goal: found = True; break
    for other in map(tuple, cells[cell]["neighbours"]):
        new = g[cell] + WEIGHT
        if other not in g or new < g[other] - 1e-9:
            g[other], parents[other] = new, cell
            heapq.heappush(queue, (RANK, next(ticks), other))
            print("queue", text(other))
if not found: print("none"); sys.exit()
path = [goal]
while path[-1] != start: path.append(parents[path[-1]])
print("path", *map(text, path[::-1]))
"#;
const IS_BETTER: &str = "other not in g or new < g[other] - 1e-9";

/// Its source, and the flags that it is graded with.
type Search = (String, &'static str);

fn search(weight: &str, rank: &str, flags: &'static str) -> Search {
    (SEARCH.replace("WEIGHT", weight).replace("RANK", rank), flags)
}

fn bfs() -> Search {
    search("1", "0", "")
}

fn dijkstra(flags: &'static str) -> Search {
    search("cells[other]['cost'] * length(cell, other)", "new", flags)
}

fn astar() -> Search {
    search("cells[other]['cost']", "new + h(other)", "--expect cheapest")
}

/// The fault of the smallest failure, and then its findings.
fn explanation(failure: &Value) -> String {
    format!("{} {}", failure["fault"], failure["findings"])
}

#[track_caller]
fn assert_caught((source, flags): Search, [right, wrong]: [&str; 2], words: &[&str]) {
    assert_eq!(source.matches(right).count(), 1, "{right}");
    let ran = graded(&source.replace(right, wrong), flags).1;
    assert_eq!(ran.status, Some(1), "{wrong} is not caught");
    let said = explanation(&ran.json()["smallest"]);
    assert!(words.iter().all(|words| said.contains(words)), "{wrong}: {said}");
}

#[test]
#[ignore = "needs python3"]
fn external_each_bug_of_a_bfs_is_caught_and_named() {
    let neighbours = r#"cells[cell]["neighbours"]"#;
    for (change, words) in [
        ([IS_BETTER, "other not in done"], &["too long", "overwrites the parent"][..]),
        (["next(ticks)", "-next(ticks)"], &["too long", "the first that no BFS could take"]),
        ([neighbours, &format!("{neighbours}[:2]")], &["none", "It never visits"]),
        (["path[::-1]", "path"], &["the wrong way round"]),
        (["path[::-1]", "path[::-1][1:] or path"], &["leaves out the start"]),
        (["path[::-1]", "path[::-1][:-1] or path"], &["leaves out the goal"]),
        (["if cell == goal: found = True; break", "found = goal in parents"], &["0 moves"]),
        (["while queue and not found", "while not found"], &["crashed"]),
    ] {
        assert_caught(bfs(), change, words);
    }
}

#[test]
#[ignore = "needs python3"]
fn external_each_bug_of_dijkstras_or_astar_is_caught_and_named() {
    let diagonal = || dijkstra("--expect cheapest --moves 8");
    let queued = r#"print("queue", text(other))"#;
    let early = format!("{queued}; found = found or other == goal");
    assert_caught(diagonal(), [queued, &early], &["too much", "tested too early"]);
    assert_caught(diagonal(), [IS_BETTER, "other not in g"], &["does not improve"]);
    assert_caught(diagonal(), [" * length(cell, other)", ""], &["too much"]);
    let straight = dijkstra("--expect cheapest");
    assert_caught(straight, ["g[cell] + ", ""], &["the first that no Dijkstra's could take"]);
    assert_caught(astar(), ["new + h(other)", "new + 9 * h(other)"], &["the first that no A*"]);
    assert_caught(astar(), ["new + h(other)", "h(other)"], &["the first that no A*"]);
}

#[test]
#[ignore = "needs python3"]
fn external_a_right_search_passes_whatever_its_rule_for_ties() {
    for (source, flags) in
        [search("1", "new", ""), astar(), dijkstra("--expect cheapest --moves 8")]
    {
        for ties in ["-next(ticks)", "random.random()"] {
            let report = graded(&source.replace("next(ticks)", ties), flags).1.json();
            assert_eq!(json!([report["passed"], report["failed"]]), json!([60, 0]), "{report}");
        }
    }
}

#[test]
#[ignore = "needs python3"]
fn external_the_right_steps_before_a_wrong_answer_are_not_blamed() {
    // The answer goes to the first cell and back before it sets off.
    let detour = "(path[::-1][:2] if len(path) > 1 else []) + path[::-1]";
    for ((source, flags), blamed) in [
        (search("1", "new", ""), "no BFS"),
        (dijkstra("--expect cheapest"), "no Dijkstra's"),
        (astar(), "no A*"),
    ] {
        let source = source.replace("path[::-1]", detour).replace("next(ticks)", "random.random()");
        let report = graded(&source, &format!("{flags} --count 30")).1.json();
        assert!(report["failed"].as_u64() > Some(20), "{report}");
        for said in report["mazes"].as_array().unwrap().iter().map(explanation) {
            assert!(![blamed, "no A*", "too early"].iter().any(|it| said.contains(it)), "{said}");
        }
    }
}

#[test]
fn a_cell_that_is_queued_or_visited_again_is_in_the_log_and_is_named_after_a_fault() {
    let steps = "cat > /dev/null; printf 'queue 0,0\nvisit 0,0\nqueue 1,0\nqueue 0,1\nvisit 1,0\n\
                 queue 0,0\nqueue 0,1\nvisit 1,0\n'";
    let said = |answer: &str| {
        let sandbox = crate::with_script(&format!("{steps}; echo {answer}"));
        sandbox.run("solve ring.txt --log --program 'sh p.sh'").out
    };
    let right = said("path 0,0 1,0 2,0");
    let notes: Vec<_> = right.lines().filter_map(|line| line.strip_prefix("    !  ")).collect();
    let expected = [
        "queues the start again",
        "queues 0,1 again: it was reached in step 1",
        "visits 1,0 twice: step 2 did so before",
    ];
    assert_eq!(notes, expected);
    assert!(!right.contains("Step "), "{right}");
    let wrong = said("none");
    assert!(wrong.contains("Step 2 queues the start again.\nStep 3 visits 1,0 twice"), "{wrong}");
}

#[test]
#[ignore = "needs python3 and ../shared"]
fn public_the_students_programs_are_caught_and_named() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../shared/cases/programs");
    for (name, words) in [
        ("overwrites-parent", "overwrites the parent"),
        ("omits-start", "leaves out the start"),
        ("queues-start-again", "queues the start again"),
    ] {
        let command = format!("grade --program 'python3 {folder}/{name}.py' -o small.json");
        let ran = Sandbox::new().run(&command);
        assert!(ran.status == Some(1) && ran.out.contains(words), "{ran:?}");
    }
}
