//! The numbers of the rows and the columns.

use bevy_egui::egui::{FontId, Rect, pos2, vec2};

use super::LanePainter;
use crate::appearance::annotations::{self, ROOM_FOR_ONE};
use crate::workbench::{Mode, ViewState};

/// Where someone is following a run by its coordinates. They stay in sight as the maze is panned.
pub(super) fn paint(lane: &LanePainter, view: ViewState) {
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
                lane.painter.galley(patch.min, text, visuals.text_color());
            }
        }
    }
}
