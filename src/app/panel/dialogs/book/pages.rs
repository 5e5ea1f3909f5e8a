//! Two facing pages, and what can be done to the puzzles on them.

use bevy_egui::egui::{Color32, Image, Sense, Slider, Stroke, StrokeKind};

use super::preview::BookPreview;
use crate::app::panel::prelude::*;
use crate::generate::fresh_seed;

/// In points, for one row of buttons.
const ROW: f32 = 30.0;

pub(super) fn show(ui: &mut Ui, app: &mut PanelContext, height: f32) {
    let (book, form) = (app.view.book.book(), &mut app.dialogs.book);
    if navigation(ui, &mut form.preview)
        && let Some(section) = form.preview.section_on_show()
    {
        form.section = section;
    }
    let (page, first) = (book.layout.page, 2 * form.preview.spread());
    let textures = form.preview.textures.clone();
    let rows = book.sections.iter().map(|section| section.per_page).max().unwrap_or(1);
    let room =
        vec2(ui.available_width() / 2.0 - 2.0, (height - ROW * (2 * rows + 1) as f32).max(ROW));
    let size = vec2(page.width, page.height) * (room.x / page.width).min(room.y / page.height);
    ui.horizontal_top(|ui| {
        let spacing = std::mem::take(&mut ui.spacing_mut().item_spacing.x);
        ui.add_space((room.x - size.x).max(0.0));
        for (number, texture) in (first..).zip(&textures) {
            ui.vertical(|ui| {
                ui.set_width(size.x);
                ui.spacing_mut().item_spacing.x = spacing;
                let (rect, _) = ui.allocate_exact_size(size, Sense::hover());
                if let Some(texture) = texture {
                    Image::new(texture).paint_at(ui, rect);
                    ui.painter().rect_stroke(
                        rect,
                        0,
                        Stroke::new(1.0, Color32::GRAY),
                        StrokeKind::Inside,
                    );
                }
                let warnings = app.dialogs.book.preview.warnings[number % 2].join("\n");
                if !warnings.is_empty() {
                    warning(ui, rect, warnings);
                }
                let pages = &app.dialogs.book.preview.contents.puzzles;
                for puzzle in pages.get(number.wrapping_sub(1)).cloned().unwrap_or_default() {
                    ui.horizontal_wrapped(|ui| puzzle_buttons(ui, app, puzzle));
                }
            });
        }
    });
}

/// On the foot of its page, so that nothing moves when it comes or goes.
fn warning(ui: &mut Ui, page: egui::Rect, text: String) {
    let strip = page.with_min_y(page.bottom() - 2.5 * ROW).shrink(4.0);
    ui.painter().rect_filled(strip, 4, ui.visuals().window_fill);
    let text = egui::RichText::new(text).color(ui.visuals().warn_fg_color).small();
    ui.place(strip.shrink(4.0), Label::new(text).wrap());
}

/// Tells whether the page was turned.
fn navigation(ui: &mut Ui, preview: &mut BookPreview) -> bool {
    let (mut spread, last, pages) =
        (preview.spread(), preview.last_spread(), preview.contents.puzzles.len());
    ui.horizontal(|ui| {
        spread -= usize::from(button(ui, spread > 0, "◂ Back", "Turn the page back"));
        spread += usize::from(button(ui, spread < last, "Next ▸", "Turn the page"));
        ui.spacing_mut().slider_width = (ui.available_width() - 150.0).max(30.0);
        named(ui.add(Slider::new(&mut spread, 0..=last).show_value(false)), "Pages")
            .on_hover_text("Leaf through the book");
        ui.label(format!("Page {} of {pages}", pages.min(2 * spread + 1)));
    });
    let is_turned = spread != preview.spread();
    if is_turned {
        preview.turn_to(spread);
    }
    is_turned
}

fn puzzle_buttons(ui: &mut Ui, app: &mut PanelContext, puzzle: usize) {
    ui.label(format!("Puzzle {}", puzzle + 1));
    if button(ui, true, "Reroll", "Another maze of the same kind") {
        app.edit_book(BookEdit::change(move |book, progress| {
            book.reroll(puzzle, fresh_seed(), progress)
        }));
    }
    if button(ui, true, "Change", "Its size, level and walls, and which way up it is") {
        app.dialogs.book.puzzle = Some(puzzle);
    }
    for (is_later, text) in [(false, "Earlier"), (true, "Later")] {
        if button(ui, true, text, "Move it by one place") {
            let mut book = app.latest_book().clone();
            app.dialogs.book.preview.turn_to_puzzle(book.shift(puzzle, is_later));
            app.edit_book(BookEdit::set(book));
        }
    }
    if button(ui, true, "Remove", "Take it out of the book") {
        let mut book = app.latest_book().clone();
        book.remove(puzzle);
        app.edit_book(BookEdit::set(book));
    }
}
