//! Controls that several panels use.

use bevy_egui::egui::text::{CCursor, CCursorRange};
use bevy_egui::egui::{
    self, Button, Color32, ComboBox, Response, RichText, Slider, TextEdit, Ui, vec2,
};

use super::context::PanelContext;
use super::style::ACCENT;
use crate::names::Named;
use crate::platform::IS_BROWSER;
use crate::playback::Speed;

/// The kinds of file that a picture can come from here.
pub(super) const PICTURE_FILES: &str =
    if IS_BROWSER { "A PNG or JPEG file" } else { "An SVG, PNG or JPEG file" };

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
            let tab = ui.add_sized(size, Button::selectable(value == open, name));
            if tab.on_hover_text(tip).clicked() {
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

pub(super) fn error_text(ui: &mut Ui, text: &str) {
    ui.add(egui::Label::new(RichText::new(text).color(ui.visuals().error_fg_color)).wrap());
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

/// Tells whether the user has changed it.
pub(super) fn checkbox(ui: &mut Ui, value: &mut bool, text: &str, tip: &str) -> bool {
    ui.checkbox(value, text).on_hover_text(tip).changed()
}

pub(super) fn radio<T: PartialEq>(ui: &mut Ui, chosen: &mut T, value: T, text: &str, tip: &str) {
    ui.radio_value(chosen, value, text).on_hover_text(tip);
}

/// Gives a control with no text of its own a name for screen readers.
pub(super) fn named(response: Response, name: &str) -> Response {
    response.ctx.accesskit_node_builder(response.id, |node| node.set_label(name));
    response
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

/// A drop-down list as wide as there is room. Tells whether the user has chosen another value.
pub(super) fn choose<T: PartialEq>(
    ui: &mut Ui,
    (label, tip): (&str, &str),
    chosen: &mut T,
    choices: impl IntoIterator<Item = Choice<T>>,
) -> bool {
    let (choices, mut has_changed) = (Vec::from_iter(choices), false);
    let name = choices.iter().find(|choice| choice.value == *chosen).map(|choice| &*choice.name);
    let list = ComboBox::from_id_salt(label).selected_text(name.unwrap_or_default());
    let list = list.width(ui.available_width()).truncate().show_ui(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        for Choice { value, name, tip, enabled } in choices {
            let row = ui.add_enabled(enabled, Button::selectable(value == *chosen, name));
            let row = if tip.is_empty() { row } else { explained(row, &tip) };
            if row.clicked() && value != *chosen {
                (*chosen, has_changed) = (value, true);
            }
        }
    });
    explained(named(list.response, label), tip);
    has_changed
}

/// A text field that gives what was typed once the user leaves it, by any way but Escape.
pub(super) fn field(
    ui: &mut Ui,
    (label, tip): (&str, &str),
    value: &str,
    width: f32,
) -> Option<String> {
    let id = ui.id().with(label);
    let typed: Option<String> = ui.data_mut(|data| data.remove_temp(id));
    let mut text = typed.unwrap_or_else(|| value.to_owned());
    let mut output =
        TextEdit::singleline(&mut text).id(id).desired_width(width).margin(vec2(4.0, 3.0)).show(ui);
    let response = explained(named(output.response.response, label), tip);
    // After the field is drawn, or the click that called for it would take the focus away again.
    let is_called = ui.data_mut(|data| data.remove_temp::<bool>(id.with("focus"))).is_some();
    if is_called {
        response.request_focus();
    }
    if is_called || response.gained_focus() {
        let all = CCursorRange::two(CCursor::new(0), CCursor::new(text.chars().count()));
        output.state.cursor.set_char_range(Some(all));
        output.state.store(ui.ctx(), id);
    }
    // Text that was not changed is not kept, or it would undo a change made elsewhere.
    if response.has_focus() && text != value {
        ui.data_mut(|data| data.insert_temp(id, text.clone()));
    }
    // Not `lost_focus`, which misses a click on a field that is drawn later.
    let is_entered =
        !response.has_focus() && !ui.input(|input| input.key_pressed(egui::Key::Escape));
    (is_entered && text.trim() != value).then(|| text.trim().to_owned())
}

/// Gives the focus to the [`field`] with this label, when that is next drawn.
pub(super) fn focus_field(ui: &Ui, label: &str) {
    ui.data_mut(|data| data.insert_temp(ui.id().with(label).with("focus"), true));
}

pub(super) fn speed(ui: &mut Ui, app: &mut PanelContext) {
    /// The slider's last stretch, in powers of ten, which means instant.
    const INSTANT: f64 = 0.5;
    let (mut auto, rate) = (app.options.speed == Speed::Auto, app.view.rate());
    let text = match rate {
        _ if auto && app.view.awaits_solver() => "to suit the run".to_owned(),
        Some(rate) if rate < 1.5 => "1 step a second".to_owned(),
        Some(rate) => format!("{} steps a second", grouped(rate.round() as u64)),
        None => "instant".to_owned(),
    };
    caption(ui, &format!("Speed: {text}"));
    ui.horizontal(|ui| {
        let top = Speed::FASTEST.log10();
        let mut power = rate.map_or(top + INSTANT, |rate| rate.log10().clamp(0.0, top));
        ui.spacing_mut().slider_width = (ui.available_width() - 62.0).max(30.0);
        let slider = Slider::new(&mut power, 0.0..=top + INSTANT).show_value(false);
        let tip = "From 1 to 10 million steps per second, then instant. It can change in mid-run.";
        if named(ui.add(slider.smart_aim(false)), "Speed").on_hover_text(tip).changed() {
            let digits = 10f64.powf((power.floor() - 1.0).max(0.0));
            let rate = ((10f64.powf(power) / digits).round() * digits).min(Speed::FASTEST);
            let is_instant = power > top + INSTANT / 2.0;
            app.set_speed(if is_instant { Speed::Instant } else { Speed::of_rate(rate) });
        }
        if checkbox(ui, &mut auto, "Auto", "Choose the speed to suit the run") {
            let fixed = Speed::of_rate(rate.unwrap_or(Speed::FASTEST).round());
            app.set_speed(if auto { Speed::Auto } else { fixed });
        }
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
