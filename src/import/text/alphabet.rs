//! The symbols that a grid is made of, which tell its rows from other lines.

use super::page::width;
use super::symbols::{self, BySymbol};

pub(super) struct Alphabet {
    native: BySymbol<bool>,
    is_matrix: bool,
    /// Of a typical row.
    width: usize,
}

impl Alphabet {
    /// The symbol that is on the most lines, and those that often stand beside it.
    pub(super) fn of<'a>(sample: impl Iterator<Item = &'a str>, typical: &str) -> Self {
        let tally = |row: &str| BySymbol::tally(row.chars().filter(|&c| symbols::is_ink(c)));
        let lines: Vec<_> = sample.map(tally).collect();
        let spread = |wanted: &dyn Fn(&BySymbol<usize>) -> bool| {
            BySymbol::tally(lines.iter().filter(|line| wanted(line)).flat_map(BySymbol::symbols))
        };
        let rank = |(symbol, spread): (char, usize)| {
            let total: usize = lines.iter().map(|line| line.get(symbol)).sum();
            (spread, total, symbols::mark(symbol).is_none(), symbol)
        };
        let main = spread(&|_| true).iter().map(rank).max().unwrap_or_default().3;
        let is_matrix = symbols::is_number(main);
        let mut native = BySymbol::new();
        for (symbol, company) in spread(&|line| line.get(main) > 0).iter() {
            *native.entry(symbol) = company >= (lines.len() / 4).max(2) && rank((symbol, 0)).1 > 2;
        }
        let other_half = if is_matrix {
            "01"
        } else if symbols::is_floor(main) {
            "#█▓■%X"
        } else {
            ""
        };
        other_half.chars().chain([main]).for_each(|symbol| *native.entry(symbol) = true);
        Self { native, is_matrix, width: width(typical) }
    }

    /// A row with a stray character in it is still a row, so that it is reported and not dropped.
    pub(super) fn is_row(&self, row: &str) -> bool {
        let (row, length) = (row.trim(), width(row));
        let inks =
            BySymbol::tally(row.chars().take(self.width.max(1)).filter(|c| !c.is_whitespace()));
        let is_native = |symbol| self.native.get(symbol);
        let is_mark = |symbol| symbols::mark(symbol).is_some() && !is_native(symbol);
        let is_known = |symbol| {
            let is_code = self.is_matrix && symbols::is_number(symbol);
            is_native(symbol) || is_mark(symbol) || is_code || symbols::is_open(symbol)
        };
        let [ink, native, marks] = [inks.sum(|_| true), inks.sum(is_native), inks.sum(is_mark)];
        let foreign = inks.sum(|symbol| !is_known(symbol));
        let is_full = length == self.width && (native > 0 || marks == ink || self.is_matrix);
        // A line of marks alone is an end that stands outside the border.
        let is_inked = (native > 0 || (1..=2).contains(&marks)) && 2 * (native + marks) >= ink;
        let is_damaged = foreign <= (self.width / 8).max(1)
            && 4 * length >= 3 * self.width
            && 2 * native >= ink.max(1);
        let start: String = row.chars().take(self.width.min(200)).collect();
        let is_word = symbols::has_word(&start, |c| is_native(c) || is_known(c) && c.is_numeric());
        let is_clean =
            foreign == 0 && (length <= self.width || row.chars().all(|c| c == ' ' || is_known(c)));
        ink > 0
            && !is_word
            && !symbols::is_prose(&start)
            && (is_damaged || is_clean && (is_full || is_inked))
    }
}
