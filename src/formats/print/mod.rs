//! Print: a `pdf` page, and books of puzzles with their answers.
//!
//! Lengths are in millimetres from the top left of the page.

mod area;
mod book;
mod document;
mod figure;
mod font;
mod page;
mod page_size;
mod panel;
mod puzzles;
mod sheet;
mod text;

use std::io::Write;

pub(crate) use book::{Book, Grading};
pub(crate) use page_size::PageSize;

use super::Export;
use crate::error::Result;
use document::Document;
use page::Page;
use panel::Panel;
use sheet::Sheet;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Layout {
    pub(crate) title: String,
    pub(crate) page: PageSize,
    /// Small print under each maze, which makes it again.
    pub(crate) show_recipe: bool,
}

impl Default for Layout {
    fn default() -> Self {
        Self { title: String::new(), page: PageSize::A4, show_recipe: true }
    }
}

/// Writes one maze on one page, and gives the warnings for the user.
pub(super) fn write_pdf(export: &Export, out: &mut dyn Write) -> Result<Vec<String>> {
    let layout = &export.options.layout;
    let mut document = Document::new(out, layout.page)?;
    let mut sheet = Sheet::new(layout.page);
    let area = Page::loose(layout.page).head(&mut document, &mut sheet, &layout.title);
    let panel = Panel {
        maze: export.maze,
        solution: export.solution,
        name: "",
        level: None,
        show_recipe: layout.show_recipe,
    };
    let corridor = panel.draw(&mut document, &mut sheet, area, export.progress)?;
    let page = document.add_page(sheet)?;
    let mut warnings = document.finish(&[page], &layout.title)?;
    warnings.extend(figure::narrow_warning(corridor, "choose a smaller maze or a larger page"));
    Ok(warnings)
}

#[cfg(test)]
mod tests;
