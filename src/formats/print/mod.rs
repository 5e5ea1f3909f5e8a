//! Print: a `pdf` page, and books of puzzles with their answers.
//!
//! Lengths are in millimetres from the top left of the page.

mod area;
mod book;
mod canvas;
mod document;
mod figure;
mod font;
mod page;
mod page_size;
mod panel;
mod puzzles;
mod sheets;
mod text;

use std::io::Write;

pub(crate) use book::{Book, Grading};
use canvas::PdfPage;
use document::PdfDocument;
use page::PageArea;
pub(crate) use page_size::PageSize;
use panel::Panel;
pub(super) use sheets::write_sheets;

use super::Export;
use crate::error::Result;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PageLayout {
    pub(crate) title: String,
    pub(crate) page: PageSize,
    /// Small print under each maze, which makes it again.
    pub(crate) show_recipe: bool,
}

impl Default for PageLayout {
    fn default() -> Self {
        Self { title: String::new(), page: PageSize::A4, show_recipe: true }
    }
}

/// Writes one maze on one page, and gives the warnings for the user.
pub(super) fn write_pdf(export: &Export, out: &mut dyn Write) -> Result<Vec<String>> {
    let layout = &export.options.layout;
    let mut document = PdfDocument::new(out, layout.page)?;
    let mut canvas = PdfPage::new(layout.page);
    let area = PageArea::loose(layout.page).head(&mut document, &mut canvas, &layout.title);
    let (maze, solution, show_recipe) = (export.maze, export.solution, layout.show_recipe);
    let panel = Panel { maze, solution, name: "", level: None, show_recipe };
    let corridor = panel.draw(&mut document, &mut canvas, area, export.progress)?;
    let page = document.add_page(canvas)?;
    let mut warnings = document.finish(&[page], &layout.title)?;
    warnings.extend(figure::narrow_warning(corridor, "choose a smaller maze or a larger page"));
    Ok(warnings)
}

#[cfg(test)]
mod tests;
