//! Line drawings of a maze: `png` and `svg`, and the drawing that they share with `pdf`.

mod backdrop;
mod clip_art;
mod drawing;
mod end_picture;
mod floors;
mod map;
mod metrics;
mod passages;
mod pen;
mod png;
mod rounded;
mod style;
mod svg;
mod walls;

pub(crate) use clip_art::ClipArt;
pub(crate) use drawing::{Inks, VectorDrawing, narrowest_way};
pub(crate) use end_picture::{ArtSource, EndPicture, EndPictures};
pub(super) use metrics::{PictureMetrics, too_many_pixels};
pub(crate) use passages::Passages;
pub(super) use png::write_png;
pub(crate) use style::Style;
pub(super) use svg::write_svg;
pub(crate) use walls::draw_walls;
pub(super) use {floors::fill_cells, walls::stroke_walls};

#[cfg(test)]
mod tests;
