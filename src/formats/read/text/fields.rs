//! Takes the separators out of a matrix, which leaves a character a square, as in any other grid.

use std::borrow::Cow;

use super::numbering::without_numbering;
use super::sample;
use super::source::SourceText;
use super::symbols::{self, BySymbol};
use super::values::{self, WallValues};
use crate::error::{Error, Result, invalid};
use crate::formats::read::Reader;

/// Stands for a field that is not one character or one digit.
pub(super) const LONG_FIELD: char = char::REPLACEMENT_CHARACTER;

/// Stands for the field `-1`, until the whole matrix shows whether that is its wall.
const MINUS_ONE: char = '−';

/// How a row's squares stand in the file.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum FieldLayout {
    /// The squares are this many characters apart.
    Characters(usize),
    /// Between separators. A space stands for any run of blanks.
    Fields(char),
}

pub(super) struct Row<'a> {
    pub(super) source: &'a str,
    pub(super) symbols: Cow<'a, str>,
}

pub(super) struct Table<'a> {
    pub(super) source: SourceText<'a>,
    pub(super) layout: FieldLayout,
    /// The characters or fields of margin that every row has lost.
    pub(super) first: usize,
    pub(super) rows: Vec<Row<'a>>,
    /// Whether the user has listed whole numbers, which now stand as [`values::WALL`].
    pub(super) walls_are_listed: bool,
}

impl<'a> Table<'a> {
    pub(super) fn of(
        source: SourceText<'a>,
        rows: &[&'a str],
        reader: &mut Reader,
    ) -> Result<Self> {
        let find = |test: fn(&[&str], char) -> bool| {
            [';', ',', '\t', ' '].into_iter().find(|&each| test(rows, each))
        };
        let of_symbols = find(separates);
        let Some(separator) = of_symbols.or_else(|| find(values::separates)) else {
            let rows = rows.iter().map(|&source| Row { source, symbols: source.into() }).collect();
            let layout = FieldLayout::Characters(1);
            return Ok(Self { source, layout, first: 0, rows, walls_are_listed: false });
        };
        let rows = without_numbering(source, rows, separator, reader);
        let long = || {
            rows.iter().flat_map(|row| split(row, separator)).filter(|field| values::is_long(field))
        };
        let flag = reader.options.wall.as_deref();
        let listed = flag
            .map(WallValues::of)
            .filter(|walls| of_symbols.is_none() || long().any(|field| walls.has(field)));
        if of_symbols.is_none()
            && flag.is_none()
            && let Some(field) = long().next()
        {
            return Err(values::ask_for_walls(source, field));
        }
        let symbol = |field| {
            let by_list = listed.as_ref().and_then(|walls| walls.symbol(field));
            by_list.or_else(|| symbol(field)).unwrap_or(LONG_FIELD)
        };
        let row = |&source| Row { source, symbols: split(source, separator).map(symbol).collect() };
        let mut rows: Vec<_> = rows.iter().map(row).collect();
        settle_minus_one(&mut rows);
        let (layout, walls_are_listed) = (FieldLayout::Fields(separator), listed.is_some());
        Ok(Self { source, layout, first: 0, rows, walls_are_listed })
    }

    /// Where a square stands in the file, and what is written there.
    pub(super) fn find(&self, row: &Row, index: usize) -> (String, String) {
        match self.layout {
            FieldLayout::Characters(step) => {
                let symbol = row.symbols.chars().nth(index).unwrap_or(' ');
                (self.source.place(row.source, self.first + index * step), format!("{symbol:?}"))
            }
            FieldLayout::Fields(separator) => {
                let field = split(row.source, separator)
                    .nth(self.first + index)
                    .unwrap_or(row.source)
                    .trim();
                let shown: String = field.chars().take(20).collect();
                (self.source.place(field, 0), format!("{shown:?}"))
            }
        }
    }

    /// `reason` follows what is written at the square.
    pub(super) fn fault(&self, row: &Row, index: usize, reason: &str) -> Error {
        let (place, written) = self.find(row, index);
        invalid!("{place}: {written} {reason}")
    }
}

/// -1 is the wall of a matrix that has no 1. Beside 1 it could mean anything.
fn settle_minus_one(rows: &mut [Row]) {
    let meaning = if rows.iter().any(|row| row.symbols.contains('1')) { LONG_FIELD } else { '1' };
    for row in rows.iter_mut().filter(|row| row.symbols.contains(MINUS_ONE)) {
        row.symbols = row.symbols.replace(MINUS_ONE, &meaning.to_string()).into();
    }
}

pub(super) fn split(row: &str, separator: char) -> impl Iterator<Item = &str> + Clone {
    let by_blanks = separator == ' ';
    let fields = row.split(move |c: char| c == separator || (by_blanks && c.is_whitespace()));
    fields.filter(move |field| !(by_blanks && field.is_empty()))
}

/// A field's one character, or its digit however the number is spelled. Empty is a space.
pub(super) fn symbol(field: &str) -> Option<char> {
    if let &[byte @ b'0'..=b'9'] = field.as_bytes() {
        return Some(byte.into());
    }
    let field = field.trim();
    let unquoted = |quote| field.strip_prefix(quote)?.strip_suffix(quote);
    let field = unquoted('"').or_else(|| unquoted('\'')).unwrap_or(field).trim();
    let mut characters = field.chars();
    match (characters.next(), characters.next()) {
        (only, None) => Some(only.unwrap_or(' ')),
        (Some('-'), Some('1')) if field.parse() == Ok(-1.0) => Some(MINUS_ONE),
        // `01` is two squares, not the number 1.
        (Some('0'..='9'), Some('.' | ',' | 'e' | 'E')) => {
            let number: f64 = field.replace(',', ".").parse().ok()?;
            char::from_digit(number as u32, 10).filter(|_| number.fract() == 0.0)
        }
        _ => None,
    }
}

fn separates(rows: &[&str], separator: char) -> bool {
    let mut counts = BySymbol::<usize>::new();
    let (mut lengths, mut others) = (Vec::new(), 0);
    for row in sample(rows) {
        let symbols: Vec<_> = split(row, separator).map(symbol).collect();
        // The first field may be the row's number.
        if symbols.len() > 1
            && symbols[1..].iter().all(Option::is_some)
            && symbols[1..].iter().any(|&symbol| symbol != Some(' '))
        {
            symbols.iter().flatten().for_each(|&symbol| *counts.entry(symbol) += 1);
            lengths.push(symbols.len());
        } else {
            // After the first row, a row of empty fields is no evidence for or against the separator.
            let is_empty = symbols.len() > 2 && symbols.iter().all(Option::is_some);
            others += usize::from(!is_empty);
        }
    }
    if lengths.len() < others.max(1) {
        return false;
    }
    if separator != ' ' {
        return true;
    }
    // Blanks only separate where something else is the floor, and so rows are equally long.
    lengths.sort_unstable();
    let usual = lengths[lengths.len() / 2];
    let even = 4 * lengths.iter().filter(|&&length| length == usual).count() >= 3 * lengths.len();
    let common = |&(symbol, count): &(char, usize)| count > 1 && symbols::mark(symbol).is_none();
    (counts.get('0') > 0 && counts.get('1') + counts.get(MINUS_ONE) > 0)
        || (even && counts.iter().filter(common).count() > 1)
}
