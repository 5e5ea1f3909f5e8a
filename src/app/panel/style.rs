//! The panels' fonts, colours and spacing.

use bevy::prelude::{Local, Res, Resource, Single, Window, With};
use bevy::window::PrimaryWindow;
use bevy_egui::EguiContexts;
use bevy_egui::egui::epaint::text::{FontInsert, FontPriority, InsertFontFamily};
use bevy_egui::egui::{
    self, Color32, FontData, FontFamily, FontId, FontTweak, Frame, Margin, Style, TextStyle, Ui,
    vec2,
};

use crate::app::model::parts::Remembered;
use crate::platform::IS_BROWSER;

pub(super) const ACCENT: Color32 = Color32::from_rgb(0x00, 0x72, 0xB2);
pub(super) const TEXT_SCALES: std::ops::RangeInclusive<f32> = 0.7..=2.5;

const PROJECTOR_TEXT_SCALE: f32 = 1.4;
/// In points. Text grows no further than leaves the window this much, which a side panel needs.
const LEAST_SIDE: f32 = 260.0;

/// Whether the projector view is on: full screen, with large text and no controls. It is not remembered.
#[derive(Resource, Default)]
pub(super) struct Projector(pub(super) bool);

pub(super) fn panel_frame(ui: &Ui) -> Frame {
    Frame::side_top_panel(ui.style()).inner_margin(Margin::symmetric(10, 8))
}

pub(super) fn apply(
    mut contexts: EguiContexts,
    (remembered, projector): (Res<Remembered>, Res<Projector>),
    window: Single<&Window, With<PrimaryWindow>>,
    mut is_set_up: Local<bool>,
) {
    let Ok(context) = contexts.ctx_mut() else { return };
    if !std::mem::replace(&mut *is_set_up, true) {
        add_font(context);
        context.all_styles_mut(adjust);
        context.options_mut(|options| options.zoom_with_keyboard = false);
    }
    context.set_theme(if remembered.dark { egui::Theme::Dark } else { egui::Theme::Light });
    let least = if projector.0 { PROJECTOR_TEXT_SCALE } else { *TEXT_SCALES.start() };
    let most = (window.size().min_element() / LEAST_SIDE).clamp(1.0, *TEXT_SCALES.end());
    context.set_zoom_factor(remembered.text_scale.max(least).min(most));
}

/// For arrows, and for the letters in file names that egui's own fonts lack. The browser does not
/// download those, so there it is the only font, narrowed to fit the same panels.
fn add_font(context: &egui::Context) {
    let tweak = FontTweak { scale: if IS_BROWSER { 0.9 } else { 1.0 }, ..FontTweak::default() };
    let data = FontData::from_static(dejavu::sans::regular()).tweak(tweak);
    let families = [FontFamily::Proportional, FontFamily::Monospace]
        .map(|family| InsertFontFamily { family, priority: FontPriority::Lowest });
    context.add_font(FontInsert::new("DejaVu Sans", data, families.to_vec()));
}

fn adjust(style: &mut Style) {
    for (text_style, font) in [
        (TextStyle::Small, FontId::proportional(12.0)),
        (TextStyle::Body, FontId::proportional(14.0)),
        (TextStyle::Button, FontId::proportional(14.0)),
        (TextStyle::Heading, FontId::proportional(18.0)),
        (TextStyle::Monospace, FontId::monospace(12.0)),
    ] {
        style.text_styles.insert(text_style, font);
    }
    style.spacing.item_spacing = vec2(6.0, 6.0);
    style.spacing.button_padding = vec2(7.0, 3.0);
    style.spacing.interact_size.y = 22.0;
    style.spacing.combo_height = 420.0;
    style.spacing.scroll = egui::style::ScrollStyle::thin();
    style.interaction.selectable_labels = false;

    let visuals = &mut style.visuals;
    // A blinking cursor would keep an idle window drawing.
    visuals.text_cursor.blink = false;
    // The cleared window shows through. A fill would cost a software renderer a seventh of each frame.
    visuals.panel_fill = Color32::TRANSPARENT;
    visuals.slider_trailing_fill = true;
    visuals.selection.bg_fill =
        if visuals.dark_mode { ACCENT } else { Color32::from_rgb(0xA6, 0xD4, 0xF2) };
    visuals.selection.stroke.color = visuals.strong_text_color();
    visuals.weak_text_alpha = 0.72;
    if visuals.dark_mode {
        visuals.window_fill = Color32::from_rgb(0x26, 0x2A, 0x32);
        visuals.error_fg_color = Color32::from_rgb(0xFF, 0x8A, 0x80);
        visuals.extreme_bg_color = Color32::from_rgb(0x23, 0x27, 0x30);
        visuals.text_edit_bg_color = Some(Color32::from_rgb(0x30, 0x35, 0x40));
        visuals.widgets.noninteractive.fg_stroke.color = Color32::from_gray(208);
        let inactive = &mut visuals.widgets.inactive;
        inactive.fg_stroke.color = Color32::from_gray(225);
        (inactive.bg_fill, inactive.weak_bg_fill) =
            (Color32::from_rgb(0x3A, 0x40, 0x4C), Color32::from_rgb(0x35, 0x3A, 0x45));
    } else {
        // egui's font is thin, and fades on a light ground without this.
        visuals.text_options.alpha_from_coverage =
            egui::epaint::AlphaFromCoverage::TwoCoverageMinusCoverageSq;
        visuals.error_fg_color = Color32::from_rgb(0xB0, 0x10, 0x20);
        visuals.weak_text_color = Some(Color32::from_gray(70));
        visuals.widgets.noninteractive.fg_stroke.color = Color32::from_gray(10);
        visuals.widgets.inactive.fg_stroke.color = Color32::from_gray(20);
        visuals.widgets.noninteractive.bg_stroke.color = Color32::from_gray(170);
        visuals.widgets.inactive.bg_fill = Color32::from_gray(190);
        visuals.widgets.inactive.weak_bg_fill = Color32::from_gray(252);
        // A disabled control has the faint outline above, and an enabled one has to stand out more.
        visuals.widgets.inactive.bg_stroke = egui::Stroke::new(1.0, Color32::from_gray(120));
        visuals.widgets.noninteractive.weak_bg_fill = Color32::TRANSPARENT;
    }
}
