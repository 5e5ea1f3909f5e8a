//! The back end for PDF. Lengths are in millimetres from the top left of the page.

mod content;
mod font;
mod objects;
mod page;
mod svg;

use std::io::Write;

pub(super) use content::ContentStream;
use kurbo::{Size, TranslateScale};
pub(super) use objects::Objects;
use objects::{CATALOG, INFO, PAGES};
pub(crate) use page::Finest;
pub(super) use page::Form;
use page::Pages;
use pdf_writer::writers::{Catalog, DocumentInfo};
use pdf_writer::{Ref, TextStr};
pub(super) use svg::SvgConverter;

use super::{Canvas, Fonts, Millimetres};
use crate::error::Result;

pub(crate) struct PdfDocument<'a> {
    surface: Pages<'a>,
    fonts: Fonts<'a>,
    pages: Vec<Ref>,
}

impl<'a> PdfDocument<'a> {
    pub(crate) fn new(out: &'a mut dyn Write, size: Size, fonts: Fonts<'a>) -> Result<Self> {
        Ok(Self { surface: Pages::new(Objects::new(out)?, size), fonts, pages: Vec::new() })
    }

    /// With this, art that would need transparency becomes pixels on white, as printers ask.
    pub(crate) fn opaque_if(mut self, condition: bool) -> Self {
        self.surface.objects.must_be_opaque = condition;
        self
    }

    /// Of the pages so far.
    pub(crate) fn finest(&self) -> Finest {
        self.surface.finest
    }

    pub(crate) fn add_page<T>(
        &mut self,
        draw: impl FnOnce(&mut Canvas<Millimetres>) -> Result<T>,
    ) -> Result<T> {
        self.surface.begin_page();
        let canvas = Canvas::new(&mut self.surface, TranslateScale::default());
        let result = canvas.draw(self.fonts, draw)?;
        self.pages.push(self.surface.end_page()?);
        Ok(result)
    }

    pub(crate) fn finish(self, title: &str, author: &str) -> Result<()> {
        let Self { surface: Pages { mut objects, fonts, .. }, pages, .. } = self;
        fonts.iter().try_for_each(|font| font.write(&mut objects))?;
        objects.put(PAGES, |chunk, id| {
            chunk.pages(id).kids(pages.iter().copied()).count(pages.len() as i32);
        })?;
        objects.put(INFO, |chunk, id| {
            let mut info = chunk.indirect(id).start::<DocumentInfo>();
            info.creator(TextStr("Mazewright"));
            if !title.is_empty() {
                info.title(TextStr(title));
            }
            if !author.is_empty() {
                info.author(TextStr(author));
            }
        })?;
        objects.put(CATALOG, |chunk, id| {
            chunk.indirect(id).start::<Catalog>().pages(PAGES);
        })?;
        objects.finish()
    }
}
