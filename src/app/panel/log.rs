//! Log: the tail of a run. Only the lines in sight are put into words, so it slows no run.

use bevy_egui::egui::{ScrollArea, TextStyle};

use super::prelude::*;
use crate::solve::Solution;

pub(super) fn show(ui: &mut Ui, app: &PanelContext, lane: usize) {
    let view = app.view;
    let Some(state) = view.run_state(lane) else {
        ui.label("Run a solver, and its steps are listed here.");
        return;
    };
    let maze = view.maze();
    let (opening, result) = match view.race() {
        Some(run) => (run.solvers[lane].opening_line(maze), run.report(lane, Solution::summary)),
        None => (
            format!("{} begins", view.document().label()),
            view.is_finished().then(|| format!("done in {}", counted(state.steps, "step"))),
        ),
    };
    let dropped = state.steps - state.log().len() as u64;
    let gap = (dropped > 0).then(|| format!("({} not kept)", counted(dropped, "earlier step")));

    if button(ui, true, "Copy", "Copy the log to the clipboard") {
        let steps = state.log().map(|entry| entry.describe(&maze.grid));
        let before = [opening.clone()].into_iter().chain(gap.clone());
        let lines: Vec<_> = before.chain(steps).chain(result.clone()).collect();
        ui.ctx().copy_text(lines.join("\n") + "\n");
    }
    ui.strong(opening);
    if let Some(gap) = gap {
        hint(ui, &gap);
    }
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        let height = (ui.available_height() - 64.0).max(40.0);
        let rows = ScrollArea::both().max_height(height).auto_shrink([false, true]);
        let (rows, count) = (rows.stick_to_bottom(true).animated(false), state.log().len());
        rows.show_rows(ui, ui.text_style_height(&TextStyle::Monospace), count, |ui, range| {
            for entry in state.log().skip(range.start).take(range.len()) {
                ui.add(Label::new(RichText::new(entry.describe(&maze.grid)).monospace()).extend());
            }
        });
    });
    if let Some(result) = result {
        ui.strong(result);
    }
}
