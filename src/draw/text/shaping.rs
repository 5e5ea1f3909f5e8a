//! A line of text as glyphs: ordered by the bidi algorithm, each letter from the first font that has
//! it, and shaped by `harfrust`.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::{Arc, PoisonError};

use harfrust::{
    Direction, Feature, FontRef, GlyphPosition, Script, ShapeOptions, ShapePlan, ShaperData, Tag,
    UnicodeBuffer,
};
use kurbo::{Affine, BezPath, Vec2};
use unicode_bidi::{BidiClass, ParagraphBidiInfo, bidi_class};

use super::font::{Font, OwnFont, SANS, SANS_BOLD, SERIF_BOLD};
use crate::error::{Result, bail};

const MOST_MISSING_NAMED: usize = 10;
/// The most glyphs that a font keeps of the runs that it has shaped.
const MOST_KEPT_GLYPHS: usize = 1 << 14;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Typeface {
    Plain,
    Heading,
    /// The plain one without ligatures, for letters that are set apart.
    Letters,
}

/// The built-in fonts, after the user's own if there is one.
#[derive(Clone, Copy, Default)]
pub(crate) struct Fonts<'a> {
    pub(crate) own: Option<&'a OwnFont>,
    /// Headings without serifs, like the letters that children learn.
    pub(crate) is_for_children: bool,
}

pub(crate) struct Glyph<'a> {
    pub(crate) font: &'a Arc<Font>,
    pub(crate) id: u16,
    /// From the left end of the baseline, at a size of 1 and with y down.
    pub(crate) position: Vec2,
    /// The bytes of the text that it stands for, with any other glyphs of its cluster.
    pub(crate) cluster: Range<usize>,
}

pub(crate) struct ShapedLine<'a> {
    pub(crate) text: &'a str,
    /// From left to right.
    pub(crate) glyphs: Vec<Glyph<'a>>,
    /// At a size of 1.
    pub(crate) width: f64,
}

impl<'a> Fonts<'a> {
    /// At a size of 1.
    pub(crate) fn width(self, typeface: Typeface, text: &str) -> f64 {
        self.shape(typeface, text).width
    }

    /// For text such as a command, which is of no use with letters left out.
    pub(crate) fn can_print(self, text: &str) -> bool {
        self.shape(Typeface::Plain, text).check().is_ok()
    }

    pub(crate) fn shape(self, typeface: Typeface, text: &'a str) -> ShapedLine<'a> {
        let mut line = ShapedLine { text, glyphs: Vec::new(), width: 0.0 };
        for (run, direction) in visual_runs(text) {
            let mut parts = self.split_by_font(typeface, text, run);
            if direction == Direction::RightToLeft {
                parts.reverse();
            }
            for (font, part) in parts {
                line.add(font, part, direction, typeface == Typeface::Letters);
            }
        }
        line
    }

    /// A mark stays in the font of its letter, if that has it.
    fn split_by_font(
        self,
        typeface: Typeface,
        text: &str,
        run: Range<usize>,
    ) -> Vec<(&'a Arc<Font>, Range<usize>)> {
        let bold = if self.is_for_children { &SANS_BOLD } else { &SERIF_BOLD };
        let heading = (typeface == Typeface::Heading).then(|| &**bold);
        if self.own.is_none() && heading.is_none() {
            return vec![(&*SANS, run)];
        }
        let fonts = self.own.map(|own| &own.font).into_iter().chain(heading).chain([&*SANS]);
        let fonts: Vec<_> = fonts.map(|font| (font, font.face())).collect();
        let mut parts: Vec<(usize, Range<usize>)> = Vec::new();
        for (offset, letter) in text[run.clone()].char_indices() {
            let bytes = run.start + offset..run.start + offset + letter.len_utf8();
            let has_it = |&index: &usize| fonts[index].1.glyph_index(letter).is_some();
            let is_mark = matches!(bidi_class(letter), BidiClass::NSM | BidiClass::BN);
            let last = parts.last().map(|part| part.0);
            let font = last.filter(|last| is_mark && has_it(last));
            let font = font.or_else(|| (0..fonts.len()).find(has_it)).or(last).unwrap_or(0);
            match parts.last_mut() {
                Some(part) if part.0 == font => part.1.end = bytes.end,
                _ => parts.push((font, bytes)),
            }
        }
        parts.into_iter().map(|(font, bytes)| (fonts[font].0, bytes)).collect()
    }
}

/// From left to right.
fn visual_runs(text: &str) -> Vec<(Range<usize>, Direction)> {
    // A short cut for the thousands of numbers on a slide.
    if text.is_ascii() {
        return Vec::from_iter(
            (!text.is_empty()).then_some((0..text.len(), Direction::LeftToRight)),
        );
    }
    let (levels, runs) = ParagraphBidiInfo::new(text, None).visual_runs(0..text.len());
    let direction = |start: usize| {
        if levels[start].is_rtl() { Direction::RightToLeft } else { Direction::LeftToRight }
    };
    runs.into_iter().map(|run| (run.clone(), direction(run.start))).collect()
}

/// Refuses letters that no font has, if there are any.
pub(crate) fn refuse_missing(letters: impl Iterator<Item = char>) -> Result<()> {
    let mut missing: Vec<_> = letters.collect();
    missing.dedup();
    let name = |&letter: &char| format!("{letter:?} (U+{:04X})", u32::from(letter));
    let named: Vec<_> = missing.iter().take(MOST_MISSING_NAMED).map(name).collect();
    if !named.is_empty() {
        let more = if missing.len() > named.len() { " and more" } else { "" };
        bail!("the font lacks {}{more}", named.join(", "));
    }
    Ok(())
}

impl<'a> ShapedLine<'a> {
    pub(crate) fn check(&self) -> Result<()> {
        let lacking = self.glyphs.iter().filter(|glyph| glyph.id == 0);
        refuse_missing(lacking.flat_map(|glyph| self.text[glyph.cluster.clone()].chars()))
    }

    /// At a size of 1, from the left end of the baseline and with y down.
    pub(crate) fn outline(&self) -> BezPath {
        let placed = |glyph: &Glyph| {
            let scale = glyph.font.units_per_em().recip();
            Affine::translate(glyph.position).pre_scale_non_uniform(scale, -scale)
                * glyph.font.outline(glyph.id)
        };
        self.glyphs.iter().flat_map(placed).collect()
    }

    fn add(&mut self, font: &'a Arc<Font>, part: Range<usize>, direction: Direction, apart: bool) {
        let mut shaper = font.shaper.lock().unwrap_or_else(PoisonError::into_inner);
        let em = |units: i32| f64::from(units) / font.units_per_em();
        let text = &self.text[part.clone()];
        for (id, position, bytes) in shaper.shape(font, (text.to_owned(), direction, apart)) {
            self.glyphs.push(Glyph {
                font,
                id: *id,
                position: Vec2::new(self.width + em(position.x_offset), -em(position.y_offset)),
                cluster: part.start + bytes.start..part.start + bytes.end,
            });
            self.width += em(position.x_advance);
        }
    }
}

/// Its text, its direction, and whether its letters are set apart.
type Run = (String, Direction, bool);
/// With the bytes of its cluster.
type RunGlyph = (u16, GlyphPosition, Range<usize>);

/// One font's shaper. It keeps its work, since slides and worksheets repeat thousands of labels.
pub(super) struct Shaper {
    data: ShaperData,
    plans: HashMap<(Script, Direction, bool), ShapePlan>,
    runs: HashMap<Run, Vec<RunGlyph>>,
    kept_glyphs: usize,
}

impl Shaper {
    pub(super) fn new(tables: &FontRef) -> Self {
        let (plans, runs, kept_glyphs) = Default::default();
        Self { data: ShaperData::new(tables), plans, runs, kept_glyphs }
    }

    fn shape(&mut self, font: &Font, run: Run) -> &[RunGlyph] {
        if self.kept_glyphs > MOST_KEPT_GLYPHS {
            (self.runs, self.kept_glyphs) = Default::default();
        }
        self.runs.entry(run).or_insert_with_key(|&(ref text, direction, apart)| {
            let mut buffer = UnicodeBuffer::new();
            buffer.push_str(text);
            buffer.set_direction(direction);
            buffer.guess_segment_properties();
            let no_ligatures = [b"liga", b"clig"].map(|tag| Feature::new(Tag::new(tag), 0, ..));
            let (features, script) = (if apart { &no_ligatures[..] } else { &[] }, buffer.script());
            let tables = FontRef::from_index(font.bytes(), 0).expect("it has been parsed before");
            let shaper = self.data.shaper(&tables).build();
            let plan = self.plans.entry((script, direction, apart));
            let plan = plan.or_insert_with(|| {
                ShapePlan::new(&shaper, direction, Some(script), None, features)
            });
            let output =
                shaper.shape(buffer, ShapeOptions::new().plan(Some(plan)).features(features));
            self.kept_glyphs += output.len();
            let infos = output.glyph_infos();
            let mut starts: Vec<_> = infos.iter().map(|it| it.cluster as usize).collect();
            starts.sort_unstable();
            let glyphs = infos.iter().zip(output.glyph_positions()).map(|(info, &position)| {
                let start = info.cluster as usize;
                let end = starts.get(starts.partition_point(|&other| other <= start));
                (info.glyph_id as u16, position, start..end.map_or(text.len(), |&end| end))
            });
            glyphs.collect()
        })
    }
}
