//! Solve: the solvers, and what is shown between runs.

use bevy_egui::egui::{Checkbox, Slider};

use super::prelude::*;
use super::{own_program, practice};
use crate::algorithm::Heuristic;
use crate::maze::{Movement, Shape};
use crate::platform::IS_BROWSER;
use crate::solve::{Measure, Solver, SolverSpec};
use crate::workbench::Lineup;

pub(super) fn show(ui: &mut Ui, app: &mut PanelContext) {
    let (racing, mut lineup) = (app.options.racing, app.view.solving.lineup.clone());
    caption(ui, if racing { "Solvers, two to four" } else { "Solver" });
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for &solver in Solver::ALL {
            row(ui, &mut lineup, solver, racing);
        }
    });
    let is_entered = !IS_BROWSER && own_program::field(ui, &mut lineup, racing);
    let tip = "Run two to four solvers on this maze, in step";
    if checkbox(ui, &mut app.options.racing, "Race them side by side", tip) {
        lineup.programs.truncate(1);
        lineup.solvers.truncate(1 - lineup.programs.len());
        if !racing {
            let has_bfs = lineup.solvers.iter().any(|other| other.solver == Solver::Bfs);
            lineup.solvers.push(if has_bfs { Solver::AStar } else { Solver::Bfs }.into());
        }
    }
    let has_room = racing && lineup.has_room();
    estimates(ui, &mut lineup.solvers, has_room);
    moves(ui, app);
    if lineup != app.view.solving.lineup {
        app.send(Request::ChooseSolvers(lineup));
    }
    speed(ui, app);
    let verb = if app.view.solving.lineup.len() > 1 { "Race" } else { "Solve" };
    if main_button(ui, verb, "Run from the start (Enter)") || is_entered {
        app.send(Request::Solve);
    }
    clear_button(ui, app);
    let spacing = ui.spacing().item_spacing.y;
    between_runs(ui, app);
    ui.spacing_mut().item_spacing.y = spacing;
    practice::buttons(ui, app);
}

pub(super) fn clear_button(ui: &mut Ui, app: &mut PanelContext) {
    if button(ui, app.view.solving.is_on(), "Clear the run", "Back to the live path (Esc)") {
        app.send(Request::StopSolving);
    }
}

fn row(ui: &mut Ui, lineup: &mut Lineup, solver: Solver, racing: bool) {
    let about = solver.about();
    let mut is_chosen = lineup.solvers.iter().any(|other| other.solver == solver);
    if !racing {
        if ui.radio(is_chosen, about.title).on_hover_text(about.summary).clicked() && !is_chosen {
            *lineup = vec![solver.into()].into();
        }
        return;
    }
    let has_room = is_chosen || lineup.has_room();
    let tip = if has_room { about.summary } else { "A race has at most four solvers" };
    let tick = ui.add_enabled(has_room, Checkbox::new(&mut is_chosen, about.title));
    if explained(tick, tip).changed() {
        let (chosen, has_program) = (&mut lineup.solvers, !lineup.programs.is_empty());
        if is_chosen {
            chosen.push(solver.into());
        } else if has_program || chosen.iter().any(|other| other.solver != solver) {
            chosen.retain(|other| other.solver != solver);
        }
    }
}

/// The heuristic and the weight of each chosen solver that has them.
fn estimates(ui: &mut Ui, chosen: &mut Vec<SolverSpec>, has_room: bool) {
    let has_several = chosen.iter().filter(|solver| solver.solver == Solver::AStar).count() > 1;
    let mut removed = None;
    for (index, solver) in
        chosen.iter_mut().enumerate().filter(|(_, solver)| solver.key().has_estimate())
    {
        ui.push_id(index, |ui| {
            caption(ui, &format!("Heuristic and weight of {}", solver.about().title));
            choose(
                ui,
                ("Heuristic", "How h estimates the way that is left"),
                &mut solver.heuristic,
                named_choices::<Heuristic>(),
            );
            ui.spacing_mut().slider_width = (ui.available_width() - 56.0).max(30.0);
            // Larger weights can be typed.
            let slider = Slider::new(&mut solver.weight, 0.0..=5.0)
                .clamping(egui::SliderClamping::Never)
                .max_decimals(2);
            let tip =
                "It multiplies h. At 0, A* is Dijkstra's; above 1, it can miss the cheapest path.";
            if named(ui.add(slider), "Weight").on_hover_text(tip).changed() {
                let (least, most) = SolverSpec::WEIGHTS.into_inner();
                solver.weight = if solver.weight.is_nan() {
                    1.0
                } else {
                    solver.weight.clamp(least, most).abs()
                };
            }
            if has_several
                && solver.solver == Solver::AStar
                && button(ui, true, "Remove this A*", "Take it out of the race")
            {
                removed = Some(index);
            }
        });
    }
    if let Some(index) = removed {
        chosen.remove(index);
    }
    let last_astar = chosen.iter().rfind(|solver| solver.solver == Solver::AStar).copied();
    if let Some(last) = last_astar.filter(|_| has_room)
        && button(ui, true, "Add another A*", "Race it with another weight or heuristic")
    {
        chosen.push(SolverSpec {
            weight: (last.weight + 1.0).min(*SolverSpec::WEIGHTS.end()),
            ..last
        });
    }
}

/// The moves that paths may make. Only squares have a choice.
fn moves(ui: &mut Ui, app: &mut PanelContext) {
    let mut movement = app.view.maze().movement;
    let choices = [
        (Movement::Four, "Up, right, down and left"),
        (
            Movement::Eight,
            "Diagonals too, which cost √2, where both ways round the corner are open",
        ),
        (Movement::CuttingCorners, "Diagonals too, where one way round the corner is open"),
    ];
    let choices = choices.map(|(movement, tip)| Choice::new(movement, movement.words(), tip));
    if app.view.maze().shape() == Shape::Square
        && choose(
            ui,
            ("Moves", "The moves that solvers, the live path and the player may make"),
            &mut movement,
            choices,
        )
    {
        app.send(Request::SetMovement(movement));
    }
}

/// The switches for the live path, the heat map and the flow field.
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
        app.options.measure = Measure::of_live_path(cheapest);
    }
    heat_map_switch(ui, app);
    ui.checkbox(&mut app.options.flow_field, "Flow field")
        .on_hover_text("An arrow in each cell, along its best way to the goal (U)");
}

pub(super) fn heat_map_switch(ui: &mut Ui, app: &mut PanelContext) {
    ui.checkbox(&mut app.options.heat_map, "Heat map")
        .on_hover_text("Colour each cell by its distance from the start (M)");
}
