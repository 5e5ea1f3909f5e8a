//! A checksum near the end of a picture, page, map or level, by which an untouched one is known.
//! A copy of the maze can stand before it, so that such a file opens again with nothing lost.

use std::io::{self, Write};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use crc32fast::Hasher;

use crate::error::Result;
use crate::format::{Capability, Format};
use crate::job::Progress;
use crate::maze::Maze;
use crate::names::{Named, named_enum};
use crate::playback::Snapshot;
use crate::{json, limits};

/// Every format's ending lies within so many of its last bytes.
const TAIL: usize = 64;
const COPY_PREFIX: &str = "mazewright json ";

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
fn comment(format: Format, keyword: &str, text: &str) -> Vec<u8> {
    match format {
        Format::Png => {
            let chunk = format!("tEXt{keyword}\0{text}").into_bytes();
            let [length, crc] = [chunk.len() as u32 - 4, crc32fast::hash(&chunk)];
            [&length.to_be_bytes(), &chunk[..], &crc.to_be_bytes()].concat()
        }
        Format::Gif => [&[0x21, 0xFE, text.len() as u8], text.as_bytes(), &[0]].concat(),
        Format::Pdf => format!("% {text}\n").into(),
        Format::Level | Format::Tmj => {
            format!(",\n  \"{}\": \"{text}\"", keyword.to_lowercase()).into()
        }
        _ => format!("<!-- {text} -->\n").into(),
    }
}

fn seal(format: Format, subject: Subject, checksum: u32) -> Vec<u8> {
    comment(format, "Checksum", &format!("mazewright {subject} {checksum:08x}"))
}

/// Streams what `write` writes to `out`, with a seal if the format has a place for one.
pub(crate) fn sealed<T>(
    format: Format,
    subject: Subject,
    out: &mut dyn Write,
    write: impl FnOnce(&mut dyn Write) -> Result<T>,
) -> Result<T> {
    sealed_after(&[], (format, subject), out, write)
}

pub(crate) fn has_room_for_copy(format: Format, maze: &Maze) -> bool {
    format.has(Capability::Copy) && maze.cells.len() <= limits::DOCUMENT_CELLS as usize
}

/// The same for one maze, with a copy of it where there is room.
pub(crate) fn sealed_maze<T>(
    format: Format,
    maze: &Maze,
    out: &mut dyn Write,
    write: impl FnOnce(&mut dyn Write) -> Result<T>,
) -> Result<T> {
    let mut copy = Vec::new();
    if has_room_for_copy(format, maze) {
        // A recipe can hold a whole mask, or name the picture that is hidden.
        let mut bare = maze.clone();
        bare.recipe = None;
        let packed = json::pack(&bare, &Snapshot::default(), 1, &Progress::default())?;
        // The alphabet for addresses could spell two hyphens, which end an XML comment.
        copy = comment(format, "Maze", &format!("{COPY_PREFIX}{}", STANDARD.encode(packed)));
    }
    sealed_after(&copy, (format, Subject::Maze), out, write)
}

fn sealed_after<T>(
    copy: &[u8],
    (format, subject): (Format, Subject),
    out: &mut dyn Write,
    write: impl FnOnce(&mut dyn Write) -> Result<T>,
) -> Result<T> {
    if ending(format).is_none() {
        return write(out);
    }
    let mut writer = SealWriter { out, hasher: Hasher::new(), held: Vec::new() };
    let result = write(&mut writer)?;
    let SealWriter { out, mut hasher, held } = writer;
    let (before, after) = held.split_at(find_ending(format, &held).unwrap_or(held.len()));
    for part in [before, copy, after] {
        hasher.update(part);
    }
    let seal = seal(format, subject, hasher.finalize());
    [before, copy, &seal, after].iter().try_for_each(|part| out.write_all(part))?;
    Ok(result)
}

/// The maze that a file was written from. It may have been changed since.
pub(crate) fn copied_maze(bytes: &[u8]) -> Option<Maze> {
    let find = |bytes: &[u8], text: &str| {
        bytes.windows(text.len()).rposition(|part| part == text.as_bytes())
    };
    find(&bytes[bytes.len().saturating_sub(2 * TAIL)..], "mazewright maze ")?;
    let start = find(bytes, COPY_PREFIX)? + COPY_PREFIX.len();
    let is_letter = |byte: &&u8| byte.is_ascii_alphanumeric() || b"+/=".contains(byte);
    let mut length = bytes[start..].iter().take_while(is_letter).count();
    // A chunk's checksum can look like more letters.
    if bytes.starts_with(b"\x89PNG") {
        length = find(&bytes[start..], "tEXt")?.checked_sub(8)?;
    }
    let packed = STANDARD.decode(&bytes[start..start + length]).ok()?;
    Some(json::read(&json::unpack(&packed, limits::COPY_BYTES).ok()?).ok()?.0)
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
