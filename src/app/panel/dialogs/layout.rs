//! The parts that every dialog is laid out with.

use bevy_egui::egui::Context;

use crate::app::panel::prelude::*;

pub(super) const FORM_WIDTH: f32 = 440.0;

/// The most that a dialog can show without scrolling.
pub(super) fn room(context: &Context) -> egui::Vec2 {
    context.content_rect().size() - vec2(50.0, 60.0)
}

pub(super) fn cancel_button(ui: &mut Ui) {
    if button(ui, true, "Cancel", "Back to the maze (Esc)") {
        ui.close();
    }
}

pub(super) fn begin_form(ui: &mut Ui, heading: &str) {
    ui.set_width(room(ui.ctx()).x.min(FORM_WIDTH));
    ui.heading(heading);
}

/// A form's row: its name, and its control beside it or, on a narrow screen, below it.
pub(super) fn row<T>(ui: &mut Ui, name: &str, control: impl FnOnce(&mut Ui) -> T) -> T {
    let is_beside = room(ui.ctx()).x >= FORM_WIDTH;
    if !is_beside && !name.is_empty() {
        hint(ui, name);
    }
    ui.horizontal(|ui| {
        if is_beside {
            let layout = egui::Layout::left_to_right(egui::Align::Center);
            ui.allocate_ui_with_layout(vec2(110.0, 22.0), layout, |ui| {
                ui.take_available_width();
                ui.label(name);
            });
        }
        control(ui)
    })
    .inner
}
