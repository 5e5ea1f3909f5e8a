//! The puzzle book's dialog.

use bevy_egui::egui::{DragValue, TextEdit};

use super::{Purpose, begin_form, cancel_button, row};
use crate::app::panel::prelude::*;
use crate::difficulty::Difficulty;
use crate::formats::print::{Book, Grading, PageLayout, PageSize};
use crate::limits;
use crate::maze::{Ends, Mask, Recipe, Shape};

pub(super) struct BookForm {
    layout: PageLayout,
    count: u32,
    per_page: u32,
    grading: Grading,
    keeps_size: bool,
    shapes: Vec<Shape>,
    masks: Vec<Mask>,
}

impl Default for BookForm {
    fn default() -> Self {
        let layout = PageLayout { title: "Mazes".to_owned(), ..PageLayout::default() };
        let (grading, shapes, masks) = (Grading::EasyToHard, Vec::new(), Vec::new());
        Self { layout, count: 20, per_page: 1, grading, keeps_size: false, shapes, masks }
    }
}

impl BookForm {
    /// The algorithm, the seed and the loops are those under Make, and so is whatever is not ticked.
    pub(super) fn book(&self, draft: &Recipe) -> Book {
        Book {
            recipe: Recipe { ends: Ends::Border, fixed_ends: [None; 2], ..draft.clone() },
            size_given: self.keeps_size,
            shapes: self.shapes.clone(),
            masks: self.masks.clone(),
            grading: self.grading,
            count: self.count,
            per_page: self.per_page,
            layout: self.layout.clone(),
        }
    }
}

pub(super) fn show(ui: &mut Ui, app: &mut PanelContext) {
    begin_form(ui, "Puzzle book");
    let form = &mut app.dialogs.book;
    layout(ui, &mut form.layout);
    row(ui, "Puzzles", |ui| {
        ui.add(DragValue::new(&mut form.count).range(1..=limits::BOOK_PUZZLES))
            .on_hover_text("How many. Their answers go at the back.");
        ui.add_space(12.0);
        for per_page in [1, 2, 4] {
            radio(ui, &mut form.per_page, per_page, &per_page.to_string(), "Puzzles on a page");
        }
        ui.label("to a page");
    });
    row(ui, "Difficulty", |ui| {
        let levels =
            Difficulty::ALL.iter().map(|&level| Choice::new(Grading::All(level), level, ""));
        let choices = [Choice::new(Grading::EasyToHard, "from easy to hard", "")]
            .into_iter()
            .chain(levels)
            .chain([Choice::new(Grading::Any, "any", "")]);
        choose(ui, ("Difficulty", "How hard the puzzles are"), &mut form.grading, choices);
    });
    row(ui, "Size", |ui| {
        radio(ui, &mut form.keeps_size, false, "By difficulty and page", "From about 6×8 up");
        radio(ui, &mut form.keeps_size, true, &app.draft.size_flag(), "The size under Make");
    });
    let shapes = Shape::ALL.iter().map(|&shape| (shape, shape.name().to_owned()));
    row(ui, "Shapes", |ui| ticks(ui, &mut form.shapes, shapes));
    let masks = masks(app.draft).map(|mask| (mask.clone(), mask.name().to_owned()));
    row(ui, "Masks", |ui| ticks(ui, &mut form.masks, masks));
    hint(ui, "The puzzles take turns through what is ticked. Everything else is as under Make.");
    ui.separator();
    ui.horizontal(|ui| {
        if button(ui, true, "Write the book…", "Write the PDF") {
            app.dialogs.name_file(Purpose::Book, "mazes.pdf");
        }
        cancel_button(ui);
    });
}

/// The rows that a single page and a book share.
pub(super) fn layout(ui: &mut Ui, layout: &mut PageLayout) {
    let title = TextEdit::singleline(&mut layout.title).desired_width(f32::INFINITY);
    row(ui, "Title", |ui| named(ui.add(title), "Title").on_hover_text("Printed at the top"));
    row(ui, "Page", |ui| {
        for side in [&mut layout.page.width, &mut layout.page.height] {
            ui.add(DragValue::new(side).range(60.0..=2000.0).max_decimals(1).suffix(" mm"))
                .on_hover_text("Width, then height: any size");
        }
        let choices = PageSize::NAMED.map(|(name, size)| Choice::new(size, name, ""));
        choose(ui, ("Page", "A common page size"), &mut layout.page, choices);
    });
    let tip = "The command that makes each maze again";
    row(ui, "", |ui| checkbox(ui, &mut layout.show_recipe, "Small print", tip));
}

fn ticks<T: PartialEq>(ui: &mut Ui, ticked: &mut Vec<T>, all: impl Iterator<Item = (T, String)>) {
    ui.horizontal_wrapped(|ui| {
        for (value, name) in all {
            let mut is_ticked = ticked.contains(&value);
            if checkbox(ui, &mut is_ticked, &name, "Have puzzles of this kind") {
                ticked.retain(|other| *other != value);
                ticked.extend(is_ticked.then_some(value));
            }
        }
    });
}
