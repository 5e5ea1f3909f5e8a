//! The back end for PDF. Lengths are in millimetres from the top left of the page.

mod font;
mod objects;
mod page;

use std::io::Write;

use kurbo::{Size, TranslateScale};
use objects::{CATALOG, INFO, Objects, PAGES, RESOURCES};
pub(crate) use page::Finest;
use page::{POINTS_IN_A_MILLIMETRE, PdfPage, SharedResources};
use pdf_writer::writers::{Catalog, DocumentInfo};
use pdf_writer::{Name, Rect, Ref, TextStr};

use super::{Canvas, Fonts, Millimetres};
use crate::error::Result;

pub(crate) struct PdfDocument<'a> {
    objects: Objects<'a>,
    resources: SharedResources,
    size: Size,
    fonts: Fonts<'a>,
    pages: Vec<Ref>,
}

impl<'a> PdfDocument<'a> {
    pub(crate) fn new(out: &'a mut dyn Write, size: Size, fonts: Fonts<'a>) -> Result<Self> {
        let (resources, pages) = Default::default();
        Ok(Self { objects: Objects::new(out)?, resources, size, fonts, pages })
    }

    /// Of the pages so far.
    pub(crate) fn finest(&self) -> Finest {
        self.resources.finest
    }

    pub(crate) fn add_page<T>(
        &mut self,
        draw: impl FnOnce(&mut Canvas<Millimetres>) -> Result<T>,
    ) -> Result<T> {
        let mut page = PdfPage::new(&mut self.objects, &mut self.resources, self.size.height);
        let mut canvas = Canvas::new(&mut page, TranslateScale::default());
        canvas.fonts = self.fonts;
        let result = draw(&mut canvas)?;
        let streams = page.finish()?;
        let [width, height] =
            [self.size.width, self.size.height].map(|side| side as f32 * POINTS_IN_A_MILLIMETRE);
        self.pages.push(self.objects.add(|chunk, id| {
            let mut page = chunk.page(id);
            page.parent(PAGES).media_box(Rect::new(0.0, 0.0, width, height));
            page.contents_array(streams).pair(Name(b"Resources"), RESOURCES);
        })?);
        Ok(result)
    }

    pub(crate) fn finish(self, title: &str, author: &str) -> Result<()> {
        let Self { mut objects, resources, pages, .. } = self;
        resources.write(&mut objects)?;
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
