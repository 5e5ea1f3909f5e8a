//! A picture that can be drawn at any size: pixels, plain shapes, or an SVG.

mod svg;

use std::fmt::Debug;
use std::sync::Arc;

use image::buffer::ConvertBuffer;
use image::{Rgba, RgbaImage, imageops};
use kurbo::{BezPath, Rect, Shape, TranslateScale};
pub(crate) use svg::SvgArt;

use super::pdf::{ContentStream, Form, Objects};
use super::svg::Svg;
use super::{Paint, Raster, Surface};
use crate::error::Result;

#[derive(Clone, Debug)]
pub(crate) struct Art {
    /// The hash of its source, by which a document holds it only once.
    pub(super) id: u64,
    pub(super) figure: Arc<dyn Figure>,
    pub(crate) bounds: Rect,
}

impl Art {
    /// Pixels are kept at no more than so many a side: 300 to the inch at 10 cm.
    pub(crate) const SIDE: f64 = 1200.0;

    /// `figure` is not empty, and has no empty margins.
    pub(crate) fn new(source: &[u8], figure: impl Figure + 'static) -> Self {
        let id = twox_hash::XxHash64::oneshot(0, source);
        Self { id, bounds: figure.bounds(), figure: Arc::new(figure) }
    }

    /// As it is if it has no colour, and otherwise as grey pixels.
    pub(crate) fn without_colour(&self) -> Result<Self> {
        let is_grey = |pixel: &Rgba<u8>| pixel[0] == pixel[1] && pixel[1] == pixel[2];
        let pixels = self.figure.to_pixels()?.filter(|pixels| !pixels.pixels().all(is_grey));
        Ok(pixels.map_or(self.clone(), |pixels| {
            let grey: RgbaImage = imageops::grayscale_alpha(&pixels).convert();
            Self::new(&self.id.to_le_bytes(), grey)
        }))
    }
}

/// A trait and not an enum, so that the site, which reads no SVG, links none of `resvg`.
pub(crate) trait Figure: Debug + Send + Sync {
    fn bounds(&self) -> Rect;

    /// `None` for the built-in drawings.
    fn to_pixels(&self) -> Result<Option<RgbaImage>> {
        Ok(None)
    }

    fn paint(&self, raster: &mut Raster, place: TranslateScale) -> Result<()>;

    fn write_svg(&self, svg: &mut Svg, place: TranslateScale) -> Result<()>;

    fn add_to_pdf(&self, objects: &mut Objects) -> Result<Form>;
}

impl Figure for RgbaImage {
    fn bounds(&self) -> Rect {
        Rect::new(0.0, 0.0, self.width().into(), self.height().into())
    }

    fn to_pixels(&self) -> Result<Option<RgbaImage>> {
        Ok(Some(self.clone()))
    }

    fn paint(&self, raster: &mut Raster, place: TranslateScale) -> Result<()> {
        raster.overlay(place * self.bounds(), |[x, y]| Ok(imageops::thumbnail(self, x, y)))
    }

    fn write_svg(&self, svg: &mut Svg, place: TranslateScale) -> Result<()> {
        svg.image(self, place * self.bounds())
    }

    /// On white, since printers want no transparency.
    fn add_to_pdf(&self, objects: &mut Objects) -> Result<Form> {
        let (mut content, bounds) = (ContentStream::new(), self.bounds());
        content.image(objects.add_image(self, true)?, bounds);
        Ok(Form { id: content.into_form(objects, bounds, false)?, has_pixels: true })
    }
}

/// Fills, from the bottom up.
impl Figure for Vec<(BezPath, Paint)> {
    fn bounds(&self) -> Rect {
        let each = self.iter().map(|shape| shape.0.bounding_box());
        each.reduce(|all, more| all.union(more)).unwrap_or_default()
    }

    fn paint(&self, raster: &mut Raster, place: TranslateScale) -> Result<()> {
        self.iter().try_for_each(|(path, fill)| raster.path(path.elements(), place, *fill))
    }

    fn write_svg(&self, svg: &mut Svg, place: TranslateScale) -> Result<()> {
        let mut shapes = self.iter();
        shapes.try_for_each(|(path, fill)| svg.path(path.elements(), place, fill.class("picture")))
    }

    fn add_to_pdf(&self, objects: &mut Objects) -> Result<Form> {
        let (mut content, place) = (ContentStream::new(), TranslateScale::default());
        for (path, fill) in self {
            content.path(path.elements(), place, *fill);
        }
        Ok(Form { id: content.into_form(objects, self.bounds(), false)?, has_pixels: false })
    }
}

#[cfg(test)]
mod tests;
