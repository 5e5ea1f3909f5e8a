//! Recognising text that holds a maze as Mazewright writes it, and nothing else.

use crate::format::Format;

/// A format, the characters in a square of it, and its characters for walls and for floor.
const NOTATIONS: [(Format, usize, &str, &str); 5] = [
    (Format::Blocks, 2, "█", " ▒SE"),
    (Format::Tiles, 1, "#", " .SE"),
    (Format::Csv, 2, "1,", "0234"),
    (Format::Ascii, 2, "+-|/", " *SE"),
    (Format::Box, 2, "╵╶└╷│┌├╴┘─┴┐┤┬┼░", " •SE"),
];

pub(super) struct MazeText {
    pub(super) format: Format,
    /// Whether its floor has one more square than joins between squares, as a tree has. None if
    /// only a part was seen, or if it has no squares.
    pub(super) is_tree: Option<bool>,
}

impl MazeText {
    /// Unless `is_whole`, the last line may be cut short.
    pub(super) fn of(bytes: &[u8], is_whole: bool) -> Option<Self> {
        let end = bytes.iter().rposition(|&byte| byte == b'\n')?;
        let text = str::from_utf8(&bytes[..end]).ok()?;
        if is_whole && end + 1 < bytes.len() {
            return None;
        }
        if text.split('\n').all(is_edge) {
            return Some(Self { format: Format::Edges, is_tree: None });
        }
        NOTATIONS.into_iter().find_map(|(format, step, walls, floors)| {
            let rows = floor_rows(text, step, walls, floors)?;
            Some(Self { format, is_tree: is_whole.then(|| is_tree(&rows)) })
        })
    }
}

/// As in `0,0 1,0`.
fn is_edge(line: &str) -> bool {
    let is_number = |text: &str| text.parse::<u32>().is_ok();
    let is_point =
        |text: &str| text.split_once(',').is_some_and(|(x, y)| is_number(x) && is_number(y));
    line.split_once(' ').is_some_and(|(from, to)| is_point(from) && is_point(to))
}

/// True for each square of floor. None if a character is foreign, or if the lines differ in length.
fn floor_rows(text: &str, step: usize, walls: &str, floors: &str) -> Option<Vec<Vec<bool>>> {
    let is_floor = |letter| {
        floors.contains(letter).then_some(true).or(walls.contains(letter).then_some(false))
    };
    let row = |line: &str| line.chars().map(is_floor).collect::<Option<Vec<_>>>();
    let rows = text.split('\n').map(row).collect::<Option<Vec<_>>>()?;
    let is_even = rows.iter().all(|row| row.len() == rows[0].len());
    is_even.then(|| rows.into_iter().map(|row| row.into_iter().step_by(step).collect()).collect())
}

fn is_tree(rows: &[Vec<bool>]) -> bool {
    let squares = rows.iter().flatten().filter(|&&is_floor| is_floor).count();
    let across = rows.iter().flat_map(|row| row.iter().zip(row.iter().skip(1)));
    let down = rows.array_windows().flat_map(|[above, below]| above.iter().zip(below));
    squares == 1 + across.chain(down).filter(|(one, other)| **one && **other).count()
}
