//! Bytes to plain text.

use std::borrow::Cow;

use crate::error::{Error, Result, invalid, over_limit};
use crate::limits;

const LOST: char = char::REPLACEMENT_CHARACTER;

/// Lines end in `\n`, every blank is a space or a tab, and nothing invisible is left.
pub(in crate::import) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    let is_plain = |c: char| matches!(c, ' '..='~' | '\n' | '\t' | '─'..='▟');
    // Whole blocks of bytes are tested first, which vectorises.
    let is_ascii = |byte| matches!(byte, b' '..=b'~' | b'\n');
    let all_ascii = |block: &[u8]| block.iter().fold(true, |all, &byte| all & is_ascii(byte));
    if text.as_bytes().chunks(4096).all(all_ascii) || text.chars().all(is_plain) {
        text
    } else {
        Cow::Owned(tidy(&text))
    }
}

/// Enough of the text to tell its format.
pub(in crate::import) fn opening(bytes: &[u8]) -> String {
    decode(&bytes[..bytes.len().min(4096)]).trim_start().to_owned()
}

fn tidy(text: &str) -> String {
    let mut tidied = String::with_capacity(text.len());
    let has_newlines = text.trim_end().contains('\n');
    let mut rest = text.trim_end_matches('\0').chars().peekable();
    while let Some(c) = rest.next() {
        match c {
            '\r' if has_newlines => {}
            '\r' | '\u{85}' | '\u{2028}' | '\u{c}' => tidied.push('\n'),
            '\n' | '\t' => tidied.push(c),
            // A terminal's colour code, which ends in a letter.
            '\u{1b}' if rest.next_if_eq(&'[').is_some() => _ = rest.find(char::is_ascii_alphabetic),
            '\u{feff}' | '\u{fe0e}' | '\u{fe0f}' | '\u{200b}' | '\u{1a}' => {}
            _ if c.is_control() => tidied.push(LOST),
            _ => tidied.push(if c.is_whitespace() { ' ' } else { c }),
        }
    }
    tidied
}

/// Looks at a few bytes in every [`limits::LINE_BYTES`], so it can be repeated as a file comes in.
pub(in crate::import) fn check_line_lengths(bytes: &[u8]) -> Result<()> {
    let mut start = 0;
    while let Some(ahead) = bytes.get(start..=start + limits::LINE_BYTES) {
        let Some(end) = ahead.iter().rposition(|byte| b"\r\n".contains(byte)) else {
            let line = bytes[..start].split(|&byte| byte == b'\n').count();
            return Err(over_limit!("line {line} is longer than 16 MiB, the limit for a line"));
        };
        start += end + 1;
    }
    Ok(())
}

pub(super) fn lost_characters(text: &str) -> usize {
    text.matches(LOST).count()
}

/// Names the encoding where that is the likely cause of an error.
pub(super) fn blame_encoding(text: &str, error: Error) -> Error {
    let (lost, ink) = (lost_characters(text), text.split_whitespace().map(str::len).sum::<usize>());
    match error {
        Error::Cancelled | Error::Limit(_) => error,
        _ if 3 * text.matches('?').count() > ink => invalid!(
            "its walls have become question marks, as in Windows PowerShell; save it as UTF-8"
        ),
        _ if 16 * lost > ink => {
            invalid!("it is neither a picture nor UTF-8 text; if it is text, save it as UTF-8")
        }
        _ if lost > 0 => invalid!("{error}; some bytes are not UTF-8, so save it as UTF-8"),
        _ => error,
    }
}
