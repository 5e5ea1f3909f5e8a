//! The highlights of a step as squares: walks and loops become lines that one can follow.

use std::collections::HashMap;

use super::square_style::{SquareStyle, UNPLACED};
use crate::algorithm::Place;
use crate::appearance::blocks::{BlockGrid, RowColumn};
use crate::appearance::palette::{self, Rgb};
use crate::appearance::{Highlights, ProgramMarks};
use crate::maze::{AnyGrid, Cell, Grid, Point, Sides};

pub(super) fn squares(
    highlights: &Highlights,
    marks: ProgramMarks,
    grid: &AnyGrid,
    blocks: &BlockGrid,
) -> HashMap<RowColumn, SquareStyle> {
    let between = |one: Cell, other: Cell| {
        let (one, other) = (blocks.place(one), blocks.place(other));
        (one.0.midpoint(other.0), one.1.midpoint(other.1))
    };
    let line = |cells: &[Cell], is_loop: bool, colour: Rgb| {
        let mut joins: HashMap<RowColumn, u8> = HashMap::new();
        for pair in cells.windows(2) {
            for [from, to] in [[pair[0], pair[1]], [pair[1], pair[0]]] {
                for place in [blocks.place(from), between(from, to)] {
                    *joins.entry(place).or_default() |=
                        grid.side_towards(from, to).map_or(0, |side| 1 << side);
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
    if let Some(fault) = marks.fault {
        let right = palette::mix(palette::RIGHT, palette::RIM, 0.5);
        squares.extend(line(&fault.right_path, false, right));
        // Where it skips cells, there is no line to draw.
        for piece in fault.wrong_path.chunk_by(|&one, &next| grid.side_towards(one, next).is_some())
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
