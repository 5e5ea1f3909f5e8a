//! The caption's dialog. What is typed shows above the maze at once.

use bevy_egui::egui::TextEdit;

use super::forms::CaptionForm;
use super::layout::begin_form;
use crate::app::panel::prelude::*;
use crate::limits;

impl CaptionForm {
    /// For when the dialog closes. A click beside it loses no typing, and Undo takes that back.
    pub(super) fn finish(self) -> Request {
        Request::SetCaption(if self.is_cancelled { self.first } else { self.typed })
    }
}

pub(super) fn show(ui: &mut Ui, app: &mut PanelContext) {
    begin_form(ui, "Caption");
    let caption = &app.view.document().caption;
    let begin =
        || CaptionForm { typed: caption.clone(), first: caption.clone(), is_cancelled: false };
    let form = app.dialogs.caption.get_or_insert_with(begin);
    let field = TextEdit::singleline(&mut form.typed).char_limit(limits::CAPTION_LETTERS);
    let field = named(ui.add(field.desired_width(f32::INFINITY)), "Caption text");
    if field.changed() {
        app.requests.push(Request::TypeCaption(form.typed.clone()));
    }
    let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter));
    if !is_entered && ui.memory(|memory| memory.focused().is_none()) {
        field.request_focus();
    }
    hint(
        ui,
        "It stands above the maze. Save keeps it with the run and its step, and Export draws it.",
    );
    ui.horizontal(|ui| {
        if button(ui, true, "Done", "Keep this caption (Enter)") || is_entered {
            ui.close();
        }
        form.is_cancelled = button(ui, true, "Cancel", "Leave the caption as it was (Esc)")
            || ui.input(|input| input.key_pressed(egui::Key::Escape));
        if form.is_cancelled {
            ui.close();
        }
    });
}
