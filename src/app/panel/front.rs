//! The front of a stack or a queue. Pointing at an entry lights its place in the maze.

use bevy_egui::egui::{Align2, FontId, Sense, pos2};

use super::prelude::*;
use crate::algorithm::Place;
use crate::appearance::facts::QueueTable;

const ENTRIES: usize = 7;
const ROW_HEIGHT: f32 = 16.0;

pub(super) fn show(ui: &mut Ui, app: &mut PanelContext, lane: usize) {
    if let Some(table) = app.view.queue(lane, ENTRIES) {
        caption(ui, table.title);
        ui.scope(|ui| queue(ui, app, &table));
        hint(ui, &table.ties);
    } else if let Some(state) = app.view.run_state(lane) {
        caption(ui, state.about.front);
        list(ui, app);
    }
}

/// A generator's.
fn list(ui: &mut Ui, app: &mut PanelContext) {
    let places = app.view.front(0, ENTRIES + 1);
    ui.horizontal_wrapped(|ui| {
        // Room for two lines, so that the legend does not jump as the front grows and shrinks.
        ui.set_min_height(30.0);
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.spacing_mut().interact_size.y = 0.0;
        for &place in places.iter().take(ENTRIES) {
            let text = RichText::new(place.describe(&app.view.maze().grid)).monospace();
            if ui.add(Label::new(text).extend()).contains_pointer() {
                app.pointed = Some(place);
            }
        }
        ui.monospace(match places.len() {
            0 => "empty",
            1..=ENTRIES => "",
            _ => "…",
        });
    });
}

/// It always has room for as many rows, so that what is below it holds still.
fn queue(ui: &mut Ui, app: &mut PanelContext, table: &QueueTable) {
    ui.spacing_mut().item_spacing.y = 0.0;
    let top = ui.cursor().top();
    row(ui, "", &table.headings, false);
    for (index, (cell, texts)) in table.rows.iter().enumerate() {
        let mark = match index {
            0 if table.shows_next => "next",
            _ if index + 1 == ENTRIES && table.has_more => "…",
            _ => "",
        };
        if row(ui, mark, texts, true).contains_pointer() {
            app.pointed = Some(Place::Cell(*cell));
        }
    }
    ui.add_space(top + (ENTRIES + 1) as f32 * ROW_HEIGHT - ui.cursor().top() + 4.0);
}

fn row(ui: &mut Ui, mark: &str, texts: &[impl AsRef<str>], is_entry: bool) -> egui::Response {
    const MARK_WIDTH: f32 = 30.0;
    const PARENT_WIDTH: f32 = 48.0;
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::hover());
    let visuals = ui.visuals();
    let (fill, ink) = match mark {
        "next" => (visuals.selection.bg_fill, visuals.strong_text_color()),
        _ if !is_entry => (egui::Color32::TRANSPARENT, visuals.weak_text_color()),
        _ if response.contains_pointer() => {
            (visuals.widgets.hovered.weak_bg_fill, visuals.text_color())
        }
        _ => (egui::Color32::TRANSPARENT, visuals.text_color()),
    };
    ui.painter().rect_filled(rect, 3.0, fill);
    let write = |x, align, text: &str| {
        ui.painter().text(pos2(x, rect.center().y), align, text, FontId::proportional(13.0), ink)
    };
    write(rect.left() + 3.0, Align2::LEFT_CENTER, mark);
    let room = rect.width() - MARK_WIDTH - 3.0;
    // The last column, of parents, has the longest heading.
    let last = (room / texts.len() as f32).max(PARENT_WIDTH);
    let pitch = (room - last) / (texts.len() - 1) as f32;
    let texts: Vec<_> = texts.iter().map(AsRef::as_ref).collect();
    for (text, column) in texts.iter().zip(1u8..) {
        let right =
            if usize::from(column) < texts.len() { pitch * f32::from(column) } else { room };
        write(rect.left() + MARK_WIDTH + right, Align2::RIGHT_CENTER, text);
    }
    let words = format!("{mark} {}", texts.join(" "));
    response.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Label, true, words.trim()));
    response
}
