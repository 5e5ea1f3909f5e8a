//! Controls that several panels use. Each gives a value only when the user has chosen a new one.

use bevy_egui::egui::{
    self, Button, Color32, ComboBox, Response, RichText, Sense, Slider, TextEdit, Ui, vec2,
};

use super::Desk;
use super::style::ACCENT;
use crate::app::model::order::Order;
use crate::app::overlay::colour;
use crate::generate::{Mask, Outline, Recipe};
use crate::names::Named;
use crate::palette::Rgb;
use crate::playback::Speed;

/// A row of equal tabs, each as its value, its name and its tooltip.
pub(super) fn tabs<T: Copy + PartialEq>(
    ui: &mut Ui,
    open: T,
    tabs: &[(T, &str, &str)],
) -> Option<T> {
    let mut clicked = None;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        ui.spacing_mut().button_padding.x = 2.0;
        let size = vec2((ui.available_width() / tabs.len() as f32).floor(), 26.0);
        for &(value, name, tip) in tabs {
            if ui
                .add_sized(size, Button::selectable(value == open, name))
                .on_hover_text(tip)
                .clicked()
            {
                clicked = Some(value);
            }
        }
    });
    ui.separator();
    clicked
}

pub(super) fn caption(ui: &mut Ui, text: &str) {
    ui.add_space(3.0);
    ui.label(RichText::new(text).small().weak());
    ui.add_space(-3.0);
}

pub(super) fn hint(ui: &mut Ui, text: &str) {
    ui.label(RichText::new(text).small().weak());
}

/// The one thing that a panel is mostly for.
pub(super) fn main_button(ui: &mut Ui, text: &str, tip: &str) -> bool {
    ui.add_space(4.0);
    let button = Button::new(RichText::new(text).size(16.0).color(Color32::WHITE)).fill(ACCENT);
    ui.add_sized([ui.available_width(), 32.0], button).on_hover_text(tip).clicked()
}

pub(super) fn button(ui: &mut Ui, enabled: bool, text: &str, tip: &str) -> bool {
    explained(ui.add_enabled(enabled, Button::new(text)), tip).clicked()
}

/// Gives a control its tooltip, whether or not it is greyed out.
pub(super) fn explained(response: Response, tip: &str) -> Response {
    response.on_hover_text(tip).on_disabled_hover_text(tip)
}

pub(super) struct Choice<T> {
    pub(super) value: T,
    pub(super) name: String,
    pub(super) tip: String,
    /// If not, `tip` gives the reason.
    pub(super) enabled: bool,
}

impl<T> Choice<T> {
    pub(super) fn new(value: T, name: impl ToString, tip: impl ToString) -> Self {
        Self { value, name: name.to_string(), tip: tip.to_string(), enabled: true }
    }

    pub(super) fn unless(self, obstacle: Option<String>) -> Self {
        Self { enabled: obstacle.is_none(), tip: obstacle.unwrap_or(self.tip), ..self }
    }
}

/// Every value of an enum, by its name.
pub(super) fn named_choices<T: Named>() -> impl Iterator<Item = Choice<T>> {
    T::ALL.iter().map(|&value| Choice::new(value, value.name(), ""))
}

/// The built-in masks, and the user's own if the recipe has one.
pub(super) fn masks(recipe: &Recipe) -> impl Iterator<Item = Mask> + use<> {
    let own = recipe.mask.clone().filter(|mask| matches!(mask, Mask::Bitmap { .. }));
    Outline::ALL.iter().map(|&outline| Mask::BuiltIn(outline)).chain(own)
}

/// A drop-down list as wide as there is room.
pub(super) fn choose<T: PartialEq>(
    ui: &mut Ui,
    tip: &str,
    chosen: &T,
    choices: impl IntoIterator<Item = Choice<T>>,
) -> Option<T> {
    let choices: Vec<_> = choices.into_iter().collect();
    let name = choices
        .iter()
        .find(|choice| choice.value == *chosen)
        .map_or(String::new(), |choice| choice.name.clone());
    let mut picked = None;
    let list = ComboBox::from_id_salt(tip)
        .selected_text(name)
        .width(ui.available_width())
        .truncate()
        .show_ui(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            for Choice { value, name, tip, enabled } in choices {
                let row = ui.add_enabled(enabled, Button::selectable(value == *chosen, name));
                if if tip.is_empty() { row } else { explained(row, &tip) }.clicked()
                    && value != *chosen
                {
                    picked = Some(value);
                }
            }
        });
    explained(list.response, tip);
    picked
}

/// A text field that holds its own text only while it is being typed in.
pub(super) fn field(ui: &mut Ui, tip: &str, value: &str, width: f32) -> Option<String> {
    let id = ui.id().with(tip);
    let mut text = ui.data_mut(|data| data.remove_temp(id)).unwrap_or_else(|| value.to_owned());
    let mut output =
        TextEdit::singleline(&mut text).id(id).desired_width(width).margin(vec2(4.0, 3.0)).show(ui);
    let response = explained(output.response.response, tip);
    if response.gained_focus() {
        let all = egui::text::CCursorRange::two(
            egui::text::CCursor::new(0),
            egui::text::CCursor::new(text.chars().count()),
        );
        output.state.cursor.set_char_range(Some(all));
        output.state.store(ui.ctx(), id);
    }
    if response.has_focus() {
        ui.data_mut(|data| data.insert_temp(id, text.clone()));
    }
    let is_entered =
        response.lost_focus() && !ui.input(|input| input.key_pressed(egui::Key::Escape));
    (is_entered && text.trim() != value).then(|| text.trim().to_owned())
}

/// A slider that answers when it is let go, since each answer makes a maze.
pub(super) fn percent(ui: &mut Ui, tip: &str, value: u8) -> Option<u8> {
    let id = ui.id().with(tip);
    let mut shown = ui.data_mut(|data| data.remove_temp(id)).unwrap_or(value);
    ui.spacing_mut().slider_width = (ui.available_width() - 62.0).max(30.0);
    let response = explained(
        ui.add(Slider::new(&mut shown, 0..=100).suffix("%").update_while_editing(false)),
        tip,
    );
    if response.is_pointer_button_down_on() || response.dragged() {
        ui.data_mut(|data| data.insert_temp(id, shown));
        return None;
    }
    (shown != value).then_some(shown)
}

pub(super) fn speed(ui: &mut Ui, desk: &mut Desk) {
    /// The slider's last stretch, in powers of ten, which means instant.
    const INSTANT: f64 = 0.5;
    let speed = desk.options.speed;
    let rate = match (&desk.shown.solving.run, &desk.shown.generation.playback, speed) {
        (Some(run), _, _) => run.playback.rate(speed),
        (_, Some(playback), _) => playback.rate(speed),
        (_, _, Speed::StepsPerSecond(rate)) => Some(rate),
        (_, _, Speed::Auto) => Some(30.0),
        (_, _, Speed::Instant) => None,
    };
    caption(
        ui,
        &match rate {
            _ if speed == Speed::Auto && desk.shown.awaits_solver() => {
                "Speed: to suit the run".to_owned()
            }
            Some(rate) => format!("Speed: {} steps a second", grouped(rate.round() as u64)),
            None => "Speed: instant".to_owned(),
        },
    );
    ui.horizontal(|ui| {
        let top = Speed::FASTEST.log10();
        let mut power = rate.map_or(top + INSTANT, |rate| rate.log10().clamp(0.0, top));
        ui.spacing_mut().slider_width = (ui.available_width() - 62.0).max(30.0);
        let slider =
            ui.add(Slider::new(&mut power, 0.0..=top + INSTANT).show_value(false).smart_aim(false));
        if slider
            .on_hover_text(
                "From 1 to 10 million steps a second, then instant. It can change in mid-run.",
            )
            .changed()
        {
            let digits = 10f64.powf((power.floor() - 1.0).max(0.0));
            let rate = (10f64.powf(power) / digits).round() * digits;
            desk.order(Order::SetSpeed(if power > top + INSTANT / 2.0 {
                Speed::Instant
            } else {
                Speed::of_rate(rate.min(Speed::FASTEST))
            }));
        }
        let mut auto = speed == Speed::Auto;
        if ui
            .checkbox(&mut auto, "Auto")
            .on_hover_text("Choose the speed so that a run takes about 15 seconds")
            .changed()
        {
            desk.order(Order::SetSpeed(if auto {
                Speed::Auto
            } else {
                Speed::of_rate(rate.unwrap_or(Speed::FASTEST).round())
            }));
        }
    });
}

/// A square of colour, and what it means.
pub(super) fn swatch(ui: &mut Ui, fills: &[Rgb], meaning: &str) {
    ui.horizontal(|ui| {
        let (rect, _) = ui.allocate_exact_size(vec2(20.0, 14.0), Sense::hover());
        let width = rect.width() / fills.len() as f32;
        for (index, &fill) in fills.iter().enumerate() {
            ui.painter().rect_filled(
                egui::Rect::from_min_size(
                    rect.min + vec2(width * index as f32, 0.0),
                    vec2(width, rect.height()),
                ),
                0.0,
                colour(fill),
            );
        }
        ui.label(meaning);
    });
}

/// A name on the left and its figure on the right.
pub(super) fn figure(ui: &mut Ui, name: &str, value: &str) {
    egui::Sides::new().height(16.0).show(ui, |ui| ui.label(name), |ui| ui.strong(value));
}

/// As in `1,234,567`.
pub(super) fn grouped(number: impl Into<u64>) -> String {
    let digits = number.into().to_string();
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    groups.join(",")
}
