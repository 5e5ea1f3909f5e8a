//! Numbers in the cells, when they are large enough: the distance, or g, h and f.

use std::collections::BTreeSet;

use bevy::math::Vec2;
use bevy_egui::egui::{Align2, Color32, FontId, vec2};

use super::{LanePainter, OUTLINE};
use crate::algorithm::Mark;
use crate::maze::{Cell, End, Grid};
use crate::solve::Solver;
use crate::workbench::ViewState;

/// In points a cell: room for one number, and for three.
const ROOM_FOR_ONE: f32 = 21.0;
const ROOM_FOR_THREE: f32 = 40.0;

pub(super) fn paint(lane: &LanePainter, view: ViewState, index: usize) {
    let run = view.race().map(|race| (race.solvers[index], &race.playback.lanes()[index].state));
    if lane.text_room < ROOM_FOR_ONE || (run.is_none() && view.heat().is_none()) {
        return;
    }
    let ink_on = |is_dark| if is_dark { Color32::WHITE } else { OUTLINE };
    let goal = view.maze().end(End::Goal).unwrap_or(0);
    for cell in cells_in_sight(lane) {
        match (run, view.heat()) {
            (Some((solver, state)), _) => {
                let Some(g) = state.distance(cell) else { continue };
                let ink = ink_on(state.marks[cell as usize] == Mark::FROM_GOAL);
                let h = lane.grid.estimate(cell, goal);
                let rank = match solver {
                    Solver::AStar => g + h,
                    Solver::Greedy => h,
                    _ => g,
                };
                if solver.estimates() && lane.text_room >= ROOM_FOR_THREE {
                    write(lane, cell, &format!("g{g} h{h}"), -0.22, 0.22, ink);
                    write(lane, cell, &format!("f{}", g + h), 0.12, 0.32, ink);
                } else {
                    write(lane, cell, &rank.to_string(), 0.0, 0.46, ink);
                }
            }
            (None, Some(heat)) if let Some(distance) = heat.distance(cell) => {
                let ink = ink_on(5 * u64::from(distance) > 3 * u64::from(heat.farthest));
                write(lane, cell, &distance.to_string(), 0.0, 0.46, ink);
            }
            _ => {}
        }
    }
}

/// `down` and `height` are in cells. Long text is made smaller, to fit.
fn write(lane: &LanePainter, cell: Cell, text: &str, down: f32, height: f32, ink: Color32) {
    let size = (height.min(1.45 / text.len() as f32) * lane.text_room).min(36.0).round();
    let place = lane.centre(cell) + vec2(0.0, down * lane.text_room);
    lane.painter.text(place, Align2::CENTER_CENTER, text, FontId::monospace(size), ink);
}

/// Found by probing at half a cell's pitch, which works for every shape.
fn cells_in_sight(lane: &LanePainter) -> BTreeSet<Cell> {
    let pitch = lane.viewpoint.zoom as f32 / 2.0;
    let probes = (lane.rect.size() / pitch).ceil().as_uvec2();
    let pixels = (0..=probes.y).flat_map(|y| {
        (0..=probes.x).map(move |x| lane.rect.min + Vec2::new(x as f32, y as f32) * pitch)
    });
    pixels.map(|pixel| lane.grid.nearest(lane.viewpoint.spot(lane.rect, pixel))).collect()
}
