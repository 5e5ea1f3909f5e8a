//! What is drawn over the cells in Practice. None of it depends on the right answer.

use kurbo::{Circle, Rect};

use super::{Cells, palette};
use crate::draw::{Canvas, INK, Paint, TextStyle, WHITE, point};
use crate::maze::{AnyGrid, Cell, Edge, MazePos};

#[derive(Clone, Default)]
pub(crate) struct QuestionMarks {
    /// The move that a walk is about to make.
    pub(crate) walk: Option<[Cell; 2]>,
    /// The cells beside the wall that is to be decided on.
    pub(crate) wall: Option<[Cell; 2]>,
    pub(crate) picked: Vec<Cell>,
    /// Of the last answer.
    pub(crate) wrong: Vec<Cell>,
    /// The cell that the keys are on.
    pub(crate) cursor: Option<Cell>,
}

impl QuestionMarks {
    pub(super) fn draw(&self, canvas: &mut Canvas<Cells>, grid: &AnyGrid, pixels: f64) {
        let rimmed = |colour, width: f64| {
            let width = width.max(2.0 / pixels);
            [Paint::stroke(WHITE, width + 2.5 / pixels), Paint::stroke(colour, width)]
        };
        for &cell in &self.picked {
            for paint in rimmed(palette::LOOP, 0.07) {
                canvas.shape(&Circle::new(point(grid.centre(cell)), 0.3), paint);
            }
        }
        if let Some(cells) = self.walk {
            let [from, to] = cells.map(|cell| grid.centre(cell));
            let (shaft, [dx, dy]) = (Edge::Line(from, to), [0, 1].map(|it| to[it] - from[it]));
            let ([x, y], tip) = (shaft.at(0.66), shaft.at(0.84));
            let barb = |side: f64| [x - side * dy, y + side * dx];
            for paint in rimmed(INK, 0.06) {
                canvas.line([shaft.at(0.3), tip], paint);
                canvas.line([barb(0.15), tip, barb(-0.15)], paint);
            }
        }
        if let Some([one, other]) = self.wall
            && let Some(side) = grid.side_towards(one, other)
        {
            let edge = grid.edge(one, side);
            for paint in rimmed(palette::FRONTIER, 0.12) {
                canvas.line([0.1, 0.5, 0.9].map(|share| edge.at(share)), paint);
            }
            draw_badge(canvas, edge.at(0.5), "?", palette::FRONTIER, pixels);
        }
        for &cell in &self.wrong {
            let [x, y] = grid.centre(cell);
            draw_badge(canvas, [x + 0.3, y - 0.3], "×", palette::WRONG, pixels);
        }
        if let Some(cell) = self.cursor {
            for paint in rimmed(INK, 0.04) {
                canvas
                    .shape(&Rect::from_center_size(point(grid.centre(cell)), (0.76, 0.76)), paint);
            }
        }
    }
}

fn draw_badge(
    canvas: &mut Canvas<Cells>,
    at: MazePos,
    sign: &str,
    colour: palette::Rgb,
    pixels: f64,
) {
    let radius = (7.0 / pixels).max(0.16);
    canvas.shape(&Circle::new(point(at), radius + 1.5 / pixels), Paint::fill(WHITE));
    canvas.shape(&Circle::new(point(at), radius), Paint::fill(colour));
    canvas.label(sign, at, TextStyle::centred(1.6 * radius, WHITE));
}
