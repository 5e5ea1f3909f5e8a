//! What characters usually mean in a maze, and tables keyed by them.

use std::collections::BTreeMap;

use crate::formats::text::Block;

/// The likeliest first. Those at the end are wall only where nothing likelier is in use.
pub(super) const WALLS: &str = "█▓■⬛#XxWw@%▒░*+=Oo0";
const FLOORS: &str = " ._·-⬜□░Oo0";
/// What people draw a solution with.
const PATHS: &str = "▒*+•∙●○^v<>←↑→↓⇦⇧⇨⇩";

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

pub(super) fn is_path(symbol: char) -> bool {
    PATHS.contains(symbol)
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
    pub(super) fn tally(symbols: impl Iterator<Item = char>) -> Self {
        let mut counts = Self::new();
        symbols.for_each(|symbol| *counts.entry(symbol) += 1);
        counts
    }
}
