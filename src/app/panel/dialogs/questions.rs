//! What the window asks before work could be lost.

use super::layout::{cancel_button, room};
use super::state::Dialog;
use crate::app::closing::Closing;
use crate::app::panel::prelude::*;
use crate::message::printable;
use crate::workbench::Conflict;

/// In points.
const WIDTH: f32 = 420.0;

pub(super) fn unsaved_work(ui: &mut Ui, app: &mut PanelContext) {
    let view = app.view;
    let is_in_book = app.dialogs.open == Some(Dialog::Book);
    let has_book = view.book.document.is_unsaved();
    let is_of_maze = view.document().is_unsaved() && !(is_in_book && has_book);
    let has_earlier_book = view.book.unsaved_documents().next().is_some();
    if is_of_maze {
        ui.heading("Save your edits before closing?");
    } else if has_book {
        ui.heading("The puzzle book's plan is not saved");
    } else if has_earlier_book {
        ui.heading("An earlier book is not saved");
        ui.label("Undo or Redo in the book editor brings it back, so that you can save it.");
    } else {
        ui.heading("An earlier maze has unsaved edits");
        ui.label("Undo brings it back, so that you can save it.");
    }
    if let count @ 2.. = view.unsaved_count() {
        ui.label(format!("In all, {count} mazes or books are unsaved."));
    }
    ui.horizontal(|ui| {
        if is_of_maze && button(ui, true, "Save", "Save as json, then close") {
            *app.closing = Closing::SavingMaze;
            app.save_maze(false);
        }
        if !is_of_maze && has_book && button(ui, true, "Save", "Save the plan, then close") {
            *app.closing = Closing::SavingBook;
            app.save_plan(false);
        }
        if !is_of_maze
            && !is_in_book
            && has_earlier_book
            && button(ui, true, "Show the book", "Open the book editor")
        {
            app.dialogs.open = Some(Dialog::Book);
            ui.close();
        }
        if button(ui, true, "Close without saving", "The edits are lost") {
            *app.closing = Closing::Discarding;
        }
        cancel_button(ui);
    });
}

/// Tells whether the file is to be replaced.
pub(super) fn changed_on_disk(ui: &mut Ui, app: &mut PanelContext, conflict: &Conflict) -> bool {
    ui.set_max_width(room(ui.ctx()).x.min(WIDTH));
    ui.heading("The file has changed on disk");
    let name = printable(&conflict.name);
    let text = format!("{name} is no longer as it was opened or saved here. Nothing is saved yet.");
    ui.add(Label::new(text).wrap());
    ui.horizontal(|ui| {
        if button(ui, true, "Save as…", "Keep both, with this one under another name") {
            if conflict.is_plan {
                app.save_plan(true);
            } else {
                app.save_maze(true);
            }
            ui.close();
        }
        let overwrites = button(ui, true, "Replace it", "The changes on disk are lost");
        if overwrites {
            ui.close();
        }
        cancel_button(ui);
        overwrites
    })
    .inner
}
