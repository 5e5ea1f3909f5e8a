//! Matrices whose numbers take several digits, such as grey levels and tile ids. Nothing tells
//! which of them are wall, so the user has to list them.

use super::fields::{self, split};
use super::sample;
use super::source::SourceText;
use crate::error::Error;
use crate::message::Control;

/// What such a matrix's fields stand for.
pub(super) const WALL: char = '#';
const FLOOR: char = '.';

pub(super) fn number(field: &str) -> Option<f64> {
    let field = field.trim().trim_matches(['"', '\'']);
    let digits = field.strip_prefix('-').unwrap_or(field);
    // `01` is two squares, not the number 1.
    let is_plain = matches!(digits.as_bytes(), [b'1'..=b'9', ..] | [b'0'] | [b'0', b'.', ..]);
    field.parse().ok().filter(|_| is_plain)
}

/// A number that no square's one character can stand for.
pub(super) fn is_long(field: &str) -> bool {
    fields::symbol(field).is_none() && number(field).is_some()
}

/// Whether `separator` parts most rows into equally many fields, with long numbers among them.
pub(super) fn separates(rows: &[&str], separator: char) -> bool {
    let is_value = |field: &str| number(field).is_some() || fields::symbol(field).is_some();
    let lists = || sample(rows).map(|row| split(row, separator));
    let middle = split(rows[rows.len() / 2], separator);
    let usual = middle.clone().count();
    let even = lists().filter(|list| list.clone().count() == usual && list.clone().all(is_value));
    let fields = || even.clone().flatten();
    // Runs of 1 between blanks are a drawing's walls, with at most its two ends among them.
    let is_drawing =
        separator == ' ' && fields().flat_map(str::chars).filter(|&c| c != '1').count() <= 2;
    middle.filter_map(number).count() > 1
        && even.clone().count() > 1
        && 2 * even.clone().count() > lists().count()
        && fields().any(is_long)
        && !is_drawing
}

/// The refusal of a long number, where the walls are not listed.
pub(super) fn ask_for_walls(source: SourceText, field: &str) -> Error {
    let field = field.trim();
    let shown: String = field.chars().take(30).collect();
    source.fault(field, 0, &format!("{shown} could be wall or floor")).advise(
        Control::Walls(Some(shown.clone())),
        "reads it as wall, and takes a list of numbers",
    )
}

/// The numbers that the user lists as wall, with commas or blanks between.
pub(super) struct WallValues(Vec<f64>);

impl WallValues {
    pub(super) fn of(list: &str) -> Self {
        Self(list.split([',', ' ']).filter_map(number).collect())
    }

    pub(super) fn has(&self, field: &str) -> bool {
        number(field).is_some_and(|number| self.0.contains(&number))
    }

    /// `None` for a field that is no number.
    pub(super) fn symbol(&self, field: &str) -> Option<char> {
        number(field).map(|number| if self.0.contains(&number) { WALL } else { FLOOR })
    }
}
