//! Play: the walk's figures.

use super::prelude::*;
use crate::edit::Walk;
use crate::maze::{ItemKind, Shape};
use crate::solve::Caveat;
use crate::workbench::Report;

const NEW_MAZE: &str = "Another maze to walk (N)";

pub(super) fn show(ui: &mut Ui, app: &mut PanelContext) {
    let Some(walk) = &app.view.play.walk else {
        ui.label("The maze is being finished…");
        return;
    };
    ui.label("Drag the yellow player to the goal, or walk with the arrow keys or W, A, S and D.");
    if app.view.maze().shape().of_cells() != Shape::Square || app.view.maze().has_diagonals() {
        hint(ui, "Q, E, Z and C go slantwise.");
    }
    ui.add_space(4.0);
    figure(ui, "Time", &clock(walk));
    figure(ui, "Moves", &grouped(walk.moves));
    figure(ui, "Hints", &grouped(app.view.play.hints_taken));
    let maze = app.view.maze();
    for (name, kind) in [("Keys", ItemKind::Key), ("Treasure", ItemKind::Treasure)] {
        if let Some(found) = found(app, kind) {
            figure(ui, name, &found);
        }
    }
    if maze.has_doors() {
        hint(ui, "A padlock opens once you have the key with its number.");
    }
    let report = app.view.analysis.current();
    if walk.has_arrived() {
        let fewest = report.and_then(|report| report.fewest_moves);
        let name =
            if report.is_none_or(Report::is_exact) { "Fewest possible" } else { "Fewest found" };
        figure(ui, name, &fewest.map_or("…".to_owned(), grouped));
        ui.label(RichText::new("You made it!").heading().strong());
    } else if let Some(report) = report.filter(|report| report.fewest_moves.is_none()) {
        ui.label(Caveat::added_to("This maze has no way through", report.caveat) + ".");
    }
    ui.horizontal(|ui| buttons(ui, app, walk));
    if main_button(ui, "New maze", NEW_MAZE) {
        app.send(Request::Load(Load::New(None)));
    }
}

/// Under the maze, while the panel is folded.
pub(super) fn bar(ui: &mut Ui, app: &mut PanelContext, walk: &Walk) {
    ui.horizontal_wrapped(|ui| {
        buttons(ui, app, walk);
        if button(ui, true, "New maze", NEW_MAZE) {
            app.send(Request::Load(Load::New(None)));
        }
    });
}

fn buttons(ui: &mut Ui, app: &mut PanelContext, walk: &Walk) {
    if button(ui, !walk.has_arrived(), "Hint", "Show the next few moves (H)") {
        app.send(Request::Hint);
    }
    if button(ui, true, "Start again", "Back to the start (R)") {
        app.send(Request::WalkAgain);
    }
}

/// As in `1 of 3`, if the maze has any.
fn found(app: &PanelContext, kind: ItemKind) -> Option<String> {
    let left = app.view.picture(0).items().filter(|item| item.kind == kind).count() as u32;
    let all = app.view.maze().count_of(kind);
    (all > 0).then(|| format!("{} of {all}", all - left))
}

/// For the status line.
pub(super) fn status(walk: &Walk, app: &PanelContext) -> String {
    let (moves, time) = (counted(walk.moves, "move"), clock(walk));
    match app.view.analysis.current().filter(|_| walk.has_arrived()) {
        Some(report @ Report { fewest_moves: Some(fewest), .. }) => {
            let kind = if report.is_exact() { "possible" } else { "found" };
            format!("At the goal in {moves} and {time}; the fewest {kind} is {fewest}")
        }
        _ if let Some(id) = walk.missing_key(app.view.maze()) => {
            format!("This door is locked. Find key {id}.")
        }
        _ if walk.moves == 0 => "Drag the yellow player to G.".to_owned(),
        _ => {
            let keys = found(app, ItemKind::Key).map(|keys| format!(", keys: {keys}"));
            format!("{moves}, {time}{}", keys.unwrap_or_default())
        }
    }
}

fn clock(walk: &Walk) -> String {
    format!("{}:{:02}", walk.time.as_secs() / 60, walk.time.as_secs() % 60)
}
