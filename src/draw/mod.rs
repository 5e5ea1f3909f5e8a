//! Shapes and text, and their writers: SVG, PDF and pixels. It knows no maze.
//!
//! Whatever lays something out draws on a [`Canvas`], which passes each shape on to a [`Surface`] at
//! once. So no drawing is held whole, and a back end is all that a format needs.

mod art;
mod canvas;
pub(crate) mod length;
mod paint;
mod path;
pub(crate) mod pdf;
mod png;
mod raster;
mod stamp;
mod svg;
pub(crate) mod text;

pub(crate) use art::{Art, SvgArt};
pub(crate) use canvas::{Canvas, Millimetres, Pixels, Surface, Unit};
pub(crate) use length::Thickness;
pub(crate) use paint::{BLACK, INK, Mode, Paint, Rgb, WHITE};
pub(crate) use path::{point, polygon, polyline, polylines, skia_path};
pub(crate) use png::{PngNotes, stream_png};
pub(crate) use raster::{Raster, write_png};
pub(crate) use stamp::Stamp;
pub(crate) use svg::{SvgPage, legal_in_xml, write_svg};
pub(crate) use text::{Align, Fonts, Paragraph, TextStyle, Typeface};
