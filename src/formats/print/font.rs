//! The `DejaVu` fonts: measuring text, and embedding just the glyphs that were used.

use std::collections::{BTreeMap, BTreeSet};

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Name, Rect, Ref, Str};
use subsetter::GlyphRemapper;
use ttf_parser::{Face, GlyphId};

use super::document::Objects;
use crate::error::{Error, Result, invalid};

const IDENTITY: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };
const MOST_MISSING_NAMED: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Typeface {
    /// It has the most characters.
    Plain,
    Heading,
}

impl Typeface {
    pub(super) const ALL: [Self; 2] = [Self::Plain, Self::Heading];

    /// What a page calls it.
    pub(super) fn key(self) -> Name<'static> {
        Name(self.name_and_file().0.as_bytes())
    }

    fn name_and_file(self) -> (&'static str, &'static [u8]) {
        match self {
            Self::Plain => ("DejaVuSans", dejavu::sans::regular()),
            Self::Heading => ("DejaVuSerif-Bold", dejavu::serif::bold()),
        }
    }
}

struct Font {
    face: Face<'static>,
    subset: GlyphRemapper,
    /// What each glyph of the subset stands for.
    used: BTreeMap<u16, char>,
}

impl Font {
    fn new(typeface: Typeface) -> Result<Self> {
        let face = Face::parse(typeface.name_and_file().1, 0).map_err(damaged)?;
        Ok(Self { face, subset: GlyphRemapper::new(), used: BTreeMap::new() })
    }

    /// The character, or a stand-in if it is lacking, and its glyph.
    fn glyph(&self, character: char) -> (char, GlyphId) {
        let find = |character| Some((character, self.face.glyph_index(character)?));
        find(character).or_else(|| find(char::REPLACEMENT_CHARACTER)).unwrap_or_default()
    }

    /// In thousandths of the size, as PDF measures glyphs.
    fn thousandths(&self, units: impl Into<f32>) -> f32 {
        units.into() * 1000.0 / f32::from(self.face.units_per_em())
    }

    fn advance(&self, character: char) -> f32 {
        self.thousandths(self.face.glyph_hor_advance(self.glyph(character).1).unwrap_or(0))
    }
}

fn damaged(error: impl std::fmt::Display) -> Error {
    invalid!("the built-in font cannot be used: {error}")
}

pub(super) struct Fonts {
    faces: [Font; 2],
    missing: BTreeSet<char>,
    met_right_to_left: bool,
}

impl Fonts {
    pub(super) fn new() -> Result<Self> {
        let [plain, heading] = Typeface::ALL.map(Font::new);
        Ok(Self { faces: [plain?, heading?], missing: BTreeSet::new(), met_right_to_left: false })
    }

    /// `wanted`, unless it lacks some of `text`.
    pub(super) fn able(&self, wanted: Typeface, text: &str) -> Typeface {
        let face = &self.faces[wanted as usize].face;
        let has =
            |character: char| character.is_whitespace() || face.glyph_index(character).is_some();
        if text.chars().all(has) { wanted } else { Typeface::Plain }
    }

    /// At a size of 1.
    pub(super) fn width(&self, typeface: Typeface, text: &str) -> f64 {
        let font = &self.faces[typeface as usize];
        text.chars().map(|character| f64::from(font.advance(character)) / 1000.0).sum()
    }

    /// The bytes that show `text` on a page.
    pub(super) fn encode(&mut self, typeface: Typeface, text: &str) -> Vec<u8> {
        let font = &mut self.faces[typeface as usize];
        let encode = |character| {
            let (shown, glyph) = font.glyph(character);
            self.missing.extend((shown != character).then_some(character));
            self.met_right_to_left |= ('\u{590}'..='\u{8FF}').contains(&shown);
            let code = font.subset.remap(glyph.0);
            font.used.entry(code).or_insert(shown);
            code.to_be_bytes()
        };
        text.chars().flat_map(encode).collect()
    }

    pub(super) fn warnings(&self) -> Vec<String> {
        let mut warnings = Vec::new();
        if !self.missing.is_empty() {
            let name = |&missing: &char| format!("{missing:?} (U+{:04X})", u32::from(missing));
            let named: Vec<_> = self.missing.iter().take(MOST_MISSING_NAMED).map(name).collect();
            let more = if self.missing.len() > named.len() { " and more" } else { "" };
            warnings.push(format!(
                "the font lacks {}{more}; a question mark is printed instead",
                named.join(", ")
            ));
        }
        if self.met_right_to_left {
            warnings.push(
                "text is set from left to right, so Hebrew and Arabic come out backwards"
                    .to_owned(),
            );
        }
        warnings
    }

    /// Writes a font, if it was used.
    pub(super) fn embed(&self, typeface: Typeface, objects: &mut Objects) -> Result<Option<Ref>> {
        let font = &self.faces[typeface as usize];
        if font.used.is_empty() {
            return Ok(None);
        }
        let (name, file) = typeface.name_and_file();
        let name = format!("{}+{name}", subset_tag(&font.used));
        let name = Name(name.as_bytes());
        let file =
            objects.add_stream(&subsetter::subset(file, 0, &font.subset).map_err(damaged)?)?;
        let descriptor = objects.add(|chunk, id| {
            let (face, bounds) = (&font.face, font.face.global_bounding_box());
            let [left, bottom, right, top] =
                [bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max]
                    .map(|units| font.thousandths(units));
            chunk
                .font_descriptor(id)
                .name(name)
                .flags(FontFlags::SYMBOLIC)
                .bbox(Rect::new(left, bottom, right, top))
                .italic_angle(0.0)
                .ascent(font.thousandths(face.ascender()))
                .descent(font.thousandths(face.descender()))
                .cap_height(font.thousandths(face.capital_height().unwrap_or(face.ascender())))
                .stem_v(f32::from(face.weight().to_number()) / 5.0)
                .font_file2(file);
        })?;
        let glyphs = objects.add(|chunk, id| {
            let mut glyphs = chunk.cid_font(id);
            glyphs.subtype(CidFontType::Type2).base_font(name).system_info(IDENTITY);
            glyphs.font_descriptor(descriptor).cid_to_gid_map_predefined(Name(b"Identity"));
            let mut widths = glyphs.widths();
            for (&code, &character) in &font.used {
                widths.consecutive(code, [font.advance(character)]);
            }
        })?;
        let mut meanings = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
        for (&code, &character) in &font.used {
            meanings.pair(code, character);
        }
        let meanings = objects.add_stream(&meanings.finish())?;
        let whole = objects.add(|chunk, id| {
            let mut whole = chunk.type0_font(id);
            whole.base_font(name).encoding_predefined(Name(b"Identity-H"));
            whole.descendant_font(glyphs).to_unicode(meanings);
        });
        whole.map(Some)
    }
}

/// Six capitals that tell this subset from others, for when documents are merged.
fn subset_tag(used: &BTreeMap<u16, char>) -> String {
    let hash = used.values().fold(0_u32, |hash, &next| hash.wrapping_mul(31) ^ u32::from(next));
    (0..6).map(|place| char::from(b'A' + (hash / 26_u32.pow(place) % 26) as u8)).collect()
}
