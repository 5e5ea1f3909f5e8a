//! Files that are not opened. Each is refused by name, with what to do instead.

use super::text;
use crate::error::{Result, bail};
use crate::maze::Point;

const AS_PICTURE: &str = "save it as a PNG, and open that";

pub(super) fn refuse(bytes: &[u8]) -> Result<()> {
    let opening = text::opening(bytes);
    let has_tag = |tag| opening.starts_with('<') && opening.contains(tag);
    let is_edge = |line: &str| {
        let points = line.split_once(' ');
        points.is_some_and(|(from, to)| from.parse::<Point>().and(to.parse::<Point>()).is_ok())
    };
    let (kind, instead) = match bytes {
        [b'%', b'P', b'D', b'F', ..] => ("a PDF", AS_PICTURE),
        [0x93, b'N', b'U', b'M', b'P', b'Y', ..] => (
            "a NumPy array",
            "write it as text with numpy.savetxt(\"maze.txt\", array, fmt=\"%d\")",
        ),
        [b'P', b'K', 3, 4, ..] | [0xD0, 0xCF, 0x11, 0xE0, ..] => {
            ("a zip archive or an office file", "unpack it, or save the sheet as CSV")
        }
        [b'I', b'I', 42, 0, ..] | [b'M', b'M', 0, 42, ..] => ("a TIFF picture", AS_PICTURE),
        [0, 0, _, _, b'f', b't', b'y', b'p', ..] => ("a HEIC or AVIF picture", AS_PICTURE),
        _ if opening.contains("\"format\": \"mazewright\"") && !opening.starts_with('{') => {
            ("json with text around it", "take out what stands outside its braces")
        }
        _ if has_tag("<svg") => ("an SVG drawing", AS_PICTURE),
        _ if has_tag("<map") => ("a Tiled map", "export its layer as CSV, and open that"),
        _ if has_tag("<?xml") => ("XML", "save the maze as a grid of characters"),
        _ if !opening.is_empty() && opening.lines().take(3).all(is_edge) => {
            ("an edge list", "save the maze as json, which keeps everything")
        }
        _ => return Ok(()),
    };
    bail!("{kind} cannot be opened; {instead}")
}
