//! Bytes to text, however an editor saved them.

use std::borrow::Cow;

use crate::error::{Result, bail};

/// The drawing characters of the DOS code page 437, from 0xB0 on.
const DOS_DRAWING: &str = "░▒▓│┤╡╢╖╕╣║╗╝╜╛┐└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀";

/// Lines end in `\n`, every blank is a space or a tab, and nothing invisible is left.
pub(in crate::formats::read) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>> {
    if bytes.starts_with(b"%PDF") {
        bail!("a pdf can be written but not opened; open a picture of it");
    }
    let text = characters(bytes);
    let is_plain = |c: char| matches!(c, ' '..='~' | '\n' | '\t' | '─'..='▟');
    if text.chars().all(is_plain) { Ok(text) } else { tidy(&text).map(Cow::Owned) }
}

fn characters(bytes: &[u8]) -> Cow<'_, str> {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let units = bytes.as_chunks().0.iter().copied().map(unit);
        char::decode_utf16(units).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
    };
    let utf32 = |unit: fn([u8; 4]) -> u32| {
        let units = bytes.as_chunks().0.iter().copied().map(unit);
        units.map(|unit| char::from_u32(unit).unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
    };
    match bytes {
        [0xFF, 0xFE, 0, 0, ..] => utf32(u32::from_le_bytes),
        [0, 0, 0xFE, 0xFF, ..] => utf32(u32::from_be_bytes),
        [0xFF, 0xFE, ..] => utf16(u16::from_le_bytes),
        [0xFE, 0xFF, ..] => utf16(u16::from_be_bytes),
        // Without a byte-order mark, the zero half of a newline tells the order.
        _ if bytes.contains(&0) && bytes.as_chunks().0.contains(b"\n\0") => {
            utf16(u16::from_le_bytes)
        }
        _ if bytes.contains(&0) && bytes.as_chunks().0.contains(b"\0\n") => {
            utf16(u16::from_be_bytes)
        }
        _ => {
            str::from_utf8(bytes).map_or_else(|_| Cow::Owned(not_quite_utf8(bytes)), Cow::Borrowed)
        }
    }
}

/// Stray bytes in UTF-8, or else a DOS or a Western Windows code page.
fn not_quite_utf8(bytes: &[u8]) -> String {
    let high = bytes.iter().filter(|byte| !byte.is_ascii()).count();
    let stray: usize = bytes.utf8_chunks().map(|chunk| chunk.invalid().len()).sum();
    if 10 * stray < high {
        return String::from_utf8_lossy(bytes).into_owned();
    }
    let dos_walls =
        bytes.iter().filter(|byte| matches!(byte, 0xB0..=0xB3 | 0xBA | 0xC4 | 0xCD | 0xDB));
    let is_dos = 2 * dos_walls.count() > high;
    let drawing: Vec<_> = DOS_DRAWING.chars().collect();
    let character = |&byte: &u8| match byte {
        0xB0..=0xDF if is_dos => drawing[usize::from(byte - 0xB0)],
        0xF9 | 0xFA if is_dos => '·',
        0x95 => '•',
        0x80..=0x9F => char::REPLACEMENT_CHARACTER,
        _ => char::from(byte),
    };
    bytes.iter().map(character).collect()
}

fn tidy(text: &str) -> Result<String> {
    let mut tidied = String::with_capacity(text.len());
    let has_newlines = text.trim_end().contains('\n');
    let mut rest = text.trim_end_matches('\0').chars().peekable();
    while let Some(c) = rest.next() {
        match c {
            '\r' if has_newlines => {}
            '\r' | '\u{85}' | '\u{2028}' | '\u{c}' => tidied.push('\n'),
            '\n' | '\t' => tidied.push(c),
            // A terminal's colour code, which ends in a letter.
            '\u{1b}' if rest.next_if_eq(&'[').is_some() => {
                rest.find(char::is_ascii_alphabetic);
            }
            '\u{feff}' | '\u{fe0e}' | '\u{fe0f}' | '\u{200b}' | '\u{1a}' => {}
            _ if c.is_control() => {
                bail!("it is neither text nor a PNG, JPEG, GIF or BMP picture");
            }
            _ if c.is_whitespace() => tidied.push(' '),
            _ => tidied.push(c),
        }
    }
    Ok(tidied)
}
