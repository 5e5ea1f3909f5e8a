//! Buttons that show a picture of what they choose.

use std::sync::Arc;

use bevy_egui::egui::{ColorImage, Image, TextureHandle, TextureOptions};

use super::prelude::*;
use crate::tiles::Strip;

/// Six of them fit a row.
const THUMBNAIL_POINTS: f32 = 29.0;
/// Enough for scale factor 2.
pub(super) const THUMBNAIL_PIXELS: u32 = 60;

pub(super) fn row(ui: &mut Ui, heading: &str, buttons: impl FnOnce(&mut Ui)) {
    caption(ui, heading);
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        ui.spacing_mut().button_padding = vec2(2.0, 2.0);
        buttons(ui);
    });
}

/// Tells whether the user has newly chosen it.
pub(super) fn button(
    ui: &mut Ui,
    texture: &TextureHandle,
    (name, tip): (&str, &str),
    is_chosen: bool,
) -> bool {
    let picture = Image::new(texture).fit_to_exact_size(egui::Vec2::splat(THUMBNAIL_POINTS));
    named(ui.add(Button::image(picture).selected(is_chosen)), name).on_hover_text(tip).clicked()
        && !is_chosen
}

/// Textures that are made again only when `strip` is another one.
pub(super) fn cached(
    ui: &Ui,
    name: &str,
    strip: Option<&Strip>,
    make: impl FnOnce() -> Vec<ColorImage>,
) -> Arc<[TextureHandle]> {
    let id = egui::Id::new(("textures", name));
    let kept = ui.data(|data| data.get_temp::<(Option<Strip>, Arc<[TextureHandle]>)>(id));
    if let Some((_, textures)) = kept.filter(|kept| kept.0.as_ref() == strip) {
        return textures;
    }
    let options =
        TextureOptions { magnification: egui::TextureFilter::Nearest, ..TextureOptions::LINEAR };
    let load = |image| ui.ctx().load_texture(name, image, options);
    let textures: Arc<[_]> = make().into_iter().map(load).collect();
    ui.data_mut(|data| data.insert_temp(id, (strip.cloned(), Arc::clone(&textures))));
    textures
}
