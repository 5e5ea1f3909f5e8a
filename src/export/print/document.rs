//! A PDF file that is written as it grows, where `pdf_writer::Pdf` would hold all of it.

use std::io::Write;

use miniz_oxide::deflate::compress_to_vec_zlib;
use pdf_writer::writers::{Catalog, DocumentInfo, Resources};
use pdf_writer::{Chunk, Filter, Name, Rect, Ref, Stream, TextStr};

use super::font::{Fonts, Typeface};
use super::limits::Finest;
use super::{PageLayout, PageSize};
use crate::draw::length::INCH;
use crate::error::Result;
use crate::export::picture::EndPicture;

pub(crate) const POINTS_IN_A_MILLIMETRE: f32 = 72.0 / INCH;

// Pages name some of these before they are written.
const CATALOG: Ref = Ref::new(1);
const INFO: Ref = Ref::new(2);
const PAGES: Ref = Ref::new(3);
const RESOURCES: Ref = Ref::new(4);

pub(crate) struct PdfDocument<'a> {
    pub(crate) fonts: Fonts<'a>,
    pub(crate) objects: Objects<'a>,
    pub(crate) size: PageSize,
    pub(crate) finest: Finest,
    /// Each is written once, however many pages show it.
    pictures: Vec<EndPicture>,
    pages: Vec<Ref>,
}

/// The file's numbered objects.
pub(crate) struct Objects<'a> {
    out: &'a mut dyn Write,
    length: u64,
    /// Where each starts, by its number less one.
    offsets: Vec<u64>,
}

impl Objects<'_> {
    /// Writes the one object that `make` puts into the chunk, under a new number.
    pub(crate) fn add(&mut self, make: impl FnOnce(&mut Chunk, Ref)) -> Result<Ref> {
        self.offsets.push(0);
        let id = Ref::new(self.offsets.len() as i32);
        self.put(id, make)?;
        Ok(id)
    }

    pub(crate) fn add_stream(&mut self, data: &[u8]) -> Result<Ref> {
        self.add_stream_with(data, |_| {})
    }

    pub(crate) fn add_stream_with(
        &mut self,
        data: &[u8],
        describe: impl FnOnce(&mut Stream),
    ) -> Result<Ref> {
        self.add(|chunk, id| {
            describe(chunk.stream(id, &compress_to_vec_zlib(data, 6)).filter(Filter::FlateDecode));
        })
    }

    /// On white, since printers want no transparency, and in grey if it has no colour.
    fn add_picture(&mut self, picture: &EndPicture) -> Result<Ref> {
        let pixels = &picture.pixels;
        let is_grey = pixels.pixels().all(|pixel| pixel[0] == pixel[1] && pixel[1] == pixel[2]);
        let (channels, space) =
            if is_grey { (1, Name(b"DeviceGray")) } else { (3, Name(b"DeviceRGB")) };
        let samples = pixels.pixels().flat_map(|pixel| {
            let on_white = |&part: &u8| !((u16::from(!part) * u16::from(pixel[3]) / 255) as u8);
            pixel.0[..channels].iter().map(on_white)
        });
        self.add_stream_with(&samples.collect::<Vec<_>>(), |stream| {
            stream.pair(Name(b"Subtype"), Name(b"Image")).pair(Name(b"ColorSpace"), space);
            stream
                .pair(Name(b"Width"), pixels.width() as i32)
                .pair(Name(b"Height"), pixels.height() as i32);
            stream.pair(Name(b"BitsPerComponent"), 8);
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
    pub(crate) fn new(out: &'a mut dyn Write, layout: &'a PageLayout) -> Result<Self> {
        const HEADER: &[u8] = b"%PDF-1.7\n%\x80\x80\x80\x80\n";
        let (size, fonts) = (layout.page.check()?, Fonts::new(layout.font.as_ref())?);
        out.write_all(HEADER)?;
        let offsets = vec![0; RESOURCES.get() as usize];
        let objects = Objects { out, length: HEADER.len() as u64, offsets };
        Ok(Self {
            fonts,
            objects,
            size,
            finest: Finest::default(),
            pictures: Vec::new(),
            pages: Vec::new(),
        })
    }

    /// What pages call a picture.
    pub(crate) fn picture_name(&mut self, picture: &EndPicture) -> String {
        let index = self.pictures.iter().position(|known| known == picture);
        let index = index.unwrap_or_else(|| {
            self.pictures.push(picture.clone());
            self.pictures.len() - 1
        });
        format!("Picture{index}")
    }

    pub(crate) fn add_page(&mut self, streams: Vec<Ref>) -> Result<()> {
        let [width, height] =
            [self.size.width, self.size.height].map(|side| side * POINTS_IN_A_MILLIMETRE);
        let page = self.objects.add(|chunk, id| {
            let mut page = chunk.page(id);
            page.parent(PAGES).media_box(Rect::new(0.0, 0.0, width, height));
            page.contents_array(streams).pair(Name(b"Resources"), RESOURCES);
        })?;
        self.pages.push(page);
        Ok(())
    }

    /// Gives the warnings about its text.
    pub(crate) fn finish(mut self, title: &str, author: &str) -> Result<Vec<String>> {
        let mut pictures = Vec::new();
        for picture in self.pictures.clone() {
            pictures.push((self.picture_name(&picture), self.objects.add_picture(&picture)?));
        }
        let Self { fonts, mut objects, pages, .. } = self;
        let mut embedded = Vec::new();
        for typeface in Typeface::ALL {
            embedded.extend(fonts.embed(typeface, &mut objects)?.map(|id| (typeface.key(), id)));
        }
        objects.put(RESOURCES, |chunk, id| {
            let mut resources = chunk.indirect(id).start::<Resources>();
            resources.fonts().pairs(embedded);
            resources
                .x_objects()
                .pairs(pictures.iter().map(|(name, id)| (Name(name.as_bytes()), id)));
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
            if !author.is_empty() {
                info.author(TextStr(author));
            }
        })?;
        objects.put(CATALOG, |chunk, id| {
            chunk.indirect(id).start::<Catalog>().pages(PAGES);
        })?;
        objects.finish()?;
        Ok(fonts.warnings())
    }
}
