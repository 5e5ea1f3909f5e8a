//! Choosing a look, and previewing the user's own strip.

use std::sync::Arc;

use bevy_egui::egui::{self, Button, ColorImage, Image, TextureHandle, TextureOptions, Ui, vec2};

use super::Desk;
use super::dialogs::Purpose;
use super::widgets::{self, caption};
use crate::app::model::order::Order;
use crate::maze::{Maze, Point};
use crate::names::Named;
use crate::tiles::{Look, Strip, StripSource, Tile, TileMap};
use crate::{Ends, Recipe};

const THUMBNAIL_POINTS: f32 = 34.0;
const PREVIEW_POINTS: f32 = 24.0;
/// Enough for scale factor 2.
const THUMBNAIL_PIXELS: u32 = 72;

pub(super) fn show(ui: &mut Ui, desk: &mut Desk) {
    let obstacle = Strip::check_shape(&desk.shown.current.maze().grid).err();
    caption(ui, "Look");
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        ui.spacing_mut().button_padding = vec2(2.0, 2.0);
        for &look in Look::ALL {
            let texture = cached(ui, look.name(), 0, || vec![thumbnail(&look.strip())]);
            let picture =
                Image::new(&texture[0]).fit_to_exact_size(vec2(THUMBNAIL_POINTS, THUMBNAIL_POINTS));
            let source = StripSource::BuiltIn(look);
            let tip = match &obstacle {
                Some(reason) => format!("{}: only its colours, since {reason}", look.title()),
                None => format!("{}: {}", look.title(), look.description()),
            };
            if ui
                .add(Button::image(picture).selected(desk.tiles.source == source))
                .on_hover_text(tip)
                .clicked()
            {
                desk.order(Order::SetTiles(source));
            }
        }
    });
    ui.horizontal(|ui| {
        let tip = obstacle.as_ref().map_or(
            "Load a strip of your own. The maze follows whenever you save it again.".to_owned(),
            ToString::to_string,
        );
        if widgets::button(ui, obstacle.is_none(), "Own tiles…", &tip) {
            desk.dialogs.pick(Purpose::Strip);
        }
        let templates = ui.menu_button("Template…", |ui| {
            for (tiles, text) in [
                (6, "6 tiles, turned to fit"),
                (16, "16 tiles, never turned"),
                (2, "2 tiles, floor and wall"),
            ] {
                if ui.button(text).on_hover_text("Write this strip as a PNG").clicked() {
                    desk.dialogs.name_file(Purpose::Template(tiles), "strip.png");
                }
            }
        });
        templates.response.on_hover_text("Write a strip to paint over");
    });
    if matches!(desk.tiles.source, StripSource::File { .. }) {
        preview(ui, &desk.tiles.strip, desk.tiles.serial);
    }
}

fn preview(ui: &mut Ui, strip: &Strip, serial: u64) {
    let size = strip.tile_size.min(THUMBNAIL_PIXELS);
    let tile = |index| {
        ColorImage::from_rgba_unmultiplied(
            [size as usize; 2],
            &strip.pixels(Tile::upright(index as u8), size),
        )
    };
    let textures = cached(ui, "own strip", serial, || (0..strip.tiles.len()).map(tile).collect());
    let header = egui::CollapsingHeader::new(format!(
        "{} tiles of {} pixels",
        strip.tiles.len(),
        strip.tile_size
    ))
    .id_salt("strip")
    .default_open(true);
    let shown = header.show_unindented(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        for (index, texture) in textures.iter().enumerate() {
            ui.horizontal(|ui| {
                ui.add(Image::new(texture).fit_to_exact_size(vec2(PREVIEW_POINTS, PREVIEW_POINTS)));
                ui.add(
                    egui::Label::new(
                        egui::RichText::new(format!("{index}  {}", strip.tile_name(index))).small(),
                    )
                    .truncate(),
                );
            });
        }
    });
    shown.header_response.on_hover_text(&strip.name);
}

/// Textures that are made again only when `serial` changes.
fn cached(
    ui: &Ui,
    name: &str,
    serial: u64,
    make: impl FnOnce() -> Vec<ColorImage>,
) -> Arc<[TextureHandle]> {
    let id = egui::Id::new(("textures", name));
    let kept = ui
        .data(|data| data.get_temp::<(u64, Arc<[TextureHandle]>)>(id))
        .filter(|kept| kept.0 == serial);
    kept.map_or_else(
        || {
            let options = TextureOptions {
                magnification: egui::TextureFilter::Nearest,
                ..TextureOptions::LINEAR
            };
            let textures: Arc<[_]> = make()
                .into_iter()
                .map(|image| ui.ctx().load_texture(name, image, options))
                .collect();
            ui.data_mut(|data| data.insert_temp(id, (serial, Arc::clone(&textures))));
            textures
        },
        |kept| kept.1,
    )
}

/// A tiny maze in this strip.
fn thumbnail(strip: &Strip) -> ColorImage {
    let cells = if strip.is_floor_and_wall() { 2 } else { 3 };
    let maze: Maze =
        Recipe::new(cells, cells).ends(Ends::Corners).generate().expect("a small recipe is valid");
    let map = TileMap::new(&maze, strip).expect("the maze is square");
    let squares = map.size()[0];
    let size = (THUMBNAIL_PIXELS / squares).min(strip.tile_size);
    let mut bytes = Vec::new();
    for y in 0..squares {
        let row: Vec<_> = (0..squares)
            .map(|x| strip.pixels(map.tile(Point::new(x, y)).unwrap_or_default(), size))
            .collect();
        for line in 0..size as usize {
            bytes.extend(
                row.iter().flat_map(|tile| &tile[4 * size as usize * line..][..4 * size as usize]),
            );
        }
    }
    ColorImage::from_rgba_unmultiplied([(squares * size) as usize; 2], &bytes)
}
