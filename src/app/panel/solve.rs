//! Solve: the solvers, and what is shown between runs.

use bevy_egui::egui::{Checkbox, Ui};

use super::Desk;
use super::widgets::{self, caption};
use crate::app::model::order::Order;
use crate::names::Named;
use crate::solve::{Measure, Solver};

pub(super) fn show(ui: &mut Ui, desk: &mut Desk) {
    let racing = desk.options.racing;
    caption(ui, if racing { "Solvers, two to four" } else { "Solver" });
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for &solver in Solver::ALL {
            row(ui, &mut desk.options.solvers, solver, racing);
        }
    });
    if ui
        .checkbox(&mut desk.options.racing, "Race them side by side")
        .on_hover_text("Run two to four solvers on this maze, in step")
        .changed()
    {
        let solvers = &mut desk.options.solvers;
        solvers.truncate(1);
        if !racing {
            solvers.push(if solvers[0] == Solver::Bfs { Solver::AStar } else { Solver::Bfs });
        }
    }
    widgets::speed(ui, desk);
    if widgets::main_button(
        ui,
        if desk.options.solvers.len() > 1 { "Race" } else { "Solve" },
        "Run from the start (Enter)",
    ) {
        desk.order(Order::Solve);
    }
    if widgets::button(
        ui,
        desk.shown.solving.is_wanted(),
        "Clear the run",
        "Back to the maze and its live path (Esc)",
    ) {
        desk.order(Order::StopSolving);
    }
    between_runs(ui, desk);
}

fn row(ui: &mut Ui, chosen: &mut Vec<Solver>, solver: Solver, racing: bool) {
    let about = solver.about();
    let mut is_chosen = chosen.contains(&solver);
    if !racing {
        if ui.radio(is_chosen, about.title).on_hover_text(about.summary).clicked() {
            *chosen = vec![solver];
        }
        return;
    }
    let has_room = is_chosen || chosen.len() < Solver::MOST_IN_A_RACE;
    let tip = if has_room { about.summary } else { "A race has at most four solvers" };
    if widgets::explained(ui.add_enabled(has_room, Checkbox::new(&mut is_chosen, about.title)), tip)
        .changed()
    {
        if is_chosen {
            chosen.push(solver);
        } else if chosen.len() > 1 {
            chosen.retain(|&other| other != solver);
        }
    }
}

/// The switches for the live path and the heat map.
pub(super) fn between_runs(ui: &mut Ui, desk: &mut Desk) {
    caption(ui, "Show");
    ui.spacing_mut().item_spacing.y = 0.0;
    switches(ui, desk);
}

pub(super) fn switches(ui: &mut Ui, desk: &mut Desk) {
    ui.checkbox(&mut desk.options.live_path, "Live path")
        .on_hover_text("The path that follows the markers. It hides during a run. (P)");
    let mut cheapest = desk.options.measure == Measure::Cost;
    if ui
        .checkbox(&mut cheapest, "Cheapest, not shortest")
        .on_hover_text("Let the live path go round slow ground where that costs less")
        .changed()
    {
        desk.options.measure = if cheapest { Measure::Cost } else { Measure::Moves };
    }
    heat_map_switch(ui, desk);
}

pub(super) fn heat_map_switch(ui: &mut Ui, desk: &mut Desk) {
    ui.checkbox(&mut desk.options.heat_map, "Heat map")
        .on_hover_text("Colour each cell by its distance from the start (M)");
}
