//! The list of keys.

use bevy_egui::egui::Grid;

use crate::app::panel::keys::{Binding, GROUPS, Group};
use crate::app::panel::prelude::*;

const ROOM_FOR_COLUMNS: f32 = 700.0;

const MOUSE: [(&str, &str); 5] = [
    ("Drag S or G", "Move that end"),
    ("Drag", "Pan"),
    ("Wheel", "Zoom to the pointer"),
    ("Two fingers", "Pan and zoom"),
    ("Drop a file", "Open a maze or tiles"),
];

pub(super) fn show(ui: &mut Ui) {
    let layout = if super::layout::room(ui.ctx()).x < ROOM_FOR_COLUMNS {
        egui::Layout::top_down(egui::Align::Min)
    } else {
        egui::Layout::left_to_right(egui::Align::Min)
    };
    ui.with_layout(layout, |ui| {
        ui.spacing_mut().item_spacing.x = 18.0;
        ui.vertical(|ui| {
            table(
                ui,
                "Mouse and touch",
                MOUSE.map(|(action, meaning)| (action.to_owned(), meaning)),
            );
            keys(ui, &[GROUPS[0], GROUPS[3], GROUPS[5]]);
        });
        ui.vertical(|ui| keys(ui, &[GROUPS[1], GROUPS[6]]));
        ui.vertical(|ui| keys(ui, &[GROUPS[2], GROUPS[4]]));
    });
    if button(ui, true, "Close", "Back to the maze (Esc)") {
        ui.close();
    }
}

fn keys(ui: &mut Ui, groups: &[Group]) {
    for (heading, _, bindings) in groups {
        let context = ui.ctx().clone();
        let row = |binding: &Binding| (binding.spelled(&context).join("  "), binding.meaning);
        let offered = bindings.iter().filter(|binding| binding.command.is_offered());
        table(ui, heading, offered.map(row).filter(|(keys, _)| !keys.is_empty()));
    }
}

fn table<'a>(ui: &mut Ui, heading: &str, rows: impl IntoIterator<Item = (String, &'a str)>) {
    ui.heading(heading);
    Grid::new(heading).spacing([10.0, 3.0]).min_row_height(14.0).show(ui, |ui| {
        for (keys, meaning) in rows {
            ui.label(RichText::new(keys).small().strong());
            ui.label(RichText::new(meaning).small());
            ui.end_row();
        }
    });
}
