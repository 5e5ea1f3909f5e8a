//! Choosing the shape of the cells, from a picture of a few of each.

use bevy_egui::egui::ColorImage;
use kurbo::TranslateScale;

use super::pictures::{self, THUMBNAIL_PIXELS};
use super::prelude::*;
use crate::appearance::palette;
use crate::draw::{Canvas, Paint, Raster, point};
use crate::export::picture::{VectorDrawing, draw_walls};
use crate::job::Progress;
use crate::maze::{Maze, Recipe, Shape};
use crate::workbench::with_mask;

pub(super) fn show(ui: &mut Ui, recipe: &mut Recipe) {
    pictures::row(ui, "Shape", |ui| {
        for &shape in Shape::ALL {
            let (name, size) = match shape {
                Shape::Square => ("Squares", (3, 3)),
                Shape::Hex => ("Hexagons", (2, 3)),
                Shape::Triangle => ("Triangles", (3, 2)),
                Shape::Circle => ("A circle", (2, 2)),
            };
            let texture = pictures::cached(ui, name, None, || vec![thumbnail(shape, size)]);
            if pictures::button(ui, &texture[0], (shape.name(), name), recipe.shape == shape) {
                let mask = recipe.mask.clone().filter(|_| shape != Shape::Circle);
                *recipe = with_mask(&recipe.clone().shape(shape), mask);
            }
        }
    });
}

fn thumbnail(shape: Shape, (width, height): (u32, u32)) -> ColorImage {
    let maze = Maze::closed(Recipe::new(width, height).shape(shape).check().expect("it is small"));
    let (side, extent) = (f64::from(THUMBNAIL_PIXELS), point(maze.grid.extent()).to_vec2());
    let scale = 0.78 * side / extent.x.max(extent.y);
    let place = TranslateScale::new((kurbo::Vec2::splat(side) - scale * extent) / 2.0, scale);
    let mut raster = Raster::new([THUMBNAIL_PIXELS; 2], palette::FLOOR).expect("it is small");
    let (canvas, wall) =
        (&mut Canvas::new(&mut raster, place), Paint::stroke(palette::WALL, 3.2 / scale));
    draw_walls(canvas, &maze, VectorDrawing::WHOLE, wall, &Progress::default())
        .expect("nothing cancels it");
    ColorImage::from_rgba_premultiplied([THUMBNAIL_PIXELS as usize; 2], raster.pixels.data())
}
