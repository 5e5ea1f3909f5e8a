//! Turns pictures into GIF frames that hold only what changed.

use std::collections::BTreeMap;
use std::io::Write;

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};

use crate::appearance::palette::Rgb;
use crate::error::{Error, Result, invalid};

/// In every frame's palette, the index that leaves a pixel as it was.
const UNCHANGED: u8 = 0;

/// A rectangle of pixels.
#[derive(Clone, Copy, Debug)]
pub(super) struct PixelRect {
    from: [u16; 2],
    /// Just past the last column and row.
    to: [u16; 2],
}

impl PixelRect {
    pub(super) const EMPTY: Self = Self { from: [u16::MAX; 2], to: [0; 2] };

    pub(super) fn all(size: [u32; 2]) -> Self {
        Self { from: [0; 2], to: size.map(|side| side as u16) }
    }

    pub(super) fn add(&mut self, x: u32, y: u32) {
        let from = [x as u16, y as u16];
        self.join(Self { from, to: from.map(|pixel| pixel + 1) });
    }

    pub(super) fn join(&mut self, other: Self) {
        self.from = [self.from[0].min(other.from[0]), self.from[1].min(other.from[1])];
        self.to = [self.to[0].max(other.to[0]), self.to[1].max(other.to[1])];
    }

    /// In reading order.
    pub(super) fn pixels(self) -> impl Iterator<Item = (u32, u32)> {
        let span = move |axis: usize| u32::from(self.from[axis])..u32::from(self.to[axis]);
        span(1).flat_map(move |y| span(0).map(move |x| (x, y)))
    }
}

pub(super) struct GifEncoder<'a> {
    encoder: Encoder<&'a mut dyn Write>,
    width: u32,
    /// What a viewer sees by now.
    shown: Vec<Option<Rgb>>,
    /// The last frame waits here, since it lasts longer if the next is the same.
    waiting: Option<Frame<'static>>,
}

impl<'a> GifEncoder<'a> {
    pub(super) fn new(out: &'a mut dyn Write, [width, height]: [u32; 2]) -> Result<Self> {
        let mut encoder = Encoder::new(out, width as u16, height as u16, &[]).map_err(failed)?;
        encoder.set_repeat(Repeat::Infinite).map_err(failed)?;
        Ok(Self { encoder, width, shown: vec![None; (width * height) as usize], waiting: None })
    }

    /// Shows `picture` for `ticks`. It is as before outside `painted`.
    pub(super) fn add(&mut self, picture: &[Rgb], painted: PixelRect, ticks: u32) -> Result<()> {
        let index = |(x, y): (u32, u32)| (y * self.width + x) as usize;
        let mut changed = PixelRect::EMPTY;
        painted
            .pixels()
            .filter(|&at| self.shown[index(at)] != Some(picture[index(at)]))
            .for_each(|(x, y)| changed.add(x, y));
        if let (None, Some(last)) = (changed.pixels().next(), &mut self.waiting) {
            last.delay += ticks as u16;
            return Ok(());
        }
        let (mut colours, mut buffer) = (FramePalette::default(), Vec::new());
        changed.pixels().map(index).for_each(|at| {
            let same = self.shown[at].replace(picture[at]) == Some(picture[at]);
            buffer.push(if same { UNCHANGED } else { colours.index_of(picture[at]) });
        });
        let frame = Frame {
            delay: ticks as u16,
            dispose: DisposalMethod::Keep,
            transparent: self.waiting.is_some().then_some(UNCHANGED),
            left: changed.from[0],
            top: changed.from[1],
            width: changed.to[0] - changed.from[0],
            height: changed.to[1] - changed.from[1],
            palette: Some(colours.table()),
            buffer: buffer.into(),
            ..Frame::default()
        };
        self.write_waiting()?;
        self.waiting = Some(frame);
        Ok(())
    }

    pub(super) fn finish(mut self) -> Result<()> {
        self.write_waiting()?;
        self.encoder.into_inner().map(drop).map_err(failed)
    }

    fn write_waiting(&mut self) -> Result<()> {
        self.waiting.take().map_or(Ok(()), |frame| self.encoder.write_frame(&frame).map_err(failed))
    }
}

fn failed(error: EncodingError) -> Error {
    match error {
        EncodingError::Io(source) => source.into(),
        other => invalid!("cannot make the gif: {other}"),
    }
}

/// One frame's palette. The fewer its colours, the shorter the frame's codes.
#[derive(Default)]
struct FramePalette(BTreeMap<Rgb, u8>);

impl FramePalette {
    /// Adds the colour if it is new, or takes the nearest if there is no room.
    fn index_of(&mut self, colour: Rgb) -> u8 {
        if let Ok(next) = u8::try_from(self.0.len() + 1) {
            return *self.0.entry(colour).or_insert(next);
        }
        let distance = |other: &Rgb| -> u32 {
            other.iter().zip(colour).map(|(&a, b)| u32::from(a.abs_diff(b))).sum()
        };
        let nearest = || self.0.iter().min_by_key(|(other, _)| distance(other));
        self.0.get_key_value(&colour).or_else(nearest).map_or(UNCHANGED, |(_, &index)| index)
    }

    fn table(&self) -> Vec<u8> {
        let mut table = vec![Rgb::default(); self.0.len() + 1];
        for (&colour, &index) in &self.0 {
            table[usize::from(index)] = colour;
        }
        table.into_flattened()
    }
}
