//! A font file: the built-in ones, and the user's own.

use std::fmt;
use std::path::PathBuf;
use std::sync::{Arc, LazyLock, Mutex};

use harfrust::FontRef;
use kurbo::BezPath;
use ttf_parser::{Face, GlyphId, OutlineBuilder, Permissions};

use super::shaping::Shaper;
use crate::error::{Result, bail, invalid};
use crate::file::FileHandle;
use crate::platform::IS_BROWSER;

pub(super) static SANS: LazyLock<Arc<Font>> =
    LazyLock::new(|| Font::built_in("DejaVuSans", dejavu::sans::regular()));
pub(super) static SANS_BOLD: LazyLock<Arc<Font>> =
    LazyLock::new(|| Font::off_the_site("DejaVuSans-Bold", dejavu::sans::bold));
pub(super) static SERIF_BOLD: LazyLock<Arc<Font>> =
    LazyLock::new(|| Font::off_the_site("DejaVuSerif-Bold", dejavu::serif::bold));

/// Its file is known to parse.
pub(crate) struct Font {
    pub(crate) name: &'static str,
    file: Arc<dyn AsRef<[u8]> + Send + Sync>,
    pub(super) shaper: Mutex<Shaper>,
    units_per_em: f64,
}

impl Font {
    fn new(name: &'static str, file: Arc<dyn AsRef<[u8]> + Send + Sync>) -> Option<Arc<Self>> {
        let bytes = (*file).as_ref();
        let units_per_em = Face::parse(bytes, 0).ok()?.units_per_em().into();
        let shaper = Mutex::new(Shaper::new(&FontRef::from_index(bytes, 0).ok()?));
        Some(Arc::new(Self { name, file, shaper, units_per_em }))
    }

    fn built_in(name: &'static str, file: &'static [u8]) -> Arc<Self> {
        Self::new(name, Arc::new(file)).expect("the built-in fonts are tested")
    }

    /// The site has the plain font in its place, since each would add 200 kB.
    fn off_the_site(name: &'static str, file: impl FnOnce() -> &'static [u8]) -> Arc<Self> {
        if IS_BROWSER { Arc::clone(&SANS) } else { Self::built_in(name, file()) }
    }

    pub(crate) fn bytes(&self) -> &[u8] {
        (*self.file).as_ref()
    }

    pub(crate) fn face(&self) -> Face<'_> {
        Face::parse(self.bytes(), 0).expect("it has been parsed before")
    }

    pub(crate) fn units_per_em(&self) -> f64 {
        self.units_per_em
    }

    /// In the font's own units, with y up.
    pub(crate) fn outline(&self, glyph: u16) -> BezPath {
        let mut outline = Outline(BezPath::new());
        self.face().outline_glyph(GlyphId(glyph), &mut outline);
        outline.0
    }
}

struct Outline(BezPath);

impl OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to((x, y));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to((x, y));
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to((x1, y1), (x, y));
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.curve_to((x1, y1), (x2, y2), (x, y));
    }

    fn close(&mut self) {
        self.0.close_path();
    }
}

/// A TrueType or OpenType file that may be embedded.
#[derive(Clone)]
pub(crate) struct OwnFont {
    pub(crate) path: PathBuf,
    pub(crate) file: Arc<Vec<u8>>,
    pub(super) font: Arc<Font>,
}

impl OwnFont {
    pub(crate) fn read(path: PathBuf) -> Result<Self> {
        let file = path.read()?;
        Self::from_bytes(path, file)
    }

    pub(crate) fn from_bytes(path: PathBuf, file: Vec<u8>) -> Result<Self> {
        let (name, file) = (path.name(), Arc::new(file));
        let Some(font) = Font::new("OwnFont", Arc::<Vec<u8>>::clone(&file)) else {
            bail!("{name} is not a TrueType or OpenType font");
        };
        if font.face().permissions() == Some(Permissions::Restricted) {
            bail!("the licence of the font {name} forbids embedding it");
        }
        subsetter::subset(&file, 0, &subsetter::GlyphRemapper::new())
            .map_err(|error| invalid!("the font cannot be used: {error}").in_file(&name))?;
        Ok(Self { path, file, font })
    }
}

impl PartialEq for OwnFont {
    fn eq(&self, other: &Self) -> bool {
        (&self.path, &self.file) == (&other.path, &other.file)
    }
}

impl fmt::Debug for OwnFont {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.path.fmt(formatter)
    }
}
