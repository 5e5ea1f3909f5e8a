//! The highlights of a step as squares: walks and loops become lines that one can follow.

use std::cmp::Ordering;
use std::collections::HashMap;

use super::square_style::{SquareStyle, UNPLACED};
use crate::algorithm::{Mark, Place, SearchRecord};
use crate::appearance::blocks::{BlockGrid, RowColumn};
use crate::appearance::palette::{self, Rgb};
use crate::appearance::{Highlights, ProgramMarks, QuestionMarks, StepPicture, Tints};
use crate::maze::{Cell, EAST, Grid, Maze, NORTH, NORTH_EAST, Point, SOUTH, Sides, WEST};

pub(super) fn squares(
    highlights: &Highlights,
    marks: ProgramMarks,
    maze: &Maze,
    blocks: &BlockGrid,
) -> HashMap<RowColumn, SquareStyle> {
    let grid = &maze.grid;
    let between = |one: Cell, other: Cell| {
        let (one, other) = (blocks.place(one), blocks.place(other));
        (one.0.midpoint(other.0), one.1.midpoint(other.1))
    };
    let line = |cells: &[Cell], is_loop: bool, colour: Rgb| {
        let mut joins: HashMap<RowColumn, u8> = HashMap::new();
        for pair in cells.windows(2) {
            for [from, to] in [[pair[0], pair[1]], [pair[1], pair[0]]] {
                // Tiles have no square between them.
                let middle = (blocks.width() > grid.width()).then(|| between(from, to));
                for place in middle.into_iter().chain([blocks.place(from)]) {
                    *joins.entry(place).or_default() |=
                        maze.side_or_corner(from, to).map_or(0, |side| 1 << side);
                }
            }
        }
        joins.into_iter().map(move |(place, sides)| {
            (place, SquareStyle::Line { sides: Sides(sides), is_loop, colour })
        })
    };
    let mut squares = HashMap::new();
    for (cells, strength) in &highlights.loops {
        squares.extend(line(cells, true, palette::mix(UNPLACED, palette::LOOP, strength.min(1.0))));
    }
    squares.extend(line(&highlights.walk, false, palette::VISITED));
    for &(cell, side, mark) in &highlights.walls {
        squares.insert(between(cell, grid.across(cell, side).0), SquareStyle::of_mark(mark));
    }
    let right = palette::mix(palette::RIGHT, palette::RIM, 0.5);
    squares.extend(line(marks.right_path, false, right));
    if let Some(fault) = marks.fault {
        // Where it skips cells, there is no line to draw.
        for piece in
            fault.wrong_path.chunk_by(|&one, &next| maze.side_or_corner(one, next).is_some())
        {
            squares.extend(line(piece, true, palette::WRONG));
        }
        let place = fault.place.map(|place| match place {
            Place::Cell(cell) => blocks.place(cell),
            Place::Wall([one, other]) => between(one, other),
        });
        let cross = SquareStyle::Lettering(['X'; 2], Some(palette::HEAD));
        squares.extend(place.map(|place| (place, cross)));
    }
    // A mouse's half cells are the squares of a drawing with walls between its cells.
    let square = |[x, y]: [i32; 2]| match grid.cell(Point::new(x as u32 / 2, y as u32 / 2)) {
        Some(cell) if x % 2 == 1 && y % 2 == 1 => Some(blocks.place(cell)),
        _ => (blocks.width() > grid.width()).then_some((y as u32, x as u32)),
    };
    for (cell, side) in marks.known_walls() {
        let middle = grid.edge(cell, side).at(0.5).map(|along| (2.0 * along) as i32);
        squares.extend(square(middle).map(|place| (place, SquareStyle::KnownWall)));
    }
    if let Some(pose) = marks.mouse.map(|mouse| mouse.pose) {
        let arrow = ['↑', '↗', '→', '↘', '↓', '↙', '←', '↖'][usize::from(pose.heading)];
        let mouse = SquareStyle::Lettering(['@', arrow], Some(palette::HEAD));
        squares.extend(square(pose.place).map(|place| (place, mouse)));
    }
    squares
}

/// What a search's last step has scanned, found to be forced, and improved.
pub(super) fn of_search(step: &StepPicture, blocks: &BlockGrid) -> Vec<(RowColumn, SquareStyle)> {
    let (Tints::Run(state), Some(_)) = (step.tints, step.head) else { return Vec::new() };
    let mut squares = Vec::new();
    for &ends in state.scans() {
        let [from, to] = ends.map(|cell| blocks.place(cell));
        let [top, bottom] = [from.min(to), from.max(to)];
        let sides = match (top.0 == bottom.0, top.1.cmp(&bottom.1)) {
            (true, _) => [EAST, WEST],
            (_, Ordering::Equal) => [NORTH, SOUTH],
            (_, Ordering::Less) => [NORTH_EAST + 1; 2],
            (_, Ordering::Greater) => [NORTH_EAST; 2],
        };
        let style = SquareStyle::Line {
            sides: sides.into_iter().collect(),
            is_loop: false,
            colour: palette::VISITED,
        };
        let length = from.0.abs_diff(to.0).max(from.1.abs_diff(to.1));
        let towards = |from: u32, to: u32, moves: u32| {
            from.wrapping_add_signed(to.cmp(&from) as i32 * moves as i32)
        };
        let places =
            (1..=length).map(|moves| (towards(from.0, to.0, moves), towards(from.1, to.1, moves)));
        // It leaves a cell that it has queued in sight.
        let is_queued = state.marks[ends[1] as usize] == Mark::FRONTIER;
        squares
            .extend(places.filter(|&place| place != to || !is_queued).map(|place| (place, style)));
    }
    let ringed = state.search.iter().flat_map(SearchRecord::ringed_cells);
    squares.extend(ringed.map(|(cell, mark)| (blocks.place(cell), SquareStyle::of_mark(mark))));
    squares
}

/// The marks of Practice. A later one covers an earlier one.
pub(super) fn of_question(
    marks: &QuestionMarks,
    blocks: &BlockGrid,
) -> Vec<(RowColumn, SquareStyle)> {
    let sign = SquareStyle::Sign;
    let mut squares = Vec::new();
    for (cells, is_walk) in [(marks.walk, true), (marks.wall, false)] {
        let Some([from, to]) = cells.map(|cells| cells.map(|cell| blocks.place(cell))) else {
            continue;
        };
        let letter = match (to.0.cmp(&from.0), to.1.cmp(&from.1)) {
            _ if !is_walk => '?',
            (Ordering::Less, _) => '↑',
            (Ordering::Greater, _) => '↓',
            (_, Ordering::Less) => '←',
            _ => '→',
        };
        let between = (from.0.midpoint(to.0), from.1.midpoint(to.1));
        squares.push((between, sign([letter; 2], palette::HEAD)));
    }
    let on_cells = |cells: &[Cell], square: SquareStyle| {
        cells.iter().map(|&cell| (blocks.place(cell), square)).collect::<Vec<_>>()
    };
    squares.extend(on_cells(&marks.wrong, sign(['X'; 2], palette::GOAL)));
    squares.extend(on_cells(&marks.picked, sign(['(', ')'], palette::PATH)));
    let is_picked = marks.cursor.is_some_and(|cell| marks.picked.contains(&cell));
    let cursor = sign(['[', if is_picked { ')' } else { ']' }], palette::RIM);
    squares.extend(on_cells(marks.cursor.as_slice(), cursor));
    squares
}
