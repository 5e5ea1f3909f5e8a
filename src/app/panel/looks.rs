//! Choosing a look, and previewing the user's own strip.

use bevy_egui::egui::{ColorImage, Image};

use super::dialogs::state::Purpose;
use super::notices::capitalised;
use super::pictures::{self, THUMBNAIL_PIXELS, cached};
use super::prelude::*;
use crate::appearance::WallStyle;
use crate::import::StripSource;
use crate::maze::{Ends, Maze, Point, Recipe};
use crate::platform::IS_BROWSER;
use crate::tiles::{Look, Strip, Tile, TileMap};
use crate::workbench::REPAINTING;

const PREVIEW_POINTS: f32 = 24.0;

pub(super) fn show(ui: &mut Ui, app: &mut PanelContext) {
    let obstacle = Strip::check_shape(&app.view.maze().grid).err();
    let (mut chosen, in_use) = (None, (app.tiles.source.clone(), app.options.style));
    let lines = StripSource::BuiltIn(Look::Lines);
    pictures::row(ui, "Look", |ui| {
        let mut offer = |ui: &mut Ui,
                         source: (StripSource, WallStyle),
                         picture: &[_],
                         (name, about): (&str, &str)| {
            let only = obstacle.as_ref().filter(|_| source.0 != lines);
            let only = only.map(|reason| format!(". Only its colours, since {reason}"));
            let tip = format!("{about}{}", only.unwrap_or_default());
            if pictures::button(ui, &picture[0], (name, &tip), in_use == source) {
                chosen = Some(source);
            }
        };
        for &look in Look::ALL {
            let picture = cached(ui, look.name(), None, || vec![thumbnail(&look.strip())]);
            let source = (StripSource::BuiltIn(look), WallStyle::Lines);
            offer(ui, source, &picture, (look.name(), look.description()));
        }
        for (style, about) in [
            (WallStyle::Round, "Round: walls with round corners"),
            (WallStyle::Tube, "Tube: the passages as outlined tubes"),
        ] {
            let picture =
                cached(ui, style.name(), None, || vec![pictures::drawing(&tiny_maze(3), style)]);
            offer(ui, (lines.clone(), style), &picture, (style.name(), about));
        }
        if let Some((source, strip)) = &app.tile_loader.own {
            let picture = cached(ui, "own look", Some(strip), || vec![thumbnail(strip)]);
            offer(
                ui,
                (source.clone(), WallStyle::Lines),
                &picture,
                ("Your own tiles", &strip.name),
            );
        }
    });
    if let Some((source, style)) = chosen {
        (app.options.style, app.remembered.wall_style) = (style, style);
        app.tile_loader.load(source);
    }
    ui.horizontal(|ui| {
        let tip = obstacle.as_ref().map_or(
            format!(
                "Load a PNG strip of your own{}. {}",
                if IS_BROWSER { "" } else { ", or a Tiled .tsx file" },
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

fn tiny_maze(side: u32) -> Maze {
    Recipe::new(side, side).ends(Ends::Corners).generate().expect("a small recipe is valid")
}

/// A tiny maze in this strip.
fn thumbnail(strip: &Strip) -> ColorImage {
    let maze = tiny_maze(if strip.is_floor_and_wall() { 2 } else { 3 });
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
