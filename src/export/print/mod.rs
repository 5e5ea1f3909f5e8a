//! Print: a `pdf` page, and books of puzzles with their answers.
//!
//! Lengths are in millimetres from the top left of the page.

pub(crate) mod area;
pub(crate) mod canvas;
pub(crate) mod document;
pub(crate) mod figure;
pub(crate) mod font;
pub(crate) mod limits;
pub(crate) mod page;
mod page_size;
pub(crate) mod panel;
pub(crate) mod paper;
#[cfg(feature = "app")]
pub(crate) mod preview;
mod sheets;
pub(crate) mod text;

use std::io::Write;

use canvas::PdfPage;
use document::PdfDocument;
pub(crate) use font::OwnFont;
use page::PageArea;
pub(crate) use page_size::PageSize;
use panel::Panel;
pub(crate) use sheets::write_sheets;

use super::Export;
use crate::error::Result;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PageLayout {
    pub(crate) title: String,
    pub(crate) page: PageSize,
    /// Small print under each maze, which makes it again.
    pub(crate) show_recipe: bool,
    /// The thickness of a puzzle's walls. Without it, they suit the cells.
    pub(crate) wall: Option<f32>,
    pub(crate) font: Option<OwnFont>,
}

impl Default for PageLayout {
    fn default() -> Self {
        Self { title: String::new(), page: PageSize::A4, show_recipe: true, wall: None, font: None }
    }
}

/// Writes one maze on one page, and gives the warnings for the user.
pub(crate) fn write_pdf(export: &Export, out: &mut dyn Write) -> Result<Vec<String>> {
    let (layout, pictures) = (&export.options.layout, &export.options.style.pictures);
    let mut document = PdfDocument::new(out, layout)?;
    let mut page = PdfPage::new(&mut document);
    let area = PageArea::loose(layout.page).head(&mut page, &layout.title);
    let (maze, solution, show_recipe) = (export.maze, export.solution, layout.show_recipe);
    let panel =
        Panel { maze, solution, name: "", label: "", pictures, show_recipe, wall: layout.wall };
    let corridor = panel.draw(&mut page, area, export.progress)?;
    page.finish()?;
    let mut warnings = document.finest.faults();
    warnings.extend(document.finish(&layout.title, "")?);
    warnings.extend(limits::narrow_warning(corridor, "choose a smaller maze or a larger page"));
    Ok(warnings)
}

#[cfg(test)]
mod tests;
