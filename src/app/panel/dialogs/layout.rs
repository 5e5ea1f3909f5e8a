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

/// A row with a drop-down list. Tells whether the user has chosen another value.
pub(super) fn list<T: PartialEq>(
    ui: &mut Ui,
    (name, tip): (&str, &str),
    chosen: &mut T,
    choices: impl IntoIterator<Item = Choice<T>>,
) -> bool {
    row(ui, name, |ui| choose(ui, (name, tip), chosen, choices))
}

/// A row with only a checkbox. Tells whether the user has changed it.
pub(super) fn switch(ui: &mut Ui, value: &mut bool, text: &str, tip: &str) -> bool {
    row(ui, "", |ui| checkbox(ui, value, text, tip))
}

/// A row for a number that is `None` while Auto is ticked, and begins at `usual`.
pub(super) fn auto_or<T: Copy>(
    ui: &mut Ui,
    (name, tip): (&str, &str),
    (value, usual): (&mut Option<T>, T),
    field: impl FnOnce(&mut T) -> egui::DragValue,
) {
    row(ui, name, |ui| {
        let mut auto = value.is_none();
        checkbox(ui, &mut auto, "Auto", "Choose it to suit the maze");
        *value = (!auto).then_some(value.unwrap_or(usual));
        value.as_mut().map(|value| ui.add(field(value)).on_hover_text(tip));
    });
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
