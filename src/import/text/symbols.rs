//! What characters usually mean in a maze, and tables keyed by them.

use std::collections::BTreeMap;

use crate::appearance::blocks::Block;

/// The likeliest first. Those at the end are wall only where nothing likelier is in use.
pub(super) const WALLS: &str = "█▓■⬛#XxWw@%▒░*+=Oo0";
const FLOORS: &str = " ._·-⬜□░Oo0";
/// What people draw a solution with.
const PATHS: &str = "▒*+•∙●○^v<>←↑→↓⇦⇧⇨⇩";

/// Stands for a field that is neither one character nor a number, and for a lost character.
pub(super) const WORD: char = char::REPLACEMENT_CHARACTER;
/// Numbers of several digits become characters of Unicode's two private planes: whole numbers are
/// counted from `ZERO`, and others are hashed.
const ZERO: u32 = 0xF_0000 + 1000;
const HASHED: u32 = 0x10_0000;

pub(super) fn mark(symbol: char) -> Option<Block> {
    match symbol.to_ascii_uppercase() {
        'S' | 'A' | '@' | 'P' => Some(Block::Start),
        'E' | 'G' | 'B' | 'F' | '$' => Some(Block::Goal),
        _ => None,
    }
}

pub(super) fn is_floor(symbol: char) -> bool {
    FLOORS.contains(symbol)
}

/// Floor, or a solution on it.
pub(super) fn is_open(symbol: char) -> bool {
    is_floor(symbol) || PATHS.contains(symbol)
}

pub(super) fn is_ink(symbol: char) -> bool {
    !symbol.is_whitespace() && symbol != WORD
}

/// A digit stands for itself, and any other number for a character that has no other use.
pub(super) fn of_number(number: f64) -> char {
    let code = match number {
        _ if number.fract() != 0.0 || !(-1000.0..64_000.0).contains(&number) => {
            HASHED + (number.to_bits() % 65_521) as u32
        }
        0.0..10.0 => u32::from(b'0') + number as u32,
        _ => (f64::from(ZERO) + number) as u32,
    };
    char::from_u32(code).unwrap_or(WORD)
}

pub(super) fn whole_number(symbol: char) -> Option<usize> {
    let long = (ZERO..HASHED).contains(&symbol.into()).then(|| u32::from(symbol) - ZERO);
    symbol.to_digit(10).or(long).map(|number| number as usize)
}

/// Whether it stands for a number that is not one digit.
pub(super) fn is_long(symbol: char) -> bool {
    u32::from(symbol) >= ZERO - 1000
}

pub(super) fn is_number(symbol: char) -> bool {
    symbol.is_ascii_digit() || is_long(symbol)
}

/// As a user would type it.
pub(super) fn name(symbol: char) -> String {
    match u32::from(symbol) {
        code if is_long(symbol) && code < HASHED => (i64::from(code) - i64::from(ZERO)).to_string(),
        _ => symbol.to_string(),
    }
}

/// 0 for `false` and 1 for `true`, in any letter case.
pub(super) fn truth(word: &str) -> Option<usize> {
    ["false", "true"].iter().position(|it| word.eq_ignore_ascii_case(it))
}

/// A grid has at most five letters: a wall, a floor, a path and two ends. Or it is hexadecimal,
/// or true and false.
pub(super) fn is_prose(line: &str) -> bool {
    let ink = line.chars().filter(|c| !c.is_whitespace()).take(200);
    let letters = ink.clone().filter(|c| c.is_alphabetic());
    let bit = |c: char| 1u64 << (u32::from(c.to_ascii_lowercase()) % 64);
    letters.clone().fold(0, |seen, c| seen | bit(c)).count_ones() > 5
        && 3 * letters.clone().count() >= ink.count()
        && !letters.clone().all(|c| c.is_ascii_hexdigit())
        && line
            .split(|c: char| !c.is_alphabetic())
            .filter(|word| truth(word).is_some())
            .nth(2)
            .is_none()
}

/// Whether three or more different letters or digits, none of them `native`, stand together.
pub(super) fn has_word(row: &str, native: impl Fn(char) -> bool) -> bool {
    let (mut length, mut last) = (0, ' ');
    row.chars().any(|c| {
        let in_word = !native(c) && c.is_alphanumeric();
        length = if in_word { length + usize::from(c != last) } else { 0 };
        last = c;
        length >= 3
    })
}

/// A value for each character, quick to reach for ASCII.
#[derive(Clone)]
pub(super) struct BySymbol<T> {
    ascii: [T; 128],
    others: BTreeMap<char, T>,
}

impl<T: Copy + Default + PartialEq> BySymbol<T> {
    pub(super) fn new() -> Self {
        Self { ascii: [T::default(); 128], others: BTreeMap::new() }
    }

    #[inline]
    pub(super) fn get(&self, symbol: char) -> T {
        let found = self.ascii.get(symbol as usize).or_else(|| self.others.get(&symbol));
        found.copied().unwrap_or_default()
    }

    #[inline]
    pub(super) fn entry(&mut self, symbol: char) -> &mut T {
        self.ascii
            .get_mut(symbol as usize)
            .unwrap_or_else(|| self.others.entry(symbol).or_default())
    }

    /// The characters that have been given a value.
    pub(super) fn iter(&self) -> impl Iterator<Item = (char, T)> {
        let others = self.others.iter().map(|(&symbol, &value)| (symbol, value));
        ('\0'..).zip(self.ascii).chain(others).filter(|(_, value)| *value != T::default())
    }
}

impl BySymbol<usize> {
    pub(super) fn symbols(&self) -> impl Iterator<Item = char> {
        self.iter().map(|(symbol, _)| symbol)
    }

    pub(super) fn sum(&self, wanted: impl Fn(char) -> bool) -> usize {
        self.iter().filter(|each| wanted(each.0)).map(|each| each.1).sum()
    }

    pub(super) fn commonest(&self, wanted: impl Fn(char) -> bool) -> Option<char> {
        self.iter().filter(|each| wanted(each.0)).max_by_key(|each| each.1).map(|each| each.0)
    }

    pub(super) fn tally(symbols: impl Iterator<Item = char>) -> Self {
        let mut counts = Self::new();
        symbols.for_each(|symbol| *counts.entry(symbol) += 1);
        counts
    }
}
