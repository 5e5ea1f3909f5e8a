//! How keys, doors and treasure are drawn. A key and its door share a colour and a number.

use super::Cells;
use super::palette::{self, Rgb};
use crate::draw::{Canvas, Paint};
use crate::maze::{Item, ItemKind, MazePos};

/// Light, so that the dark numbers show, and unlike the colours of the ends.
const KEY_COLOURS: [Rgb; 5] = [
    [0x7C, 0xC4, 0xF8],
    [0xF4, 0xA6, 0xD7],
    [0xC6, 0xB0, 0xF8],
    [0xD8, 0xDC, 0xE4],
    [0xC8, 0xE8, 0x90],
];
const EDGE: f64 = 0.06;

pub(crate) fn colour(item: Item) -> Rgb {
    match item.kind {
        ItemKind::Treasure => palette::HEAD,
        _ => KEY_COLOURS[item.id.saturating_sub(1) as usize % KEY_COLOURS.len()],
    }
}

/// The middle of its cell, which is a square.
pub(crate) fn centre(item: Item) -> MazePos {
    [item.point.x, item.point.y].map(|along| f64::from(along) + 0.5)
}

/// It fits a square of `size` around `centre`.
pub(crate) fn draw(canvas: &mut Canvas<Cells>, item: Item, centre: MazePos, size: f64) {
    let mut line = |positions: &[MazePos], width: f64, colour| {
        let place = |at: &MazePos| [0, 1].map(|axis| centre[axis] + size * at[axis]);
        canvas.line(positions.iter().map(place), Paint::stroke(colour, size * width).class("item"));
    };
    let mut edged = |parts: &[(&[MazePos], f64)]| {
        for (edge, colour) in [(EDGE, palette::WALL), (0.0, colour(item))] {
            for &(positions, width) in parts {
                line(positions, width + edge, colour);
            }
        }
    };
    let number_at = match item.kind {
        ItemKind::Treasure => {
            let coins = [[0.0, -0.13], [-0.15, 0.12], [0.15, 0.12]];
            return coins.into_iter().for_each(|coin| edged(&[(&[coin; 2], 0.28)]));
        }
        ItemKind::Key => {
            let shaft = [[0.0, 0.0], [0.35, 0.0], [0.35, 0.15]];
            edged(&[
                (&[[-0.15, 0.0]; 2], 0.44),
                (&shaft, 0.08),
                (&[[0.2, 0.0], [0.2, 0.12]], 0.07),
            ]);
            [-0.15, 0.0]
        }
        // A padlock.
        ItemKind::Door => {
            let shackle = [
                [-0.15, 0.0],
                [-0.15, -0.22],
                [-0.08, -0.33],
                [0.08, -0.33],
                [0.15, -0.22],
                [0.15, 0.0],
            ];
            let body = [[-0.15, 0.04], [0.15, 0.04], [0.15, 0.22], [-0.15, 0.22], [-0.15, 0.04]];
            edged(&[(&shackle, 0.07)]);
            edged(&[(&body, 0.26), (&[[-0.15, 0.13], [0.15, 0.13]], 0.26)]);
            [0.0, 0.13]
        }
    };
    let at = [0, 1].map(|axis| centre[axis] + size * number_at[axis]);
    draw_number(canvas, item.id % 100, at, size, "item");
}

/// Its digits are a quarter of `size` high.
pub(crate) fn draw_number(
    canvas: &mut Canvas<Cells>,
    number: u32,
    centre: MazePos,
    size: f64,
    class: &'static str,
) {
    let digits = number.to_string();
    for (index, digit) in digits.bytes().enumerate() {
        let left = 0.18 * (index as f64 - (digits.len() - 1) as f64 / 2.0);
        let place = |&[x, y]: &[i8; 2]| {
            [
                centre[0] + size * (left + 0.055 * f64::from(x)),
                centre[1] + size * 0.115 * f64::from(y),
            ]
        };
        let paint = Paint::stroke(palette::WALL, size * 0.05).class(class);
        canvas.line(DIGITS[usize::from(digit - b'0')].iter().map(place), paint);
    }
}

/// Each as one line, since not every format has a font.
const DIGITS: [&[[i8; 2]]; 10] = [
    &[[-1, -1], [1, -1], [1, 1], [-1, 1], [-1, -1]],
    &[[0, -1], [0, 1]],
    &[[-1, -1], [1, -1], [1, 0], [-1, 0], [-1, 1], [1, 1]],
    &[[-1, -1], [1, -1], [1, 0], [0, 0], [1, 0], [1, 1], [-1, 1]],
    &[[-1, -1], [-1, 0], [1, 0], [1, -1], [1, 1]],
    &[[1, -1], [-1, -1], [-1, 0], [1, 0], [1, 1], [-1, 1]],
    &[[1, -1], [-1, -1], [-1, 1], [1, 1], [1, 0], [-1, 0]],
    &[[-1, -1], [1, -1], [0, 1]],
    &[[-1, 0], [-1, -1], [1, -1], [1, 1], [-1, 1], [-1, 0], [1, 0]],
    &[[1, 0], [-1, 0], [-1, -1], [1, -1], [1, 1], [-1, 1]],
];
