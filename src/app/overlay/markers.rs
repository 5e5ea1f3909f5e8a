//! The start, the goal, the algorithm's head and the walker.

use bevy_egui::egui::{Align2, Color32, FontId, Painter, Pos2, Shape, Stroke, vec2};

use super::{Easel, OUTLINE, colour};
use crate::app::model::shown::Shown;
use crate::maze::End;
use crate::palette;
use crate::playback::{Mark, Scene};

pub(super) fn paint_head(easel: &Easel, shown: &Shown, lane: usize) {
    let is_running =
        shown.solving.run.as_ref().map_or(!shown.stands(), |run| run.result(lane).is_none());
    let Some(head) = shown.scene(lane).and_then(Scene::head).filter(|_| is_running) else {
        return;
    };
    if shown.solving.run.is_none() {
        paint_walk(easel, shown);
    }
    let radius = (0.36 * easel.cell_size()).max(4.5);
    easel.painter.circle(
        easel.centre(head),
        radius,
        colour(palette::HEAD),
        Stroke::new(1.5, OUTLINE),
    );
}

/// A thread through a generator's walk or stack, so that one sees its order where it touches itself.
fn paint_walk(easel: &Easel, shown: &Shown) {
    const LEAST_CELL: f32 = 8.0;
    const MOST_CELLS: usize = 2000;
    let Some(scene) = shown.scene(0).filter(|_| easel.cell_size() >= LEAST_CELL) else { return };
    let mut walk = shown.front(0, MOST_CELLS);
    walk.retain(|&cell| scene.marks[cell as usize] == Mark::WALK);
    let points = easel.grid.line_through(&walk).into_iter().map(|spot| easel.at(spot)).collect();
    easel.painter.line(points, Stroke::new(0.14 * easel.cell_size(), colour(palette::FROM_GOAL)));
}

/// `radius` is in points. The end that the pointer is on is drawn larger.
pub(super) fn paint_ends(easel: &Easel, shown: &Shown, radius: f32, pointed_at: Option<End>) {
    let maze = shown.current.maze();
    for end in End::BOTH.into_iter().filter(|_| shown.stands()) {
        let Some(cell) = maze.end(end) else { continue };
        let is_under_goal = end == End::Start && maze.ends[0] == maze.ends[1];
        let growth = if is_under_goal {
            1.5
        } else if pointed_at == Some(end) {
            1.15
        } else {
            1.0
        };
        paint_end(&easel.painter, end, easel.centre(cell), radius * growth);
    }
    if let Some(walk) = &shown.play.walk {
        let (centre, radius) = (easel.centre(walk.at), 0.8 * radius);
        easel.painter.circle(centre, radius, colour(palette::HEAD), Stroke::new(1.5, OUTLINE));
        for side in [-1.0, 1.0] {
            easel.painter.circle_filled(
                centre + vec2(0.35 * side, -0.15) * radius,
                0.16 * radius,
                OUTLINE,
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
    painter.text(
        centre,
        Align2::CENTER_CENTER,
        if end == End::Start { "S" } else { "G" },
        font,
        Color32::WHITE,
    );
}
