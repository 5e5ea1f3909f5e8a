//! Shapes and text, and their writers: SVG, PDF and pixels. It knows no maze.

pub(crate) mod length;
pub(crate) mod png;
pub(crate) mod sheet;

pub(crate) use length::Thickness;
pub(crate) use png::stream_png;
