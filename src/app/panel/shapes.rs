//! Choosing the shape of the cells, from a picture of a few of each.

use super::pictures;
use super::prelude::*;
use crate::appearance::WallStyle;
use crate::maze::{Maze, Recipe, Shape};
use crate::workbench::with_mask;

pub(super) fn show(ui: &mut Ui, recipe: &mut Recipe) {
    pictures::row(ui, "Shape", |ui| {
        for (shape, name, (width, height)) in [
            (Shape::Square, "Squares", (3, 3)),
            (Shape::Hex, "Hexagons", (2, 3)),
            (Shape::Triangle, "Triangles", (3, 2)),
            (Shape::Circle, "A circle", (2, 2)),
        ] {
            let texture = pictures::cached(ui, name, None, || {
                let grid = Recipe::new(width, height).shape(shape).check().expect("it is small");
                vec![pictures::drawing(&Maze::closed(grid), WallStyle::Lines)]
            });
            if pictures::button(ui, &texture[0], (shape.name(), name), recipe.shape == shape) {
                let mask = recipe.mask.clone().filter(|_| shape != Shape::Circle);
                *recipe = with_mask(&recipe.clone().shape(shape), mask);
            }
        }
    });
}
