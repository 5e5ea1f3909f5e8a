//! Sharing the canvas among the lanes of a race. Lengths are in points.

use bevy_egui::egui::{self, Rect, vec2};

use crate::app::canvas::MARGIN;
use crate::maze::MazePos;

pub(super) const NAME_HEIGHT: f32 = 24.0;

/// The columns in which so many mazes come out largest, and the points to a cell there. Two by two is
/// easier to compare, so four lanes are laid out otherwise only for a clear gain.
pub(super) fn arrangement(
    room: egui::Vec2,
    count: usize,
    [width, height]: MazePos,
) -> (usize, f32) {
    let zoom = |columns: usize| {
        let lane =
            room / vec2(columns as f32, count.div_ceil(columns) as f32) - vec2(0.0, NAME_HEIGHT);
        ((lane - egui::Vec2::splat(2.0 * MARGIN)) / vec2(width as f32, height as f32)).min_elem()
    };
    let worth =
        |&columns: &usize| zoom(columns) * if (count, columns) == (4, 2) { 1.5 } else { 1.0 };
    let columns = (1..=count).max_by(|a, b| worth(a).total_cmp(&worth(b))).unwrap_or(1);
    (columns, zoom(columns))
}

/// Each lane, with its name.
pub(super) fn divide(room: Rect, count: usize, extent: MazePos) -> Vec<Rect> {
    let (columns, zoom) = arrangement(room.size(), count, extent);
    // Each name stands right above its maze.
    let rows = count.div_ceil(columns) as f32;
    let spare = room.height() - rows * (zoom * extent[1] as f32 + NAME_HEIGHT + 2.0 * MARGIN);
    let room = room.shrink2(vec2(0.0, (spare / 2.0).max(0.0)));
    let size = room.size() / vec2(columns as f32, rows);
    let corner = |lane| room.min + vec2((lane % columns) as f32, (lane / columns) as f32) * size;
    (0..count).map(|lane| Rect::from_min_size(corner(lane), size)).collect()
}
