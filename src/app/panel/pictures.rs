//! Buttons that show a picture of what they choose.

use std::sync::Arc;

use bevy_egui::egui::{ColorImage, Image, TextureHandle, TextureOptions};
use kurbo::TranslateScale;

use super::prelude::*;
use crate::appearance::{WallStyle, palette};
use crate::draw::{Canvas, Paint, Raster, point};
use crate::export::picture::{Passages, VectorDrawing, draw_walls};
use crate::job::Progress;
use crate::maze::Maze;
use crate::tiles::Strip;

/// Seven of them fit a row.
const THUMBNAIL_POINTS: f32 = 24.0;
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

/// A thumbnail of a tiny maze.
pub(super) fn drawing(maze: &Maze, style: WallStyle) -> ColorImage {
    let (side, extent) = (f64::from(THUMBNAIL_PIXELS), point(maze.grid.extent()).to_vec2());
    let scale = 0.8 * side / extent.x.max(extent.y);
    let place = TranslateScale::new((kurbo::Vec2::splat(side) - scale * extent) / 2.0, scale);
    let mut raster = Raster::new([THUMBNAIL_PIXELS; 2], palette::FLOOR).expect("it is small");
    let (canvas, outline) =
        (&mut Canvas::new(&mut raster, place), Paint::stroke(palette::WALL, 3.2 / scale));
    if let Some(width) = style.passage_width(maze.shape()) {
        let passages = Passages { maze, style, width, outline, ground: palette::FLOOR };
        passages.draw(canvas, &maze.open_cells().collect::<Vec<_>>(), |_| palette::FLOOR);
    } else {
        draw_walls(canvas, maze, VectorDrawing::WHOLE, (outline, style), &Progress::default())
            .expect("nothing cancels it");
    }
    ColorImage::from_rgba_premultiplied([THUMBNAIL_PIXELS as usize; 2], raster.pixels.data())
}
