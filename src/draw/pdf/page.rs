//! A page while it is drawn on.

use std::collections::BTreeMap;
use std::sync::Arc;

use kurbo::{Affine, PathEl, Point, Size, TranslateScale};
use pdf_writer::{Rect, Ref, Str};

use super::content::{ContentStream, rounded};
use super::font::EmbeddedFont;
use super::objects::{Objects, PAGES};
use crate::draw::length::INCH;
use crate::draw::text::Glyph;
use crate::draw::{Art, Fonts, Mode, Paint, Surface, TextStyle};
use crate::error::Result;

const POINTS_IN_A_MILLIMETRE: f32 = 72.0 / INCH;
/// A page's content is written out in streams of about this size.
const STREAM_BYTES: usize = 1 << 20;

/// The finest things that a document holds.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Finest {
    pub(crate) line_width: f64,
    pub(crate) font_size: f64,
    pub(crate) pixels_per_mm: f64,
}

/// Art that has been written, in its own unit. Where it has pixels, that unit is one of them.
#[derive(Clone, Copy)]
pub(crate) struct Form {
    pub(crate) id: Ref,
    pub(crate) has_pixels: bool,
}

/// The surface of each page in turn. Fonts and art are written once, however many pages use them.
pub(super) struct Pages<'a> {
    pub(super) objects: Objects<'a>,
    pub(super) fonts: Vec<EmbeddedFont>,
    forms: BTreeMap<u64, Form>,
    pub(super) finest: Finest,
    /// In points.
    size: [f32; 2],
    content: ContentStream,
    /// What has been written out of this page.
    streams: Vec<Ref>,
}

impl<'a> Pages<'a> {
    pub(super) fn new(objects: Objects<'a>, size: Size) -> Self {
        let [line_width, font_size, pixels_per_mm] = [f64::INFINITY; 3];
        let finest = Finest { line_width, font_size, pixels_per_mm };
        let size = [size.width, size.height].map(|side| side as f32 * POINTS_IN_A_MILLIMETRE);
        let (fonts, forms, streams) = Default::default();
        Self { objects, fonts, forms, finest, size, content: ContentStream::new(), streams }
    }

    pub(super) fn begin_page(&mut self) {
        let scale = POINTS_IN_A_MILLIMETRE;
        self.content = ContentStream::new();
        self.content.operators.transform([scale, 0.0, 0.0, -scale, 0.0, self.size[1]]);
    }

    pub(super) fn end_page(&mut self) -> Result<Ref> {
        self.flush()?;
        self.objects.add(|chunk, id| {
            let mut page = chunk.page(id);
            page.parent(PAGES).media_box(Rect::new(0.0, 0.0, self.size[0], self.size[1]));
            self.content.write_resources(page.contents_array(self.streams.drain(..)).resources());
        })
    }

    fn flush(&mut self) -> Result<()> {
        self.streams.push(self.objects.add_content(self.content.take())?);
        Ok(())
    }

    /// Glyphs of one font on one baseline, each with the text that a reader copies for it.
    fn show(&mut self, glyphs: &[(&Glyph, &str)], start: Point, size: f64) {
        let (fonts, first) = (&mut self.fonts, glyphs[0].0);
        let known = fonts.iter().position(|known| Arc::ptr_eq(&known.font, first.font));
        let index = known.unwrap_or_else(|| {
            fonts.push(EmbeddedFont::new(self.objects.reserve(), Arc::clone(first.font)));
            fonts.len() - 1
        });
        self.content.set_font(fonts[index].id, size);
        let (origin, operators) = (start + size * first.position, &mut self.content.operators);
        operators.set_text_matrix([1.0, 0.0, 0.0, -1.0, rounded(origin.x), rounded(origin.y)]);
        let mut shown = operators.show_positioned();
        let (mut items, mut codes, mut pen) = (shown.items(), Vec::new(), first.position.x);
        for (glyph, text) in glyphs {
            let kerning = (1000.0 * (pen - glyph.position.x)).round() as f32;
            if kerning != 0.0 {
                items.show(Str(&std::mem::take(&mut codes))).adjust(kerning);
            }
            let (code, advance) = fonts[index].encode(glyph.id, text);
            codes.extend(code.to_be_bytes());
            pen = glyph.position.x + advance;
        }
        items.show(Str(&codes));
    }
}

impl Surface for Pages<'_> {
    fn path(&mut self, path: &[PathEl], place: TranslateScale, paint: Paint) -> Result<()> {
        if let Mode::Stroke { width, .. } = paint.mode {
            self.finest.line_width = self.finest.line_width.min(width);
        }
        self.content.path(path, place, paint);
        if self.content.operators.len() > STREAM_BYTES { self.flush() } else { Ok(()) }
    }

    fn text(&mut self, text: &str, anchor: Point, style: TextStyle, fonts: Fonts) -> Result<()> {
        let line = fonts.shape(style.typeface, text);
        self.finest.font_size = self.finest.font_size.min(style.size);
        // A cluster's text goes with its first glyph.
        let clusters = line.glyphs.chunk_by(|one, next| one.cluster == next.cluster);
        let glyphs: Vec<_> = clusters
            .flat_map(|glyphs| {
                let texts = [&text[glyphs[0].cluster.clone()]].into_iter();
                glyphs.iter().zip(texts.chain(std::iter::repeat("")))
            })
            .collect();
        self.content.set_paint(Paint::fill(style.colour));
        self.content.operators.begin_text();
        for run in glyphs.chunk_by(|(one, _), (next, _)| {
            Arc::ptr_eq(one.font, next.font) && (one.position.y - next.position.y).abs() < 1e-9
        }) {
            self.show(run, style.start(&line, anchor), style.size);
        }
        self.content.operators.end_text();
        line.check()
    }

    fn art(&mut self, art: &Art, place: TranslateScale) -> Result<()> {
        let known = self.forms.get(&art.id).copied();
        let form = known.map_or_else(|| art.figure.add_to_pdf(&mut self.objects), Ok)?;
        self.forms.insert(art.id, form);
        if form.has_pixels {
            self.finest.pixels_per_mm = self.finest.pixels_per_mm.min(place.scale.recip());
        }
        self.content.set_opacity(1.0);
        self.content.place(form.id, Affine::from(place).as_coeffs());
        Ok(())
    }
}
