//! What large cells hold: numbers, the arrows of the search tree, and rulers beside them.

use std::collections::BTreeSet;

use bevy::math::Vec2;
use bevy_egui::egui::{Align2, Color32, FontId, Rect, Shape, Stroke, pos2, vec2};

use super::{LanePainter, OUTLINE, colour};
use crate::appearance::annotations::{self, CellLabel, PATH_PLATE, ROOM_FOR_ARROWS, ROOM_FOR_ONE};
use crate::appearance::palette;
use crate::maze::Cell;
use crate::workbench::{Mode, ViewState};

/// Whether cells hold numbers, if they have any.
pub(super) fn are_shown(lane: &LanePainter, view: ViewState) -> bool {
    f64::from(lane.text_room) >= ROOM_FOR_ONE && (view.race().is_some() || view.heat().is_some())
}

/// Widens the path under its numbers, so that its edges do not run through them.
pub(super) fn paint_plates(lane: &LanePainter, path: &[Cell]) {
    let plate = |&cell: &Cell| {
        Rect::from_center_size(
            lane.centre(cell),
            vec2(1.0, 1.0) * PATH_PLATE as f32 * lane.text_room,
        )
    };
    for plate in path.iter().map(plate).filter(|plate| plate.intersects(lane.painter.clip_rect())) {
        lane.painter.rect_filled(plate, 0.1 * lane.text_room, colour(palette::PATH));
    }
}

pub(super) fn paint_arrows(lane: &LanePainter, view: ViewState, index: usize) {
    let Some(search) =
        view.solver_lane(index).filter(|_| f64::from(lane.cell_size()) >= ROOM_FOR_ARROWS)
    else {
        return;
    };
    for cell in cells_in_sight(lane) {
        if let Some(parent) = search.parent(cell) {
            let corners = annotations::arrow(lane.grid, cell, parent).map(|spot| lane.at(spot));
            lane.painter.add(Shape::convex_polygon(corners.to_vec(), OUTLINE, Stroke::NONE));
        }
    }
}

pub(super) fn paint_numbers(lane: &LanePainter, view: ViewState, index: usize) {
    let (picture, in_sight) = (view.picture(index), cells_in_sight(lane));
    let path = view.path_in(index).into_iter().flat_map(|path| path.iter().copied());
    let covered: BTreeSet<_> =
        path.chain(picture.head).filter(|cell| in_sight.contains(cell)).collect();
    for cell in in_sight {
        let is_dark = annotations::is_dark(picture.cell(cell)) && !covered.contains(&cell);
        for CellLabel { text, down, height } in CellLabel::of(&picture, cell, lane.text_room.into())
        {
            let font =
                FontId::proportional((1.15 * height as f32 * lane.text_room).min(40.0).round());
            let place = lane.centre(cell) + vec2(0.0, down as f32 * lane.text_room);
            lane.painter.text(
                place,
                Align2::CENTER_CENTER,
                text,
                font,
                if is_dark { Color32::WHITE } else { OUTLINE },
            );
        }
    }
}

/// Where someone is following a run by its coordinates. They stay in sight as the maze is panned.
pub(super) fn paint_rulers(lane: &LanePainter, view: ViewState) {
    const WIDTH: f32 = 14.0;
    let is_stepping = view.generation.unfinished().is_some_and(|playback| playback.paused);
    let is_studied = is_stepping || view.options.mode == Mode::Solve || view.race().is_some();
    if !is_studied || f64::from(lane.cell_size()) < ROOM_FOR_ONE {
        return;
    }
    let (room, visuals) =
        (lane.painter.clip_rect(), lane.painter.ctx().global_style().visuals.clone());
    let border = (lane.cell_size() - lane.text_room) * 0.625;
    let corner = (lane.at([0.0; 2]) - vec2(WIDTH + border, WIDTH + border)).max(room.min);
    for axis in 0..2 {
        for (number, along) in annotations::ruler(lane.grid, axis) {
            let mut place = corner + vec2(WIDTH, WIDTH) / 2.0;
            place[axis] = lane.at([along; 2])[axis];
            if place[axis] >= corner[axis] + WIDTH && room.contains(place) {
                let text = lane.painter.layout_no_wrap(
                    number.to_string(),
                    FontId::proportional(12.0),
                    visuals.text_color(),
                );
                let patch = Rect::from_center_size(place, text.size());
                let patch = Rect::from_min_size(
                    pos2(patch.left().max(room.left()), patch.top()),
                    patch.size(),
                );
                lane.painter.rect_filled(patch.expand2(vec2(1.0, 0.0)), 2.0, visuals.window_fill);
                lane.painter.galley(patch.min, text, OUTLINE);
            }
        }
    }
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
