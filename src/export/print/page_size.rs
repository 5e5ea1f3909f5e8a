//! Sizes of paper, by name or by measure.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::draw::length::{INCH, measure};
use crate::error::{Error, Result, invalid};

/// The largest is 200 inches, which PDF viewers hold to.
const SIDES: RangeInclusive<f32> = 50.0..=5080.0;

/// In millimetres. It parses from `a4`, `letter-landscape`, `150x200mm`, `6x9in` and the like,
/// and displays so.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct PageSize {
    pub(crate) width: f32,
    pub(crate) height: f32,
}

impl PageSize {
    pub(crate) const A4: Self = Self::new(210.0, 297.0);
    /// All upright, and the commonest first.
    const NAMED: [(&str, Self); 11] = [
        ("a4", Self::A4),
        ("letter", Self::LETTER),
        ("a3", Self::new(297.0, 420.0)),
        ("a5", Self::new(148.0, 210.0)),
        ("a6", Self::new(105.0, 148.0)),
        ("b5", Self::new(176.0, 250.0)),
        ("legal", Self::inches(8.5, 14.0)),
        ("tabloid", Self::inches(11.0, 17.0)),
        ("a2", Self::new(420.0, 594.0)),
        ("a1", Self::new(594.0, 841.0)),
        ("a0", Self::new(841.0, 1189.0)),
    ];
    const TRIMS: [Self; 6] = [
        Self::inches(5.0, 8.0),
        Self::inches(5.5, 8.5),
        Self::inches(6.0, 9.0),
        Self::inches(7.0, 10.0),
        Self::inches(8.0, 10.0),
        Self::inches(8.5, 8.5),
    ];
    const POSTERS: [Self; 3] =
        [Self::inches(18.0, 24.0), Self::inches(24.0, 36.0), Self::new(500.0, 700.0)];
    /// So many of the named sizes are paper, and the rest are posters.
    const PAPER_SIZES: usize = 8;
    /// 16:9, as presentation programs have it.
    pub(crate) const SCREEN: Self = Self::inches(40.0 / 3.0, 7.5);
    pub(crate) const LETTER: Self = Self::inches(8.5, 11.0);

    /// The sizes to offer, each with what it is for.
    #[cfg_attr(not(feature = "app"), allow(dead_code))]
    pub(crate) fn usual() -> impl Iterator<Item = (Self, &'static str)> {
        let (paper, large) = Self::NAMED.split_at(Self::PAPER_SIZES);
        let sizes = |named: &'static [(&str, Self)]| named.iter().map(|named| named.1);
        let paper = sizes(paper).map(|size| (size, "paper"));
        let posters = sizes(large).chain(Self::POSTERS).map(|size| (size, "poster"));
        paper.chain(Self::TRIMS.map(|size| (size, "book"))).chain(posters)
    }

    const fn inches(width: f32, height: f32) -> Self {
        Self::new(width * INCH, height * INCH)
    }

    const fn new(width: f32, height: f32) -> Self {
        Self { width, height }
    }

    pub(crate) fn size(self) -> kurbo::Size {
        (f64::from(self.width), f64::from(self.height)).into()
    }

    pub(crate) fn turned(self) -> Self {
        Self::new(self.height, self.width)
    }

    fn of_name(text: &str) -> Option<Self> {
        let upright = text.strip_suffix("-landscape");
        let name = upright.unwrap_or(text).trim_start_matches("us-");
        let &(_, size) = Self::NAMED.iter().find(|named| named.0 == name)?;
        Some(if upright.is_some() { size.turned() } else { size })
    }

    /// A side without a unit takes the other's, or else millimetres.
    fn of_measures(text: &str) -> Option<Self> {
        let (width, height) = text.split_once(['x', '×', '*']).or_else(|| text.split_once("by"))?;
        let (width, height) = (measure(width)?, measure(height)?);
        let shared = width.1.or(height.1).unwrap_or(1.0);
        let [width, height] = [width, height].map(|(number, unit)| number * unit.unwrap_or(shared));
        Some(Self::new(width, height))
    }

    pub(crate) fn check(self) -> Result<Self> {
        if SIDES.contains(&self.width) && SIDES.contains(&self.height) {
            return Ok(self);
        }
        Err(invalid!(
            "a page has sides of {} to {} mm, and {self} has not; for inches, write it as in 6x9in",
            SIDES.start(),
            SIDES.end()
        ))
    }
}

impl FromStr for PageSize {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let lower = text.trim().to_lowercase();
        let size =
            Self::of_name(&lower.replace([' ', '_'], "-")).or_else(|| Self::of_measures(&lower));
        size.ok_or_else(|| {
            invalid!("{text:?} is not a page size; write one like 150x200mm, 6x9in or a4-landscape, or choose from {}",
                Self::NAMED.map(|(name, _)| name).join(", "))
        })?
        .check()
    }
}

impl fmt::Display for PageSize {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (size, suffix) in [(*self, ""), (self.turned(), "-landscape")] {
            if let Some((name, _)) = Self::NAMED.iter().find(|named| named.1 == size) {
                return write!(formatter, "{name}{suffix}");
            }
        }
        let sides = [self.width, self.height];
        let eighths = sides.map(|side| side / INCH * 8.0);
        if eighths.iter().all(|eighths| (eighths - eighths.round()).abs() < 1e-3) {
            let [width, height] = eighths.map(|eighths| eighths.round() / 8.0);
            return write!(formatter, "{width}x{height}in");
        }
        let [width, height] = sides.map(|side| (side * 100.0).round() / 100.0);
        write!(formatter, "{width}x{height}mm")
    }
}
