//! A PDF file that is written as it grows, where `pdf_writer::Pdf` would hold all of it.

use std::collections::VecDeque;
use std::io::Write;

use image::RgbaImage;
use miniz_oxide::deflate::compress_to_vec_zlib;
use pdf_writer::{Chunk, Filter, Name, Ref, Stream};

use crate::error::Result;
use crate::parallel::{self, Ahead, Helpers};

// Pages name some of these before they are written.
pub(super) const CATALOG: Ref = Ref::new(1);
pub(super) const INFO: Ref = Ref::new(2);
pub(super) const PAGES: Ref = Ref::new(3);

const COMPRESSION: u8 = 6;
/// How many objects may wait. A stream has a megabyte at most.
const MOST_WAITING: usize = 16;

/// The file's numbered objects.
pub(crate) struct Objects<'a> {
    out: &'a mut dyn Write,
    length: u64,
    /// Where each starts, by its number less one.
    offsets: Vec<u64>,
    /// Objects that wait for their turn behind a stream that another core is compressing.
    waiting: VecDeque<(Ref, Waiting)>,
    helpers: Helpers,
    pub(crate) must_be_opaque: bool,
}

enum Waiting {
    Ready(Chunk),
    Compressing(Ahead<Chunk>),
}

impl<'a> Objects<'a> {
    pub(crate) fn new(out: &'a mut dyn Write) -> Result<Self> {
        const HEADER: &[u8] = b"%PDF-1.7\n%\x80\x80\x80\x80\n";
        out.write_all(HEADER)?;
        let offsets = vec![0; PAGES.get() as usize];
        Ok(Self {
            out,
            length: HEADER.len() as u64,
            offsets,
            waiting: VecDeque::new(),
            helpers: Helpers::default(),
            must_be_opaque: false,
        })
    }

    /// A number for an object that is [`put`](Self::put) later.
    pub(super) fn reserve(&mut self) -> Ref {
        self.offsets.push(0);
        Ref::new(self.offsets.len() as i32)
    }

    /// Writes the one object that `make` puts into the chunk, under a new number.
    pub(super) fn add(&mut self, make: impl FnOnce(&mut Chunk, Ref)) -> Result<Ref> {
        let id = self.reserve();
        self.put(id, make).map(|()| id)
    }

    pub(super) fn add_stream(
        &mut self,
        data: &[u8],
        describe: impl FnOnce(&mut Stream),
    ) -> Result<Ref> {
        self.add(|chunk, id| describe(&mut compressed(chunk, id, &deflate(data))))
    }

    /// A stream of a page, which is compressed while the drawing goes on.
    pub(super) fn add_content(&mut self, data: Vec<u8>) -> Result<Ref> {
        let id = self.reserve();
        let chunk = self.helpers.start(move || {
            let mut chunk = Chunk::new();
            compressed(&mut chunk, id, &deflate(&data));
            chunk
        });
        self.queue(id, Waiting::Compressing(chunk)).map(|()| id)
    }

    /// It is grey if it has no colour. Unless it is laid on white, it keeps its transparency.
    pub(crate) fn add_image(&mut self, pixels: &RgbaImage, is_on_white: bool) -> Result<Ref> {
        let mut add = |samples: Vec<u8>, is_grey, mask: Option<Ref>| {
            self.add(|chunk, id| {
                let samples = deflate(&samples);
                let mut image = chunk.image_xobject(id, &samples);
                image.width(pixels.width() as i32).height(pixels.height() as i32);
                image.color_space_name(Name(if is_grey { b"DeviceGray" } else { b"DeviceRGB" }));
                image.bits_per_component(8).filter(Filter::FlateDecode);
                mask.map(|mask| image.s_mask(mask));
            })
        };
        let alphas = || pixels.pixels().map(|pixel| pixel[3]);
        let has_mask = !is_on_white && alphas().any(|alpha| alpha < u8::MAX);
        let mask = has_mask.then(|| add(alphas().collect(), true, None)).transpose()?;
        let is_grey = pixels.pixels().all(|pixel| pixel[0] == pixel[1] && pixel[1] == pixel[2]);
        let samples = pixels.pixels().flat_map(|pixel| {
            let alpha: u16 = if is_on_white { pixel[3].into() } else { 255 };
            let on_white = move |&part: &u8| !((u16::from(!part) * alpha / 255) as u8);
            pixel.0[..if is_grey { 1 } else { 3 }].iter().map(on_white)
        });
        add(samples.collect(), is_grey, mask)
    }

    pub(super) fn put(&mut self, id: Ref, make: impl FnOnce(&mut Chunk, Ref)) -> Result<()> {
        let mut chunk = Chunk::new();
        make(&mut chunk, id);
        self.queue(id, Waiting::Ready(chunk))
    }

    fn queue(&mut self, id: Ref, object: Waiting) -> Result<()> {
        self.waiting.push_back((id, object));
        self.write_all_but(if parallel::threads() > 1 { MOST_WAITING } else { 0 })
    }

    fn write_all_but(&mut self, kept: usize) -> Result<()> {
        for (id, waiting) in self.waiting.drain(..self.waiting.len().saturating_sub(kept)) {
            let chunk = match &waiting {
                Waiting::Ready(chunk) => chunk,
                Waiting::Compressing(chunk) => chunk.get(),
            };
            self.offsets[id.get() as usize - 1] = self.length;
            self.length += chunk.len() as u64;
            self.out.write_all(chunk.as_bytes())?;
        }
        Ok(())
    }

    pub(super) fn finish(mut self) -> Result<()> {
        self.write_all_but(0)?;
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

fn deflate(data: &[u8]) -> Vec<u8> {
    compress_to_vec_zlib(data, COMPRESSION)
}

fn compressed<'a>(chunk: &'a mut Chunk, id: Ref, deflated: &'a [u8]) -> Stream<'a> {
    let mut stream = chunk.stream(id, deflated);
    stream.filter(Filter::FlateDecode);
    stream
}
