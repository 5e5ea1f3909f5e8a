//! Line drawings of a maze: `png` and `svg`, and the drawing that they share with `pdf`.

mod clip_art;
mod drawing;
mod end_picture;
mod layout;
mod metrics;
mod pen;
mod png;
mod style;
mod svg;
mod walls;

pub(crate) use clip_art::ClipArt;
pub(crate) use drawing::{DrawingLayer, VectorDrawing, narrowest_way, outline_steps};
pub(crate) use end_picture::PictureFrame;
pub(crate) use end_picture::{ArtSource, EndPicture, EndPictures};
pub(crate) use metrics::check;
pub(crate) use pen::{PathStep, curves};
pub(crate) use png::{path_of, write_png};
pub(crate) use style::Style;
pub(crate) use svg::{Number, hex, write_steps, write_svg};

#[cfg(test)]
mod tests;
