//! Log: the tail of a run. Only the lines in sight are put into words, so it slows no run.

use bevy_egui::egui::{ScrollArea, Sense, TextStyle};

use super::prelude::*;
use crate::algorithm::{LogEntry, PrintedLine};
use crate::app::host;
use crate::playback::Transport;
use crate::solve::Solution;

enum LogRow<'a> {
    /// An entry's index in the log, and the index of one of its clauses.
    Clause(usize, usize),
    Printed(&'a PrintedLine),
}

pub(super) fn show(ui: &mut Ui, app: &mut PanelContext, lane: usize) {
    let view = app.view;
    let Some(state) = view.run_state(lane).filter(|_| !view.awaits_solver()) else {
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
        let steps = state.log_lines(&maze.grid, 0);
        let printed = state.printed_after(0).iter().map(PrintedLine::describe);
        let before = [opening.clone()].into_iter().chain(printed).chain(gap.clone());
        let lines: Vec<_> = before.chain(steps).chain(result.clone()).collect();
        host::copy(ui.ctx(), lines.join("\n") + "\n", "copied the log", &mut app.notices);
    }
    ui.strong(opening);
    if let Some(gap) = gap {
        hint(ui, &gap);
    }
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        let height = (ui.available_height() - 64.0).max(40.0);
        let rows = ScrollArea::both().max_height(height).auto_shrink([false, true]);
        // Each cell that a step queues has a row of its own, to be pointed at.
        let rows_of = |(index, entry): (usize, LogEntry)| {
            let clauses =
                (0..=entry.details.len()).map(move |clause| LogRow::Clause(index, clause));
            clauses.chain(state.printed_after(entry.number).iter().map(LogRow::Printed))
        };
        let first = state.printed_after(0).iter().filter(|_| dropped == 0).map(LogRow::Printed);
        let clauses: Vec<_> = first.chain(state.log().enumerate().flat_map(rows_of)).collect();
        let row_height = ui.text_style_height(&TextStyle::Monospace);
        rows.stick_to_bottom(true).animated(false).show_rows(
            ui,
            row_height,
            clauses.len(),
            |ui, range| {
                for row in &clauses[range] {
                    let (index, clause) = match *row {
                        LogRow::Clause(index, clause) => (index, clause),
                        LogRow::Printed(printed) => {
                            let text =
                                RichText::new(format!("| {}", printed.text)).monospace().weak();
                            ui.add(Label::new(text).extend());
                            continue;
                        }
                    };
                    let entry = state.log_entry(index);
                    let (place, words) = entry.clauses(&maze.grid).swap_remove(clause);
                    let number = if clause == 0 { entry.number.to_string() } else { String::new() };
                    // A figure space is as wide as a digit in the browser's font too.
                    let text = RichText::new(format!(
                        "{number:\u{2007}>0$} {words}",
                        state.steps.to_string().len()
                    ))
                    .monospace();
                    let row =
                        ui.add(Label::new(text).extend().selectable(false).sense(Sense::click()));
                    if row.hovered() {
                        app.pointed = Some(place);
                    }
                    if row.on_hover_cursor(egui::CursorIcon::PointingHand).clicked() {
                        app.send(Request::Transport(Transport::Seek(entry.number)));
                    }
                }
            },
        );
    });
    if let Some(result) = result {
        ui.strong(result);
    }
}
