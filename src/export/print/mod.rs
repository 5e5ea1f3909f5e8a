//! Laying out a printed page: for `pdf`, and for books, slides and worksheets.
//!
//! Lengths are in millimetres from the top left of the page.

mod area;
mod figure;
mod limits;
mod page;
mod page_size;
mod panel;
mod readers;
mod text;
mod words;

use std::io::Write;

pub(crate) use limits::{NARROWEST_CORRIDOR, SMALLEST_TYPE, narrow_warning, rule};
pub(crate) use page_size::PageSize;
pub(crate) use panel::{Panel, RULE_GREY, usual_room};
pub(crate) use readers::Readers;
pub(crate) use words::{Word, Words};
pub(crate) use {
    area::Area,
    figure::{ARROW, PICTURE, corridor},
    page::PageArea,
    text::Text,
};

use super::Export;
use crate::draw::Fonts;
use crate::draw::pdf::PdfDocument;
pub(crate) use crate::draw::text::OwnFont;
use crate::error::Result;
use crate::export::picture::EndPictures;
use crate::limits::{TITLE_LETTERS, check_letters};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PageLayout {
    pub(crate) title: String,
    pub(crate) page: PageSize,
    /// Small print under each maze, which makes it again.
    pub(crate) show_recipe: bool,
    /// The thickness of a puzzle's walls. Without it, they suit the cells.
    pub(crate) wall: Option<f32>,
    pub(crate) font: Option<OwnFont>,
    pub(crate) readers: Readers,
    pub(crate) words: Words,
}

impl Default for PageLayout {
    fn default() -> Self {
        let (title, wall, font, readers, words) = Default::default();
        Self { title, page: PageSize::A4, show_recipe: true, wall, font, readers, words }
    }
}

impl PageLayout {
    pub(crate) fn fonts(&self) -> Fonts<'_> {
        Fonts { own: self.font.as_ref(), is_for_children: self.readers.are_children() }
    }

    /// For a puzzle with no heading.
    pub(crate) fn panel<'a>(&self, pictures: EndPictures) -> Panel<'a> {
        let Self { show_recipe, wall, ref words, .. } = *self;
        Panel { pictures, show_recipe, wall, words: words.clone(), ..Panel::default() }
    }

    pub(crate) fn start_pdf<'a>(&'a self, out: &'a mut dyn Write) -> Result<PdfDocument<'a>> {
        let page = self.page.check()?;
        check_letters("a title", &self.title, TITLE_LETTERS)?;
        PdfDocument::new(out, page.size(), self.fonts())
    }
}

/// Writes one maze on one page, and gives the warnings for the user.
pub(crate) fn write_pdf(export: &Export, out: &mut dyn Write) -> Result<Vec<String>> {
    let (layout, style) = (&export.options.layout, &export.options.style);
    let panel = Panel {
        solution: export.solution,
        style: style.walls,
        ..layout.panel(style.pictures.clone())
    };
    let mut document = layout.start_pdf(out)?;
    let corridor = document.add_page(|canvas| {
        let area = PageArea::loose(layout.page).head(canvas, &layout.title);
        let is_turned = panel::gains_by_turning(export.maze, area);
        Panel { is_turned, ..panel }.draw(canvas, export.maze, area, export.progress)
    })?;
    let mut warnings = document.finest().faults();
    warnings.extend(narrow_warning(
        corridor,
        NARROWEST_CORRIDOR,
        "choose a smaller maze or a larger page",
    ));
    document.finish(&layout.title, "").map(|()| warnings)
}

#[cfg(test)]
mod tests;
