//! SVG art. Every back end starts from `usvg`'s tree, so nothing but its look gets into our files.

use std::io;

use image::RgbaImage;
use kurbo::{Rect, TranslateScale};
use resvg::usvg::{Indent, Tree, WriteOptions};
use tiny_skia::{Pixmap, Transform};

use super::{Art, Figure};
use crate::draw::Raster;
use crate::draw::pdf::{Form, Objects, SvgConverter};
use crate::draw::svg::Svg;
use crate::draw::text::refuse_missing;
use crate::error::{Result, invalid};

/// Its unit is a pixel of [`Self::pixels`].
#[derive(Debug)]
pub(crate) struct SvgArt {
    pub(crate) tree: Tree,
    /// The part of its page that shows.
    pub(crate) view: Rect,
    /// The letters that no font has. They are refused only when it is drawn, so that a plan which
    /// holds it still opens.
    pub(crate) missing: String,
}

impl SvgArt {
    pub(crate) fn check(&self) -> Result<()> {
        refuse_missing(self.missing.chars()).map_err(|error| invalid!("in an SVG, {error}"))
    }

    pub(crate) fn pixels(&self) -> Result<RgbaImage> {
        self.pixels_along(Art::SIDE)
    }

    /// `side` is the longer one.
    pub(crate) fn pixels_along(&self, side: f64) -> Result<RgbaImage> {
        let scale = self.transform(side).sx;
        let pixels = |length| (length as f32 * scale).ceil() as u32;
        self.render([self.view.width(), self.view.height()].map(pixels), side)
    }

    fn render(&self, [width, height]: [u32; 2], side: f64) -> Result<RgbaImage> {
        let mut pixels =
            Pixmap::new(width, height).ok_or_else(|| invalid!("the SVG has no size"))?;
        resvg::render(&self.tree, self.transform(side), &mut pixels.as_mut());
        Ok(RgbaImage::from_vec(width, height, pixels.take_demultiplied()).unwrap_or_default())
    }

    /// From the page to a picture of the view whose longer side is `side`.
    fn transform(&self, side: f64) -> Transform {
        let scale = (side / self.view.size().max_side()) as f32;
        Transform::from_scale(scale, scale)
            .pre_translate(-self.view.x0 as f32, -self.view.y0 as f32)
    }
}

impl Figure for SvgArt {
    fn bounds(&self) -> Rect {
        (self.view.size() * (Art::SIDE / self.view.size().max_side())).to_rect()
    }

    fn to_pixels(&self) -> Result<Option<RgbaImage>> {
        self.check().and_then(|()| self.pixels()).map(Some)
    }

    fn paint(&self, raster: &mut Raster, place: TranslateScale) -> Result<()> {
        self.check()?;
        raster.overlay(place * self.bounds(), |[x, y]| self.render([x, y], x.max(y).into()))
    }

    fn write_svg(&self, svg: &mut Svg, place: TranslateScale) -> Result<()> {
        self.check()?;
        svg.nest(self.view, place * self.bounds(), |prefix| {
            let options = WriteOptions {
                id_prefix: Some(prefix),
                indent: Indent::None,
                ..Default::default()
            };
            // The view can reach past its page.
            let markup = self.tree.to_string(&options).replacen(' ', r#" overflow="visible" "#, 1);
            // The writer escapes nothing but quotes in an id, and every other piece is a value.
            let piece = |(index, piece): (usize, &str)| match index % 2 {
                0 => piece.to_owned(),
                _ => piece.replace(['&', '<'], "_"),
            };
            markup.split('"').enumerate().map(piece).collect::<Vec<_>>().join("\"")
        })
    }

    fn add_to_pdf(&self, objects: &mut Objects) -> Result<Form> {
        self.check()?;
        let convert = |objects: &mut Objects| {
            SvgConverter::convert(
                objects,
                self.tree.root(),
                self.transform(Art::SIDE),
                self.bounds(),
            )
        };
        if objects.must_be_opaque && convert(&mut Objects::new(&mut io::sink())?)?.1 {
            return self.pixels()?.add_to_pdf(objects);
        }
        Ok(convert(objects)?.0)
    }
}
