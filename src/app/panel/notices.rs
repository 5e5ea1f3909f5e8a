//! Messages, and the offer of recovered work. They lie above the maze, so they hide nothing.

use bevy_egui::egui::{Color32, Panel, ScrollArea, Sides};

use super::prelude::*;
use super::style;
use crate::message::{Control, printable};

/// In points. With less, an offer's buttons go under its text.
const ROOM_FOR_OFFER: f32 = 480.0;

pub(super) fn show(ui: &mut Ui, app: &mut PanelContext) {
    if app.notices.0.is_empty() && app.recovery.offers.is_empty() {
        return;
    }
    let frame = style::panel_frame(ui).fill(ui.visuals().window_fill);
    let (plain, error) = (ui.visuals().strong_text_color(), ui.visuals().error_fg_color);
    let most_height = ui.available_height() / 3.0;
    Panel::top("notices").frame(frame).show_inside(ui, |ui| {
        if !app.recovery.offers.is_empty() {
            let list = ScrollArea::vertical().max_height(most_height);
            list.min_scrolled_height(most_height).show(ui, |ui| offers(ui, app, plain));
        }
        app.notices.0.retain(|notice| {
            let text = capitalised(&notice.message.worded(control_name));
            let close = |ui: &mut Ui| button(ui, true, "×", "Close this message (Esc)");
            !row(ui, &text, if notice.is_error { error } else { plain }, close)
        });
    });
}

fn row<T>(ui: &mut Ui, text: &str, colour: Color32, buttons: impl FnOnce(&mut Ui) -> T) -> T {
    let text = RichText::new(printable(text)).color(colour);
    Sides::new().shrink_left().wrap().show(ui, |ui| ui.label(text), buttons).1
}

/// A discarded offer keeps its row, so that a second click finds no other offer under it.
fn offers(ui: &mut Ui, app: &mut PanelContext, colour: Color32) {
    let (mut restored, mut closes) = (None, false);
    let has_discarded = app.recovery.offers.iter().any(|offer| offer.is_discarded);
    let tip = if has_discarded {
        "Delete what is discarded, and ask about the rest at the next start"
    } else {
        "Keep it all, and ask again at the next start"
    };
    for (index, offer) in app.recovery.offers.iter_mut().enumerate() {
        let opening = match index {
            _ if offer.is_discarded => "Discarded",
            0 => "An earlier run left unsaved work",
            _ => "Also unsaved",
        };
        let mut text = format!("{opening}: {}", offer.describe());
        if ui.available_width() < ROOM_FOR_OFFER {
            ui.label(RichText::new(printable(&std::mem::take(&mut text))).color(colour));
        }
        // From right to left.
        row(ui, &text, colour, |ui| {
            let later = ui.add_visible(index == 0, Button::new("Later"));
            closes |= later.on_hover_text(tip).clicked();
            if button(ui, !offer.is_discarded, "Discard", "Delete it. Undo takes that back.") {
                offer.set_discarded(true);
            } else if !offer.is_discarded {
                restored = restored.or(button(ui, true, "Restore", "Open it").then_some(index));
            } else if button(ui, true, "Undo", "Keep it after all") {
                offer.set_discarded(false);
            }
        });
    }
    app.requests.extend(restored.map(|index| app.recovery.restore(index)));
    if closes {
        app.recovery.close_offers();
    }
}

fn control_name(control: &Control) -> String {
    let setting = match control {
        Control::Start => return "dragging S".to_owned(),
        Control::Goal => return "dragging G".to_owned(),
        Control::Terrains(_) => return "“Swap floor and wall” under Look".to_owned(),
        Control::Walls(walls) => format!("Walls are {walls}"),
        Control::Invert => "Swap wall and floor".to_owned(),
        Control::ReadAsTiles => "As tiles".to_owned(),
    };
    format!("“{setting}” under File > How to read files")
}

/// Unless it begins with a file's name.
pub(super) fn capitalised(text: &str) -> String {
    let is_word = text.split(' ').next().is_some_and(|word| word.chars().all(char::is_alphabetic));
    let (first, rest) = text.split_at(if is_word { text.ceil_char_boundary(1) } else { 0 });
    first.to_uppercase() + rest
}
