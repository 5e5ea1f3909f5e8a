//! The cover of a paperback as one sheet: back, spine and front. `docs/books.md` has the figures.

use std::io::Write;

use kurbo::{Point, Size};

use super::{Book, Puzzle};
use crate::draw::length::INCH;
use crate::draw::pdf::PdfDocument;
use crate::draw::{Align, Canvas, Millimetres, Paint, Rgb, TextStyle, Typeface, WHITE};
use crate::error::Result;
use crate::export::print::{Area, Panel, SMALLEST_TYPE, Text};
use crate::format::Format;
use crate::job::Progress;
use crate::seal::{Subject, sealed};

/// In inches, as are the next four.
const SPINE_A_PAGE: f64 = 0.002_252;
const BLEED: f64 = 0.125;
/// From the spine's text to each fold.
const SPINE_MARGIN: f64 = 0.0625;
const BARCODE: [f64; 2] = [2.0, 1.2];
/// From the barcode to the spine and to the edge.
const BARCODE_MARGIN: f64 = 0.25;
const FEWEST_PAGES_FOR_SPINE_TEXT: usize = 80;
/// For each age range: the ground, and the accent.
const COLOURS: [[Rgb; 2]; 3] = [
    [[0x0B, 0x7F, 0xC2], [0xFF, 0xD8, 0x3D]],
    [[0x0A, 0x7A, 0x5C], [0xFF, 0xC8, 0x4A]],
    [[0x16, 0x22, 0x3F], [0xE9, 0xB4, 0x4C]],
];

fn inches(length: f64) -> f64 {
    length * f64::from(INCH)
}

struct Cover<'a> {
    book: &'a Book,
    /// A millimetre on A4.
    unit: f64,
    accent: Rgb,
    progress: &'a Progress,
}

impl Book {
    /// Gives the warnings for the user.
    pub(crate) fn write_cover(
        &self,
        out: &mut dyn Write,
        progress: &Progress,
    ) -> Result<Vec<String>> {
        let pages = self.checked_pages()?.len().next_multiple_of(2);
        let (width, height) = (self.layout.page.width.into(), self.layout.page.height.into());
        let back = Area { left: inches(BLEED), top: inches(BLEED), width, height };
        let spine = Area { left: back.right(), width: inches(SPINE_A_PAGE * pages as f64), ..back };
        let front = Area { left: spine.right(), ..back };
        let sheet = Size::new(front.right() + inches(BLEED), front.bottom() + inches(BLEED));
        let [ground, accent] = COLOURS[self.layout.readers as usize];
        let cover = Cover { book: self, unit: back.shorter_side() / 210.0, accent, progress };
        sealed(Format::Pdf, Subject::Cover, out, |out| {
            let mut document = PdfDocument::new(out, sheet, self.layout.fonts())?.opaque_if(true);
            document.add_page(|canvas| {
                canvas.shape(&sheet.to_rect(), Paint::fill(ground));
                if pages >= FEWEST_PAGES_FOR_SPINE_TEXT {
                    cover.spine(canvas, spine);
                }
                cover.back(canvas, back).and_then(|()| cover.front(canvas, front))
            })?;
            let warnings = document.finest().low_resolution_warning().into_iter().collect();
            document.finish(&self.layout.title, &self.author).map(|()| warnings)
        })
    }
}

impl Cover<'_> {
    /// Clear of the cut and of the fold.
    fn safe(&self, side: Area) -> Area {
        let margin = (17.0 * self.unit).max(inches(BARCODE_MARGIN));
        side.inset(margin, margin)
    }

    fn text(
        &self,
        canvas: &Canvas<Millimetres>,
        text: &str,
        (typeface, size): (Typeface, f64),
        room: Area,
    ) -> Text {
        let room = Area { height: room.height * 0.3, ..room };
        Text::fitted(canvas.fonts, typeface, text, size * self.unit, room).coloured(WHITE)
    }

    /// The title and the subtitle, off the top of `room`.
    fn head(&self, canvas: &mut Canvas<Millimetres>, room: &mut Area, size: f64) {
        let title = self.text(canvas, &self.book.layout.title, (Typeface::Heading, size), *room);
        title.draw(canvas, room.take_top(title.height()), Align::Centre);
        let subtitle = self.text(canvas, &self.book.subtitle, (Typeface::Plain, 8.0), *room);
        let strip = room.take_top(subtitle.height() + 3.0 * self.unit);
        subtitle.coloured(self.accent).draw(canvas, strip, Align::Centre);
        room.take_top(10.0 * self.unit);
    }

    fn front(&self, canvas: &mut Canvas<Millimetres>, front: Area) -> Result<()> {
        let mut room = self.safe(front);
        self.head(canvas, &mut room, 26.0);
        let author = self.text(canvas, &self.book.author, (Typeface::Heading, 9.0), room);
        author.draw(canvas, room.take_bottom(1.6 * author.height()), Align::Centre);
        let Some(picture) = &self.book.cover_picture else {
            // A reader's name, or else one of the finest mazes.
            let name = self.book.puzzles().position(|(_, puzzle)| puzzle.is_of_words());
            let shown = name.unwrap_or(self.book.puzzles().count() * 4 / 5);
            return self.sample(canvas, shown, room);
        };
        let inner = self.card(canvas, room);
        let bounds = picture.art.bounds;
        let scale = (inner.width / bounds.width()).min(inner.height / bounds.height());
        canvas.art(&picture.art, inner.middle(), scale * bounds.size().max_side());
        Ok(())
    }

    fn back(&self, canvas: &mut Canvas<Millimetres>, back: Area) -> Result<()> {
        let ([width, height], margin) = (BARCODE.map(inches), inches(BARCODE_MARGIN));
        let (left, top) = (back.right() - margin - width, back.bottom() - margin - height);
        let mut room = self.safe(back);
        if top > back.middle().y && left > back.left {
            canvas.shape(&Area { left, top, width, height }.rect(), Paint::fill(WHITE));
            room.height = room.height.min(top - margin - room.top);
        }
        self.head(canvas, &mut room, 13.0);
        let count = self.book.puzzles().count();
        let places = if count >= 4 { 4 } else { 1 };
        for (index, area) in room.split(places as u32).into_iter().enumerate() {
            // An odd step between them, so that they differ in shape and style.
            self.sample(
                canvas,
                (index * ((count / places) | 1) + count / 12).min(count - 1),
                area,
            )?;
        }
        Ok(())
    }

    /// It reads from the top down, and is left out where it would be too small to print.
    fn spine(&self, canvas: &mut Canvas<Millimetres>, spine: Area) {
        let words = [&self.book.layout.title, &self.book.author]
            .map(|text| text.split_whitespace().collect::<Vec<_>>().join(" "));
        let text = words.join("     ");
        let (text, typeface) = (text.trim(), Typeface::Heading);
        // A line of type is a fifth higher than its size.
        let size = ((spine.width - 2.0 * inches(SPINE_MARGIN)) / 1.2).min(9.0 * self.unit);
        let size = size.min(self.safe(spine).height / canvas.fonts.width(typeface, text));
        if size >= SMALLEST_TYPE {
            let style = TextStyle { typeface, ..TextStyle::centred(size, WHITE) };
            let baseline = Point::new(spine.middle().x, spine.middle().y + 0.33 * size);
            canvas.turned(spine.middle(), 1).text(text, baseline, style);
        }
    }

    /// Draws a white card, and gives the room on it.
    fn card(&self, canvas: &mut Canvas<Millimetres>, area: Area) -> Area {
        let rim = 0.012 * area.shorter_side();
        canvas.shape(&area.rect().to_rounded_rect(4.0 * rim), Paint::fill(self.accent));
        canvas.shape(&area.inset(rim, rim).rect().to_rounded_rect(3.0 * rim), Paint::fill(WHITE));
        area.inset(4.0 * rim, 3.0 * rim)
    }

    fn sample(&self, canvas: &mut Canvas<Millimetres>, index: usize, area: Area) -> Result<()> {
        let Some((_, Puzzle { maze, style, .. })) = self.book.puzzles().nth(index) else {
            return Ok(());
        };
        let (pictures, room) = (self.book.pictures_of(index)?, self.card(canvas, area));
        let panel = Panel { pictures, style: *style, is_bare: true, ..Panel::default() };
        panel.draw(canvas, maze, room, &self.progress.quiet()).map(drop)
    }
}
