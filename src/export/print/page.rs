//! What stands around the mazes: margins, headings and page numbers.

use kurbo::{Point, Size};

use super::PageSize;
use super::area::Area;
use super::limits::SMALLEST_TYPE;
use super::text::{LEADING, Text};
use crate::draw::{Align, Canvas, Millimetres, Typeface};

/// A page's room within its margins.
#[derive(Clone, Copy)]
pub(crate) struct PageArea {
    pub(crate) body: Area,
    footer: Area,
    /// Margins and type are measured in this, which is a millimetre on A4.
    pub(crate) unit: f64,
}

impl PageArea {
    /// A page on its own, with even margins.
    pub(crate) fn loose(size: PageSize) -> Self {
        let whole =
            Area { left: 0.0, top: 0.0, width: size.width.into(), height: size.height.into() };
        let unit = whole.shorter_side() / 210.0;
        // Small pages keep more than their share, since printers cannot reach the edge.
        let margin = 4.0 + 10.0 * unit;
        let body = whole.inset(margin, margin);
        Self { body, footer: Area { top: body.bottom(), height: 0.0, ..body }, unit }
    }

    /// A page of a book, whose margin by the spine is at least `least_inside`. Odd pages lie on
    /// the right, so their spine is on the left.
    pub(crate) fn bound(size: PageSize, number: usize, least_inside: f64) -> Self {
        let Self { mut body, unit, .. } = Self::loose(size);
        let gutter = (7.0 * unit).max(least_inside - body.left);
        body.width -= gutter;
        body.left += gutter * (number % 2) as f64;
        let footer = body.take_bottom(1.5 + 7.0 * unit);
        Self { body, footer, unit }
    }

    /// Sets a heading, if there is one, and gives the room under it.
    pub(crate) fn head(self, canvas: &mut Canvas<Millimetres>, heading: &str) -> Area {
        let mut body = self.body;
        let room = Area { height: body.height * 0.15, ..body };
        let text = Text::fitted(canvas.fonts, Typeface::Heading, heading, 9.0 * self.unit, room);
        if text.height() > 0.0 {
            text.draw(canvas, body.take_top(text.height()), Align::Centre);
            body.take_top(5.0 * self.unit);
        }
        body
    }

    /// Sets a heading too, and gives a canvas on which a drawing of this size fills the room under it.
    pub(crate) fn fit<'a, U>(
        self,
        canvas: &'a mut Canvas<Millimetres>,
        heading: &str,
        size: Size,
    ) -> Canvas<'a, U> {
        let area = self.head(canvas, heading);
        let scale = (area.width / size.width).min(area.height / size.height);
        canvas.inset(Point::new(area.middle().x - scale * size.width / 2.0, area.top), scale)
    }

    /// Sets the page's number at its outer edge, and the title too if it fits.
    pub(crate) fn foot(self, canvas: &mut Canvas<Millimetres>, number: usize, title: &str) {
        let size = (1.0 + 2.0 * self.unit).max(SMALLEST_TYPE);
        let height = size * LEADING * 1.001;
        let line = Area { top: self.footer.bottom() - height, height, ..self.footer };
        let outer = if number % 2 == 1 { Align::Right } else { Align::Left };
        Text::fitted(canvas.fonts, Typeface::Heading, &number.to_string(), size, line)
            .draw(canvas, line, outer);
        let between = line.inset(4.0 * size, 0.0);
        let title = Text::fitted(canvas.fonts, Typeface::Plain, title, size * 0.95, between);
        if title.size() >= SMALLEST_TYPE {
            title.draw(canvas, between, Align::Centre);
        }
    }
}
