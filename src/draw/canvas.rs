//! What is drawn on, and what a back end has to do.

use std::cell::Cell;
use std::marker::PhantomData;
use std::rc::Rc;

use kurbo::{Affine, PathEl, Point, Shape, TranslateScale};

use super::{Art, Fonts, Paint, TextStyle, polyline};
use crate::error::{Error, Result};

/// A back end. All that it is given is in its own unit, but for a path or art, which it has to place.
pub(crate) trait Surface {
    fn path(&mut self, path: &[PathEl], place: TranslateScale, paint: Paint) -> Result<()>;

    /// One line. `anchor` is on its baseline, where `style` aligns it.
    fn text(&mut self, _text: &str, _anchor: Point, _style: TextStyle, _: Fonts) -> Result<()> {
        Ok(())
    }

    fn art(&mut self, _art: &Art, _place: TranslateScale) -> Result<()> {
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
    /// On the surface, after `place`.
    turn: Option<Affine>,
    restyle: Option<&'a dyn Fn(Paint) -> Paint>,
    /// The first one, which waits for [`Self::check`] so that drawing itself need not be checked.
    failure: Rc<Cell<Option<Error>>>,
    unit: PhantomData<U>,
}

impl<'a, U: Unit> Canvas<'a, U> {
    /// `place` takes this canvas's unit to the surface's.
    pub(crate) fn new(surface: &'a mut dyn Surface, place: TranslateScale) -> Self {
        let (fonts, turn, restyle, failure, unit) = Default::default();
        Self { surface, fonts, place, turn, restyle, failure, unit }
    }

    /// Runs `draw`, and tells of any failure.
    pub(crate) fn draw<T>(
        mut self,
        fonts: Fonts<'a>,
        draw: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        self.fonts = fonts;
        let result = draw(&mut self)?;
        self.check().map(|()| result)
    }

    /// A canvas with its origin here, on which a unit is `scale` of this one's.
    pub(crate) fn inset<V>(&mut self, origin: U::Position, scale: f64) -> Canvas<'_, V> {
        let place = self.place * TranslateScale::new(U::point(origin).to_vec2(), scale);
        let (fonts, restyle, failure) = (self.fonts, self.restyle, Rc::clone(&self.failure));
        let turn = self.turn;
        Canvas { surface: self.surface, fonts, place, turn, restyle, failure, unit: PhantomData }
    }

    /// A canvas that is turned clockwise about `pivot`. Art moves with it, but stays upright.
    pub(crate) fn turned(&mut self, pivot: U::Position, quarters: i32) -> Canvas<'_, U> {
        let angle = f64::from(quarters) * std::f64::consts::FRAC_PI_2;
        let turn =
            (quarters != 0).then(|| Affine::rotate_about(angle, self.place * U::point(pivot)));
        let (fonts, place, restyle) = (self.fonts, self.place, self.restyle);
        let failure = Rc::clone(&self.failure);
        Canvas { surface: self.surface, fonts, place, turn, restyle, failure, unit: PhantomData }
    }

    /// A canvas that changes each paint, as print does to leave out colour.
    pub(crate) fn restyled<'b>(&'b mut self, restyle: &'b dyn Fn(Paint) -> Paint) -> Canvas<'b, U> {
        let (fonts, place, restyle) = (self.fonts, self.place, Some(restyle));
        let (turn, failure) = (self.turn, Rc::clone(&self.failure));
        Canvas { surface: self.surface, fonts, place, turn, restyle, failure, unit: PhantomData }
    }

    pub(crate) fn path(&mut self, path: &[PathEl], paint: Paint) {
        let paint = self.restyle.map_or(paint, |restyle| restyle(paint));
        let (place, paint) = (self.place, paint.with_width(paint.width() * self.place.scale));
        match self.turn {
            _ if path.is_empty() => {}
            None => self.attempt(|surface| surface.path(path, place, paint)),
            Some(turn) => {
                let path: Vec<_> =
                    path.iter().map(|&part| turn * Affine::from(place) * part).collect();
                self.attempt(|surface| surface.path(&path, TranslateScale::default(), paint));
            }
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

    /// A label that is made smaller if it is wider than `room`.
    pub(crate) fn label_within(
        &mut self,
        text: &str,
        middle: U::Position,
        style: TextStyle,
        room: f64,
    ) {
        let size = style.size.min(room / self.fonts.width(style.typeface, text));
        self.label(text, middle, TextStyle { size, ..style });
    }

    fn text_at(&mut self, text: &str, anchor: Point, style: TextStyle) {
        if self.turn.is_some() {
            let line = self.fonts.shape(style.typeface, text);
            self.attempt(|_| line.check());
            let place =
                Affine::translate(style.start(&line, anchor).to_vec2()).pre_scale(style.size);
            return self.path((place * line.outline()).elements(), Paint::fill(style.colour));
        }
        let style = TextStyle { size: style.size * self.place.scale, ..style };
        if !text.is_empty() {
            let (anchor, fonts) = (self.place * anchor, self.fonts);
            self.attempt(|surface| surface.text(text, anchor, style, fonts));
        }
    }

    /// As large as fits a square around `centre`.
    pub(crate) fn art(&mut self, art: &Art, centre: U::Position, side: f64) {
        let scale = side / art.bounds.size().max_side();
        let shift = U::point(centre).to_vec2() - scale * art.bounds.center().to_vec2();
        let mut place = self.place * TranslateScale::new(shift, scale);
        let centre = self.place * U::point(centre);
        place.translation += self.turn.unwrap_or_default() * centre - centre;
        self.attempt(|surface| surface.art(art, place));
    }

    fn attempt(&mut self, draw: impl FnOnce(&mut dyn Surface) -> Result<()>) {
        self.failure.set(self.failure.take().or_else(|| draw(self.surface).err()));
    }

    /// For long drawings, which should stop at a failure.
    pub(crate) fn check(&self) -> Result<()> {
        self.failure.take().map_or(Ok(()), Err)
    }
}
