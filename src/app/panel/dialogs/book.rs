//! The puzzle book's dialog.

use bevy_egui::egui::{DragValue, TextEdit, Ui};

use super::{Purpose, cancel_button, row};
use crate::app::panel::Desk;
use crate::app::panel::widgets::{self, Choice, choose};
use crate::difficulty::Difficulty;
use crate::formats::print::{Book, Grading, Layout, PageSize};
use crate::generate::Mask;
use crate::names::Named;
use crate::{Ends, Recipe, Shape, limits};

pub(super) struct Form {
    layout: Layout,
    count: u32,
    per_page: u32,
    grading: Grading,
    keeps_size: bool,
    shapes: Vec<Shape>,
    masks: Vec<Mask>,
}

impl Default for Form {
    fn default() -> Self {
        let layout = Layout { title: "Mazes".to_owned(), ..Layout::default() };
        Self {
            layout,
            count: 20,
            per_page: 1,
            grading: Grading::EasyToHard,
            keeps_size: false,
            shapes: Vec::new(),
            masks: Vec::new(),
        }
    }
}

impl Form {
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

pub(super) fn show(ui: &mut Ui, desk: &mut Desk) {
    ui.set_width(440.0);
    ui.heading("Puzzle book");
    let form = &mut desk.dialogs.book;
    layout(ui, &mut form.layout);
    row(ui, "Puzzles", |ui| {
        ui.add(DragValue::new(&mut form.count).range(1..=limits::BOOK_PUZZLES))
            .on_hover_text("How many. Their answers go at the back.");
        ui.add_space(12.0);
        for per_page in [1, 2, 4] {
            ui.radio_value(&mut form.per_page, per_page, per_page.to_string())
                .on_hover_text("Puzzles on a page");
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
        form.grading =
            choose(ui, "How hard the puzzles are", &form.grading, choices).unwrap_or(form.grading);
    });
    row(ui, "Size", |ui| {
        ui.radio_value(&mut form.keeps_size, false, "By difficulty and page")
            .on_hover_text("From about 6×8 for a small child");
        ui.radio_value(&mut form.keeps_size, true, desk.draft.size_flag())
            .on_hover_text("The size under Make, for every puzzle");
    });
    row(ui, "Shapes", |ui| {
        ticks(
            ui,
            &mut form.shapes,
            Shape::ALL.iter().map(|&shape| (shape, shape.name().to_owned())),
        );
    });
    let masks = widgets::masks(&desk.draft);
    row(ui, "Masks", |ui| {
        ticks(ui, &mut form.masks, masks.map(|mask| (mask.clone(), mask.name().to_owned())));
    });
    widgets::hint(
        ui,
        "The puzzles take turns through what is ticked. Everything else is as under Make.",
    );
    ui.separator();
    ui.horizontal(|ui| {
        if widgets::button(ui, true, "Write the book…", "Choose a name, and write the PDF") {
            desk.dialogs.name_file(Purpose::Book, "mazes.pdf");
        }
        cancel_button(ui);
    });
}

/// The rows that a single page and a book share.
pub(super) fn layout(ui: &mut Ui, layout: &mut Layout) {
    row(ui, "Title", |ui| {
        drop(
            ui.add(TextEdit::singleline(&mut layout.title).desired_width(f32::INFINITY))
                .on_hover_text("Printed at the top"),
        );
    });
    row(ui, "Page", |ui| {
        for side in [&mut layout.page.width, &mut layout.page.height] {
            ui.add(DragValue::new(side).range(60.0..=2000.0).max_decimals(1).suffix(" mm"))
                .on_hover_text("Width, then height: any size");
        }
        let choices = PageSize::NAMED.map(|(name, size)| Choice::new(size, name, ""));
        layout.page =
            choose(ui, "A common page size", &layout.page, choices).unwrap_or(layout.page);
    });
    row(ui, "", |ui| {
        drop(
            ui.checkbox(&mut layout.show_recipe, "Small print")
                .on_hover_text("The command that makes each maze again"),
        );
    });
}

fn ticks<T: PartialEq>(ui: &mut Ui, ticked: &mut Vec<T>, all: impl Iterator<Item = (T, String)>) {
    ui.horizontal_wrapped(|ui| {
        for (value, name) in all {
            let mut is_ticked = ticked.contains(&value);
            if ui
                .checkbox(&mut is_ticked, name)
                .on_hover_text("Have puzzles of this kind")
                .changed()
            {
                ticked.retain(|other| *other != value);
                ticked.extend(is_ticked.then_some(value));
            }
        }
    });
}
