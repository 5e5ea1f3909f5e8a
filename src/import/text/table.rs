//! Matrices with commas, semicolons, tabs or blanks between their fields.

use super::fields::Splitter;
use super::page::{Claim, Page};
use super::rows::{Row, SymbolGrid};
use super::symbols::{self, BySymbol, WORD};
use super::{grid, lines, region};

/// A shorter count, such as 0, 1, 2, could be the codes for floor, wall and start.
const LEAST_COUNT: usize = 4;

pub(super) fn read(page: &Page) -> Option<Claim> {
    let separator = separator(page).filter(|_| !lines::are_on(page))?;
    let mut splitter = Splitter::new(separator);
    let mut rows = Vec::with_capacity(page.lines.len());
    for (&source, y) in page.lines.iter().zip(0..) {
        page.progress.part(0.0..0.4).report(y, page.lines.len() as u64).ok()?;
        rows.push(Row { source, symbols: splitter.symbols(source).into() });
    }
    let first = usize::from(drop_numbering(&mut rows));
    let note =
        |_: &mut SymbolGrid| (first > 0).then(|| "the numbers of the rows are left out".into());
    grid::claim(SymbolGrid { page, rows, separator: Some(separator), first, step: 1 }, note)
}

/// The one that parts most rows into fields that are symbols or numbers.
pub(super) fn separator(page: &Page) -> Option<char> {
    [';', ',', '\t', ' '].into_iter().find(|&separator| {
        let mut splitter = Splitter::new(separator);
        let rows: Vec<_> = page.sampled().map(|line| splitter.symbols(line)).collect();
        let is_split = |row: &&String| {
            let is_lone_number = row.trim().chars().all(symbols::is_long) && row.trim().len() == 4;
            row.chars().nth(1).is_some() && !row.contains(WORD) && !is_lone_number
        };
        let split: Vec<_> = rows.iter().filter(is_split).map(String::as_str).collect();
        let counts = BySymbol::tally(split.iter().flat_map(|row| row.chars()));
        // Blanks only separate where something else is the floor, and so rows are equally long.
        let is_common =
            |&(symbol, count): &(char, usize)| count > 1 && symbols::mark(symbol).is_none();
        let is_even = region::is_even(split.iter().copied())
            || split.len() == 2 && split[0].len() == split[1].len();
        let has_floor = counts.get('0') > 0 && counts.get('1') + counts.sum(symbols::is_long) > 0
            || is_even && counts.iter().filter(is_common).count() > 1;
        // Runs of 1 between blanks are a drawing's walls, with at most its two ends among them.
        let is_ones = counts.sum(|symbol| symbols::name(symbol).contains(|c| c != '1')) <= 2;
        !split.is_empty()
            && 2 * split.len() >= rows.len()
            && (separator != ' ' || has_floor && (counts.get('0') > 0 || !is_ones))
    })
}

/// Takes out the numbers that a data frame gives its columns and rows. Tells whether rows had them.
fn drop_numbering(rows: &mut [Row]) -> bool {
    let is_record = |row: &&mut Row| {
        row.symbols.chars().nth(1).is_some()
            && !row.symbols.trim().is_empty()
            && !row.symbols.contains(WORD)
    };
    let mut records: Vec<_> = rows.iter_mut().filter(is_record).collect();
    let filled =
        |row: &Row| row.symbols.chars().filter(|&symbol| symbol != ' ').collect::<Vec<_>>();
    let columns_counted = |row: &Row| {
        let numbers: Vec<_> = filled(row).into_iter().map(symbols::whole_number).collect();
        let counts_from = |first| (first..).zip(&numbers).all(|(wanted, &it)| it == Some(wanted));
        (counts_from(0) || counts_from(1)).then_some(numbers.len())
    };
    let own_number = |row: &Row| symbols::whole_number(row.symbols.chars().next()?);
    let last = records.last().and_then(|row| own_number(row)).unwrap_or_default();
    let counting = records.iter().rev().zip((0..=last).rev());
    let count = counting.take_while(|(row, wanted)| own_number(row) == Some(*wanted)).count();
    let is_headed = |&count: &usize| {
        let header = records.len().checked_sub(count + 1).and_then(|y| columns_counted(records[y]));
        count > 1
            && header.is_some_and(|columns| columns + 1 == filled(records[records.len() - 1]).len())
    };
    // A header that begins with 0 can pass for row 0, above rows that are numbered from 1.
    let headed = [count, last].into_iter().find(is_headed);
    // A 2 or a 3 in a short count is an end only if the other end is elsewhere.
    let has = |code| records.iter().any(|row| row.symbols.chars().skip(1).any(|it| it == code));
    let is_counted =
        last >= LEAST_COUNT || count == records.len() && count > 2 && has('2') == has('3');
    let numbered = headed.or(is_counted.then_some(count)).filter(|_| count >= last.max(2));
    let has_header = records.len() > 2 && columns_counted(records[0]) >= Some(LEAST_COUNT);
    let above = numbered.map_or(usize::from(has_header), |count| records.len() - count);
    for (y, row) in records.iter_mut().enumerate() {
        if y < above {
            row.symbols = WORD.to_string().into();
        } else if numbered.is_some() {
            row.symbols.to_mut().remove(0);
        }
    }
    numbered.is_some()
}
