//! The caption's dialog. What is typed shows above the maze at once.

use bevy_egui::egui::TextEdit;

use super::begin_form;
use crate::app::panel::prelude::*;
use crate::limits;

pub(super) fn show(ui: &mut Ui, app: &mut PanelContext) {
    begin_form(ui, "Caption");
    let text = app.dialogs.caption.get_or_insert_with(|| app.view.document().caption.clone());
    let field =
        TextEdit::singleline(text).char_limit(limits::CAPTION_LETTERS).desired_width(f32::INFINITY);
    let field = named(ui.add(field), "Caption text");
    if field.changed() {
        app.requests.push(Request::SetCaption(text.clone()));
    }
    let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter));
    if !is_entered && ui.memory(|memory| memory.focused().is_none()) {
        field.request_focus();
    }
    hint(
        ui,
        "It stands above the maze. Save keeps it with the run and its step, and Export draws it.",
    );
    if button(ui, true, "Done", "Back to the maze (Enter)") || is_entered {
        ui.close();
    }
}
