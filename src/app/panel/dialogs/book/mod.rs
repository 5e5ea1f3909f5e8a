//! The puzzle book's dialog: presets to start from, a form, and the pages as they will print.

mod form;
mod pages;
mod preview;
mod puzzle;
pub(super) mod state;

use std::path::PathBuf;
use std::sync::Arc;

use bevy_egui::egui::ProgressBar;

use super::layout::{FORM_WIDTH, begin_form, cancel_button, room};
use super::print;
use super::state::{BookFile, Purpose};
use crate::app::panel::prelude::*;
use crate::book::{Book, Preset, Section};
use crate::export::picture::EndPicture;
use crate::export::print::{OwnFont, PageLayout, Readers};
use crate::generate::fresh_seed;
use crate::import::read_mask;
use crate::message::printable;

/// In points. In a narrower window the pages stand below the form.
const ROOM_FOR_BOTH: f32 = 820.0;
const COLUMN: f32 = 390.0;
/// What the heading and the buttons take of the window's height.
const FRAME: f32 = 110.0;

impl BookFile {
    pub(super) fn take(self, path: PathBuf, app: &mut PanelContext) {
        let index = app.dialogs.book.section;
        let edit = match self {
            Self::PlanToOpen => return app.send(Request::OpenBook { path, recovered: None }),
            Self::PlanToSave => return app.send(Request::Write(Arc::new(path), Output::Plan)),
            Self::Font => BookEdit::change(|book, _| {
                OwnFont::read(path).map(|font| book.layout.font = Some(font))
            }),
            Self::Mask => BookEdit::change(move |book, _| {
                read_mask(&path, "")
                    .map(|mask| book.sections[index].mix.masks.push(Some(mask.trimmed())))
            }),
            Self::HiddenPicture => BookEdit::change(move |book, progress| {
                book.sections[index].add(
                    (read_mask(&path, "")?, true),
                    fresh_seed(),
                    &book.layout,
                    progress,
                )
            }),
            Self::CoverPicture => BookEdit::change(|book, _| {
                EndPicture::read(path).map(|picture| book.cover_picture = Some(picture))
            }),
            Self::Picture(end) => BookEdit::change(move |book, _| {
                EndPicture::read(path)
                    .map(|picture| book.sections[index].pictures[end as usize] = Some(picture))
            }),
        };
        app.edit_book(edit);
    }
}

pub(super) fn show(ui: &mut Ui, app: &mut PanelContext) {
    app.dialogs.book.preview.follow(app.view.book, ui.ctx());
    let is_idle = app.view.book.progress().is_none();
    if app.view.book.book().sections.is_empty() {
        begin_form(ui, "Puzzle book");
        ui.add_enabled_ui(is_idle, |ui| presets(ui, app));
        status(ui, app);
        return;
    }
    let room = room(ui.ctx());
    let is_wide = room.x >= ROOM_FOR_BOTH;
    let (width, height) =
        (if is_wide { room.x.min(1500.0) } else { room.x.min(FORM_WIDTH) }, room.y - FRAME);
    ui.set_width(width);
    ui.add_enabled_ui(is_idle, |ui| {
        toolbar(ui, app);
        ui.separator();
        if !is_wide {
            form::show(ui, app);
            return pages::show(ui, app, width);
        }
        ui.horizontal_top(|ui| {
            ui.vertical(|ui| {
                ui.set_width(COLUMN);
                let area =
                    egui::ScrollArea::vertical().max_height(height).min_scrolled_height(height);
                area.auto_shrink(false).show(ui, |ui| form::show(ui, app));
            });
            ui.add_space(8.0);
            ui.vertical(|ui| pages::show(ui, app, height));
        });
    });
    ui.separator();
    ui.horizontal_wrapped(|ui| {
        let can_write = is_idle && app.dialogs.book.preview.contents.obstacle.is_none();
        if button(ui, can_write, "Write the book…", "Write the PDF") {
            app.dialogs.name_file(Purpose::Book, "mazes.pdf");
        }
        if button(ui, can_write, "Write the cover…", "Back, spine and front, for this many pages")
        {
            app.dialogs.name_file(Purpose::Cover, "cover.pdf");
        }
        if button(ui, true, "Close", "Back to the maze. The book stays as it is (Esc)") {
            ui.close();
        }
        status(ui, app);
    });
}

fn presets(ui: &mut Ui, app: &mut PanelContext) {
    ui.label("Start from 60 puzzles in five sections. You can then change all of it.");
    print::page(ui, &mut app.dialogs.book.page);
    print::text(
        ui,
        ("Child's name", "The book then begins with a maze of the name"),
        &mut app.dialogs.book.name,
    );
    let (page, name) = (app.dialogs.book.page, app.dialogs.book.name.trim().to_owned());
    let name = Some(name).filter(|name| !name.is_empty());
    for &readers in Readers::ALL {
        ui.horizontal(|ui| {
            let is_one_page =
                name.is_some() && button(ui, true, "One page", "Only the name, and its answer");
            if main_button(ui, readers.label(), "Make a book for these readers") || is_one_page {
                let name = name.clone();
                app.edit_book(BookEdit::change(move |book, progress| {
                    let preset = Preset {
                        readers,
                        name: name.as_deref(),
                        seed: fresh_seed(),
                        page: Some(page),
                    };
                    let make = if is_one_page { Preset::single_page } else { Preset::book };
                    make(preset, progress).map(|made| *book = made)
                }));
            }
        });
    }
    ui.separator();
    ui.horizontal_wrapped(|ui| {
        if button(ui, true, "Empty book", "One section, with no puzzles yet") {
            let layout = PageLayout {
                title: "Mazes".to_owned(),
                page,
                show_recipe: false,
                ..PageLayout::default()
            };
            let sections = vec![Section::default()];
            app.edit_book(BookEdit::set(Book { layout, sections, ..Book::default() }));
            app.dialogs.book.shows_sections = true;
        }
        open_and_undo(ui, app);
        cancel_button(ui);
    });
}

fn toolbar(ui: &mut Ui, app: &mut PanelContext) {
    ui.horizontal_wrapped(|ui| {
        ui.heading("Puzzle book");
        ui.add_space(12.0);
        if button(ui, true, "New book", "Start again from a preset. Undo brings this one back.") {
            app.edit_book(BookEdit::New);
        }
        if button(ui, true, "Save plan…", "Keep the book as a file that can be opened and edited")
        {
            app.save_plan(true);
        }
        open_and_undo(ui, app);
        if app.view.book.document.is_unsaved() {
            ui.weak("The plan is not saved");
        }
    });
}

fn open_and_undo(ui: &mut Ui, app: &mut PanelContext) {
    if button(ui, true, "Open plan…", "Go on with a book that was saved") {
        app.dialogs.pick(Purpose::ForBook(BookFile::PlanToOpen));
    }
    if button(ui, app.view.book.can_undo(), "Undo", "Take back the last change to the book") {
        app.edit_book(BookEdit::Undo);
    }
    if button(ui, app.view.book.can_redo(), "Redo", "Do again what was undone") {
        app.edit_book(BookEdit::Redo);
    }
}

fn status(ui: &mut Ui, app: &mut PanelContext) {
    let has_begun = !app.view.book.book().sections.is_empty();
    if let Some(share) = app.view.book.progress() {
        ui.add(ProgressBar::new(share).desired_width(200.0));
        if button(ui, true, "Stop", "Leave the book as it was") {
            app.edit_book(BookEdit::Cancel);
        }
        return;
    }
    let preview = &app.dialogs.book.preview;
    let obstacle = preview.contents.obstacle.as_ref().filter(|_| has_begun);
    if let Some(error) = app.view.book.error.as_ref().or(preview.error.as_ref()).or(obstacle) {
        error_text(ui, error);
    }
    for note in &app.view.book.document.notes {
        hint(ui, &printable(note));
    }
}
