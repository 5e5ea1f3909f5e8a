//! A checksum near the end of a picture, page, map or level, by which an untouched one is known.

use std::io::{self, Write};

use crc32fast::Hasher;

use crate::error::Result;
use crate::format::Format;
use crate::names::{Named, named_enum};

/// Every format's ending lies within so many of its last bytes.
const TAIL: usize = 64;

named_enum! {
    /// What a sealed file shows.
    pub(crate) enum Subject as "subject" {
        Maze = "maze",
        Book = "book",
        Cover = "cover",
        Worksheet = "worksheet",
    }
}

/// What the seal is put in front of. None for a format that has no place for one.
fn ending(format: Format) -> Option<&'static [u8]> {
    Some(match format {
        Format::Png => b"\0\0\0\0IEND",
        Format::Gif => b";",
        Format::Pdf => b"startxref",
        Format::Svg => b"</svg>",
        Format::Tmx => b"</map>",
        Format::Level | Format::Tmj => b"\n}",
        _ => return None,
    })
}

fn find_ending(format: Format, bytes: &[u8]) -> Option<usize> {
    let (ending, start) = (ending(format)?, bytes.len().saturating_sub(TAIL));
    Some(start + bytes[start..].windows(ending.len()).rposition(|part| part == ending)?)
}

/// As a comment of the format, or the nearest thing that it has.
fn seal(format: Format, subject: Subject, checksum: u32) -> Vec<u8> {
    let text = format!("mazewright {subject} {checksum:08x}");
    match format {
        Format::Png => {
            let chunk = format!("tEXtChecksum\0{text}").into_bytes();
            let [length, crc] = [chunk.len() as u32 - 4, crc32fast::hash(&chunk)];
            [&length.to_be_bytes(), &chunk[..], &crc.to_be_bytes()].concat()
        }
        Format::Gif => [&[0x21, 0xFE, text.len() as u8], text.as_bytes(), &[0]].concat(),
        Format::Pdf => format!("% {text}\n").into(),
        Format::Level | Format::Tmj => format!(",\n  \"checksum\": \"{text}\"").into(),
        _ => format!("<!-- {text} -->\n").into(),
    }
}

/// Streams what `write` writes to `out`, with a seal if the format has a place for one.
pub(crate) fn sealed<T>(
    format: Format,
    subject: Subject,
    out: &mut dyn Write,
    write: impl FnOnce(&mut dyn Write) -> Result<T>,
) -> Result<T> {
    if ending(format).is_none() {
        return write(out);
    }
    let mut writer = SealWriter { out, hasher: Hasher::new(), held: Vec::new() };
    let result = write(&mut writer)?;
    let SealWriter { out, mut hasher, mut held } = writer;
    hasher.update(&held);
    if let Some(at) = find_ending(format, &held) {
        held.splice(at..at, seal(format, subject, hasher.finalize()));
    }
    out.write_all(&held)?;
    Ok(result)
}

/// What a file shows, if it has a seal and has not been changed since.
pub(crate) fn intact_subject(bytes: &[u8]) -> Option<Subject> {
    let is_sealed_as = |format, subject| {
        let end = find_ending(format, bytes)?;
        let start = end.checked_sub(seal(format, subject, 0).len())?;
        let found = &bytes[start..end];
        found.windows(10).find(|word| word == b"mazewright")?;
        let mut hasher = Hasher::new();
        hasher.update(&bytes[..start]);
        hasher.update(&bytes[end..]);
        (found == seal(format, subject, hasher.finalize())).then_some(subject)
    };
    let find = |&subject| Format::ALL.iter().find_map(|&format| is_sealed_as(format, subject));
    Subject::ALL.iter().find_map(find)
}

/// Holds back the tail, into which the seal goes.
struct SealWriter<'a> {
    out: &'a mut dyn Write,
    hasher: Hasher,
    held: Vec<u8>,
}

impl SealWriter<'_> {
    fn pass_on(&mut self) -> io::Result<()> {
        let ready = &self.held[..self.held.len().saturating_sub(TAIL)];
        self.hasher.update(ready);
        self.out.write_all(ready)?;
        self.held.drain(..ready.len());
        Ok(())
    }
}

impl Write for SealWriter<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.held.len() > 1 << 16 {
            self.pass_on()?;
        }
        self.held.extend_from_slice(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.pass_on()?;
        self.out.flush()
    }
}
