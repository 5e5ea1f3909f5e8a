//! Masks by their names: a built-in outline, a file where dark or `#` is maze, or words.

use std::path::Path;

use super::load::{check_size, load};
#[cfg(feature = "pictures")]
use super::picture::{self, Filling};
use super::text;
use crate::error::{Result, bail, over_limit};
use crate::file::FileHandle;
use crate::job::Progress;
use crate::limits;
use crate::maze::{Mask, Outline};
use crate::message::printable;
use crate::names::Named;
use crate::platform::files;

/// In bytes. An SVG's root element comes within this, after any comments and declarations.
#[cfg(feature = "pictures")]
const SVG_OPENING: usize = 1 << 16;

pub(crate) fn open_mask(name: &Path) -> Result<Mask> {
    open_mask_in(Path::new(""), name)
}

/// A file is looked for in `folder`, and comes before anything else of its name.
pub(crate) fn open_mask_in(folder: &Path, name: &Path) -> Result<Mask> {
    let (text, path) = (name.to_string_lossy(), folder.join(name));
    if text == "-" || path.is_file() {
        return read_mask(&path, "");
    }
    #[cfg(feature = "pictures")]
    if let Some(words) = Mask::words_in(&text) {
        if words.chars().count() > limits::MASK_LETTERS {
            let most = limits::MASK_LETTERS;
            return Err(over_limit!("a maze of words can have {most} letters"));
        }
        let pixels = if text.starts_with(Mask::CAPITALS) {
            let Some(pixels) = super::capitals::draw(words) else {
                bail!(
                    "block capitals are A to Z, with the usual accents; for others, write text:WORD"
                );
            };
            pixels
        } else {
            super::lettering::draw(words.trim())?
        };
        return bitmap(text.to_string(), pixels);
    }
    if let (prefixes @ [_, ..], file) = (&Mask::prefixes(&text)[..], Mask::bare(&text)) {
        let file = folder.join(file);
        let kept = prefixes.iter().filter(|&&prefix| prefix != Mask::TRIM);
        let mask = read_mask(&file, &kept.copied().collect::<String>())?;
        return Ok(if prefixes.contains(&Mask::TRIM) { mask.trimmed() } else { mask });
    }
    match Outline::parse(&text) {
        Ok(outline) => Ok(Mask::BuiltIn(outline)),
        Err(unknown) if !files::exists(&path) => {
            let shown = printable(&path.name());
            bail!("there is no file {shown}, and {unknown}; for a word, write text:WORD")
        }
        Err(_) => read_mask(&path, ""),
    }
}

/// `prefix` says which pixels of a picture count.
pub(crate) fn read_mask(file: &dyn FileHandle, prefix: &str) -> Result<Mask> {
    let mask = from_bytes(prefix.to_owned() + &file.name(), &load_mask(file)?);
    mask.map_err(|error| error.in_file(&file.name()))
}

/// The name that now gives the mask which a plan of version 1 meant.
#[cfg(feature = "cli")]
pub(crate) fn mask_name_of_version_1(folder: &Path, name: &str) -> Result<String> {
    let (prefixes, file) = (Mask::prefixes(name), folder.join(Mask::bare(name)));
    if prefixes.iter().any(|&prefix| prefix != Mask::TRIM) || !file.is_file() {
        return Ok(name.to_owned());
    }
    let bytes = load_mask(&file)?;
    let reading = match picture::is_art(&bytes) {
        true if picture::was_filled_in_version_1(&bytes)? => Mask::FILL,
        true => Mask::DARK,
        false => "",
    };
    Ok(prefixes.concat() + reading + Mask::bare(name))
}

/// An SVG can begin with more comments than the check of a maze looks past.
fn load_mask(file: &dyn FileHandle) -> Result<Vec<u8>> {
    let check = |bytes: &[u8]| match bytes {
        #[cfg(feature = "pictures")]
        _ if picture::is_art(&bytes[..bytes.len().min(SVG_OPENING)]) => Ok(()),
        _ => check_size(bytes),
    };
    load(file, check, &Progress::default())
}

/// The prefixes of `name` say which pixels of a picture count.
pub(crate) fn from_bytes(name: String, bytes: &[u8]) -> Result<Mask> {
    #[cfg(feature = "pictures")]
    if picture::is_art(bytes) {
        let filling = match Mask::prefixes(&name)[..] {
            [Mask::DARK] => Filling::Dark,
            [Mask::FILL] => Filling::Whole,
            _ => Filling::Figure,
        };
        let (width, inside, is_trimmed) = picture::mask_pixels(bytes, filling)?;
        let mask = bitmap(name, (width, inside))?;
        return Ok(if is_trimmed { mask.without_margins() } else { mask });
    }
    let text = text::decode(bytes);
    if text.contains(char::REPLACEMENT_CHARACTER) {
        bail!("it is neither a picture nor UTF-8 text; if it is text, save it as UTF-8");
    }
    let lines = text.trim_matches('\n').lines();
    let width = lines.clone().map(|line| line.chars().count()).max().unwrap_or_default();
    limits::check_mask(width, lines.clone().count())?;
    let padded = lines.flat_map(|line| line.chars().chain(std::iter::repeat(' ')).take(width));
    bitmap(name, (width, padded.map(|symbol| matches!(symbol, '#' | '█')).collect()))
}

fn bitmap(name: String, (width, inside): (usize, Vec<bool>)) -> Result<Mask> {
    if !inside.contains(&true) {
        bail!("the mask is empty: dark, or #, is where the maze goes");
    }
    Ok(Mask::Bitmap { name, width: width as u32, inside: inside.into() })
}
