//! Line drawings of a maze: `png` and `svg`, and the drawing that they share with `pdf`.

mod drawing;
mod frame;
mod pen;
mod png;
mod stream;
mod style;
mod svg;
mod walls;

pub(super) use drawing::{Drawing, Layer, narrowest_way};
pub(super) use frame::check;
pub(super) use pen::{Step, curves};
pub(super) use png::write_png;
pub(crate) use stream::stream_png;
pub(crate) use style::{Style, parse_colour};
pub(super) use svg::write_svg;

#[cfg(test)]
mod tests;
