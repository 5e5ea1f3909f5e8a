//! Solve: the solvers, and what is shown between runs.

use bevy_egui::egui::Checkbox;

use super::prelude::*;
use crate::solve::{Measure, Solver};

pub(super) fn show(ui: &mut Ui, app: &mut PanelContext) {
    let (racing, mut solvers) = (app.options.racing, app.view.solving.solvers.clone());
    caption(ui, if racing { "Solvers, two to four" } else { "Solver" });
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for &solver in Solver::ALL {
            row(ui, &mut solvers, solver, racing);
        }
    });
    let tip = "Run two to four solvers on this maze, in step";
    if checkbox(ui, &mut app.options.racing, "Race them side by side", tip) {
        solvers.truncate(1);
        if !racing {
            solvers.push(if solvers[0] == Solver::Bfs { Solver::AStar } else { Solver::Bfs });
        }
    }
    if solvers != app.view.solving.solvers {
        app.send(Request::ChooseSolvers(solvers));
    }
    speed(ui, app);
    let verb = if app.view.solving.solvers.len() > 1 { "Race" } else { "Solve" };
    if main_button(ui, verb, "Run from the start (Enter)") {
        app.send(Request::Solve);
    }
    if button(ui, app.view.solving.is_on(), "Clear the run", "Back to the live path (Esc)") {
        app.send(Request::StopSolving);
    }
    between_runs(ui, app);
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
    let tick = ui.add_enabled(has_room, Checkbox::new(&mut is_chosen, about.title));
    if explained(tick, tip).changed() {
        if is_chosen {
            chosen.push(solver);
        } else if chosen.len() > 1 {
            chosen.retain(|&other| other != solver);
        }
    }
}

/// The switches for the live path and the heat map.
pub(super) fn between_runs(ui: &mut Ui, app: &mut PanelContext) {
    caption(ui, "Show");
    ui.spacing_mut().item_spacing.y = 0.0;
    switches(ui, app);
}

pub(super) fn switches(ui: &mut Ui, app: &mut PanelContext) {
    ui.checkbox(&mut app.options.live_path, "Live path")
        .on_hover_text("The path that follows the markers. It hides during a run. (P)");
    let mut cheapest = app.options.measure == Measure::Cost;
    let tip = "Let the live path go round slow ground where that costs less";
    if checkbox(ui, &mut cheapest, "Cheapest, not shortest", tip) {
        app.options.measure = if cheapest { Measure::Cost } else { Measure::Moves };
    }
    heat_map_switch(ui, app);
}

pub(super) fn heat_map_switch(ui: &mut Ui, app: &mut PanelContext) {
    ui.checkbox(&mut app.options.heat_map, "Heat map")
        .on_hover_text("Colour each cell by its distance from the start (M)");
}
