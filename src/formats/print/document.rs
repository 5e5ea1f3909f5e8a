//! A PDF file that is written as it grows, where `pdf_writer::Pdf` would hold all of it.

use std::io::Write;

use miniz_oxide::deflate::compress_to_vec_zlib;
use pdf_writer::writers::{Catalog, DocumentInfo, Resources};
use pdf_writer::{Chunk, Filter, Name, Rect, Ref, TextStr};

use super::PageSize;
use super::canvas::PdfPage;
use super::font::{Fonts, Typeface};
use crate::error::Result;

pub(super) const POINTS_IN_A_MILLIMETRE: f32 = 72.0 / 25.4;

// Pages name some of these before they are written.
const CATALOG: Ref = Ref::new(1);
const INFO: Ref = Ref::new(2);
const PAGES: Ref = Ref::new(3);
const RESOURCES: Ref = Ref::new(4);

pub(super) struct PdfDocument<'a> {
    pub(super) fonts: Fonts,
    objects: Objects<'a>,
    size: PageSize,
}

/// The file's numbered objects.
pub(super) struct Objects<'a> {
    out: &'a mut dyn Write,
    length: u64,
    /// Where each starts, by its number less one.
    offsets: Vec<u64>,
}

impl Objects<'_> {
    /// Writes the one object that `make` puts into the chunk, under a new number.
    pub(super) fn add(&mut self, make: impl FnOnce(&mut Chunk, Ref)) -> Result<Ref> {
        self.offsets.push(0);
        let id = Ref::new(self.offsets.len() as i32);
        self.put(id, make)?;
        Ok(id)
    }

    pub(super) fn add_stream(&mut self, data: &[u8]) -> Result<Ref> {
        self.add(|chunk, id| {
            chunk.stream(id, &compress_to_vec_zlib(data, 6)).filter(Filter::FlateDecode);
        })
    }

    fn put(&mut self, id: Ref, make: impl FnOnce(&mut Chunk, Ref)) -> Result<()> {
        let mut chunk = Chunk::new();
        make(&mut chunk, id);
        self.offsets[id.get() as usize - 1] = self.length;
        self.length += chunk.len() as u64;
        Ok(self.out.write_all(chunk.as_bytes())?)
    }

    fn finish(self) -> Result<()> {
        let size = self.offsets.len() + 1;
        write!(self.out, "xref\n0 {size}\n0000000000 65535 f\r\n")?;
        for offset in &self.offsets {
            write!(self.out, "{offset:010} 00000 n\r\n")?;
        }
        let (root, info) = (CATALOG.get(), INFO.get());
        writeln!(self.out, "trailer\n<< /Size {size} /Root {root} 0 R /Info {info} 0 R >>")?;
        Ok(writeln!(self.out, "startxref\n{}\n%%EOF", self.length)?)
    }
}

impl<'a> PdfDocument<'a> {
    pub(super) fn new(out: &'a mut dyn Write, size: PageSize) -> Result<Self> {
        const HEADER: &[u8] = b"%PDF-1.7\n%\x80\x80\x80\x80\n";
        let (size, fonts) = (size.check()?, Fonts::new()?);
        out.write_all(HEADER)?;
        let offsets = vec![0; RESOURCES.get() as usize];
        Ok(Self { fonts, objects: Objects { out, length: HEADER.len() as u64, offsets }, size })
    }

    /// Writes out a page's content so far, to free its memory.
    pub(super) fn spill(&mut self, canvas: &mut PdfPage) -> Result<()> {
        let stream = self.objects.add_stream(&canvas.take_content())?;
        canvas.streams.push(stream);
        Ok(())
    }

    /// Pages can be added in any order.
    pub(super) fn add_page(&mut self, mut canvas: PdfPage) -> Result<Ref> {
        self.spill(&mut canvas)?;
        let [width, height] =
            [self.size.width, self.size.height].map(|side| side * POINTS_IN_A_MILLIMETRE);
        self.objects.add(|chunk, id| {
            let mut page = chunk.page(id);
            page.parent(PAGES).media_box(Rect::new(0.0, 0.0, width, height));
            page.contents_array(canvas.streams).pair(Name(b"Resources"), RESOURCES);
        })
    }

    /// Binds the pages in this order, and gives the warnings about its text.
    pub(super) fn finish(self, pages: &[Ref], title: &str) -> Result<Vec<String>> {
        let Self { fonts, mut objects, .. } = self;
        let mut embedded = Vec::new();
        for typeface in Typeface::ALL {
            embedded.extend(fonts.embed(typeface, &mut objects)?.map(|id| (typeface.key(), id)));
        }
        objects.put(RESOURCES, |chunk, id| {
            chunk.indirect(id).start::<Resources>().fonts().pairs(embedded);
        })?;
        objects.put(PAGES, |chunk, id| {
            chunk.pages(id).kids(pages.iter().copied()).count(pages.len() as i32);
        })?;
        objects.put(INFO, |chunk, id| {
            let mut info = chunk.indirect(id).start::<DocumentInfo>();
            info.creator(TextStr("Mazewright"));
            if !title.is_empty() {
                info.title(TextStr(title));
            }
        })?;
        objects.put(CATALOG, |chunk, id| {
            chunk.indirect(id).start::<Catalog>().pages(PAGES);
        })?;
        objects.finish()?;
        Ok(fonts.warnings())
    }
}
