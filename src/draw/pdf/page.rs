//! A page while it is drawn on.

use std::collections::BTreeSet;
use std::sync::Arc;

use image::RgbaImage;
use kurbo::{PathEl, Point, QuadBez, Rect, TranslateScale};
use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::writers::{ExtGraphicsState, Resources};
use pdf_writer::{Content, Name, Ref, Str};

use super::font::EmbeddedFont;
use super::objects::{Objects, RESOURCES};
use crate::draw::length::INCH;
use crate::draw::path::{Piece, pieces};
use crate::draw::text::Glyph;
use crate::draw::{Fonts, Mode, Paint, Rgb, Surface, TextStyle};
use crate::error::{Error, Result};

pub(super) const POINTS_IN_A_MILLIMETRE: f32 = 72.0 / INCH;
/// A page's content is written out in streams of about this size.
const STREAM_BYTES: usize = 1 << 20;

/// The finest things that a document holds.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Finest {
    pub(crate) line_width: f64,
    pub(crate) font_size: f64,
    pub(crate) pixels_per_mm: f64,
}

impl Default for Finest {
    fn default() -> Self {
        Self { line_width: f64::INFINITY, font_size: f64::INFINITY, pixels_per_mm: f64::INFINITY }
    }
}

/// Each is written once, however many pages use it.
#[derive(Default)]
pub(super) struct SharedResources {
    fonts: Vec<EmbeddedFont>,
    images: Vec<Arc<RgbaImage>>,
    /// In percent.
    opacities: BTreeSet<usize>,
    pub(super) finest: Finest,
}

fn name_of(kind: char, number: usize) -> Vec<u8> {
    format!("{kind}{number}").into_bytes()
}

impl SharedResources {
    pub(super) fn write(&self, objects: &mut Objects) -> Result<()> {
        let fonts = self.fonts.iter().map(|font| font.write(objects));
        let fonts = fonts.collect::<Result<Vec<_>>>()?;
        let images = self.images.iter().map(|image| objects.add_image(image));
        let images = images.collect::<Result<Vec<_>>>()?;
        objects.put(RESOURCES, |chunk, id| {
            let mut resources = chunk.indirect(id).start::<Resources>();
            for (key, kind, ids) in [(&b"Font"[..], 'F', fonts), (b"XObject", 'I', images)] {
                let mut entries = resources.insert(Name(key)).dict();
                for (index, id) in ids.into_iter().enumerate() {
                    entries.pair(Name(&name_of(kind, index)), id);
                }
            }
            let mut states = resources.ext_g_states();
            for &percent in &self.opacities {
                let (name, alpha) = (name_of('A', percent), percent as f32 / 100.0);
                let mut state = states.insert(Name(&name)).start::<ExtGraphicsState>();
                state.stroking_alpha(alpha).non_stroking_alpha(alpha);
            }
        })
    }
}

pub(super) struct PdfPage<'a, 'file> {
    objects: &'a mut Objects<'file>,
    resources: &'a mut SharedResources,
    content: Content,
    /// What has been written out already.
    streams: Vec<Ref>,
    failure: Option<Error>,
}

impl<'a, 'file> PdfPage<'a, 'file> {
    pub(super) fn new(
        objects: &'a mut Objects<'file>,
        resources: &'a mut SharedResources,
        height: f64,
    ) -> Self {
        let (mut content, scale) = (Content::new(), POINTS_IN_A_MILLIMETRE);
        content.transform([scale, 0.0, 0.0, -scale, 0.0, height as f32 * scale]);
        Self { objects, resources, content, streams: Vec::new(), failure: None }
    }

    pub(super) fn finish(mut self) -> Result<Vec<Ref>> {
        self.check()?;
        self.flush().map(|()| self.streams)
    }

    fn flush(&mut self) -> Result<()> {
        let mut bytes = std::mem::replace(&mut self.content, Content::new()).finish().into_vec();
        // A page's streams are read as one, and the last word of this one must end.
        bytes.push(b'\n');
        self.streams.push(self.objects.add_stream(&bytes)?);
        Ok(())
    }

    /// A grey is set as one, so that it is printed with black ink alone.
    fn set_colour(&mut self, colour: Rgb, is_stroke: bool) {
        let [red, green, blue] = colour.map(|part| f32::from(part) / 255.0);
        match (colour == [colour[0]; 3], is_stroke) {
            (true, true) => self.content.set_stroke_gray(red),
            (true, false) => self.content.set_fill_gray(red),
            (false, true) => self.content.set_stroke_rgb(red, green, blue),
            (false, false) => self.content.set_fill_rgb(red, green, blue),
        };
    }

    fn trace(&mut self, path: &[PathEl], place: TranslateScale) {
        let (content, mut at) = (&mut self.content, Point::ZERO);
        let curve = |content: &mut Content, points: [Point; 3]| {
            let [[ax, ay], [bx, by], [x, y]] = points.map(|point| [point.x, point.y].map(rounded));
            content.cubic_to(ax, ay, bx, by, x, y);
        };
        for piece in pieces(path, place) {
            let element = match piece {
                Piece::Element(element) => element,
                Piece::Rectangle(rect) => {
                    let [x, y, right, bottom] = [rect.x0, rect.y0, rect.x1, rect.y1].map(rounded);
                    content.rect(x, y, right - x, bottom - y);
                    continue;
                }
            };
            match element {
                PathEl::MoveTo(to) => _ = content.move_to(rounded(to.x), rounded(to.y)),
                PathEl::LineTo(to) => _ = content.line_to(rounded(to.x), rounded(to.y)),
                PathEl::QuadTo(control, to) => {
                    let cubic = QuadBez::new(at, control, to).raise();
                    curve(content, [cubic.p1, cubic.p2, to]);
                }
                PathEl::CurveTo(one, other, to) => curve(content, [one, other, to]),
                PathEl::ClosePath => _ = content.close_path(),
            }
            at = element.end_point().unwrap_or(at);
        }
    }

    /// Glyphs of one font on one baseline, each with the text that a reader copies for it.
    fn show(&mut self, glyphs: &[(&Glyph, &str)], start: Point, size: f64) {
        let (fonts, first) = (&mut self.resources.fonts, glyphs[0].0);
        let known = fonts.iter().position(|known| Arc::ptr_eq(&known.font, first.font));
        let index = known.unwrap_or(fonts.len());
        fonts.extend(known.is_none().then(|| EmbeddedFont::new(Arc::clone(first.font))));
        let origin = start + size * first.position;
        self.content.set_font(Name(&name_of('F', index)), size as f32);
        self.content.set_text_matrix([1.0, 0.0, 0.0, -1.0, rounded(origin.x), rounded(origin.y)]);
        let mut shown = self.content.show_positioned();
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

impl Surface for PdfPage<'_, '_> {
    fn path(&mut self, path: &[PathEl], place: TranslateScale, paint: Paint) {
        let opacity = Some((100.0 * paint.opacity) as usize).filter(|&percent| percent < 100);
        if let Some(percent) = opacity {
            self.resources.opacities.insert(percent);
            self.content.save_state().set_parameters(Name(&name_of('A', percent)));
        }
        self.set_colour(paint.colour, matches!(paint.mode, Mode::Stroke { .. }));
        if let Mode::Stroke { width, is_square } = paint.mode {
            self.resources.finest.line_width = self.resources.finest.line_width.min(width);
            let (cap, join) = if is_square {
                (LineCapStyle::ProjectingSquareCap, LineJoinStyle::MiterJoin)
            } else {
                (LineCapStyle::RoundCap, LineJoinStyle::RoundJoin)
            };
            self.content.set_line_width(rounded(width)).set_line_cap(cap).set_line_join(join);
        }
        self.trace(path, place);
        match paint.mode {
            Mode::Fill => self.content.fill_nonzero(),
            Mode::FillEvenOdd => self.content.fill_even_odd(),
            Mode::Stroke { .. } => self.content.stroke(),
        };
        if opacity.is_some() {
            self.content.restore_state();
        }
        if self.content.len() > STREAM_BYTES {
            let flushed = self.flush();
            self.failure = self.failure.take().or(flushed.err());
        }
    }

    fn text(&mut self, text: &str, anchor: Point, style: TextStyle, fonts: Fonts) {
        let line = fonts.shape(style.typeface, text);
        self.failure = self.failure.take().or(line.check().err());
        self.resources.finest.font_size = self.resources.finest.font_size.min(style.size);
        // A cluster's text goes with its first glyph.
        let clusters = line.glyphs.chunk_by(|one, next| one.cluster == next.cluster);
        let glyphs: Vec<_> = clusters
            .flat_map(|glyphs| {
                let texts = [&text[glyphs[0].cluster.clone()]].into_iter();
                glyphs.iter().zip(texts.chain(std::iter::repeat("")))
            })
            .collect();
        self.set_colour(style.colour, false);
        self.content.begin_text();
        for run in glyphs.chunk_by(|(one, _), (next, _)| {
            Arc::ptr_eq(one.font, next.font) && (one.position.y - next.position.y).abs() < 1e-9
        }) {
            self.show(run, style.start(&line, anchor), style.size);
        }
        self.content.end_text();
    }

    fn image(&mut self, image: &Arc<RgbaImage>, frame: Rect) {
        let SharedResources { images, finest, .. } = &mut *self.resources;
        finest.pixels_per_mm = finest.pixels_per_mm.min(f64::from(image.width()) / frame.width());
        let known = images.iter().position(|known| Arc::ptr_eq(known, image) || known == image);
        let index = known.unwrap_or(images.len());
        images.extend(known.is_none().then(|| Arc::clone(image)));
        let [left, bottom, width, height] =
            [frame.x0, frame.y1, frame.width(), frame.height()].map(rounded);
        self.content.save_state().transform([width, 0.0, 0.0, -height, left, bottom]);
        self.content.x_object(Name(&name_of('I', index))).restore_state();
    }

    fn check(&mut self) -> Result<()> {
        self.failure.take().map_or(Ok(()), Err)
    }
}

/// To a micrometre, which keeps the numbers short.
fn rounded(length: f64) -> f32 {
    ((length * 1000.0).round() / 1000.0) as f32
}
