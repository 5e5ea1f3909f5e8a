//! Bytes to pixels.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, Limits, RgbImage, RgbaImage};

use crate::error::{Result, invalid, over_limit};
use crate::limits;
use crate::message::printable;

pub(super) fn format(bytes: &[u8]) -> Option<ImageFormat> {
    use ImageFormat::{Bmp, Gif, Jpeg, Png, Pnm, WebP};
    // Text can begin with the two characters that a BMP or a netpbm picture does.
    image::guess_format(bytes).ok().filter(|format| match format {
        Png | Jpeg | Gif | WebP => true,
        Bmp => bytes.contains(&0),
        Pnm => reader(bytes, Pnm).into_dimensions().is_ok(),
        _ => false,
    })
}

fn reader(bytes: &[u8], format: ImageFormat) -> ImageReader<Cursor<&[u8]>> {
    let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
    let mut allowed = Limits::no_limits();
    // Four channels of 16 bits, and as much again for the decoder's own use.
    allowed.max_alloc = Some(16 * limits::PICTURE_PIXELS);
    reader.limits(allowed);
    reader
}

/// Turned as its EXIF data says, which is how a viewer shows it.
pub(super) fn decode(bytes: &[u8]) -> Result<RgbaImage> {
    let damaged = |error: image::ImageError| {
        invalid!("the picture is damaged: {}", printable(&error.to_string()))
    };
    let format = format(bytes).unwrap_or(ImageFormat::Png);
    let mut decoder = reader(bytes, format).into_decoder().map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    check_size(width, height)?;
    let orientation = decoder.orientation().map_err(damaged)?;
    let mut picture = DynamicImage::from_decoder(decoder).map_err(damaged)?;
    picture.apply_orientation(orientation);
    Ok(match picture {
        DynamicImage::ImageRgb8(opaque) => with_alpha(opaque),
        other => other.into_rgba8(),
    })
}

pub(super) fn check_size(width: u32, height: u32) -> Result<()> {
    if !(1..=limits::PICTURE_PIXELS).contains(&(u64::from(width) * u64::from(height))) {
        return Err(over_limit!(
            "a picture can have 1 to 2^{} pixels, and this is {width}x{height}",
            limits::PICTURE_POWER
        ));
    }
    Ok(())
}

/// In place, where `into_rgba8` would hold both.
fn with_alpha(opaque: RgbImage) -> RgbaImage {
    let ((width, height), mut bytes) = (opaque.dimensions(), opaque.into_raw());
    let pixels = width as usize * height as usize;
    bytes.reserve_exact(pixels);
    bytes.resize(4 * pixels, 0);
    for pixel in (0..pixels).rev() {
        let [red, green, blue] = bytes.as_chunks().0[pixel];
        bytes.as_chunks_mut().0[pixel] = [red, green, blue, u8::MAX];
    }
    RgbaImage::from_vec(width, height, bytes).unwrap_or_default()
}
