//! Choosing the shape of the cells, from a small maze of each.

use bevy_egui::egui::ColorImage;
use kurbo::TranslateScale;

use super::pictures::{self, THUMBNAIL_PIXELS};
use super::prelude::*;
use crate::appearance::palette;
use crate::draw::{Canvas, Paint, Raster, point};
use crate::export::picture::{VectorDrawing, draw_walls};
use crate::job::Progress;
use crate::maze::{Ends, Recipe, Shape};
use crate::workbench::with_mask;

pub(super) fn show(ui: &mut Ui, recipe: &mut Recipe) {
    pictures::row(ui, "Shape", |ui| {
        for &shape in Shape::ALL {
            let (name, size) = match shape {
                Shape::Square => ("Squares", (4, 4)),
                Shape::Hex => ("Hexagons", (3, 4)),
                Shape::Triangle => ("Triangles", (5, 3)),
                Shape::Circle => ("A circle", (3, 3)),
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
    let recipe = Recipe::new(width, height).shape(shape).ends(Ends::Corners);
    let maze = recipe.generate().expect("a small recipe is valid");
    let (side, extent) = (f64::from(THUMBNAIL_PIXELS), point(maze.grid.extent()).to_vec2());
    let scale = 0.84 * side / extent.x.max(extent.y);
    let place = TranslateScale::new((kurbo::Vec2::splat(side) - scale * extent) / 2.0, scale);
    let mut raster = Raster::new([THUMBNAIL_PIXELS; 2], palette::FLOOR).expect("it is small");
    let (canvas, wall) =
        (&mut Canvas::new(&mut raster, place), Paint::stroke(palette::WALL, 3.2 / scale));
    draw_walls(canvas, &maze, VectorDrawing::WHOLE, wall, &Progress::default())
        .expect("nothing cancels it");
    ColorImage::from_rgba_premultiplied([THUMBNAIL_PIXELS as usize; 2], raster.pixels.data())
}
