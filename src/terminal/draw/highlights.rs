//! The highlights of a step as squares: walks and loops become lines that one can follow.

use std::collections::HashMap;

use super::square_style::{SquareStyle, UNPLACED};
use crate::appearance::Highlights;
use crate::appearance::palette::{self, Rgb};
use crate::formats::text::{BlockGrid, RowColumn};
use crate::maze::{AnyGrid, Cell, Grid, Sides};

pub(super) fn squares(
    highlights: &Highlights,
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
        squares.extend(line(cells, true, palette::mix(UNPLACED, palette::LOOP, *strength)));
    }
    squares.extend(line(&highlights.walk, false, palette::VISITED));
    for &(cell, side, mark) in &highlights.walls {
        squares.insert(between(cell, grid.across(cell, side).0), SquareStyle::of_mark(mark));
    }
    squares
}
