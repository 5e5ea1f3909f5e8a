//! Choosing a look, and previewing the user's own strip.

use std::sync::Arc;

use bevy_egui::egui::{ColorImage, Image, TextureHandle, TextureOptions};

use super::dialogs::state::Purpose;
use super::notices::capitalised;
use super::prelude::*;
use crate::import::StripSource;
use crate::maze::{Ends, Maze, Point, Recipe};
use crate::tiles::{Look, Strip, Tile, TileMap};
use crate::workbench::REPAINTING;

const THUMBNAIL_POINTS: f32 = 34.0;
const PREVIEW_POINTS: f32 = 24.0;
/// Enough for scale factor 2.
const THUMBNAIL_PIXELS: u32 = 72;

pub(super) fn show(ui: &mut Ui, app: &mut PanelContext) {
    let obstacle = Strip::check_shape(&app.view.maze().grid).err();
    caption(ui, "Look");
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        ui.spacing_mut().button_padding = vec2(2.0, 2.0);
        for &look in Look::ALL {
            let texture = cached(ui, look.name(), None, || vec![thumbnail(&look.strip())]);
            let picture =
                Image::new(&texture[0]).fit_to_exact_size(vec2(THUMBNAIL_POINTS, THUMBNAIL_POINTS));
            let source = StripSource::BuiltIn(look);
            let tip = match &obstacle {
                Some(reason) => format!("{}. Only its colours, since {reason}", look.description()),
                None => look.description().to_owned(),
            };
            let button = ui.add(Button::image(picture).selected(app.tiles.source == source));
            if named(button, look.name()).on_hover_text(tip).clicked() {
                app.tile_loader.load(source);
            }
        }
    });
    ui.horizontal(|ui| {
        let tip = obstacle.as_ref().map_or(
            format!(
                "Load a PNG strip of your own, or a Tiled .tsx file. {}",
                capitalised(REPAINTING)
            ),
            ToString::to_string,
        );
        if button(ui, obstacle.is_none(), "Own tiles…", &tip) {
            app.dialogs.pick(Purpose::Strip);
        }
        let templates = ui.menu_button("Template…", |ui| {
            for (tiles, text) in [
                (6, "6 tiles, turned to fit"),
                (16, "16 tiles, never turned"),
                (2, "2 tiles, floor and wall"),
            ] {
                if ui.button(text).on_hover_text("Write this strip as a PNG").clicked() {
                    app.dialogs.name_file(Purpose::Template(tiles), "strip.png");
                }
            }
        });
        templates.response.on_hover_text("Write a strip to paint over");
    });
    if let Some(tileset) = &app.tiles.strip.tileset {
        let [(_, floor), (_, wall)] = &tileset.terrains;
        hint(ui, &format!("Floor: {floor}. Wall: {wall}."));
        if button(ui, true, "Swap floor and wall", "Take the terrains the other way round") {
            app.tile_loader.load(StripSource::File {
                path: tileset.path.clone(),
                order: Some(tileset.swapped_order()),
            });
        }
    }
    if matches!(app.tiles.source, StripSource::File { .. }) {
        preview(ui, &app.tiles.strip);
    }
}

fn preview(ui: &mut Ui, strip: &Strip) {
    let size = strip.tile_size.min(THUMBNAIL_PIXELS);
    let pixels = |index| strip.pixels(Tile::upright(index as u8), size);
    let tile = |index| ColorImage::from_rgba_unmultiplied([size as usize; 2], &pixels(index));
    let textures =
        cached(ui, "own strip", Some(strip), || (0..strip.tiles.len()).map(tile).collect());
    let heading = format!("{} tiles of {} pixels", strip.tiles.len(), strip.tile_size);
    let list =
        egui::CollapsingHeader::new(heading).id_salt("strip").default_open(strip.tileset.is_none());
    let shown = list.show_unindented(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        for (index, texture) in textures.iter().enumerate() {
            ui.horizontal(|ui| {
                ui.add(Image::new(texture).fit_to_exact_size(vec2(PREVIEW_POINTS, PREVIEW_POINTS)));
                let number = strip
                    .exported(Tile::upright(index as u8))
                    .map_or("none".to_owned(), |(id, _)| id.to_string());
                let name = RichText::new(format!("{number}  {}", strip.tile_name(index))).small();
                ui.add(Label::new(name).truncate());
            });
        }
    });
    shown.header_response.on_hover_text(&strip.name);
}

/// Textures that are made again only when `strip` is another one.
fn cached(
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
