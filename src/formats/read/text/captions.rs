//! Tells a grid's rows from the titles, comments and rules that touch it.
//!
//! A row with a stray character in it stays a row, so that it is reported and not dropped.

use super::fields::{LONG_FIELD, Row};
use super::sample;
use super::symbols::{self, BySymbol};

/// The longest run of rows.
pub(super) fn rows_of_grid(rows: &[Row]) -> std::ops::Range<usize> {
    let alphabet = Alphabet::of(rows);
    let mut fits: Vec<_> = rows.iter().map(|row| alphabet.fits(&row.symbols)).collect();
    let width = |row: &Row| row.symbols.trim().chars().count();
    let mut widths: Vec<_> =
        rows.iter().zip(&fits).filter(|(_, fits)| **fits).map(|(row, _)| width(row)).collect();
    widths.sort_unstable();
    let usual = widths.get(widths.len() / 2).copied().unwrap_or_default();
    let (Some(first), Some(last)) =
        (fits.iter().position(|&fits| fits), fits.iter().rposition(|&fits| fits))
    else {
        return 0..0;
    };
    for (y, row) in rows.iter().enumerate() {
        let (text, is_inner) = (row.symbols.trim(), first < y && y < last);
        let is_wide = 4 * width(row) >= 3 * usual;
        fits[y] = fits[y]
            || if is_inner {
                text.is_empty()
                    || width(row) == usual
                    || (is_wide && alphabet.is_mostly_native(text))
                    || alphabet.is_damaged(text, usual)
            } else {
                (is_wide && alphabet.is_damaged(text, usual))
                    || (width(row) == usual && alphabet.is_all_ends(text))
            };
    }
    let mut start = 0;
    let runs = fits.chunk_by(|above, below| above == below).filter_map(|run| {
        start += run.len();
        run[0].then_some(start - run.len()..start)
    });
    let weight = |run: &std::ops::Range<usize>| rows[run.clone()].iter().map(width).sum::<usize>();
    let run = runs.min_by_key(|run| std::cmp::Reverse(weight(run))).unwrap_or_default();
    let mut inked = run.filter(|&y| width(&rows[y]) > 0);
    inked.next().map_or(0..0, |first| first..inked.next_back().unwrap_or(first) + 1)
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Standing {
    #[default]
    Foreign,
    /// A symbol that may occur in the grid, but is not enough to make a line a row.
    Known,
    /// What the grid is made of.
    Native,
}

struct Alphabet(BySymbol<Standing>);

impl Alphabet {
    /// The grid's symbols are the one on the most lines, and those that often occur next to it.
    fn of(rows: &[Row]) -> Self {
        let lines: Vec<_> = sample(rows).map(|row| BySymbol::tally(row.symbols.chars())).collect();
        let mut totals = BySymbol::<(usize, usize)>::new();
        for (symbol, count) in lines.iter().flat_map(BySymbol::iter) {
            let (lines, total) = totals.entry(symbol);
            (*lines, *total) = (*lines + 1, *total + count);
        }
        let inks =
            totals.iter().filter(|&(symbol, _)| !symbol.is_whitespace() && symbol != LONG_FIELD);
        let main = inks
            .max_by_key(|&(symbol, spread)| (spread, symbols::mark(symbol).is_none()))
            .map_or(' ', |(symbol, _)| symbol);
        let is_matrix = matches!(main, '0'..='4');
        let beside_main = lines.iter().filter(|line| line.get(main) > 0);
        let company =
            BySymbol::tally(beside_main.flat_map(|line| line.iter().map(|(symbol, _)| symbol)));

        let mut standings = BySymbol::new();
        for (symbol, (_, count)) in totals.iter() {
            let is_common = company.get(symbol) >= (lines.len() / 4).max(2) && count > 2;
            let is_other_half = if is_matrix {
                matches!(symbol, '0' | '1')
            } else {
                symbols::is_floor(main) && matches!(symbol, '#' | '█')
            };
            if symbol == main
                || is_other_half
                || (is_common && !symbol.is_whitespace() && symbol != LONG_FIELD)
            {
                *standings.entry(symbol) = Standing::Native;
            }
        }
        let known = ('\0'..='\u{7f}').chain(totals.iter().map(|(symbol, _)| symbol));
        for symbol in known {
            let is_code = is_matrix && matches!(symbol, '2'..='4');
            let is_usual = symbols::mark(symbol).is_some()
                || symbols::is_floor(symbol)
                || symbols::is_path(symbol);
            if (is_code || is_usual || symbol == '\t') && standings.get(symbol) == Standing::Foreign
            {
                *standings.entry(symbol) = Standing::Known;
            }
        }
        Self(standings)
    }

    fn is_native(&self, symbol: char) -> bool {
        self.0.get(symbol) == Standing::Native
    }

    fn fits(&self, row: &str) -> bool {
        let (mut native, mut marks, mut others) = (0, 0, 0);
        for symbol in row.chars().filter(|symbol| !matches!(symbol, ' ' | '\t')) {
            match self.0.get(symbol) {
                Standing::Native => native += 1,
                Standing::Foreign => return false,
                Standing::Known if symbols::mark(symbol).is_some() => marks += 1,
                Standing::Known => others += 1,
            }
        }
        // A line of marks alone is an end that stands outside the border.
        let is_inked = native > 0 || (1..=2).contains(&marks);
        is_inked && others <= native + marks && (marks + others < 3 || !self.has_word(row))
    }

    /// Whether it would be a row, but for a few characters or a remark after it.
    fn is_damaged(&self, row: &str, width: usize) -> bool {
        let row = &row[..row.char_indices().nth(width).map_or(row.len(), |(end, _)| end)];
        let foreign = row.chars().filter(|&symbol| self.0.get(symbol) == Standing::Foreign).count();
        foreign <= (width / 8).max(1) && self.is_mostly_native(row) && !self.has_word(row)
    }

    fn is_all_ends(&self, row: &str) -> bool {
        let is_end =
            |c| symbols::mark(c).is_some() || (matches!(c, '2' | '3') && self.is_native('1'));
        row.chars().all(is_end) && !self.has_word(row)
    }

    fn is_mostly_native(&self, row: &str) -> bool {
        let ink = row.chars().filter(|&symbol| symbol != ' ');
        2 * ink.clone().filter(|&symbol| self.is_native(symbol)).count() >= ink.count()
    }

    fn has_word(&self, row: &str) -> bool {
        symbols::has_word(row, |symbol| self.is_native(symbol))
    }
}
