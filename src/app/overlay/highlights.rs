//! What a generator's step is about: its loops, its walk, and the walls that it has decided on.

use bevy_egui::egui::{Pos2, Shape, Stroke};

use super::{LanePainter, OUTLINE, colour};
use crate::algorithm::Mark;
use crate::appearance::palette;
use crate::maze::{Cell, Side};
use crate::workbench::ViewState;

/// In points. In smaller cells, highlights would only flicker.
const LEAST_CELL: f32 = 8.0;

pub(super) fn paint(lane: &LanePainter, view: ViewState) {
    let size = lane.cell_size();
    if size < LEAST_CELL {
        return;
    }
    let highlights = view.highlights();
    let points = |cells: &[Cell]| -> Vec<Pos2> {
        lane.grid.line_through(cells).into_iter().map(|spot| lane.at(spot)).collect()
    };
    for (cells, strength) in &highlights.loops {
        let stroke = Stroke::new(0.3 * size, colour(palette::LOOP).gamma_multiply(*strength));
        lane.painter.add(match cells[..] {
            // A step straight back.
            [one, other, _] => Shape::line(points(&[one, other]), stroke),
            _ => Shape::closed_line(points(cells).split_off(1), stroke),
        });
    }
    lane.painter
        .line(points(&highlights.walk), Stroke::new(0.14 * size, colour(palette::WALK_LINE)));
    for &(cell, side, mark) in &highlights.walls {
        paint_wall(lane, cell, side, mark);
    }
}

/// One that stands is a bar, and one that has opened is a row of dots.
fn paint_wall(lane: &LanePainter, cell: Cell, side: Side, mark: Mark) {
    let edge = lane.grid.edge(cell, side);
    let width = (0.16 * lane.cell_size()).max(3.0);
    let fill = palette::of_mark(mark).map_or(OUTLINE, colour);
    for stroke in [Stroke::new(width + 2.0, OUTLINE), Stroke::new(width, fill)] {
        if mark == Mark::OPENED_WALL {
            for share in [0.22, 0.5, 0.78] {
                lane.painter.circle_filled(
                    lane.at(edge.at(share)),
                    stroke.width / 2.0,
                    stroke.color,
                );
            }
        } else {
            lane.painter.line(
                [0.0, 0.25, 0.5, 0.75, 1.0].map(|share| lane.at(edge.at(share))).to_vec(),
                stroke,
            );
        }
    }
}
