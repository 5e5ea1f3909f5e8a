//! Numbers in the cells, when they are large enough: the distance, or g, h and f.

use std::collections::BTreeSet;

use bevy::math::Vec2;
use bevy_egui::egui::{Align2, Color32, FontId, vec2};

use super::{Easel, OUTLINE};
use crate::app::model::shown::Shown;
use crate::maze::grid::{Cell, Grid};
use crate::maze::{End, UNREACHED};
use crate::playback::Mark;
use crate::solve::Solver;

/// In points a cell: room for one number, and for three.
const ROOM_FOR_ONE: f32 = 21.0;
const ROOM_FOR_THREE: f32 = 40.0;

pub(super) fn paint(easel: &Easel, shown: &Shown, lane: usize) {
    let run = shown
        .solving
        .run
        .as_ref()
        .map(|run| (run.solvers[lane], &run.playback.lanes()[lane].scene));
    if easel.text_room < ROOM_FOR_ONE || (run.is_none() && shown.heat().is_none()) {
        return;
    }
    let goal = shown.current.maze().end(End::Goal).unwrap_or(0);
    for cell in cells_in_sight(easel) {
        match (run, shown.heat()) {
            (Some((solver, scene)), _) => {
                let Some(g) = scene.distance(cell) else { continue };
                let ink = if scene.marks[cell as usize] == Mark::FROM_GOAL {
                    Color32::WHITE
                } else {
                    OUTLINE
                };
                let h = easel.grid.estimate(cell, goal);
                let rank = match solver {
                    Solver::AStar => g + h,
                    Solver::Greedy => h,
                    _ => g,
                };
                if solver.estimates() && easel.text_room >= ROOM_FOR_THREE {
                    write(easel, cell, &format!("g{g} h{h}"), -0.22, 0.22, ink);
                    write(easel, cell, &format!("f{}", g + h), 0.12, 0.32, ink);
                } else {
                    write(easel, cell, &rank.to_string(), 0.0, 0.46, ink);
                }
            }
            (None, Some(heat)) if heat.distances[cell as usize] != UNREACHED => {
                let distance = heat.distances[cell as usize];
                let ink = if 5 * u64::from(distance) > 3 * u64::from(heat.farthest) {
                    Color32::WHITE
                } else {
                    OUTLINE
                };
                write(easel, cell, &distance.to_string(), 0.0, 0.46, ink);
            }
            _ => {}
        }
    }
}

/// `down` and `height` are in cells. Long text is made smaller, to fit.
fn write(easel: &Easel, cell: Cell, text: &str, down: f32, height: f32, ink: Color32) {
    let size = (height.min(1.45 / text.len() as f32) * easel.text_room).min(36.0).round();
    let place = easel.centre(cell) + vec2(0.0, down * easel.text_room);
    easel.painter.text(place, Align2::CENTER_CENTER, text, FontId::monospace(size), ink);
}

/// Found by probing at half a cell's pitch, which works for every shape.
fn cells_in_sight(easel: &Easel) -> BTreeSet<Cell> {
    let pitch = easel.view.zoom as f32 / 2.0;
    let probes = (easel.lane.size() / pitch).ceil().as_uvec2();
    let pixels = (0..=probes.y).flat_map(|y| {
        (0..=probes.x).map(move |x| easel.lane.min + Vec2::new(x as f32, y as f32) * pitch)
    });
    pixels.map(|pixel| easel.grid.nearest(easel.view.spot(easel.lane, pixel))).collect()
}
