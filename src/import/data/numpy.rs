//! An `.npy` array: a line that tells the type and the shape, and then the values.

use std::fmt::Write;

use crate::error::{Result, bail, invalid};
use crate::limits;
use crate::message::printable;

/// The array as rows of text.
pub(in crate::import) fn matrix(bytes: &[u8]) -> Result<String> {
    let damaged = || invalid!("the NumPy array is cut short or damaged");
    let (header, data) = split(bytes).ok_or_else(damaged)?;
    let value = |key: &str, [open, close]: [char; 2]| {
        Some(header.split_once(key)?.1.split_once(open)?.1.split_once(close)?.0)
    };
    let (kind, shape) =
        value("descr'", ['\''; 2]).zip(value("shape", ['(', ')'])).ok_or_else(damaged)?;
    let sides = shape.split(',').map(|side| side.trim().trim_end_matches('L'));
    let sides = sides.filter(|side| !["", "1"].contains(side)).map(str::parse::<u32>);
    let sides = sides.collect::<Result<Vec<_>, _>>().map_err(|_| damaged())?;
    let [rows, columns] = sides[..] else {
        bail!(
            "the NumPy array has the shape ({}), and a maze has rows and columns",
            printable(shape)
        );
    };
    let values = u64::from(rows.max(1)) * u64::from(columns.max(1));
    limits::check("a NumPy array", limits::MATRIX_VALUES as u64, "values", values)?;
    let (size, number) = number_type(kind).ok_or_else(|| {
        invalid!("the NumPy array holds {:?}; save it as bool, int or float", printable(kind))
    })?;
    let [rows, columns] = [rows, columns].map(|side| side as usize);
    let data = data.get(..rows * columns * size).ok_or_else(damaged)?;
    let is_by_column = value("fortran_order", [':', ',']).is_some_and(|it| it.contains("True"));
    let mut text = String::new();
    for (y, x) in (0..rows).flat_map(|y| (0..columns).map(move |x| (y, x))) {
        let mut word = [0; 8];
        let index = if is_by_column { x * rows + y } else { y * columns + x };
        word[..size].copy_from_slice(&data[index * size..][..size]);
        if kind.starts_with('>') {
            word[..size].reverse();
        }
        _ = match number(u64::from_le_bytes(word)) {
            small if small.fract() == 0.0 && small.abs() < 1e9 => write!(text, "{}", small as i32),
            other => write!(text, "{:e}", other as f32),
        };
        text.push(if x + 1 == columns { '\n' } else { ',' });
    }
    Ok(text)
}

/// The header and the values.
fn split(bytes: &[u8]) -> Option<(&str, &[u8])> {
    let (length, rest) = match bytes.get(6..)? {
        [1, _, low, high, rest @ ..] => (u32::from_le_bytes([*low, *high, 0, 0]), rest),
        rest => (u32::from_le_bytes(*rest.get(2..)?.first_chunk()?), &rest[6..]),
    };
    let (header, data) = rest.split_at_checked(length as usize)?;
    Some((str::from_utf8(header).ok()?, data))
}

type FromBits = fn(u64) -> f64;

/// The bytes in a value, and what its bits mean.
fn number_type(kind: &str) -> Option<(usize, FromBits)> {
    Some(match kind.get(1..)? {
        "b1" | "u1" => (1, |bits| bits as f64),
        "u2" => (2, |bits| bits as f64),
        "u4" => (4, |bits| bits as f64),
        "u8" => (8, |bits| bits as f64),
        "i1" => (1, |bits| (bits as i8).into()),
        "i2" => (2, |bits| (bits as i16).into()),
        "i4" => (4, |bits| (bits as i32).into()),
        "i8" => (8, |bits| bits as i64 as f64),
        "f4" => (4, |bits| f32::from_bits(bits as u32).into()),
        "f8" => (8, f64::from_bits),
        _ => return None,
    })
}
