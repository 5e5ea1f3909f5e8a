//! Sharing the canvas among the lanes of a race, with their names and their table.

use bevy_egui::egui::{Align2, FontId, Grid, Panel, Rect};

use super::prelude::*;
use super::style;
use crate::maze::MazePos;
use crate::playback::Race;
use crate::solve::Solution;

/// In points.
const NAME_HEIGHT: f32 = 24.0;
/// In points. With less room than this, the table scrolls.
const LEAST_REMARK_WIDTH: f32 = 150.0;

/// Gives the rectangle that each lane's maze goes in.
pub(super) fn show(ui: &mut Ui, app: &mut PanelContext) -> Vec<Rect> {
    let race = app.view.race().filter(|run| run.solvers.len() > 1);
    if let Some(run) = race {
        let panel = Panel::bottom(egui::Id::new(("race", run.solvers.len())));
        let scrolling = |ui: &mut Ui| egui::ScrollArea::horizontal().show(ui, |ui| table(ui, run));
        panel.frame(style::panel_frame(ui)).show_inside(ui, scrolling);
    }
    super::notices::show(ui, app);
    let room = ui.available_rect_before_wrap();
    if room.width().min(room.height()) < 2.0 * NAME_HEIGHT {
        return Vec::new();
    }
    let Some(run) = race else { return vec![room] };
    let places = divide(room, run.solvers.len(), app.view.maze().grid.extent());
    for (place, solver) in places.iter().zip(&run.solvers) {
        let (painter, visuals) = (ui.painter_at(*place), ui.visuals());
        let border = visuals.widgets.noninteractive.bg_stroke;
        painter.rect_stroke(*place, 0.0, border, egui::StrokeKind::Middle);
        let (top, font) = (place.center_top() + vec2(0.0, 6.0), FontId::proportional(16.0));
        painter.text(
            top,
            Align2::CENTER_TOP,
            solver.about().title,
            font,
            visuals.strong_text_color(),
        );
    }
    let under_name = |place: Rect| place.with_min_y(place.bottom().min(place.top() + NAME_HEIGHT));
    places.into_iter().map(under_name).collect()
}

/// Cuts `room` into the rows and columns in which the maze comes out largest.
fn divide(room: Rect, count: usize, [width, height]: MazePos) -> Vec<Rect> {
    let size = |columns: usize| room.size() / vec2(columns as f32, count.div_ceil(columns) as f32);
    let zoom = |&columns: &usize| {
        (size(columns).x / width as f32).min((size(columns).y - NAME_HEIGHT) / height as f32)
    };
    let columns = (1..=count).max_by(|a, b| zoom(a).total_cmp(&zoom(b))).unwrap_or(1);
    let size = size(columns);
    let corner = |lane| room.min + vec2((lane % columns) as f32, (lane / columns) as f32) * size;
    (0..count).map(|lane| Rect::from_min_size(corner(lane), size)).collect()
}

fn table(ui: &mut Ui, run: &Race) {
    let right = ui.max_rect().right();
    let grid = Grid::new("race table").spacing([16.0, 2.0]).min_row_height(16.0).striped(true);
    grid.show(ui, |ui| {
        for heading in ["Solver", "Steps", "Visited", "Moves", "Cost", ""] {
            ui.weak(heading);
        }
        ui.end_row();
        for (index, (solver, lane)) in run.solvers.iter().zip(run.playback.lanes()).enumerate() {
            let result = run.result(index);
            ui.strong(solver.about().title);
            ui.label(grouped(lane.state.steps));
            ui.label(grouped(lane.state.visited()));
            ui.label(result.and_then(Solution::moves).map_or(String::new(), grouped));
            ui.label(result.and_then(Solution::cost).map_or(String::new(), grouped));
            if let Some(solution) = result {
                let failure = solution.moves().is_none().then(|| solution.verdict());
                let remark =
                    failure.into_iter().chain(run.shortfall(index)).collect::<Vec<_>>().join("; ");
                let width = (right - ui.cursor().left()).max(LEAST_REMARK_WIDTH);
                ui.scope(|ui| {
                    ui.set_max_width(width);
                    ui.add(Label::new(remark).wrap());
                });
            }
            ui.end_row();
        }
    });
}

/// In a race, lets the user say which solver the right panel is about.
pub(super) fn chooser(ui: &mut Ui, app: &PanelContext) -> usize {
    let Some(run) = app.view.race().filter(|run| run.solvers.len() > 1) else {
        return 0;
    };
    let id = egui::Id::new("explained lane");
    let mut lane = ui.data(|data| data.get_temp(id)).unwrap_or(0).min(run.solvers.len() - 1);
    ui.horizontal_wrapped(|ui| {
        for (index, solver) in run.solvers.iter().enumerate() {
            ui.selectable_value(&mut lane, index, solver.about().title)
                .on_hover_text("Follow this solver here");
        }
    });
    ui.data_mut(|data| data.insert_temp(id, lane));
    lane
}
