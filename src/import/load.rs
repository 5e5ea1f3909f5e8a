//! Reading a file's bytes, and refusing early what cannot be a maze.

#[cfg(feature = "pictures")]
use super::picture;
use super::text;
use crate::error::{Result, bail};
use crate::file::FileHandle;
use crate::job::Progress;
use crate::maze::Point;

/// Stops at a line that is too long, so that the rest of such a file is never held.
pub(super) fn load(
    file: &dyn FileHandle,
    check: fn(&[u8]) -> Result<()>,
    progress: &Progress,
) -> Result<Vec<u8>> {
    file.read_watched(&mut |bytes, length| {
        progress.report(bytes.len() as u64, length)?;
        check(bytes).map_err(|error| error.in_file(&file.name()))
    })
}

/// Which reader a file goes to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    #[cfg(feature = "pictures")]
    Picture,
    #[cfg(feature = "pictures")]
    Svg,
    #[cfg(feature = "pictures")]
    TiledMap,
    NumPy,
    Json,
    Text,
}

impl Kind {
    pub(super) fn of(bytes: &[u8]) -> Self {
        let opening = text::opening(bytes);
        match opening.starts_with('<') {
            #[cfg(feature = "pictures")]
            _ if picture::is_picture(bytes) => Self::Picture,
            #[cfg(feature = "pictures")]
            true if opening.contains("<svg") => Self::Svg,
            #[cfg(feature = "pictures")]
            true if opening.contains("<map") => Self::TiledMap,
            _ if bytes.starts_with(b"\x93NUMPY") => Self::NumPy,
            _ if is_json(&opening) => Self::Json,
            _ => Self::Text,
        }
    }
}

pub(super) fn check_size(bytes: &[u8]) -> Result<()> {
    if Kind::of(bytes) == Kind::Text {
        refuse_foreign(bytes)?;
        text::check_line_lengths(bytes)?;
    }
    Ok(())
}

/// An object, or lists of objects. Lists of numbers are text like any other.
fn is_json(opening: &str) -> bool {
    let in_lists = opening.trim_start_matches(|c: char| c == '[' || c.is_whitespace());
    let inside = in_lists.strip_prefix('{').map(str::trim_start);
    // A C array of strings begins in the same way, and has no colon after its first.
    let after_key = |inside: &str| Some(inside.strip_prefix('"')?.split_once('"')?.1.to_owned());
    inside.is_some_and(|inside| {
        inside.starts_with('}')
            || after_key(inside).is_some_and(|rest| rest.trim().starts_with(':'))
    })
}

/// Names a kind of file that is not opened, and what to do instead.
fn refuse_foreign(bytes: &[u8]) -> Result<()> {
    const AS_PICTURE: &str = "save it as a PNG, and open that";
    let opening = text::opening(bytes);
    let is_edge = |line: &str| {
        let points = line.split_once(' ');
        points.is_some_and(|(from, to)| from.parse::<Point>().and(to.parse::<Point>()).is_ok())
    };
    let has_text_before_json =
        opening.contains("\"format\": \"mazewright\"") && !opening.starts_with('{');
    let (kind, instead) = match bytes {
        [b'%', b'P', b'D', b'F', ..] => ("a PDF", AS_PICTURE),
        [b'P', b'K', 3, 4, ..] | [0xD0, 0xCF, 0x11, 0xE0, ..] => {
            ("a zip archive or an office file", "unpack it, or save the sheet as CSV")
        }
        [b'I', b'I', 42, 0, ..] | [b'M', b'M', 0, 42, ..] => ("a TIFF picture", AS_PICTURE),
        [0, 0, _, _, b'f', b't', b'y', b'p', ..] => ("a HEIC or AVIF picture", AS_PICTURE),
        _ if has_text_before_json
            || opening.split_once('\n').is_some_and(|(_, rest)| is_json(rest)) =>
        {
            ("JSON with text around it", "take out what stands outside its braces")
        }
        _ if opening.starts_with("<?xml") => ("XML", "save the maze as a grid of characters"),
        _ if !opening.is_empty() && opening.lines().take(3).all(is_edge) => {
            ("an edge list", "save the maze as json, which keeps everything")
        }
        _ => return Ok(()),
    };
    bail!("{kind} cannot be opened; {instead}")
}
