//! Grids of characters, with each square written once, doubled or spaced apart.

use super::page::{Claim, Page};
use super::rows::{Row, SymbolGrid};
use super::{grid, lines, table};
use crate::import::gcd::gcd;
use crate::message::Message;

pub(super) fn read(page: &Page) -> Option<Claim> {
    if lines::are_on(page) || table::separator(page).is_some() {
        return None;
    }
    let rows = page.lines.iter().map(|&source| Row { source, symbols: source.into() }).collect();
    grid::claim(SymbolGrid { page, rows, separator: None, first: 0, step: 1 }, close_up)
}

/// Takes out the blanks that space a grid's squares apart.
fn close_up(grid: &mut SymbolGrid) -> Option<Message> {
    let mut step = 0;
    for row in &grid.rows {
        let inked = row.symbols.chars().enumerate().filter(|&(_, symbol)| symbol != ' ');
        step = inked.fold(step, |step, (x, _)| gcd(step, x));
        if step == 1 {
            return None;
        }
    }
    // Rows that are all alike are a corridor, whose blanks are its floor.
    if step == 0 || grid.rows.iter().all(|row| row.symbols == grid.rows[0].symbols) {
        return None;
    }
    for row in &mut grid.rows {
        row.symbols = row.symbols.chars().step_by(step).collect();
    }
    grid.step = step;
    Some(format!("the squares are read as spaced {step} characters apart").into())
}
