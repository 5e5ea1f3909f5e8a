//! What makes the picture of a dungeon a map: hatched rock, a grid, doors, and the rooms' numbers.

use std::f64::consts::FRAC_PI_4;
use std::ops::Range;

use kurbo::{Affine, Rect, Shape};

use super::pen::Pen;
use crate::appearance::palette::{self, Rgb};
use crate::appearance::{Cells, items};
use crate::draw::{Canvas, Paint, point};
use crate::maze::{Cell, EAST, Edge, ItemKind, Maze, MazePos, NORTH, Point, Room, SOUTH, WEST};

/// In cells.
const FINE_LINE: f64 = 0.035;
const DOOR_THICKNESS: f64 = 0.34;
const DIAGONAL_DOOR_LENGTH: f64 = 1.1;
const NUMBER_SIZE: f64 = 2.0;

/// Each room's number, in a cell of it that holds nothing else.
pub(super) fn room_numbers(maze: &Maze) -> Vec<(MazePos, u32)> {
    let is_free = |&cell: &Cell| maze.item_at(cell).is_none() && !maze.ends.contains(&Some(cell));
    let place = |room: Room| {
        let middle =
            [f64::from(2 * room.x + room.width) / 2.0, f64::from(2 * room.y + room.height) / 2.0];
        let cells = room.points().filter_map(|it| maze.open_cell(it)).filter(is_free);
        let apart = |at: &MazePos| point(*at).distance(point(middle));
        cells.map(|cell| maze.grid.centre(cell)).min_by(|a, b| apart(a).total_cmp(&apart(b)))
    };
    maze.room_roles().iter().filter_map(|it| Some((place(it.room)?, it.order))).collect()
}

/// Goes under the walls. `ink` is theirs.
pub(super) fn draw_ground(
    canvas: &mut Canvas<Cells>,
    maze: &Maze,
    rows: &[Range<Cell>],
    [floor, ink]: [Rgb; 2],
    thinnest: f64,
) {
    let cells = || rows.iter().cloned().flatten();
    let fine = |share| Paint::stroke(palette::mix(floor, ink, share), FINE_LINE.max(thinnest));
    let mut pen = Pen::new(canvas, fine(0.2).class("grid"));
    for cell in cells() {
        for side in maze.bits(cell).links().filter(|side| [EAST, SOUTH].contains(side)) {
            pen.figure(&[maze.grid.edge(cell, side)]);
        }
    }
    pen.lift();
    let mut pen = Pen::new(canvas, fine(0.45).class("rock"));
    for cell in cells().filter(|&cell| maze.bits(cell).is_rock()) {
        let Point { x, y } = maze.grid.point(cell);
        let around =
            (0..9).map(|it| Point::new((x + it % 3).wrapping_sub(1), (y + it / 3).wrapping_sub(1)));
        if around.into_iter().any(|it| maze.open_cell(it).is_some()) {
            // The slant changes from cell to cell, as in hatching by hand.
            let at = |across: f64, down: f64| {
                [
                    f64::from(x) + if (x + y) % 2 == 0 { across } else { 1.0 - across },
                    f64::from(y) + down,
                ]
            };
            for shift in [-0.75_f64, -0.45, -0.15, 0.15, 0.45, 0.75] {
                let (right, down) = (shift.max(0.0), (-shift).max(0.0));
                pen.figure(&[Edge::Line(at(right, down), at(1.0 - down, 1.0 - right))]);
            }
        }
    }
    pen.lift();
}

/// Goes under the items.
pub(super) fn draw_marks(
    canvas: &mut Canvas<Cells>,
    maze: &Maze,
    numbers: &[(MazePos, u32)],
    heights: &Range<f64>,
) {
    for &(centre, number) in numbers.iter().filter(|it| heights.contains(&it.0[1])) {
        items::draw_number(canvas, number, centre, NUMBER_SIZE, "number");
    }
    for &door in maze
        .items
        .iter()
        .filter(|it| it.kind == ItemKind::Door && heights.contains(&it.point.y.into()))
    {
        let links = maze.open_cell(door.point).map(|it| maze.bits(it).links()).unwrap_or_default();
        let (is_down, is_across) = (
            links.contains(NORTH) || links.contains(SOUTH),
            links.contains(EAST) || links.contains(WEST),
        );
        // On a bend it runs from the inner corner to the outer one.
        let (eighths, length) = match (is_down, is_across) {
            (true, true) if links.contains(NORTH) == links.contains(EAST) => {
                (-1.0, DIAGONAL_DOOR_LENGTH)
            }
            (true, true) => (1.0, DIAGONAL_DOOR_LENGTH),
            (true, false) => (0.0, 1.0),
            (false, _) => (2.0, 1.0),
        };
        let place = Affine::rotate(eighths * FRAC_PI_4)
            .then_translate(point(items::centre(door)).to_vec2());
        let leaf =
            place * Rect::from_center_size((0.0, 0.0), (length, DOOR_THICKNESS)).to_path(0.0);
        canvas.shape(&leaf, Paint::fill(items::colour(door)).class("item"));
        canvas.shape(&leaf, Paint::stroke(palette::WALL, 0.05).class("item"));
    }
}
