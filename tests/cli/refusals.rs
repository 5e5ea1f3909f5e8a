//! Wrong calls and bad input: status 2, the cause in words, and nothing written.

use crate::common::{Ran, Sandbox};

#[test]
fn a_wrong_call_names_its_cause() {
    let sandbox = Sandbox::new();
    for (call, words) in [
        ("generate --size 0", "at least 1x1"),
        ("generate --size 16385x2", "16384"),
        ("generate --size 99999999999", "16384"),
        ("generate --size -3", "WxH"),
        ("generate --size 3x", "WxH"),
        ("generate --seed 18446744073709551616", "18446744073709551615"),
        ("generate --seed -1", "whole number"),
        ("generate --loops 101", "0 to 100"),
        ("generate --count 0", "from 1"),
        ("generate --algorithm prims-best", "wilson, kruskal"),
        ("generate --algorithm eller --shape hex -o a.svg", "eller"),
        ("generate --shape hex", "only square"),
        ("generate --from 19,0", "outside the maze"),
        ("generate --to -1,0", "X,Y"),
        ("generate --count 2 -o a.txt", "{seed}"),
        ("generate --count 2 --format png", "{seed}"),
        ("generate -o a.docx", "--format"),
        ("generate --size 16384 -o no/a.txt", "no folder"),
        ("generate --size 16384 -o .", "is a folder"),
        ("generate --size 16384 -o a.svg", "2^22"),
        ("generate --size 16384 --cell-size 100 -o a.png", "2^28"),
        ("generate --mask none.png", "none.png"),
        ("generate --tiles none.png -o a.png", "none.png"),
        ("generate --duration -1 -o a.gif", "seconds"),
        ("solve none.txt", "none.txt"),
        ("solve none.txt --json --format svg", "--json"),
        ("book --count 1001 -o a.pdf", "1000"),
        ("book --count 2 --per-page 3 -o a.pdf", "1, 2 or 4"),
        ("book --count 2 -o a.png", "pdf"),
        ("template --count 7 -o a.png", "16"),
        ("genrate", "neither a command nor a file"),
        ("genrate -o a.png", "genrate is neither a command"),
        ("solv maze.txt", "solv is neither a command"),
        ("window --size 4097", "4096"),
        ("tui --shape hex", "only square"),
        ("tui --speed 0", "speed"),
        ("tui --solver bfs,dfs,astar,greedy,dijkstra", "a race can have 4"),
    ] {
        sandbox.run(call).assert_refused(words);
        assert_eq!(sandbox.files(), [""; 0], "{call}");
    }
}

#[test]
fn a_maze_with_no_ends_asks_for_them() {
    let room = "#####\n#   #\n#####\n";
    Sandbox::new().pipe(room, "solve -").assert_refused("--from");
    Sandbox::new().pipe(room, "solve - --from 0,0 --to 1,1").assert_refused("wall");
}

#[test]
fn control_characters_in_arguments_never_reach_the_terminal() {
    let hostile = "\x1b]0;title\x07\u{9b}2J.txt";
    for call in ["solve", "generate --size", "generate --mask", "generate", "completions"] {
        let ran = Ran::of(Sandbox::new().command(call).arg(hostile));
        assert_eq!(ran.status, Some(2));
        assert!(ran.err.chars().all(|c| c == '\n' || !c.is_control()), "{ran:?}");
    }
}
