//! Edit: the drawing tools.

use bevy_egui::egui::Ui;

use super::widgets::{self, caption};
use super::{Desk, solve};
use crate::app::model::order::Order;
use crate::edit::Tool;

/// Its name, its key, and how it is used.
fn describe(tool: Tool) -> (&'static str, &'static str, &'static str) {
    match tool {
        Tool::Move => ("Move", "V", "Drag the markers, or drag the maze to pan."),
        Tool::Wall => (
            "Wall",
            "W",
            "Draw a wall with the left button, or click beside one. The right button pans.",
        ),
        Tool::Erase => (
            "Erase",
            "E",
            "Rub out walls and slow ground with the left button. The right button pans.",
        ),
        Tool::Slow => (
            "Slow ground",
            "G",
            "Paint cells that cost 5 to enter. A stroke that begins on slow ground clears it.",
        ),
    }
}

pub(super) fn show(ui: &mut Ui, desk: &mut Desk) {
    caption(ui, "Tool");
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for tool in Tool::ALL {
            let (name, key, usage) = describe(tool);
            ui.radio_value(&mut desk.options.tool, tool, name)
                .on_hover_text(format!("{usage} ({key})"));
        }
    });
    ui.horizontal(|ui| {
        if widgets::button(
            ui,
            desk.shown.current.editor.can_undo(),
            "Undo",
            "Take back the last stroke (Ctrl+Z)",
        ) {
            desk.order(Order::Undo);
        }
        if widgets::button(
            ui,
            desk.shown.current.editor.can_redo(),
            "Redo",
            "Draw it again (Ctrl+Y)",
        ) {
            desk.order(Order::Redo);
        }
    });
    if widgets::button(
        ui,
        true,
        "Blank grid",
        "Start from an empty room, of the size and shape set under Make",
    ) {
        desk.order(Order::BlankGrid);
        desk.options.tool = Tool::Wall;
    }
    ui.scope(|ui| solve::between_runs(ui, desk));
    ui.separator();
    widgets::hint(ui, describe(desk.options.tool).2);
}
