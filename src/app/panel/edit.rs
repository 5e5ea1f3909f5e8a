//! Edit: the drawing tools.

use super::keys::{Binding, Command};
use super::prelude::*;
use super::solve;
use crate::edit::Tool;
use crate::limits;
use crate::maze::{GridKind, Shape};

const TOOLS: [(Tool, &str, &str); 4] = [
    (Tool::Move, "Move", "Drag the markers, or drag the maze to pan. (V)"),
    (Tool::Wall, "Wall", "Drag to draw a wall, or click beside one. The right button pans. (W)"),
    (
        Tool::Erase,
        "Erase",
        "Drag to rub out walls, rock and slow ground. The right button pans. (E)",
    ),
    (
        Tool::SLOW,
        "Slow ground",
        "Paint cells that cost more to enter; begin on one of that cost to clear. (G)",
    ),
];

pub(super) fn show(ui: &mut Ui, app: &mut PanelContext) {
    caption(ui, "Tool");
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for (tool, name, usage) in TOOLS {
            let tool = if is_same_kind(tool, app.options.tool) { app.options.tool } else { tool };
            radio(ui, &mut app.options.tool, tool, name, usage);
        }
    });
    if let Tool::Slow(cost) = &mut app.options.tool {
        let choices = (2..=limits::COST).map(|cost| Choice::new(cost, format!("costs {cost}"), ""));
        choose(
            ui,
            ("Cost", "What entering a painted cell costs. Plain ground costs 1."),
            cost,
            choices,
        );
    }
    ui.horizontal(|ui| {
        let tip = with_keys(ui, "Take back the last stroke", Command::Undo);
        if button(ui, app.view.editor.can_undo(), "Undo", &tip) {
            app.send(Request::Undo);
        }
        let tip = with_keys(ui, "Draw it again", Command::Redo);
        if button(ui, app.view.editor.can_redo(), "Redo", &tip) {
            app.send(Request::Redo);
        }
    });
    if app.view.solving.is_on() {
        solve::clear_button(ui, app);
    }
    caption(ui, "Start from a blank field");
    let blanks = [
        (
            GridKind::Cells,
            "Thin walls",
            "Of the size and shape set under Make, with walls between the cells",
        ),
        (
            GridKind::Tiles,
            "Solid tiles",
            "Of the size set under Make, with walls that fill whole cells. It needs squares.",
        ),
    ];
    ui.horizontal(|ui| {
        for (reading, text, tip) in blanks {
            if button(ui, reading == GridKind::Cells || app.draft.shape == Shape::Square, text, tip)
            {
                app.send(Request::Load(Load::Blank(reading)));
                app.options.tool = Tool::Wall;
            }
        }
    });
    ui.scope(|ui| solve::between_runs(ui, app));
    ui.separator();
    let chosen = TOOLS.into_iter().find(|entry| is_same_kind(entry.0, app.options.tool));
    hint(ui, chosen.map_or("", |entry| entry.2));
}

fn is_same_kind(one: Tool, other: Tool) -> bool {
    std::mem::discriminant(&one) == std::mem::discriminant(&other)
}

/// The keys are spelled as this platform does: Ctrl, or Command on a Mac.
fn with_keys(ui: &Ui, tip: &str, command: Command) -> String {
    let keys = Binding::of(command).map(|binding| binding.spelled(ui.ctx())).unwrap_or_default();
    format!("{tip} ({})", keys.join(" or "))
}
