//! The rules of a print-on-demand service. `docs/books.md` gives their source.

use crate::draw::length::INCH;
use crate::error::{Result, bail};
use crate::export::print::PageSize;
use crate::names::named_enum;

named_enum! {
    pub(crate) enum Printer as "printer" {
        /// Amazon's paperbacks, in black on white paper, with no bleed.
        Kdp = "kdp",
    }
}

pub(super) const FEWEST_PAGES: usize = 24;
/// A book that lacks more pages than this is refused, and not padded with pages for notes.
const MOST_PADDING: usize = 10;
/// Up to so many pages, the margin by the spine in inches.
const INSIDE_MARGINS: [(usize, f64); 5] =
    [(150, 0.375), (300, 0.5), (500, 0.625), (700, 0.75), (usize::MAX, 0.875)];

impl Printer {
    /// The count that a book of `pages` has to be padded to, or the rule that it cannot meet.
    pub(super) fn page_count(self, size: PageSize, pages: usize) -> Result<usize> {
        let [width, height] =
            [size.width, size.height].map(|side| (side / INCH * 100.0).round() as u32);
        if !(400..=850).contains(&width) || !(600..=1169).contains(&height) {
            bail!("{self} prints pages 4 to 8.5 in wide and 6 to 11.69 in high, and not {size}");
        }
        let most = match width {
            ..825 => 828,
            825 => 800,
            826..=827 => 780,
            _ => 590,
        };
        if pages + MOST_PADDING < FEWEST_PAGES || pages > most {
            let advice = if pages > most {
                "take puzzles out".to_owned()
            } else {
                format!(
                    "add puzzles or blank backs, to reach at least {}",
                    FEWEST_PAGES - MOST_PADDING
                )
            };
            bail!(
                "{self} prints {FEWEST_PAGES} to {most} pages of {size}, and this book has {pages}; {advice}"
            );
        }
        Ok(pages.max(FEWEST_PAGES).next_multiple_of(2))
    }

    /// With a millimetre to spare.
    pub(super) fn inside_margin(self, pages: usize) -> f64 {
        let Self::Kdp = self;
        let inches =
            INSIDE_MARGINS.iter().find(|(most, _)| pages <= *most).map_or(0.0, |row| row.1);
        inches * f64::from(INCH) + 1.0
    }
}
