//! The order in which flags, marks and gaps tell the ends.

use super::*;
use crate::Point;

fn ends(text: &str, flags: [Option<&str>; 2]) -> String {
    let ends = flags.map(|flag| flag.map(|point| point.parse::<Point>().unwrap()));
    let shown = |end: Option<Point>| end.map_or("?".to_owned(), |point| point.to_string());
    match open_with(text.replace('/', "\n"), &ReadOptions { ends, ..ReadOptions::default() }) {
        Ok(Opened { maze, .. }) => format!("{} {}", shown(maze.start()), shown(maze.goal())),
        Err(error) => error.message().worded(Control::flag),
    }
}

#[test]
fn marks_come_before_gaps() {
    for (text, wanted) in [
        ("#.###/#e.a#/###.#", "3,1 1,1"),
        ("###.#/....#/#####", "3,0 0,1"),
        ("#..##/#...#/###.#", "1,0 3,2"),
        ("..###/....#/###.#", "0,0 3,2"),
        ("#.###/#...#/....#/#...#/###.#", "1,0 3,4"),
        ("#.#.#/#...#/###.#", "? ?"),
        ("#####/#...#/#####", "? ?"),
        ("#.###/#...#/###S#", "3,2 1,0"),
        ("#.###/#.S.#/###.#", "2,1 ?"),
        ("#####/#S.S#/#.E.#/#####", "? 2,2"),
    ] {
        assert_eq!(ends(text, [None; 2]), wanted, "{text}");
    }
}

#[test]
fn of_several_goals_the_one_fewest_moves_away_is_taken() {
    let text = "#######/#G#S..#/#.###G#/#.....#/#######";
    assert_eq!(ends(text, [None; 2]), "3,1 5,2");
    assert_eq!(ends(text, [Some("1,3"), None]), "1,3 1,1");
}

#[test]
fn flags_come_first_and_a_wrong_one_is_named() {
    let text = "#.###/#...#/###.#";
    assert_eq!(ends(text, [Some("2,1"), None]), "2,1 3,2");
    assert_eq!(
        ends(text, [None, Some("0,0")]),
        "the goal 0,0 is in a wall; it is read as 5x3 tiles; --invert swaps wall and floor"
    );
    assert!(ends(text, [Some("5,0"), None]).starts_with("the start 5,0 is outside"));
}
