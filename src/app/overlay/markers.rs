//! The start, the goal, the algorithm's head and the walker.

use bevy_egui::egui::{Align2, Color32, FontId, Painter, Pos2, Shape, Stroke, vec2};

use super::{LanePainter, OUTLINE, colour};

use crate::appearance::palette;
use crate::maze::End;
use crate::workbench::ViewState;

pub(super) fn paint_head(lane: &LanePainter, view: ViewState, index: usize) {
    let Some(head) = view.picture(index).head else { return };

    let radius = (0.36 * lane.cell_size()).max(4.5);
    let centre = lane.centre(head);
    lane.painter.circle(centre, radius, colour(palette::HEAD), Stroke::new(1.5, OUTLINE));
}

/// `radius` is in points. The end that the pointer is on is drawn larger.
pub(super) fn paint_ends(
    lane: &LanePainter,
    view: ViewState,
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
        paint_end(&lane.painter, end, lane.centre(cell), radius * growth);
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
