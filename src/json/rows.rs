//! Grids as one string per row, which keeps the largest maze within the limit for a file.

use std::borrow::Cow;
use std::fmt;

use serde::de::{self, Deserialize, Deserializer, SeqAccess, Visitor};

use crate::error::{Result, bail};
use crate::limits;

/// A digit in base 64 for each set of sides. Those of a square or a triangle are hexadecimal.
const DIGITS: &[u8; 64] = b"0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-_";

const VALUES: [u8; 256] = {
    let mut values = [u8::MAX; 256];
    let mut value = 0;
    while value < DIGITS.len() {
        values[DIGITS[value] as usize] = value as u8;
        value += 1;
    }
    values
};

pub(super) fn digit(value: u8) -> char {
    DIGITS[usize::from(value)].into()
}

/// Four flags per hexadecimal digit, the first in its highest bit.
pub(super) fn pack<T: Copy>(row: &[T], flag: impl Fn(T) -> bool) -> String {
    let bit = |(&item, weight): (&T, u8)| weight * u8::from(flag(item));
    row.chunks(4).map(|four| digit(four.iter().zip([8, 4, 2, 1]).map(bit).sum())).collect()
}

#[derive(serde::Deserialize)]
struct DigitRow<'a>(#[serde(borrow)] Cow<'a, str>);

pub(super) struct Rows<'a>(Vec<DigitRow<'a>>);

/// What a row's digits stand for.
#[derive(Clone, Copy)]
pub(super) enum Coding {
    Sides,
    Costs,
    Flags,
}

impl Rows<'_> {
    pub(super) fn len(&self) -> usize {
        self.0.len()
    }

    /// Gives one value per cell, after checking the rows against the `lengths` that they should have.
    pub(super) fn values(
        &self,
        name: &str,
        coding: Coding,
        lengths: impl ExactSizeIterator<Item = usize>,
    ) -> Result<Vec<u8>> {
        if self.len() != lengths.len() {
            let (found, wanted) = (self.len(), lengths.len());
            bail!("{name:?} has {found} rows, not {wanted}");
        }
        let (cells_a_digit, base) = match coding {
            Coding::Sides => (1, 64),
            Coding::Costs => (1, limits::COST + 1),
            Coding::Flags => (4, 16),
        };
        let mut values = Vec::new();
        for (y, (DigitRow(row), length)) in self.0.iter().zip(lengths).enumerate() {
            let digits = row.bytes().map(|digit| VALUES[usize::from(digit)]);
            if let Some(x) = digits.clone().position(|value| value >= base) {
                bail!("row {y} of {name:?} has a character that is no digit, at place {x}");
            }
            let (found, wanted) = (row.len(), length.div_ceil(cells_a_digit));
            if found != wanted {
                bail!("row {y} of {name:?} has {found} digits, not {wanted}");
            }
            match coding {
                Coding::Sides | Coding::Costs => values.extend(digits),
                Coding::Flags => values.extend(
                    digits.flat_map(|four| [3, 2, 1, 0].map(|bit| four >> bit & 1)).take(length),
                ),
            }
        }
        Ok(values)
    }
}

/// By hand, so as to stop at the limit and not hold any number of empty rows.
impl<'de: 'a, 'a> Deserialize<'de> for Rows<'a> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Rows(Vec::new()))
    }
}

impl<'de: 'a, 'a> Visitor<'de> for Rows<'a> {
    type Value = Self;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("a list of strings, one a row")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut list: A) -> Result<Self, A::Error> {
        while let Some(row) = list.next_element()? {
            if self.len() == limits::TILE_SIDE as usize {
                return Err(de::Error::custom("there are more rows than a maze can have"));
            }
            self.0.push(row);
        }
        Ok(self)
    }
}
