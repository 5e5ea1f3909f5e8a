//! Stats: figures about the maze.

use super::prelude::*;
use crate::solve::Caveat;

pub(super) fn show(ui: &mut Ui, app: &mut PanelContext) {
    let view = app.view;
    ui.label(RichText::new(view.document().label()).strong());
    let Some(report) = view.analysis.report.as_ref().filter(|_| view.is_finished()) else {
        ui.label("The figures come when generation has finished.");
        return;
    };
    let stats = report.stats;
    let share = |count: u32| 100.0 * f64::from(count) / f64::from(stats.cells.max(1));
    let with_share = |count: u32| format!("{} ({:.0}%)", grouped(count), share(count));
    figure(ui, &format!("Open {}", view.maze().reading), &grouped(stats.cells));
    figure(ui, "Passages", &grouped(stats.passages));
    figure(ui, "Dead ends", &with_share(stats.dead_ends));
    figure(ui, "Junctions", &with_share(stats.junctions));
    figure(ui, "Loops", &grouped(stats.loops));
    figure(ui, "Separate parts", &grouped(stats.components));
    if stats.slow_cells > 0 {
        figure(ui, "Slow ground", &with_share(stats.slow_cells));
    }
    caption(ui, "Solution");
    let name = if report.is_exact() { "Fewest moves" } else { "Fewest moves found" };
    figure(ui, name, &report.fewest_moves.map_or("no path".to_owned(), grouped));
    if let Some(key) = report.caveat.and_then(Caveat::missing_key) {
        figure(ui, "Key out of reach", &key.to_string());
    }
    if let Some(rating) = report.rating {
        figure(ui, "Decisions on the way", &grouped(rating.decisions));
        figure(ui, "Deepest wrong turn", &grouped(rating.deepest_wrong_turn));
        figure(ui, "Difficulty", &grouped(rating.score as u64));
        hint(ui, "Difficulty is a heuristic, from the decisions and the depth of the wrong turns.");
    }
    super::solve::heat_map_switch(ui, app);
}
