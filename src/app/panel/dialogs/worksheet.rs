//! The worksheet's dialog.

use std::sync::Arc;

use bevy_egui::egui::DragValue;

use super::forms::WorksheetForm;
use super::layout::{begin_form, cancel_button, list, row};
use super::print;
use super::state::Purpose;
use crate::app::panel::prelude::*;
use crate::lesson::{Exercises, Pages, Worksheet, usual_recipe};
use crate::limits;
use crate::solve::{Solver, SolverSpec};

impl WorksheetForm {
    /// The seed is that under Make.
    pub(super) fn worksheet(&self, app: &PanelContext) -> Worksheet {
        let solver = self.solver.unwrap_or(app.view.solving.lineup.first_solver());
        let screen = app.view.snapshot();
        let (exercises, caption) = if self.is_of_this_maze {
            let step = screen
                .step
                .filter(|_| screen.shows_solvers() && screen.solvers.first() == Some(&solver));
            (
                Exercises::Of(Arc::clone(&app.view.document().maze), step.unwrap_or(0)),
                screen.caption,
            )
        } else {
            (Exercises::New(usual_recipe(solver).seed(app.draft.seed), self.count), String::new())
        };
        Worksheet { solver, exercises, layout: self.layout.clone(), caption, pages: self.pages }
    }
}

pub(super) fn show(ui: &mut Ui, app: &mut PanelContext) {
    begin_form(ui, "Worksheet");
    let mut solver = app.dialogs.worksheet.worksheet(app).solver;
    let form = &mut app.dialogs.worksheet;
    let plain = [Solver::Bfs, Solver::Dfs, Solver::Dijkstra, Solver::AStar, Solver::Greedy]
        .map(SolverSpec::from);
    let tuned = app.view.solving.lineup.solvers.iter().filter(|solver| !plain.contains(solver));
    let choices = plain.iter().chain(tuned).map(|&each| Choice::new(each, each.title(), ""));
    if list(ui, ("Search", "What the students trace"), &mut solver, choices) {
        form.solver = Some(solver);
    }
    let is_this = &mut form.is_of_this_maze;
    row(ui, "Exercises", |ui| {
        radio(ui, is_this, false, "One for each of", "Small new mazes, each different");
        let count =
            DragValue::new(&mut form.count).range(1..=limits::BOOK_PUZZLES).suffix(" students");
        ui.add(count).on_hover_text("The keys follow the exercises");
    });
    row(ui, "", |ui| {
        radio(ui, is_this, true, "The maze on screen", "From its step, under its caption");
    });
    let pages = [
        (Pages::All, "Exercises, then keys"),
        (Pages::Exercises, "Exercises only"),
        (Pages::Keys, "Keys only"),
    ];
    let tip =
        "For two files, write one and then the other. They match while the maze on screen stays.";
    list(
        ui,
        ("Pages", tip),
        &mut form.pages,
        pages.map(|(pages, name)| Choice::new(pages, name, "")),
    );
    print::layout(ui, &mut form.layout);
    let obstacle = app.dialogs.worksheet.worksheet(app).check().err();
    if let Some(obstacle) = &obstacle {
        error_text(ui, &obstacle.to_string());
    }
    ui.separator();
    ui.horizontal(|ui| {
        if button(ui, obstacle.is_none(), "Write the worksheet…", "Write the PDF") {
            let name = if app.dialogs.worksheet.pages == Pages::Keys {
                "keys.pdf"
            } else {
                "worksheet.pdf"
            };
            app.dialogs.name_file(Purpose::Worksheet, name);
        }
        cancel_button(ui);
    });
}
