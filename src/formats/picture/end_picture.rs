//! A picture at the start or the goal.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use image::{GenericImageView, ImageBuffer, Rgba, RgbaImage, imageops};
use tiny_skia::Pixmap;

use super::ClipArt;
use crate::error::{Result, bail, invalid};
use crate::file::FileHandle;
use crate::formats::read::{ART_SIDE, decode_art};
use crate::maze::MazePos;
use crate::message::printable;
use crate::names::Named;
use crate::platform::files;

/// The start's and the goal's.
pub(crate) type EndPictures = [Option<EndPicture>; 2];

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ArtSource {
    BuiltIn(ClipArt),
    File(PathBuf),
}

#[derive(Clone, Debug)]
pub(crate) struct EndPicture {
    pub(crate) source: ArtSource,
    /// The content of its file, which a plan can embed. Empty for a built-in drawing.
    pub(in crate::formats) bytes: Arc<Vec<u8>>,
    /// Without empty margins.
    pub(in crate::formats) pixels: Arc<RgbaImage>,
}

impl PartialEq for EndPicture {
    fn eq(&self, other: &Self) -> bool {
        self.source == other.source && self.bytes == other.bytes
    }
}

/// The square that a picture is fitted into.
#[derive(Clone, Copy, Debug)]
pub(crate) struct PictureFrame {
    pub(crate) centre: MazePos,
    pub(crate) side: f64,
}

impl EndPicture {
    /// A file in `folder`, or else a built-in drawing by its name.
    pub(crate) fn open(folder: &Path, name: &Path) -> Result<Self> {
        let path = folder.join(name);
        match ClipArt::parse(&name.to_string_lossy()) {
            Ok(art) if !path.is_file() => Self::built_in(art),
            Err(unknown) if !files::exists(&path) => {
                bail!("there is no file {}, and {unknown}", printable(&path.name()))
            }
            _ => Self::read(path),
        }
    }

    pub(crate) fn built_in(art: ClipArt) -> Result<Self> {
        let pixels = art.pixels().ok_or_else(|| invalid!("the {art} cannot be drawn"))?;
        Self::new(ArtSource::BuiltIn(art), Vec::new(), &pixels)
    }

    pub(crate) fn read(path: PathBuf) -> Result<Self> {
        let bytes = path.read()?;
        Self::from_bytes(path, bytes)
    }

    pub(in crate::formats) fn from_bytes(path: PathBuf, bytes: Vec<u8>) -> Result<Self> {
        let (name, source) = (path.name(), ArtSource::File(path));
        let picture = decode_art(&bytes).and_then(|all| Self::new(source, bytes, &all));
        picture.map_err(|error| error.in_file(&name))
    }

    fn new(source: ArtSource, bytes: Vec<u8>, all: &RgbaImage) -> Result<Self> {
        let (mut first, mut last) = ([u32::MAX; 2], [0; 2]);
        for (x, y, &Rgba([red, green, blue, alpha])) in all.enumerate_pixels() {
            if alpha > 8 && red.min(green).min(blue) < 245 {
                (first, last) = ([first[0].min(x), first[1].min(y)], [last[0].max(x), y]);
            }
        }
        if first[0] == u32::MAX {
            bail!("the picture is blank");
        }
        let view = all.view(first[0], first[1], last[0] + 1 - first[0], last[1] + 1 - first[1]);
        let mut pixels = view.to_image();
        let excess = f64::from(pixels.width().max(pixels.height())) / f64::from(ART_SIDE);
        if excess > 1.0 {
            let [width, height] = [pixels.width(), pixels.height()]
                .map(|side| (f64::from(side) / excess).ceil() as u32);
            pixels = imageops::thumbnail(&pixels, width, height);
        }
        Ok(Self { source, bytes: Arc::new(bytes), pixels: Arc::new(pixels) })
    }

    pub(crate) fn file(&self) -> Option<&Path> {
        match &self.source {
            ArtSource::BuiltIn(_) => None,
            ArtSource::File(path) => Some(path),
        }
    }

    /// Its top left corner and its size.
    pub(in crate::formats) fn fitted(&self, frame: PictureFrame) -> [MazePos; 2] {
        let size = [self.pixels.width(), self.pixels.height()].map(f64::from);
        let size = size.map(|side| side * frame.side / size[0].max(size[1]));
        [[0, 1].map(|axis| frame.centre[axis] - size[axis] / 2.0), size]
    }

    /// Lays it over pixels that are opaque.
    pub(in crate::formats) fn paint(&self, target: &mut Pixmap, frame: PictureFrame) {
        let ([left, top], size) = self.fitted(frame).into();
        let (columns, rows) = (target.width(), target.height());
        if top < f64::from(rows)
            && top + size[1] > 0.0
            && let Some(mut target) =
                ImageBuffer::<Rgba<u8>, _>::from_raw(columns, rows, target.data_mut())
        {
            let [width, height] = size.map(|side| side.ceil() as u32);
            let resized = imageops::thumbnail(&*self.pixels, width, height);
            imageops::overlay(&mut target, &resized, left.round() as i64, top.round() as i64);
        }
    }
}
