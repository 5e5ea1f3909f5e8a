//! Log: the tail of a run. Only the lines in sight are put into words, so it slows no run.

use bevy_egui::egui::{Label, RichText, ScrollArea, TextStyle, Ui};

use super::{Desk, widgets};
use crate::names::counted;
use crate::solve::Solution;

pub(super) fn show(ui: &mut Ui, desk: &Desk, lane: usize) {
    let shown = &desk.shown;
    let Some(scene) = shown.scene(lane) else {
        ui.label("Run a solver, and its steps are listed here.");
        return;
    };
    let maze = shown.current.maze();
    let (opening, result) = match &shown.solving.run {
        Some(run) => (run.solvers[lane].opening_line(maze), run.report(lane, Solution::summary)),
        None => (
            format!("{} begins", shown.current.document().label()),
            shown.stands().then(|| format!("done in {}", counted(scene.steps, "step"))),
        ),
    };
    let dropped = scene.steps - scene.log().len() as u64;
    let gap = (dropped > 0).then(|| format!("({} not kept)", counted(dropped, "earlier step")));

    if widgets::button(ui, true, "Copy", "Copy the log to the clipboard") {
        let steps = scene.log().map(|entry| entry.describe(&maze.grid));
        let lines: Vec<_> = [opening.clone()]
            .into_iter()
            .chain(gap.clone())
            .chain(steps)
            .chain(result.clone())
            .collect();
        ui.ctx().copy_text(lines.join("\n") + "\n");
    }
    ui.strong(opening);
    if let Some(gap) = gap {
        widgets::hint(ui, &gap);
    }
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        let height = (ui.available_height() - 64.0).max(40.0);
        let rows = ScrollArea::both()
            .max_height(height)
            .auto_shrink([false, true])
            .stick_to_bottom(true)
            .animated(false);
        rows.show_rows(
            ui,
            ui.text_style_height(&TextStyle::Monospace),
            scene.log().len(),
            |ui, range| {
                for entry in scene.log().skip(range.start).take(range.len()) {
                    ui.add(
                        Label::new(RichText::new(entry.describe(&maze.grid)).monospace()).extend(),
                    );
                }
            },
        );
    });
    if let Some(result) = result {
        ui.strong(result);
    }
}
