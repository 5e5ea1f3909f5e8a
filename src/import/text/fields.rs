//! Turns each field of a table into one symbol, so that a table is a grid like any other.

use std::io::{Cursor, SeekFrom};

use csv::{Position, Reader, ReaderBuilder, StringRecord, Terminator};

use super::symbols::{self, WORD};
use crate::limits;

pub(super) struct Splitter<'a> {
    /// `None` where blanks part the fields.
    reader: Option<Reader<Cursor<&'a str>>>,
    record: StringRecord,
}

impl<'a> Splitter<'a> {
    pub(super) fn new(separator: char) -> Self {
        let mut builder = ReaderBuilder::new();
        // It is given one row at a time, and a row of a list may span lines.
        builder.has_headers(false).flexible(true).terminator(Terminator::Any(0));
        let reader = builder.delimiter(separator as u8).from_reader(Cursor::new(""));
        Self { reader: (separator != ' ').then_some(reader), record: StringRecord::new() }
    }

    pub(super) fn symbols(&mut self, row: &'a str) -> String {
        // Far enough past the limit for a maze that the row is refused.
        let most = 2 * limits::TILE_SIDE as usize;
        let Some(reader) = &mut self.reader else {
            return row.split_whitespace().take(most).map(symbol).collect();
        };
        *reader.get_mut() = Cursor::new(row);
        let rewound = reader.seek_raw(SeekFrom::Start(0), Position::new());
        let is_read = rewound.and_then(|()| reader.read_record(&mut self.record)).unwrap_or(false);
        self.record.iter().take(if is_read { most } else { 0 }).map(symbol).collect()
    }
}

/// A field's one character, or the symbol of its number however that is spelled. Empty is a space.
pub(super) fn symbol(field: &str) -> char {
    if let &[byte @ b'0'..=b'9'] = field.as_bytes() {
        return byte.into();
    }
    let field = bare(field);
    let mut characters = field.chars();
    match (characters.next(), characters.next()) {
        (only, None) => only.unwrap_or(' '),
        _ => number(field).map_or(WORD, symbols::of_number),
    }
}

/// Without the blanks and the quotes around it.
pub(super) fn bare(field: &str) -> &str {
    field.trim().trim_matches(['"', '\'']).trim()
}

fn number(field: &str) -> Option<f64> {
    if let Some(truth) = symbols::truth(field) {
        return Some(truth as f64);
    }
    // `01` is two squares, not the number 1.
    let digits = field.strip_prefix('-').unwrap_or(field).as_bytes();
    let is_plain = matches!(digits, [b'1'..=b'9', ..] | [b'0', b'.' | b',' | b'e' | b'E', ..]);
    is_plain.then(|| field.replacen(',', ".", 1).parse().ok())?
}
