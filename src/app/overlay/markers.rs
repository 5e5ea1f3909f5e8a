//! The start, the goal, the algorithm's head and the walker.

use bevy_egui::egui::{
    Align2, Color32, FontId, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, vec2,
};

use super::{LanePainter, OUTLINE, colour, labels};
use crate::algorithm::Place;
use crate::appearance::annotations::{
    BADGE_RADIUS, CellLabel, FRAME_SIDE, FRAME_WIDTH, HEAD_RADIUS,
};

use crate::appearance::palette;
use crate::maze::{End, Grid};
use crate::workbench::ViewState;

pub(super) fn paint_head(lane: &LanePainter, view: ViewState, index: usize) {
    let Some(head) = view.picture(index).head else { return };

    let radius = if labels::are_shown(lane, view) {
        HEAD_RADIUS as f32 * lane.text_room
    } else {
        (0.36 * lane.cell_size()).max(4.5)
    };
    let centre = lane.centre(head);
    lane.painter.circle(centre, radius, colour(palette::HEAD), Stroke::new(1.5, OUTLINE));
}

/// `radius` is in points. The end that the pointer is on is drawn larger.
pub(super) fn paint_ends(
    lane: &LanePainter,
    view: ViewState,
    index: usize,
    radius: f32,
    pointed_at: Option<End>,
) {
    let maze = view.maze();
    for end in End::BOTH {
        let Some(cell) = view.picture(0).end(end) else { continue };
        let is_under_goal = end == End::Start && maze.ends[0] == maze.ends[1];
        let growth = match pointed_at {
            _ if is_under_goal => 1.5,
            Some(pointed) if pointed == end => 1.15,
            _ => 1.0,
        };
        let (picture, room) = (view.picture(index), lane.text_room);
        if labels::are_shown(lane, view) && !CellLabel::of(&picture, cell, room.into()).is_empty() {
            let frame =
                Rect::from_center_size(lane.centre(cell), vec2(room, room) * FRAME_SIDE as f32);
            let stroke =
                Stroke::new(FRAME_WIDTH as f32 * room * growth, colour(palette::of_end(end)));
            lane.painter.rect_stroke(frame, 0.1 * room, stroke, StrokeKind::Middle);
            paint_end(&lane.painter, end, frame.min, BADGE_RADIUS as f32 * room * growth);
        } else {
            paint_end(&lane.painter, end, lane.centre(cell), radius * growth);
        }
    }
    if let Some(walk) = &view.play.walk {
        let (centre, radius) = (lane.centre(walk.at), 0.8 * radius);
        lane.painter.circle(centre, radius, colour(palette::HEAD), Stroke::new(1.5, OUTLINE));
        for side in [-1.0, 1.0] {
            let eye = centre + vec2(0.35 * side, -0.15) * radius;
            lane.painter.circle_filled(eye, 0.16 * radius, OUTLINE);
        }
    }
}

/// A ring around the cell, or the two cells of a wall, that the pointer is on in a panel.
pub(super) fn paint_pointed(lane: &LanePainter, place: Place) {
    let cells = match place {
        Place::Cell(cell) => vec![cell],
        Place::Wall(cells) => cells.to_vec(),
    };
    // The panel may still be of the last maze.
    for cell in cells.into_iter().filter(|&cell| cell < lane.grid.cell_count()) {
        for stroke in [Stroke::new(6.0, OUTLINE), Stroke::new(3.0, Color32::WHITE)] {
            lane.painter.circle_stroke(
                lane.centre(cell),
                (0.6 * lane.cell_size()).max(9.0),
                stroke,
            );
        }
    }
}

/// The start is a disc and the goal a diamond, so that they differ in more than colour.
pub(crate) fn paint_end(painter: &Painter, end: End, centre: Pos2, radius: f32) {
    for (radius, rim) in
        [(radius + 2.0, Some(OUTLINE)), (radius + 1.0, Some(Color32::WHITE)), (radius, None)]
    {
        painter.add(match end {
            End::Start => {
                Shape::circle_filled(centre, radius, rim.unwrap_or(colour(palette::START)))
            }
            End::Goal => {
                let corners = [vec2(0.0, -1.0), vec2(1.0, 0.0), vec2(0.0, 1.0), vec2(-1.0, 0.0)];
                let corners = corners.map(|corner| centre + corner * 1.25 * radius).to_vec();
                Shape::convex_polygon(corners, rim.unwrap_or(colour(palette::GOAL)), Stroke::NONE)
            }
        });
    }
    // In steps, since each size of text takes room in the font's texture.
    let font = FontId::monospace(2.0 * (0.55 * radius).round().max(1.0));
    let letter = if end == End::Start { "S" } else { "G" };
    painter.text(centre, Align2::CENTER_CENTER, letter, font, Color32::WHITE);
}
