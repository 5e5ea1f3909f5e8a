//! Seeded mazes, written here in each notation that is only read, come back as they were.

use super::round_trip::layout;
use super::*;
use crate::names::Named;
use crate::{Algorithm, Ends, Point, Recipe};

pub(super) fn mazes() -> impl Iterator<Item = Maze> {
    (0..150u32).map(|seed| {
        let recipe =
            Recipe::new(3 + seed % 13, 3 + seed / 13).seed(seed.into()).ends(Ends::Longest);
        let algorithm = Algorithm::ALL[seed as usize % Algorithm::ALL.len()];
        recipe.algorithm(algorithm).loops([0, 0, 30][seed as usize % 3]).generate().unwrap()
    })
}

/// 1 north, 2 east, 4 south, 8 west.
pub(super) fn walls(maze: &Maze, x: u32, y: u32) -> u8 {
    !maze.cells[(y * maze.width() + x) as usize].links().0 & 15
}

fn table(rows: u32, columns: u32, separator: &str, field: impl Fn(u32, u32) -> String) -> String {
    let row = |y| (0..columns).map(|x| field(x, y)).collect::<Vec<_>>().join(separator);
    (0..rows).map(row).collect::<Vec<_>>().join("\n")
}

#[test]
fn wall_bits_give_the_same_maze() {
    for maze in mazes() {
        let (width, height) = (maze.width(), maze.height());
        let [start, goal] = [maze.start(), maze.goal()].map(Option::unwrap);
        let hex = table(height, width, "", |x, y| format!("{:X}", walls(&maze, x, y)));
        assert_eq!(open(format!("{hex}\n\n{start}\n{goal}\nNESW")).ends, maze.ends, "{hex}");
        let upwards = |x, y| walls(&maze, x, height - 1 - y);
        let cell = |x, y| {
            format!("{x} {y} {}", table(1, 4, " ", |bit, _| (upwards(x, y) >> bit & 1).to_string()))
        };
        let open_columns = table(width, height, ",", |y, x| (15 - upwards(x, y)).to_string());
        let pyamaze = table(width, height, "\n", |y, x| {
            let open = [2, 8, 1, 4].map(|bit| u8::from(walls(&maze, x, y) & bit == 0).to_string());
            format!("\"({}, {})\",{}", y + 1, x + 1, open.join(","))
        });
        let underscores = table(height, width, "", |x, y| {
            let side = |bit, wall| if walls(&maze, x, y) & bit == 0 { " " } else { wall };
            [if x == 0 { "|" } else { "" }, side(4, "_"), side(2, "|")].concat()
        });
        for text in [
            hex.to_lowercase(),
            hex,
            format!("  cell  ,E,W,N,S\n{pyamaze}"),
            table(width, height, " ", |y, x| (!walls(&maze, x, y) & 6).to_string()),
            table(height, width, ", ", |x, y| walls(&maze, x, y).to_string()),
            format!("{width}\n{open_columns}"),
            table(width, height, "\n", |y, x| cell(x, y)),
            format!("{}\n{underscores}", " _".repeat(width as usize)),
        ] {
            assert_eq!(layout(&open(&text)), layout(&maze), "\n{text}");
        }
    }
}

#[test]
fn a_binary_maz_gives_the_same_maze() {
    for (side, seed) in [16, 32].into_iter().cycle().zip(0..10) {
        let maze = Recipe::new(side, side).seed(seed).loops(20).generate().unwrap();
        let cell = |index: u32| walls(&maze, index / side, side - 1 - index % side);
        assert_eq!(layout(&open((0..side * side).map(cell).collect::<Vec<_>>())), layout(&maze));
    }
}

#[test]
fn grids_give_the_same_tiles_however_they_are_saved() {
    for (maze, index) in mazes().zip(0..) {
        let solved = String::from_utf8(export(&maze, Format::Tiles, true)).unwrap();
        let wanted = open(&solved);
        let spelled = |squares: [&str; 5], separator: &str| {
            let square = |x, y| solved.lines().nth(y as usize).unwrap().as_bytes()[x as usize];
            let field = |x, y| squares["# .SE".find(char::from(square(x, y))).unwrap()].to_owned();
            table(wanted.height(), wanted.width(), separator, field)
        };
        let [start, goal]: [Point; 2] = [wanted.start(), wanted.goal()].map(Option::unwrap);
        let size = format!("{} {}", wanted.width(), wanted.height());
        let header = if maze.width() == maze.height() {
            String::new()
        } else {
            format!("{size}\n{start}\n{goal}\n")
        };
        let marked =
            if header.is_empty() { ["#", " ", " ", "S", "E"] } else { ["#", " ", " ", " ", " "] };
        for text in [
            spelled(["%", " ", " ", "P", "."], ""),
            spelled(["1", "0", "C", "P", "E"], ""),
            spelled(["#", " ", "X", "S", "E"], ""),
            spelled(["0", "1", "1", "2", "3"], ["", ",", " ", "\t"][index % 4]),
            spelled(["\"1\"", "\"0\"", "\"0\"", "\"2\"", "\"3\""], ";"),
            spelled(["X", "", "", "S", "E"], ","),
            spelled(["-1", " 0", " 0", " 2", " 3"], " "),
            spelled(["W", "·", "·", "S", "G"], "  "),
            header + &spelled(marked, ""),
        ] {
            let saved = match index % 5 {
                0 => format!("\u{feff}{}\r\n", text.replace('\n', "\r\n")),
                1 => format!("Maze for week three\n\n{text}\n\nGood luck!\n"),
                2 => text.replace('\n', "\n\n"),
                3 => text.replace('\n', "\r"),
                _ => text,
            };
            assert_eq!(open(&saved), wanted, "\n{saved}");
        }
    }
}

#[test]
fn the_table_of_pyamaze_is_read_by_its_heading() {
    let maze = Recipe::new(3, 2).seed(1).generate().unwrap();
    let rows = table(3, 2, "\n", |y, x| {
        let open = [4, 1, 8, 2].map(|bit| u8::from(walls(&maze, x, y) & bit == 0).to_string());
        format!("\"{}\";\"({}, {})\";seen", open.join("\";\""), y + 1, x + 1)
    });
    let text = format!("My maze\ns;n;w;e;Cell;Remarks\n{}", rows.replacen('\n', "\n;;;;;\n", 1));
    assert_eq!(layout(&open(&text)), layout(&maze), "\n{text}");
    let quoted = format!("\"S\";\"N\";\"W\";\"E\";\"cell\"\n{}", rows.replace(";seen", ""));
    assert_eq!(layout(&open(quoted.replace(';', ","))), layout(&maze));
    assert_refused(text.replacen("\"0\"", "n/a", 1), &["line 3, column 1: a cell needs"]);
    assert_refused(text.replace("(2, 3)", "(2, 4)"), &["6 cells, but its maze is 4x2"]);
}
