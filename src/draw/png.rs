//! Encodes a PNG as its rows come, so that no picture is held whole.

use std::io::{self, Write};

use crate::error::Result;

/// Above this, tight compression takes longer than it is worth.
const SMALL_PICTURE_PIXELS: u32 = 1 << 26;

/// What a file says besides its pixels.
#[derive(Clone, Copy, Default)]
pub(crate) struct PngNotes<'a> {
    /// Each has its keyword first.
    pub(crate) texts: &'a [(&'a str, String)],
    /// Pixels in a millimetre.
    pub(crate) density: Option<f64>,
}

/// `rows` writes every pixel, from the top row down.
pub(crate) fn stream_png(
    out: &mut dyn Write,
    [width, height]: [u32; 2],
    colour: png::ColorType,
    PngNotes { texts, density }: PngNotes,
    rows: impl FnOnce(&mut dyn Write) -> Result<()>,
) -> Result<()> {
    let mut out = Watched { out, failure: None };
    let mut encoder = png::Encoder::new(&mut out, width, height);
    encoder.set_color(colour);
    let in_a_metre = density.map(|density| (1000.0 * density).ceil() as u32);
    let unit = png::Unit::Meter;
    encoder.set_pixel_dims(in_a_metre.map(|dots| png::PixelDimensions {
        xppu: dots,
        yppu: dots,
        unit,
    }));
    if width * height > SMALL_PICTURE_PIXELS {
        encoder.set_deflate_compression(png::DeflateCompression::Level(1));
    }
    encoder.set_filter(png::Filter::Up);
    let encode = || {
        for (keyword, text) in texts {
            encoder.add_text_chunk((*keyword).to_owned(), text.clone()).map_err(io::Error::from)?;
        }
        let mut writer = encoder.write_header().map_err(io::Error::from)?;
        let mut stream = writer.stream_writer_with_size(1 << 16).map_err(io::Error::from)?;
        rows(&mut stream)?;
        stream.finish().map_err(io::Error::from)?;
        Ok(writer.finish().map_err(io::Error::from)?)
    };
    let result = encode();
    out.failure.map_or(result, |failure| Err(failure.into()))
}

/// Keeps a failed write's error, since the encoder passes on only its text, and a closed pipe
/// has to be told from a full disk.
struct Watched<'a> {
    out: &'a mut dyn Write,
    failure: Option<io::Error>,
}

impl Watched<'_> {
    fn keep(&mut self, failure: io::Error) -> io::Error {
        self.failure.get_or_insert(failure).kind().into()
    }
}

impl Write for Watched<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.out.write_all(bytes).map(|()| bytes.len()).map_err(|failure| self.keep(failure))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush().map_err(|failure| self.keep(failure))
    }
}
