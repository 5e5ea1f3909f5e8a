//! Embedding just the glyphs of a font that were used.

use std::collections::BTreeMap;
use std::sync::Arc;

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Name, Rect, Ref, Str};
use subsetter::GlyphRemapper;
use ttf_parser::GlyphId;

use super::objects::Objects;
use crate::draw::text::Font;
use crate::error::{Result, invalid};

const IDENTITY: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

pub(super) struct EmbeddedFont {
    pub(super) id: Ref,
    pub(super) font: Arc<Font>,
    subset: GlyphRemapper,
    /// By their codes in the subset.
    used: BTreeMap<u16, UsedGlyph>,
}

struct UsedGlyph {
    id: u16,
    /// At a size of 1.
    advance: f64,
    /// What a reader copies for it.
    text: String,
}

impl EmbeddedFont {
    pub(super) fn new(id: Ref, font: Arc<Font>) -> Self {
        Self { id, font, subset: GlyphRemapper::new(), used: BTreeMap::new() }
    }

    /// Gives the glyph's code, and how far a reader advances after it.
    pub(super) fn encode(&mut self, id: u16, text: &str) -> (u16, f64) {
        let code = self.subset.remap(id);
        let glyph = self.used.entry(code).or_insert_with(|| {
            let advance = self.font.face().glyph_hor_advance(GlyphId(id)).unwrap_or(0);
            UsedGlyph {
                id,
                advance: f64::from(advance) / self.font.units_per_em(),
                text: String::new(),
            }
        });
        if glyph.text.is_empty() {
            text.clone_into(&mut glyph.text);
        }
        (code, glyph.advance)
    }

    pub(super) fn write(&self, objects: &mut Objects) -> Result<()> {
        let face = self.font.face();
        // As PDF measures glyphs.
        let thousandths = |units: i16| f32::from(units) * 1000.0 / f32::from(face.units_per_em());
        let name = format!("{}+{}", subset_tag(&self.used), self.font.name);
        let (name, is_true_type) = (Name(name.as_bytes()), face.tables().glyf.is_some());
        let file = subsetter::subset(self.font.bytes(), 0, &self.subset)
            .map_err(|error| invalid!("the font cannot be used: {error}"))?;
        let file = objects.add_stream(&file, |stream| {
            if !is_true_type {
                stream.pair(Name(b"Subtype"), Name(b"OpenType"));
            }
        })?;
        let descriptor = objects.add(|chunk, id| {
            let bounds = face.global_bounding_box();
            let [left, bottom, right, top] =
                [bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max].map(&thousandths);
            chunk
                .font_descriptor(id)
                .name(name)
                .flags(FontFlags::SYMBOLIC)
                .bbox(Rect::new(left, bottom, right, top))
                .italic_angle(0.0)
                .ascent(thousandths(face.ascender()))
                .descent(thousandths(face.descender()))
                .cap_height(thousandths(face.capital_height().unwrap_or(face.ascender())))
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
            for (&code, glyph) in &self.used {
                widths.consecutive(code, [1000.0 * glyph.advance as f32]);
            }
        })?;
        let mut meanings = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
        for (&code, glyph) in self.used.iter().filter(|used| !used.1.text.is_empty()) {
            meanings.pair_with_multiple(code, glyph.text.chars());
        }
        let meanings = objects.add_stream(&meanings.finish(), |_| {})?;
        objects.put(self.id, |chunk, id| {
            let mut whole = chunk.type0_font(id);
            whole.base_font(name).encoding_predefined(Name(b"Identity-H"));
            whole.descendant_font(glyphs).to_unicode(meanings);
        })
    }
}

/// Six capitals that tell this subset from others, for when documents are merged.
fn subset_tag(used: &BTreeMap<u16, UsedGlyph>) -> String {
    let hash = used.values().fold(0_u32, |hash, next| hash.wrapping_mul(31) ^ u32::from(next.id));
    (0..6).map(|place| char::from(b'A' + (hash / 26_u32.pow(place) % 26) as u8)).collect()
}
