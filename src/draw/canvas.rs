//! What is drawn on, and what a back end has to do.

use std::marker::PhantomData;
use std::sync::Arc;

use image::RgbaImage;
use kurbo::{PathEl, Point, Rect, Shape, TranslateScale};

use super::{Art, Fonts, Paint, TextStyle, polyline};
use crate::error::Result;

/// A back end. All that it is given is in its own unit, but for a path, which it has to place.
pub(crate) trait Surface {
    fn path(&mut self, path: &[PathEl], place: TranslateScale, paint: Paint);

    /// One line. `anchor` is on its baseline, where `style` aligns it.
    fn text(&mut self, text: &str, anchor: Point, style: TextStyle, fonts: Fonts);

    fn image(&mut self, image: &Arc<RgbaImage>, frame: Rect);

    /// Gives the first failure since the last call, so that drawing itself need not be checked.
    fn check(&mut self) -> Result<()> {
        Ok(())
    }
}

/// What a canvas measures in. A drawing in one unit gets onto a canvas of another only through
/// [`Canvas::inset`], which takes the scale.
pub(crate) trait Unit {
    type Position: Copy;

    fn point(position: Self::Position) -> Point;
}

pub(crate) enum Pixels {}
pub(crate) enum Millimetres {}

impl Unit for Pixels {
    type Position = (f64, f64);

    fn point(position: (f64, f64)) -> Point {
        position.into()
    }
}

impl Unit for Millimetres {
    type Position = Point;

    fn point(position: Point) -> Point {
        position
    }
}

pub(crate) struct Canvas<'a, U> {
    surface: &'a mut dyn Surface,
    pub(crate) fonts: Fonts<'a>,
    place: TranslateScale,
    restyle: Option<&'a dyn Fn(Paint) -> Paint>,
    unit: PhantomData<U>,
}

impl<'a, U: Unit> Canvas<'a, U> {
    /// `place` takes this canvas's unit to the surface's.
    pub(crate) fn new(surface: &'a mut dyn Surface, place: TranslateScale) -> Self {
        Self { surface, fonts: Fonts::default(), place, restyle: None, unit: PhantomData }
    }

    /// A canvas with its origin here, on which a unit is `scale` of this one's.
    pub(crate) fn inset<V>(&mut self, origin: U::Position, scale: f64) -> Canvas<'_, V> {
        let place = self.place * TranslateScale::new(U::point(origin).to_vec2(), scale);
        let (fonts, restyle) = (self.fonts, self.restyle);
        Canvas { surface: self.surface, fonts, place, restyle, unit: PhantomData }
    }

    /// A canvas that changes each paint, as print does to leave out colour.
    pub(crate) fn restyled<'b>(&'b mut self, restyle: &'b dyn Fn(Paint) -> Paint) -> Canvas<'b, U> {
        let (fonts, place, restyle) = (self.fonts, self.place, Some(restyle));
        Canvas { surface: self.surface, fonts, place, restyle, unit: PhantomData }
    }

    pub(crate) fn path(&mut self, path: &[PathEl], paint: Paint) {
        let paint = self.restyle.map_or(paint, |restyle| restyle(paint));
        if !path.is_empty() {
            self.surface.path(path, self.place, paint.with_width(paint.width() * self.place.scale));
        }
    }

    pub(crate) fn shape(&mut self, shape: &impl Shape, paint: Paint) {
        let tolerance = shape.bounding_box().size().max_side() / 2000.0;
        self.path(&shape.path_elements(tolerance).collect::<Vec<_>>(), paint);
    }

    pub(crate) fn line(&mut self, corners: impl IntoIterator<Item = U::Position>, paint: Paint) {
        self.path(&polyline(corners.into_iter().map(U::point)).collect::<Vec<_>>(), paint);
    }

    /// One line, with `anchor` on its baseline.
    pub(crate) fn text(&mut self, text: &str, anchor: U::Position, style: TextStyle) {
        self.text_at(text, U::point(anchor), style);
    }

    /// One line, with `middle` half way up its digits.
    pub(crate) fn label(&mut self, text: &str, middle: U::Position, style: TextStyle) {
        self.text_at(text, U::point(middle) + (0.0, TextStyle::HALF_DIGIT * style.size), style);
    }

    fn text_at(&mut self, text: &str, anchor: Point, style: TextStyle) {
        let style = TextStyle { size: style.size * self.place.scale, ..style };
        if !text.is_empty() {
            self.surface.text(text, self.place * anchor, style, self.fonts);
        }
    }

    /// As large as fits a square around `centre`.
    pub(crate) fn art(&mut self, art: &Art, centre: U::Position, side: f64) {
        let bounds = art.bounds();
        let scale = side / bounds.size().max_side();
        let shift = U::point(centre).to_vec2() - scale * bounds.center().to_vec2();
        let place = self.place * TranslateScale::new(shift, scale);
        match art {
            Art::Image(image) => self.surface.image(image, place * bounds),
            Art::Shapes(shapes) => {
                for (path, paint) in shapes.iter() {
                    self.surface.path(path.elements(), place, paint.class("picture"));
                }
            }
        }
    }

    /// As [`Surface::check`].
    pub(crate) fn check(&mut self) -> Result<()> {
        self.surface.check()
    }
}
