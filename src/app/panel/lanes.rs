//! The canvas: the lanes of a race with their names and their table, and what a cell tells.

use bevy_egui::egui::{Grid, Panel, PopupAnchor, Rect, Tooltip};

use super::lane_layout::{NAME_HEIGHT, arrangement, divide};
use super::prelude::*;
use super::style;
use crate::app::canvas::{MARGIN, in_whole_pixels};
use crate::appearance::annotations::ROOM_FOR_ONE;
use crate::appearance::facts::{STILL_SEARCHING, cell_facts};
use crate::message::printable;
use crate::platform::IS_BROWSER;
use crate::playback::Race;
use crate::solve::Solution;

/// In points. With less room than this, the table scrolls.
const LEAST_REMARK_WIDTH: f32 = 150.0;

/// In points, for a row of the table and for its frame.
const TABLE_ROW: f32 = 19.0;
/// In points. With a narrower lane, its figures do not fit beside its name.
const ROOM_FOR_FIGURES: f32 = 380.0;

/// Gives the rectangle that each lane's maze goes in.
pub(super) fn show(ui: &mut Ui, app: &mut PanelContext) -> Vec<Rect> {
    let (race, whole) = (app.view.race().filter(|run| run.solvers.len() > 1), ui.available_size());
    app.options.room = Some([whole.x, whole.y].map(|side| (side - 2.0 * MARGIN).into()));
    // The table gives way to the mazes, and its figures then follow their names.
    let has_table = race.is_some_and(|run| {
        let (count, extent) = (run.solvers.len(), app.view.maze().grid.extent());
        let less = whole - vec2(0.0, TABLE_ROW * (count + 2) as f32);
        let [(columns, without), (_, with)] =
            [whole, less].map(|room| arrangement(room, count, extent));
        let share = if whole.x / (columns as f32) < ROOM_FOR_FIGURES { 0.8 } else { 0.97 };
        with >= without * share
    });
    if let Some(run) = race.filter(|_| has_table) {
        let panel = Panel::bottom(egui::Id::new(("race", run.solvers.len())));
        let scrolling = |ui: &mut Ui| egui::ScrollArea::horizontal().show(ui, |ui| table(ui, run));
        panel.frame(style::panel_frame(ui)).show_inside(ui, scrolling);
    }
    super::notices::show(ui, app);
    show_caption(ui, &app.view.document().caption);
    if !IS_BROWSER {
        super::own_program::results(ui, app);
    }
    let room = ui.available_rect_before_wrap();
    if room.width().min(room.height()) < 2.0 * NAME_HEIGHT {
        return Vec::new();
    }
    let Some(run) = race else { return vec![room] };
    let places = divide(room, run.solvers.len(), app.view.maze().grid.extent());
    for (index, place) in places.iter().enumerate() {
        let (solver, state) = (&run.solvers[index], &run.playback.lanes()[index].state);
        let cell = app.viewpoint.zoom / f64::from(ui.pixels_per_point());
        let numbers = state
            .numbers_meaning()
            .filter(|_| cell >= ROOM_FOR_ONE)
            .map(|key| format!("numbers: {key}"));
        let name = [solver.title()].into_iter().chain(run.margin(index));
        // What matters most comes first, since a narrow lane cuts the rest off.
        let parts = name.chain((!has_table).then(|| standing(run, index))).chain(numbers);
        let size = if has_table { 15.0 } else { 14.0 };
        let text = RichText::new(parts.collect::<Vec<_>>().join(" · ")).size(size);
        let above = Rect::from_min_size(
            place.min + vec2(6.0, 0.0),
            vec2(place.width() - 12.0, NAME_HEIGHT),
        );
        ui.place(above, Label::new(text.strong()).truncate());
    }
    let under_name = |place: Rect| place.with_min_y(place.bottom().min(place.top() + NAME_HEIGHT));
    places.into_iter().map(under_name).collect()
}

fn show_caption(ui: &mut Ui, caption: &str) {
    if !caption.is_empty() {
        let size = if super::context::is_narrow(ui.ctx()) { 15.0 } else { 17.0 };
        let text = RichText::new(printable(caption)).size(size).strong();
        // A long one scrolls, and leaves most of the room to the maze.
        let most = ui.available_height() / 4.0;
        let area = egui::ScrollArea::vertical().max_height(most).min_scrolled_height(most);
        Panel::top("caption").frame(style::panel_frame(ui)).show_inside(ui, |ui| {
            area.auto_shrink([false, true]).show(ui, |ui| ui.label(text));
        });
    }
}

/// Beside the pointer, what a search knows of the cell under it.
pub(super) fn tell_of_cell(ui: &Ui, app: &PanelContext, lanes: &[Rect]) {
    let (view, context) = (app.view, ui.ctx());
    let is_studied = view.race().is_some() || view.awaits_solver();
    let pointer = context.input(|input| {
        input.pointer.hover_pos().filter(|_| is_studied && !input.pointer.any_down())
    });
    let is_bare =
        |&at: &egui::Pos2| context.layer_id_at(at).is_none_or(|layer| layer == ui.layer_id());
    let Some(pointer) = pointer.filter(is_bare) else { return };
    let Some(lane) = lanes.iter().position(|lane| lane.contains(pointer)) else { return };
    let room = in_whole_pixels(lanes[lane], context.pixels_per_point());
    let pixel = bevy::math::Vec2::new(pointer.x, pointer.y) * context.pixels_per_point();
    let Some(cell) = view.maze().grid.cell_under(app.viewpoint.spot(room, pixel)) else {
        return;
    };
    let tooltip =
        Tooltip::always_open(context.clone(), ui.layer_id(), "cell".into(), PopupAnchor::Pointer);
    tooltip.gap(18.0).show(|ui| {
        Grid::new("facts").spacing([12.0, 0.0]).min_row_height(16.0).show(ui, |ui| {
            for (name, value) in cell_facts(view.maze(), view.race().map(|race| (race, lane)), cell)
            {
                if value == STILL_SEARCHING {
                    context.request_repaint();
                }
                ui.weak(name);
                ui.strong(value);
                ui.end_row();
            }
        });
    });
}

/// A lane's row of the table, in a few words.
fn standing(run: &Race, index: usize) -> String {
    let expanded = format!("{} expanded", grouped(run.playback.lanes()[index].state.expanded()));
    let result = run.result(index).map(Solution::verdict);
    result.into_iter().chain([expanded]).collect::<Vec<_>>().join(", ")
}

fn table(ui: &mut Ui, run: &Race) {
    let right = ui.max_rect().right();
    let grid = Grid::new("race table").spacing([16.0, 2.0]).min_row_height(16.0).striped(true);
    grid.show(ui, |ui| {
        for heading in ["Solver", "Steps", "Expanded", "Frontier", "Moves", "Cost", ""] {
            ui.weak(heading);
        }
        ui.end_row();
        for (index, (solver, lane)) in run.solvers.iter().zip(run.playback.lanes()).enumerate() {
            let result = run.result(index);
            ui.strong(solver.title());
            ui.label(grouped(lane.state.steps));
            ui.label(grouped(lane.state.expanded()));
            ui.label(grouped(lane.state.frontier()));
            ui.label(result.and_then(Solution::moves).map_or(String::new(), grouped));
            ui.label(
                result.and_then(Solution::path_cost).map_or(String::new(), |it| it.to_string()),
            );
            if let Some(remark) = run.judgement(index) {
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
            ui.selectable_value(&mut lane, index, solver.title())
                .on_hover_text("Follow this solver here");
        }
    });
    ui.data_mut(|data| data.insert_temp(id, lane));
    lane
}
