//! The `DejaVu` fonts and the user's own: measuring text, and embedding just the glyphs that were used.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::sync::Arc;

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Name, Rect, Ref, Str};
use subsetter::GlyphRemapper;
use ttf_parser::{Face, GlyphId, Permissions};

use super::document::Objects;
use crate::error::{Error, Result, bail, invalid};
use crate::file::FileHandle;
use crate::platform::IS_BROWSER;

const IDENTITY: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };
const MOST_MISSING_NAMED: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Typeface {
    /// It has the most characters.
    Plain,
    Heading,
    /// The user's, or else the plain one.
    Own,
}

impl Typeface {
    pub(crate) const ALL: [Self; 3] = [Self::Plain, Self::Heading, Self::Own];

    /// What a page calls it.
    pub(crate) fn key(self) -> Name<'static> {
        Name([&b"Plain"[..], b"Heading", b"Own"][self as usize])
    }
}

/// A TrueType or OpenType file that may be embedded.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct OwnFont {
    pub(crate) path: PathBuf,
    pub(crate) file: Arc<Vec<u8>>,
}

impl OwnFont {
    pub(crate) fn read(path: PathBuf) -> Result<Self> {
        let file = path.read()?;
        Self::from_bytes(path, file)
    }

    pub(crate) fn from_bytes(path: PathBuf, file: Vec<u8>) -> Result<Self> {
        let name = path.name();
        let Ok(face) = Face::parse(&file, 0) else {
            bail!("{name} is not a TrueType or OpenType font");
        };
        if face.permissions() == Some(Permissions::Restricted) {
            bail!("the licence of the font {name} forbids embedding it");
        }
        subsetter::subset(&file, 0, &GlyphRemapper::new())
            .map_err(|error| damaged(error).in_file(&name))?;
        Ok(Self { path, file: Arc::new(file) })
    }
}

struct Font<'a> {
    name: &'static str,
    file: &'a [u8],
    face: Face<'a>,
    subset: GlyphRemapper,
    /// What each glyph of the subset stands for.
    used: BTreeMap<u16, char>,
}

impl<'a> Font<'a> {
    fn new(typeface: Typeface, own: Option<&'a OwnFont>) -> Result<Self> {
        let (name, file) = match (typeface, own) {
            (Typeface::Own, Some(own)) => ("OwnFont", &own.file[..]),
            // Left out of the site, to keep its download small.
            (Typeface::Heading, _) if !IS_BROWSER => ("DejaVuSerif-Bold", dejavu::serif::bold()),
            _ => ("DejaVuSans", dejavu::sans::regular()),
        };
        let face = Face::parse(file, 0).map_err(damaged)?;
        Ok(Self { name, file, face, subset: GlyphRemapper::new(), used: BTreeMap::new() })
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
    invalid!("the font cannot be used: {error}")
}

pub(crate) struct Fonts<'a> {
    faces: [Font<'a>; 3],
    has_own: bool,
    missing: BTreeSet<char>,
    met_right_to_left: bool,
}

impl<'a> Fonts<'a> {
    pub(crate) fn new(own: Option<&'a OwnFont>) -> Result<Self> {
        let [plain, heading, third] = Typeface::ALL.map(|typeface| Font::new(typeface, own));
        let (faces, has_own) = ([plain?, heading?, third?], own.is_some());
        Ok(Self { faces, has_own, missing: BTreeSet::new(), met_right_to_left: false })
    }

    pub(crate) fn face(&self, typeface: Typeface) -> &Face<'a> {
        &self.faces[typeface as usize].face
    }

    /// The user's font or else `wanted`, unless they lack some of `text`.
    pub(crate) fn typeface_for(&self, wanted: Typeface, text: &str) -> Typeface {
        let has_all = |&typeface: &Typeface| {
            let face = self.face(typeface);
            text.chars().all(|letter| letter.is_whitespace() || face.glyph_index(letter).is_some())
        };
        let own = self.has_own.then_some(Typeface::Own);
        own.into_iter().chain([wanted]).find(has_all).unwrap_or(Typeface::Plain)
    }

    /// At a size of 1.
    pub(crate) fn width(&self, typeface: Typeface, text: &str) -> f64 {
        let font = &self.faces[typeface as usize];
        text.chars().map(|character| f64::from(font.advance(character)) / 1000.0).sum()
    }

    /// The bytes that show `text` on a page.
    pub(crate) fn encode(&mut self, typeface: Typeface, text: &str) -> Vec<u8> {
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

    pub(crate) fn warnings(&self) -> Vec<String> {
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
    pub(crate) fn embed(&self, typeface: Typeface, objects: &mut Objects) -> Result<Option<Ref>> {
        let font = &self.faces[typeface as usize];
        if font.used.is_empty() {
            return Ok(None);
        }
        let name = format!("{}+{}", subset_tag(&font.used), font.name);
        let (name, is_true_type) = (Name(name.as_bytes()), font.face.tables().glyf.is_some());
        let file = subsetter::subset(font.file, 0, &font.subset).map_err(damaged)?;
        let file = objects.add_stream_with(&file, |stream| {
            if !is_true_type {
                stream.pair(Name(b"Subtype"), Name(b"OpenType"));
            }
        })?;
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
                .pair(Name(if is_true_type { b"FontFile2" } else { b"FontFile3" }), file);
        })?;
        let glyphs = objects.add(|chunk, id| {
            let mut glyphs = chunk.cid_font(id);
            let kind = if is_true_type { CidFontType::Type2 } else { CidFontType::Type0 };
            glyphs.subtype(kind).base_font(name).system_info(IDENTITY).font_descriptor(descriptor);
            if is_true_type {
                glyphs.cid_to_gid_map_predefined(Name(b"Identity"));
            }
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
