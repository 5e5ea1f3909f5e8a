//! A PDF file that is written as it grows, where `pdf_writer::Pdf` would hold all of it.

use std::io::Write;

use image::RgbaImage;
use miniz_oxide::deflate::compress_to_vec_zlib;
use pdf_writer::{Chunk, Filter, Name, Ref, Stream};

use crate::error::Result;

// Pages name some of these before they are written.
pub(super) const CATALOG: Ref = Ref::new(1);
pub(super) const INFO: Ref = Ref::new(2);
pub(super) const PAGES: Ref = Ref::new(3);
pub(super) const RESOURCES: Ref = Ref::new(4);

/// The file's numbered objects.
pub(super) struct Objects<'a> {
    out: &'a mut dyn Write,
    length: u64,
    /// Where each starts, by its number less one.
    offsets: Vec<u64>,
}

impl<'a> Objects<'a> {
    pub(super) fn new(out: &'a mut dyn Write) -> Result<Self> {
        const HEADER: &[u8] = b"%PDF-1.7\n%\x80\x80\x80\x80\n";
        out.write_all(HEADER)?;
        Ok(Self { out, length: HEADER.len() as u64, offsets: vec![0; RESOURCES.get() as usize] })
    }

    /// Writes the one object that `make` puts into the chunk, under a new number.
    pub(super) fn add(&mut self, make: impl FnOnce(&mut Chunk, Ref)) -> Result<Ref> {
        self.offsets.push(0);
        let id = Ref::new(self.offsets.len() as i32);
        self.put(id, make)?;
        Ok(id)
    }

    pub(super) fn add_stream(&mut self, data: &[u8]) -> Result<Ref> {
        self.add_stream_with(data, |_| {})
    }

    pub(super) fn add_stream_with(
        &mut self,
        data: &[u8],
        describe: impl FnOnce(&mut Stream),
    ) -> Result<Ref> {
        self.add(|chunk, id| {
            describe(chunk.stream(id, &compress_to_vec_zlib(data, 6)).filter(Filter::FlateDecode));
        })
    }

    /// On white, since printers want no transparency, and in grey if it has no colour.
    pub(super) fn add_image(&mut self, pixels: &RgbaImage) -> Result<Ref> {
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

    pub(super) fn put(&mut self, id: Ref, make: impl FnOnce(&mut Chunk, Ref)) -> Result<()> {
        let mut chunk = Chunk::new();
        make(&mut chunk, id);
        self.offsets[id.get() as usize - 1] = self.length;
        self.length += chunk.len() as u64;
        Ok(self.out.write_all(chunk.as_bytes())?)
    }

    pub(super) fn finish(self) -> Result<()> {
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
